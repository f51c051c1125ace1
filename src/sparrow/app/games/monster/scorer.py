"""The Monster scorer's tiles and sets, and its note on the dealer's Tai."""

from sparrow.app.games.adapter import alike
from sparrow.app.protocol import Shape
from sparrow.engine.state import Result
from sparrow.engine.view import View
from sparrow.rules.monster.rules import MonsterRules
from sparrow.tiles.kinds import Tile


def tile_rows(rules: MonsterRules) -> list[list[Tile]]:
    monsters, weapons = zip(*rules.tiles.suits, strict=True)
    return [list(monsters), list(weapons), list(rules.tiles.blocks[-1].kinds)]


def set_shapes(rules: MonsterRules) -> list[Shape]:
    return [alike(rules, "Set", 3)]


def payment_note(view: View, result: Result, seat: int) -> str:
    """Under a Monster winner's score, why a payment to or from the dealer differs from it."""
    raised = [payment for payment in result.payments if payment.working]
    if seat != result.seat or not raised:
        return ""
    who = "Paid to the dealer" if seat == view.dealer else "Paid by the dealer"
    each = " each" if len(raised) > 1 else ""
    return f"{who} as {raised[0].working}: {raised[0].amount:,}{each}"
