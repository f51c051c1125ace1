"""A win on a sheet of added points: each player has a value of hand, or a hand by name."""

from collections.abc import Sequence

from sparrow.app.games.adapter import Settled
from sparrow.app.protocol import SheetAward, SheetEntry, SheetMark, SheetSpecial
from sparrow.errors import SparrowError, quoted
from sparrow.rules.australian.awards import awards
from sparrow.rules.australian.rules import AustralianRules


def scale(rules: AustralianRules) -> list[SheetAward]:
    return [SheetAward(name=award.name, **award._asdict()) for award in awards(rules.settings)]


def award_win(
    rules: AustralianRules,
    specials: Sequence[SheetSpecial],
    entry: SheetEntry,
    names: Sequence[str],
    seats: Sequence[int],
    winner: int,
) -> Settled:
    if entry.careless is not None or any(entry.marks[player].faulty_claims for player in seats):
        raise SparrowError("With added points nobody pays, so there are no penalties.")
    found = {p: _award(rules, specials, entry.marks[p], names[p], p == winner) for p in seats}
    added = [points for points, _ in found.values()]
    points, hand = found[winner]
    return Settled(f"{names[winner]} wins with {hand}, {points:,}", added, awards=added)


def _award(
    rules: AustralianRules, specials: Sequence[SheetSpecial], mark: SheetMark, name: str, won: bool
) -> tuple[int, str]:
    """The points, and what they are for."""
    if mark.special is not None:
        for special in specials:
            if (special.id, special.concealed) == (mark.special, mark.concealed):
                return special.won if won else special.ready, special.name
        raise SparrowError(f"These rules have no hand called {quoted(mark.special)}.")
    if mark.value is None:
        if won or mark.score:
            raise SparrowError(f"Choose the value of the hand for {name}.")
        return 0, ""
    for award in awards(rules.settings):
        if award.value == mark.value:
            return award.won if won else award.fishing or 0, award.in_a_sentence
    raise SparrowError(f"These rules have no hand worth {mark.value}% of the limit.")
