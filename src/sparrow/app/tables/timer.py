"""A table's optional timer. It runs for the whole table, so it never shows who is being asked."""

import math
import time

from sparrow.app.table_log.entries import ClockSet
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.presence import Heartbeat
from sparrow.bots.steady import Steady
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.discards import best_discards
from sparrow.tiles.kinds import JOKER

SECOND = 1.0


class TurnTimer:
    """When the timer started is in the log. This is what only one process knows about it."""

    def __init__(self, heartbeat: Heartbeat) -> None:
        self._heartbeat = heartbeat
        # After a restart or a failure of the store, nobody runs out of time until it starts again.
        self.suspended = True

    def restart(self, state: TableState) -> list[ClockSet]:
        """The entry that starts it again. Empty if no timer is running."""
        return [] if deadline(state) is None else [ClockSet(at=time.time())]

    def time_left(self, state: TableState, at_least: float) -> float | None:
        """Seconds until the table plays for those it is waiting on. None if it must not."""
        end = deadline(state)
        if end is None or self.suspended:
            return None
        left = max(at_least, end - time.time())
        # A player whose process has just died could not have answered.
        return left if left > 0 or self._heartbeat.all_alive_after(state.seating, end) else None


def deadline(state: TableState) -> float | None:
    """When time runs out, in seconds since 1970. None with no timer, and between deals."""
    if not state.opened.timer or not state.started or state.game.deal.result:
        return None
    return state.clock + state.opened.timer * SECOND


def seconds_left(state: TableState) -> int | None:
    """For the page's countdown. None if no timer is running, or no player is here."""
    end = deadline(state)
    if end is None or not state.seating.seats_here:
        return None
    return max(0, math.ceil((end - time.time()) / SECOND))


def timeout_move(view: View) -> Action:
    """Take a win. Otherwise leave the hand as it was, or give up the tiles that it needs least."""
    if WIN in view.options:
        return WIN
    if PASS in view.options:
        return PASS
    if view.phase == "exchange":
        return Steady().choose(view)
    if view.drawn and view.drawn != JOKER:
        return DISCARDS[view.drawn]
    return DISCARDS[best_discards(view.search(), view.hand.held, view.unseen_counts())[0].tile]
