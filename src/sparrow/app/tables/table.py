"""A table in play, which joins up its parts.

- `LogWriter` stores each change, and holds the state.
- `Audience` has the connections, and shows them each new state.
- `Pacer` moves play on for the bots, and when the `TurnTimer` runs out.
- `Housekeeper` records who has come and gone, and starts the timer.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Sequence

from sparrow.app import limits, protocol, rate_limits
from sparrow.app.errors import StoreError
from sparrow.app.ports import Executor
from sparrow.app.storage import TableStore
from sparrow.app.table_log.chance import Chance
from sparrow.app.table_log.damage import DAMAGED
from sparrow.app.table_log.entries import Acted, Entry
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.audience import Audience
from sparrow.app.tables.commands import Command, entries_for
from sparrow.app.tables.housekeeping import Housekeeper
from sparrow.app.tables.pacer import Pacer
from sparrow.app.tables.presence import Heartbeat
from sparrow.app.tables.timer import TurnTimer
from sparrow.app.tables.viewer import Viewer
from sparrow.app.tables.writer import Decide, LogWriter
from sparrow.app.views.scene import Scene
from sparrow.errors import SparrowError

log = logging.getLogger(__name__)


class LiveTable:
    """One process's copy of a table. It can be dropped at any time, and rebuilt from the log."""

    def __init__(
        self,
        table_id: str,
        state: TableState,
        store: TableStore,
        executor: Executor,
        chance: Chance,
        pace: float,
        heartbeat: Heartbeat,
    ) -> None:
        self.id = table_id
        self.used_at = time.monotonic()
        self._chance = chance
        self._damaged = False
        self._chat_limiter = rate_limits.Limiter(rate_limits.CHAT, 4 * limits.MOST_WATCHERS)
        self._seat_limiter = rate_limits.Limiter(rate_limits.SEATING, 4 * limits.MOST_WATCHERS)
        self._writer = LogWriter(table_id, state, store, listener=self)
        self._audience = Audience()
        self._timer = TurnTimer(heartbeat)
        self._pacer = Pacer(self._writer, self._audience, self._timer, executor, chance, pace)
        self._housekeeper = Housekeeper(self._writer, self._audience, self._timer, heartbeat, pace)
        self._tasks = [
            asyncio.create_task(self._supervise(part.run))
            for part in (self._pacer, self._housekeeper)
        ]

    @property
    def state(self) -> TableState:
        return self._writer.state

    @property
    def stopped(self) -> bool:
        return any(task.done() for task in self._tasks)

    @property
    def has_viewers(self) -> bool:
        return bool(self._audience.devices)

    async def join(self, viewer: Viewer) -> None:
        """Raises SparrowError if there is no room. The caller must `leave`, whatever happens."""
        was_waiting = not self._audience.has_player(self.state)
        self._audience.admit(viewer, self.state)
        if was_waiting:
            self._pacer.restart_pause()
        if self.state.friends:
            with contextlib.suppress(StoreError):
                await self._writer.store_extra_entries()  # so the first update has them as here
        viewer.show(Scene(self.state))
        self.wake()

    def leave(self, viewer: Viewer) -> None:
        if self._audience.remove(viewer):
            self.used_at = time.monotonic()
            if self.state.friends:
                self._housekeeper.disconnected(viewer.device)

    def wake(self, read_log: bool = False) -> None:
        """Looks again at who is here and, if another process may have written, at the log."""
        self._housekeeper.wake(read_log)
        self._pacer.wake()

    def expects(self, viewer: Viewer, message: object) -> bool:
        """Whether this is a move that play is waiting for, which no rate limit should refuse."""
        state = self.state
        return (
            isinstance(message, protocol.Answer)
            and message.prompt == state.moment
            and state.seat_of(viewer.device) in state.awaited
        )

    async def handle(self, viewer: Viewer, command: Command) -> None:
        """Carries out a message from a page, or tells the viewer why not."""
        limiter = self._chat_limiter if isinstance(command, protocol.Say) else self._seat_limiter
        if isinstance(command, protocol.SeatingMessage) and not limiter.allow(viewer.device):
            viewer.refuse("That is a lot at once. Wait a moment, and try again.")
            return
        try:
            await self.change(
                lambda state: entries_for(state, viewer.device, command, self._chance)
            )
        except SparrowError as error:
            viewer.refuse(str(error))
        except StoreError as error:
            viewer.refuse(f"That could not be saved ({error}), so nothing changed. Try again.")

    async def change(self, decide: Decide) -> bool:
        """Stores and shows the entries that `decide` gives. False if it gives none."""
        return await self._writer.change(decide)

    async def catch_up(self) -> None:
        await self._writer.catch_up()

    async def close(self) -> None:
        await self._writer.close()
        self._cancel_tasks()
        await asyncio.wait(self._tasks)

    # The table is its writer's `LogListener`.

    def extra_entries(self, before: TableState, after: TableState) -> Sequence[Entry]:
        return self._housekeeper.entries(before, after)

    def on_commit(self, before: TableState, entries: Sequence[Entry]) -> None:
        if self.state.clock != before.clock:
            self._timer.suspended = False
        self._announce(before, _seats_to_update(entries, before, self.state))

    def on_catch_up(self, before: TableState) -> None:
        self._announce(before)
        self._housekeeper.wake()

    def on_store_failure(self) -> None:
        self._timer.suspended = True
        self._housekeeper.wake()

    def on_damage(self, message: str) -> None:
        self._damaged = True
        self._audience.refuse(message, final=True)
        self._cancel_tasks()

    def _announce(self, before: TableState, seats: set[int] | None = None) -> None:
        if self.state.seating.unsure != before.seating.unsure:
            self._housekeeper.wake()
        self._audience.show(self.state, seats)
        self._pacer.state_changed(before)

    async def _supervise(self, loop: Callable[[], Awaitable[None]]) -> None:
        try:
            await loop()
        except Exception:
            if not self._damaged:  # or else the writer has already said why
                log.exception("A table has stopped.")
                self.on_damage(DAMAGED)

    def _cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()


def _seats_to_update(
    entries: Sequence[Entry], before: TableState, after: TableState
) -> set[int] | None:
    """None for everyone. A pass, a claim or a choice of tiles changes nothing that others see."""
    acts = [entry for entry in entries if isinstance(entry, Acted)]
    if len(acts) < len(entries) or len(after.game.deal.history) != len(before.game.deal.history):
        return None
    return {act.seat for act in acts}
