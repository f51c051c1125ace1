"""Moving play on when no person has to: the bots' moves, the next deal, and a timer run out."""

import asyncio
import time

from sparrow.app.errors import StoreError
from sparrow.app.ports import Executor
from sparrow.app.table_log.chance import Chance, stacked
from sparrow.app.table_log.entries import Acted, Entry, Stepped, TimedOut
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.audience import Audience
from sparrow.app.tables.bot_moves import bot_moves
from sparrow.app.tables.pauses import least_pause
from sparrow.app.tables.timer import TurnTimer, timeout_move
from sparrow.app.tables.wakeup import RETRY, sleep_until
from sparrow.app.tables.writer import LogWriter
from sparrow.engine.actions import Action
from sparrow.engine.state import Turn

_BEAT = 0.04  # seconds; every pause ends on a beat, so that tables share a commit


class Pacer:
    """Every process with a player at the table paces it, and the log settles who was first.

    Each counts a pause from when it learnt of the last move, so a race can never shorten one.
    `pace` multiplies every pause.
    """

    def __init__(
        self,
        writer: LogWriter,
        audience: Audience,
        timer: TurnTimer,
        executor: Executor,
        chance: Chance,
        pace: float,
    ) -> None:
        self._writer = writer
        self._audience = audience
        self._timer = timer
        self._executor = executor
        self._chance = chance
        self._pace = pace
        self._woken = asyncio.Event()
        self._pause_began = time.monotonic()
        self._failure_reported = False

    def wake(self) -> None:
        self._woken.set()

    def restart_pause(self) -> None:
        self._pause_began = time.monotonic()

    def state_changed(self, before: TableState) -> None:
        if self._writer.state.moment != before.moment:
            self.restart_pause()
        self._failure_reported = False
        self.wake()

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            await self._play_moment()

    async def _play_moment(self) -> None:
        """Lets the bots think, waits out the pause and for every person, then moves play on."""
        await asyncio.sleep(0)  # Updates go out first, or their delay would show a bot thinking.
        key = self._writer.state.bot_moves_key
        moves = await bot_moves(self._writer.state, self._executor)

        def advance(state: TableState) -> list[Entry]:
            # Looked at again, since a person's move may have been ahead of this in the queue.
            wait = self._time_left(state) if state.bot_moves_key == key else None
            return [] if wait is None or wait > 0 else _next_entries(state, moves, self._chance)

        while self._writer.state.bot_moves_key == key:
            self._woken.clear()
            wait = self._time_left(self._writer.state)
            if wait is not None and wait <= 0:
                try:
                    await self._writer.change(advance)
                    continue
                except StoreError as error:
                    self._report_failure(error)
                    wait = RETRY
            await sleep_until(self._woken, wait)

    def _time_left(self, state: TableState) -> float | None:
        """Seconds until play should move on. None if time alone will not move it."""
        if state.awaited and not state.opened.timer:
            return None
        if not state.started or not self._audience.has_player(state) or state.game.over:
            return None
        end = self._pause_began + least_pause(state) * self._pace
        if end > self._pause_began:
            end += -end % (_BEAT * min(self._pace, 1))
        pause = end - time.monotonic()
        return self._timer.time_left(state, at_least=pause) if state.awaited else pause

    def _report_failure(self, error: StoreError) -> None:
        if not self._failure_reported:
            self._failure_reported = True
            self._audience.refuse(
                f"The game cannot be saved just now ({error}). Play will wait for it."
            )


def _next_entries(state: TableState, moves: dict[int, Action], chance: Chance) -> list[Entry]:
    """What moves play on: the next deal, or a move for every seat that is still asked.

    The bots' claims share a commit with the claim window's closing, so they take no time.
    Any person who is still asked has run out of time.
    """
    game = state.game
    if game.needs_deal:
        lesson = state.opened.lesson
        return [stacked(lesson.walls[len(game.deals)]) if lesson else chance.deal(game)]
    entries: list[Entry] = [TimedOut(seat=seat) for seat in sorted(state.awaited)]
    for seat in game.deal.asked:
        action = moves[seat] if seat in moves else timeout_move(game.view(seat))
        entries.append(Acted(seat=seat, action=str(action)))
    return entries if entries and isinstance(game.deal.phase, Turn) else [*entries, Stepped()]
