"""What a message from a browser adds to a table's log."""

from collections.abc import Sequence

from sparrow.errors import SparrowError
from sparrow.server import protocol
from sparrow.server.lessons.guide import check_answer
from sparrow.server.log.chance import Chance
from sparrow.server.log.entries import Entry, PageTurned, SpeedSet, Undone
from sparrow.server.log.sitting import Sitting
from sparrow.server.shown.prompts import read_answer
from sparrow.server.tables import company

_Playing = protocol.Answer | protocol.SetSpeed | protocol.Undo | protocol.Read
Heard = _Playing | protocol.SeatingMessage


def entries_for(sitting: Sitting, device: str, message: Heard, chance: Chance) -> Sequence[Entry]:
    """None for a stale or repeated message."""
    if not isinstance(message, _Playing):
        return company.entries_for(sitting, device, message, chance)
    seat = sitting.seat_of(device)
    if seat is None:
        raise SparrowError(company.PLAYERS_ONLY)
    if isinstance(message, protocol.SetSpeed):
        return [] if message.speed == sitting.speed else [SpeedSet(speed=message.speed)]
    if isinstance(message, protocol.Undo):
        if sitting.friends or len(sitting.people) > 1:
            raise SparrowError("Moves can be taken back only in a game against bots.")
        return [Undone(seat=seat)] if message.decision == sitting.undoable(seat) else []
    if isinstance(message, protocol.Read):
        return [PageTurned()] if sitting.reading and message.step == sitting.taught + 1 else []
    if message.prompt != sitting.moment or seat not in sitting.awaited:
        return []
    check_answer(sitting, message.action)
    return [read_answer(sitting, seat, message.action)]
