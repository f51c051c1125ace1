"""Whether the wall of a practice still holds what it was stacked with."""

from sparrow.app.games import adapter_of
from sparrow.app.lessons.idle_players import LEARNER, idle_move
from sparrow.app.table_log.entries import PracticeHand
from sparrow.engine.deal import Deal
from sparrow.engine.state import Turn
from sparrow.engine.view import view_of
from sparrow.tiles.kinds import Tile

COMING = "The tiles you need are coming."
NOT_COMING = "A tile stacked for it has gone. Play on, undo, or try again from the Menu."
_DRAWS = 8  # The needed tiles are stacked within this many.


def tip_for(deal: Deal, drill: PracticeHand) -> str:
    """The hand's own tip, or else word of its tiles, which a discard or a claim may have spoilt."""
    if drill.tip or not drill.aim or deal.result:
        return drill.tip
    view = view_of(deal, LEARNER)
    held, draws = list(view.hand.held), _next_draws(deal)
    racks = [held + draws]
    if view.seats[LEARNER].riichi is not None:  # Only one more tile can be kept.
        if view.drawn in held:
            held.remove(view.drawn)
            draws.append(view.drawn)
        racks = [[*held, tile] for tile in draws]
    practice = adapter_of(deal.rules).practice
    coming = any(practice.can_make(deal.rules, view, drill.aim, rack) for rack in racks)
    return COMING if coming else NOT_COMING


def _next_draws(deal: Deal) -> list[Tile]:
    """The learner's, if nobody claims."""
    deal, draws = deal.copy(), list[Tile]()
    while not deal.result and len(draws) < _DRAWS:
        before = deal.phase
        if deal.can_step:
            deal.step()
        else:
            seat = next(iter(deal.asked))
            deal.act(seat, idle_move(deal, seat))
        now = deal.phase
        if now is not before and isinstance(now, Turn) and now.seat == LEARNER and now.drawn:
            draws.append(now.drawn)
    return draws
