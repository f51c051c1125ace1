"""How the last tile must come for a hand or yaku to count, and what to tell the player."""

from typing import NamedTuple

from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut
from sparrow.rules.base import Rules
from sparrow.rules.examples import Example
from sparrow.rules.monster.rules import MonsterRules


class Occasion(NamedTuple):
    tip: str = ""
    short: int = 3  # tiles
    source: str = "wall"
    last: bool = False  # the wall's last tile
    at_once: bool = False  # a needed tile comes on every turn but the first
    call: str | None = None  # the kind of move that the hand depends on
    tile: str | None = None  # that must be the winning one
    possible: bool = True  # to set up


_CLOSED = "Do not call Pon."
_LAST = "Most of the wall has been played for you. Claim nothing, and wait for its last tile."
_LUCK = "This one is pure luck, so here it is given to you."
_YAKU = {
    "riichi": Occasion(f"{_CLOSED} Press Riichi when it appears.", call="riichi"),
    "w-riichi": Occasion("Press Riichi on your very first turn.", short=1, call="riichi"),
    "ippatsu": Occasion(
        f"{_CLOSED} Press Riichi as soon as it appears.", at_once=True, call="riichi"
    ),
    "self-drawn": Occasion("Draw the winning tile yourself: pass any Ron."),
    "closed": Occasion(_CLOSED),
    "last-tile": Occasion(_LAST, last=True),
}
_WAYS_OUT = {
    "wall": Occasion("Draw the winning tile yourself."),
    "discard": Occasion("Win on another player's discard.", source="discard"),
    "dealt": Occasion(f"{_LUCK} Your tiles are complete as dealt.", 0, "dealt"),
    "first-discard": Occasion(f"{_LUCK} Claim East's first discard.", 1, "first-discard"),
    "supplement": Occasion(
        "The winning tile must replace a flower or a kong. Claim nothing: a flower is coming.",
        source="supplement",
    ),
}
_TILES_ONLY = Occasion(
    "That way of going out cannot be set up here, so practise its tiles.", possible=False
)


def occasion_of(rules: Rules, hand_id: str, model: Example) -> Occasion:
    if isinstance(rules, MonsterRules):
        yaku = rules.settings.yaku.get(hand_id)
        return _YAKU[yaku.when] if yaku and yaku.when else Occasion()
    assert isinstance(rules, AustralianRules)
    hand = rules.catalogue.hands[hand_id]
    if isinstance(hand, GoingOut):
        return (
            _TILES_ONLY
            if model.hand.melds
            else _way_out(rules, hand, model)._replace(tile=hand.tile)
        )
    if model.hand.melds:
        return Occasion(
            "Press Kong each time you hold four alike.", at_once=True, call="concealed-kong"
        )
    if hand.fully_concealed:
        return Occasion("Claim nothing, and draw the winning tile yourself.")
    return Occasion()


def _way_out(rules: AustralianRules, way: GoingOut, model: Example) -> Occasion:
    if way.last:
        plain = [each for each in ("wall", "discard") if each in way.sources]
        return Occasion(_LAST, source=plain[0], last=True) if plain else _TILES_ONLY
    source = str(model.request["from"])
    if source == "supplement" and not rules.settings.table.flowers:
        return _TILES_ONLY
    return _WAYS_OUT.get(source, _TILES_ONLY)
