"""Who sits where. The same arguments give the same draw on every Python."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from sparrow.app.events.draw.chance import shuffled
from sparrow.app.events.draw.companion import moved_on
from sparrow.app.events.draw.easts import with_easts
from sparrow.app.events.draw.fairness import P, Report, report
from sparrow.app.events.draw.mixing import mixed
from sparrow.app.events.draw.seating import Session, first_seating
from sparrow.app.events.draw.sizes import Remainder, size_note, table_sizes
from sparrow.app.limits import MOST_EVENT_SESSIONS
from sparrow.errors import SparrowError, quoted

__all__ = ["Movement", "Remainder", "Report", "make_draw", "report", "size_note", "table_sizes"]

Movement = Literal["mixed", "companion"]


def make_draw(
    coming: Sequence[Sequence[P]],
    *,
    seed: int,
    played: Sequence[Sequence[Sequence[P]]] = (),
    remainder: Remainder = "threes",
    movement: Movement = "mixed",
    staying: Collection[P] = (),
) -> list[list[list[P]]]:
    """The tables of each coming session, in order of number, each from East onward.

    `coming` has who is present in each session still to draw, and `played` the tables of those
    before. A player is a name or any other id: only their order in the lists affects the draw.
    Those `staying` cannot move, and keep the table at which they last played.
    """
    if len(played) + len(coming) > MOST_EVENT_SESSIONS:
        raise SparrowError(f"A draw has at most {MOST_EVENT_SESSIONS} sessions.")
    for present in coming:
        table_sizes(len(present), remainder)  # refuses too few or too many
        if twice := [p for p, count in Counter(present).items() if count > 1]:
            raise SparrowError(f"{quoted(twice[0])} is listed twice for one session.")
    if not coming:
        return []

    # The seed only decides who gets which number, and the numbers are always seated alike. So what
    # holds for one seed, such as that nobody meets twice, holds for all.
    listed = [p for present in coming for p in present]
    listed = list(dict.fromkeys(listed + [p for each in played for table in each for p in table]))
    people = [p for p in listed if p in staying]
    fixed = range(len(people))
    people += shuffled((p for p in listed if p not in staying), random.Random(seed))
    number = {player: n for n, player in enumerate(people)}
    before = [[[number[p] for p in table] for table in session] for session in played]
    to_seat = [sorted(number[p] for p in present) for present in coming]

    seat = _mix if movement == "mixed" else _move_on
    sessions = seat(to_seat, before, remainder, fixed)
    return [[[people[n] for n in table] for table in session] for session in sessions]


def _mix(
    coming: list[list[int]], played: list[Session], remainder: Remainder, staying: range
) -> list[Session]:
    chance = random.Random(0)
    sessions = first_seating(coming, played, remainder, staying, chance)
    return with_easts(mixed(sessions, played, staying, chance), played, chance)


def _move_on(
    coming: list[list[int]], played: list[Session], remainder: Remainder, staying: range
) -> list[Session]:
    sessions = [played[-1] if played else []]
    for present in coming:
        sessions.append(moved_on(sessions[-1], present, remainder, staying))
    return sessions[1:]
