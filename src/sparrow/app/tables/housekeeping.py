"""The entries that no player sends: who has come or gone, lapsed checks and the timer's start."""

import asyncio

from sparrow.app.errors import StoreError
from sparrow.app.table_log.entries import Entry
from sparrow.app.table_log.state import TableState
from sparrow.app.tables import checks
from sparrow.app.tables.audience import Audience
from sparrow.app.tables.presence import Heartbeat, PresenceTracker
from sparrow.app.tables.timer import TurnTimer
from sparrow.app.tables.wakeup import RETRY, sleep_until
from sparrow.app.tables.writer import LogWriter


class Housekeeper:
    """Its entries share a commit with whatever caused them, or else are stored by its own loop.

    That loop also reads the log when another process may have added to it.
    """

    def __init__(
        self,
        writer: LogWriter,
        audience: Audience,
        timer: TurnTimer,
        heartbeat: Heartbeat,
        pace: float,
    ) -> None:
        self._writer = writer
        self._audience = audience
        self._timer = timer
        self._process = heartbeat.process
        self._presence = PresenceTracker(heartbeat, pace)
        self._woken = asyncio.Event()
        self._read_log = False

    def wake(self, read_log: bool = False) -> None:
        self._read_log |= read_log
        self._woken.set()

    def disconnected(self, device: str) -> None:
        self._presence.disconnected(device)
        self.wake()

    def entries(self, before: TableState, after: TableState) -> list[Entry]:
        """What to store along with a change. A game alone against bots needs nothing."""
        if not after.friends:
            return []
        presence = self._presence.corrections(after.seating, self._audience.devices)
        entries: list[Entry] = [*presence, *checks.overdue(after.seating)]
        now = after.after(entries) if entries else after
        restart_timer = (
            now.moment != before.moment
            or now.people - before.people  # someone has taken a seat from a bot
            or (self._timer.suspended and self._audience.has_player(before))
            or (now.seating.seats_here and not before.seating.seats_here)
            or any(entry.process != self._process for entry in presence)  # a process has died
        )
        return [*entries, *self._timer.restart(now)] if restart_timer else entries

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            await sleep_until(self._woken, self._next_due())
            self._woken.clear()
            read_log, self._read_log = self._read_log, False
            try:
                if read_log:
                    await self._writer.catch_up()
                if self._writer.state.friends:
                    await self._writer.store_extra_entries()
            except StoreError:
                await asyncio.sleep(RETRY)
                self.wake(read_log)

    def _next_due(self) -> float | None:
        due = (self._presence.next_change(), checks.next_due(self._writer.state.seating))
        return min((seconds for seconds in due if seconds is not None), default=None)
