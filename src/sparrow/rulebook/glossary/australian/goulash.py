"""One Goulash, explained to a player who is sitting down to it."""

from collections.abc import Mapping

from sparrow.rulebook.english import counted, spelt_out
from sparrow.rulebook.parts import Cause
from sparrow.rules.australian.rules import EXCHANGES, AustralianRules
from sparrow.tiles.kinds import WINDS

_WHY: Mapping[Cause, str] = {
    "first": "At this table the first deal of a game is a Goulash.",
    "last": "At this table the last deal of a game is a Goulash.",
    "drawn": "Nobody won the deal before, so this one is a Goulash.",
    "drawn-goulash": "Nobody won the Goulash before, so here is another.",
    "faulty-out": "A faulty Mah Jong ended the Goulash before, so here is another.",
    "arranged": "This deal was set up as a Goulash.",
}


def explained(
    rules: AustralianRules, cause: Cause, stake: int, wind: str | None, names: Mapping[str, str]
) -> list[str]:
    """A few short paragraphs. `wind` is the player's, or None for a watcher; `names` go by wind."""
    options = rules.settings.goulash
    said = [_WHY[cause]]
    if stake:
        said[0] += (
            f" Each player has {counted(stake, 'point')} at stake, and the winner takes the pool"
            f" of {stake * len(WINDS):,}."
        )
    if options.exchange:
        whom = "one with each of the other players"
        if wind:
            first, second, third = (names[WINDS[each[WINDS.index(wind)]]] for each in EXCHANGES)
            whom = f"with {first}, then {second}, then {third}"
        said.append(
            f"Play starts with three exchanges of {spelt_out(options.exchange, 'tile')}: {whom}."
        )
    if options.jokers != "none":
        which = "There are four jokers" if options.jokers == "added" else "The 2 bamboos are jokers"
        kept = " You may not pass one in an exchange." if options.exchange else ""
        said.append(f"{which}. A joker stands for any suit tile, wind or dragon.{kept}")
    if not options.most_chows:
        said.append("An ordinary hand may have no chows.")
    elif options.most_chows < 4:
        said.append(f"No ordinary hand may have more than {spelt_out(options.most_chows, 'chow')}.")
    return said
