"""The other three seats at a stacked table. They throw what they draw, and claim nothing."""

from sparrow.app.table_log.entries import Acted, Entry, Stepped
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.deal import Deal
from sparrow.engine.state import Exchange, Turn
from sparrow.tiles.kinds import in_order

LEARNER = 0  # the seat


def idle_move(deal: Deal, seat: int) -> Action:
    """A dealer who has drawn nothing throws the last tile dealt."""
    if isinstance(deal.phase, Turn):
        return DISCARDS[deal.phase.drawn or deal.players[seat].held[-1]]
    return PASS


def lesson_move(deal: Deal, seat: int) -> Action:
    """In a lesson they also go out if they can, and pass the tiles that they have held longest."""
    if isinstance(deal.phase, Exchange):
        return Action("exchange", in_order(deal.players[seat].held[: deal.phase.size]))
    return WIN if WIN in deal.asked[seat].sound else idle_move(deal, seat)


def fast_forward(deal: Deal, wall_left: int) -> list[Entry]:
    """Idle moves for all four, as far as the learner's first turn with so few tiles left."""
    deal = deal.copy()
    entries: list[Entry] = []
    while not (
        isinstance(deal.phase, Turn) and deal.phase.seat == LEARNER and deal.wall_left <= wall_left
    ):
        if deal.can_step:
            deal.step()
            entries.append(Stepped())
        else:
            seat = next(iter(deal.asked))
            action = idle_move(deal, seat)
            deal.act(seat, action)
            entries.append(Acted(seat=seat, action=str(action)))
    return entries
