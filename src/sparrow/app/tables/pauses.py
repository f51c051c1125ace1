"""How long play pauses after each kind of move, so that people can follow it."""

from sparrow.app.table_log.state import TableState
from sparrow.engine.state import Claims, Exchange, Turn

# Seconds at normal speed.
_OFFER = 1.0  # a discard lies open to claims
_TURN = 0.6  # between drawing and discarding
_AFTER_CALL = 1.5  # time to see what was laid down
_EXCHANGE = 1.0
_FIRST_TURN = 2.0  # time to look over a new hand
_DICE = 1.5
_SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.45}


def least_pause(state: TableState) -> float:
    """Seconds until play may move on. It depends on nothing that is hidden."""
    deal = state.game.deal
    match deal.phase:
        case Claims(kong=kong, seat=seat):
            riichi = deal.players[seat].riichi
            declaring = riichi and riichi.discarded == deal.players[seat].discarded
            seconds = _AFTER_CALL if kong or declaring else _OFFER
        case Exchange():
            seconds = _EXCHANGE
        case Turn() if not deal.discarded:
            seconds = _FIRST_TURN + _DICE * deal.diced
        case Turn(source=source):
            seconds = _TURN if source == "wall" else _AFTER_CALL
        case _:
            seconds = 0
    return seconds * _SPEEDS[state.speed]
