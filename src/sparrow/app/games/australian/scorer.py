"""The Australian scorer's tiles and sets."""

from sparrow.app.games.adapter import alike
from sparrow.app.protocol import Shape
from sparrow.engine.state import Result
from sparrow.engine.view import View
from sparrow.rules.australian.rules import AustralianRules
from sparrow.tiles.kinds import CHOWS, HONOURS, JOKER, SUITS, Tile


def tile_rows(rules: AustralianRules) -> list[list[Tile]]:
    return [*map(list, SUITS.values()), [*HONOURS, JOKER]]


def set_shapes(rules: AustralianRules) -> list[Shape]:
    chows = {chow[0]: list(chow) for chow in CHOWS}
    chow = Shape(name="Chow", tiles=chows, claimable=True, declared=False)
    return [alike(rules, "Pung", 3), alike(rules, "Kong", 4), chow]


def payment_note(view: View, result: Result, seat: int) -> str:
    """Empty, since each payment gives its own working."""
    return ""
