"""Who is connected, across server processes.

Each process writes its own connections into the table's log, and shows that it is alive in the
directory. When one falls silent, any other strikes its connections out.
"""

import secrets
import time
from collections.abc import Collection

from sparrow.app.storage import Directory
from sparrow.app.table_log.entries import Present
from sparrow.app.table_log.seating import Seating

# Seconds.
HEARTBEAT_INTERVAL = 2.0
DEAD_AFTER = 8.0  # of silence, a process is taken for dead
GRACE = 4.0  # before someone is shown as away, so that a refresh goes unremarked


class Heartbeat:
    """This process's sign of life, and what it last read of the others'."""

    def __init__(self, directory: Directory) -> None:
        self.process = secrets.token_hex(6)
        self._directory = directory
        self._alive: dict[str, float] = {}
        self._read_at = 0.0

    @property
    def stale(self) -> bool:
        return time.time() - self._read_at > 2 * HEARTBEAT_INTERVAL

    @property
    def alone(self) -> bool:
        """Whether no other process that shares the store is alive."""
        return sum(self._read_at - at < DEAD_AFTER for at in self._alive.values()) < 2

    async def send(self) -> None:
        """Records that this process is alive, and reads when each of the others last was."""
        asked_at = time.time()
        self._alive = await self._directory.report_alive(self.process)
        self._read_at = asked_at

    def remove_dead(self, seating: Seating) -> list[Present]:
        """Entries that strike out the silent processes."""
        return [
            Present(process=process, devices=(), at=self._read_at)
            for process, at in self._others(seating).items()
            if self._read_at - at > DEAD_AFTER
        ]

    def all_alive_after(self, seating: Seating, when: float) -> bool:
        """Whether each other process with players at the table has been heard from since then."""
        return all(at > when for at in self._others(seating).values())

    def _others(self, seating: Seating) -> dict[str, float]:
        return {
            process: max(present.at, self._alive.get(process, 0))
            for process, present in seating.presence.items()
            if process != self.process
        }


class PresenceTracker:
    """Keeps one table's log true to this process's connections."""

    def __init__(self, heartbeat: Heartbeat, pace: float) -> None:
        self._heartbeat = heartbeat
        self._grace = GRACE * min(pace, 1)
        self._leaving: dict[str, float] = {}

    def disconnected(self, device: str) -> None:
        self._leaving[device] = time.monotonic() + self._grace

    def next_change(self) -> float | None:
        """Seconds until somebody's grace runs out."""
        return min(self._leaving.values()) - time.monotonic() if self._leaving else None

    def corrections(self, seating: Seating, connected: Collection[str]) -> list[Present]:
        """Entries that bring the log up to date. Watchers count only if asking for a seat."""
        now, process = time.monotonic(), self._heartbeat.process
        self._leaving = {device: end for device, end in self._leaving.items() if end > now}
        known = {p.device for p in seating.players} | {r.asked.device for r in seating.requests}
        here = tuple(sorted(device for device in {*connected, *self._leaving} if device in known))
        logged = seating.presence.get(process)
        entries = self._heartbeat.remove_dead(seating)
        if here != (logged.devices if logged else ()):
            # First, so that someone who has changed process is never counted as gone.
            entries.insert(0, Present(process=process, devices=here, at=time.time()))
        return entries
