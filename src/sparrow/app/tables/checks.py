"""Finding out whether a player whose page is open has walked away.

Nothing here looks at the deal. Whom a table is waiting for can be a secret, since only a seat that
could claim is asked, so a check goes the same way whatever its seat holds.
"""

import time
from collections.abc import Collection

from sparrow.app.table_log.entries import Answered, Checked, Entry, Unanswered
from sparrow.app.table_log.seating import Seating
from sparrow.errors import SparrowError
from sparrow.rulebook.english import listed

# Seconds.
TO_ANSWER = 30.0
COOLDOWN = 30.0  # after that, before the same player can be checked on again


def start_checks(seating: Seating, device: str, seats: Collection[int]) -> list[Entry]:
    """A check for each of the seats, except those that are away or are being checked already."""
    now = time.time()
    wanted = {
        seat: theirs
        for seat in sorted(seating.seats_here.intersection(seats))
        if (theirs := seating.players[seat].device or "") != device and not seating.in_doubt(seat)
    }
    due = [s for s, theirs in wanted.items() if now >= seating.checked.get(theirs, 0) + COOLDOWN]
    if wanted and not due:
        names = listed(seating.players[seat].name for seat in wanted)
        raise SparrowError(f"{names} answered a moment ago. Give them a minute.")
    return [Checked(seat=seat, until=now + TO_ANSWER) for seat in due]


def answer_check(seating: Seating, seat: int) -> list[Entry]:
    """Empty if the seat has no check to answer."""
    return [Answered(seat=seat)] if seating.in_doubt(seat) else []


def overdue(seating: Seating) -> list[Entry]:
    return [Unanswered(seat=seat) for seat, left in _seconds_left(seating).items() if left <= 0]


def next_due(seating: Seating) -> float | None:
    """Seconds until a check runs out."""
    return min(_seconds_left(seating).values(), default=None)


def _seconds_left(seating: Seating) -> dict[int, float]:
    return {
        seat: seating.checked[player.device] - time.time()
        for seat, player in enumerate(seating.players)
        if player.device and player.device in seating.unsure
    }
