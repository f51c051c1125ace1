"""What a message from a browser adds to a table's log."""

from collections.abc import Sequence

from sparrow.app import protocol
from sparrow.app.lessons.guide import check_answer
from sparrow.app.table_log.chance import Chance
from sparrow.app.table_log.entries import Entry, PageTurned, SpeedSet, Undone
from sparrow.app.table_log.state import TableState
from sparrow.app.tables import checks, seat_commands
from sparrow.app.views.prompts import read_answer
from sparrow.errors import SparrowError

_PlayCommand = protocol.Answer | protocol.SetSpeed | protocol.Undo | protocol.TurnPage
Command = _PlayCommand | protocol.SeatingMessage


def entries_for(
    state: TableState, device: str, message: Command, chance: Chance
) -> Sequence[Entry]:
    """Empty for a stale or repeated message. Raises SparrowError for one that is not allowed."""
    if not isinstance(message, _PlayCommand):
        return seat_commands.entries_for(state, device, message, chance)
    seat = state.seat_of(device)
    if seat is None:
        raise SparrowError(seat_commands.PLAYERS_ONLY)
    if isinstance(message, protocol.SetSpeed):
        change = SpeedSet(version=2, speed=message.speed, seat=seat)
        return [] if message.speed == state.speed else [change]
    if isinstance(message, protocol.Undo):
        if state.friends or len(state.people) > 1:
            raise SparrowError("Moves can be taken back only in a game against bots.")
        return [Undone(seat=seat)] if message.decision == state.undoable(seat) else []
    if isinstance(message, protocol.TurnPage):
        return [PageTurned()] if state.reading and message.step == state.taught + 1 else []
    if message.prompt != state.moment or seat not in state.awaited:
        return []
    check_answer(state, message.action)
    return [*checks.answer_check(state.seating, seat), read_answer(state, seat, message.action)]
