"""The people at a table with friends, as one device is shown them."""

from sparrow.app import protocol
from sparrow.app.table_log.state import TableState

# All that players can say to one another.
PHRASES = (
    "Hello!",
    "Good luck!",
    "Well played!",
    "So close!",
    "Oops!",
    "Thank you.",
    "Just a moment.",
    "Take your time.",
    "Back soon.",
    "Good game!",
)


def seating_view(state: TableState, device: str) -> protocol.SeatingView:
    """Nothing here may depend on who is being asked during a deal."""
    seating = state.seating
    here = seating.seats_here
    between = state.started and state.game.needs_deal
    return protocol.SeatingView(
        code=state.opened.code or "",
        host=seating.host,
        chairs=[
            protocol.SeatStatus(
                name=name,
                bot=player.bot,
                away=not player.bot and seat not in here,
                checked=seating.in_doubt(seat),
                minded=seat in seating.minded,
                confirmed=between and seat not in state.awaited,
            )
            for seat, (name, player) in enumerate(zip(state.names, seating.players, strict=True))
        ],
        requests=[
            protocol.SeatRequest(
                id=request.id,
                name=request.asked.name,
                seat=request.asked.seat,
                returning=not seating.players[request.asked.seat].bot,
                yours=request.asked.device == device,
                away=request.asked.device not in seating.here,
                # If the last who had to agree has left, one of the others confirms it.
                deciders=sorted(
                    seating.deciders(request) - request.agreed or seating.deciders(request)
                ),
            )
            for request in seating.requests
        ],
        timer=state.opened.timer,
        phrases=list(PHRASES),
        notices=list(seating.notices),
        new_notices=list(seating.notices[state.old_notices :]),
        former=seating.held_before.get(device) if seating.seat_of(device) is None else None,
        reclaim=seating.displaced.get(device),
        rematch=seating.players[seating.rematch.seat].name if seating.rematch else None,
    )
