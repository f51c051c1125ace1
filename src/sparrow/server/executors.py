"""Where the server does slow work: thinking in worker processes, and the rest on threads."""

import asyncio
import logging
import os
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar, cast

from sparrow.app.errors import BusyError
from sparrow.app.ports import Work
from sparrow.server.workers.parcels import pack
from sparrow.server.workers.pool import WorkerPool
from sparrow.server.workers.process import WorkerLostError

T = TypeVar("T")

log = logging.getLogger(__name__)

_REPORT_AFTER = 30.0  # seconds; told at once, a host who is playing would learn who could claim


class WorkQueue:
    """One kind of work. It has one thread, since more would only take turns with the tables."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self.name = name
        self._thread = ThreadPoolExecutor(1, name)
        self._places = threading.BoundedSemaphore(most_waiting)

    async def run(self, job: Callable[[], T]) -> T:
        return await self.wait_for(partial(self._thread.submit, job))

    async def wait_for(self, submit: Callable[[], Future[T]]) -> T:
        """If this is cancelled before its turn comes, the work is never done."""
        if not self._places.acquire(blocking=False):
            raise BusyError(f"{self.name} is busy. Try again in a moment.")
        future = submit()
        future.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(future)


QUEUES: dict[Work, WorkQueue] = {
    "bots": WorkQueue("The bot", 256),
    "coach": WorkQueue("The coach", 64),
    "review": WorkQueue("The coach", 12),
    "scorer": WorkQueue("The scorer", 64),
    "sheets": WorkQueue("The score sheet", 256),
    "events": WorkQueue("The event", 512),
    "draws": WorkQueue("The draw", 32),
    "rules": WorkQueue("Sparrow", 256),  # compiling stored rules
    "pages": WorkQueue("Sparrow", 256),  # rulebooks, saved rules and QR codes
    "editor": WorkQueue("The rules editor", 16),
    "trials": WorkQueue("The simulator", 8),
    "practice": WorkQueue("The practice table", 32),
    "replays": WorkQueue("The replay", 64),
    "backups": WorkQueue("Sparrow", 8),
}


def usual_workers() -> int:
    """One for each core but the tables' own, and no more than one process's tables can use."""
    return max(1, min((os.cpu_count() or 1) - 1, 4))


class ServerExecutor:
    """The server's `Executor`. With no `workers`, thinking too is done on threads.

    The bots and the coach share the workers, and the bots go first. Reviews and trials are long,
    so they have one more to themselves.
    """

    def __init__(self, workers: int = 0) -> None:
        self._play, self._study = WorkerPool(workers, niceness=5), WorkerPool(1, niceness=10)
        self._pools: dict[Work, WorkerPool] = {}
        if workers:
            play, study = self._play, self._study
            self._pools = {"bots": play, "coach": play, "review": study, "trials": study}
        self._late = 0

    async def run(self, kind: Work, job: Callable[[], T]) -> T:
        if kind == "tables":  # Opening or loading a table is never refused as busy.
            return await asyncio.to_thread(job)
        try:
            if pool := self._pools.get(kind):
                return await self._think(pool, kind, job)
            return await QUEUES[kind].run(job)
        except (asyncio.CancelledError, BusyError):
            if kind == "bots":
                self._count_late_move()
            raise

    def close(self) -> None:
        self._report_late_moves()
        self._play.close()
        self._study.close()

    async def _think(self, pool: WorkerPool, kind: Work, job: Callable[[], T]) -> T:
        queue, parcel = QUEUES[kind], pack(job)
        if pool is self._play and not pool.prepare(parcel):  # Play cannot wait for a cold worker.
            return await queue.run(job)
        try:
            outcome = await queue.wait_for(partial(pool.submit, 0 if kind == "bots" else 1, parcel))
        except WorkerLostError:
            raise BusyError(f"{queue.name} stopped unexpectedly. Try again in a moment.") from None
        answer, error = pickle.loads(outcome)
        if error:
            raise error
        return cast(T, answer)

    def _count_late_move(self) -> None:
        self._late += 1
        if self._late == 1:
            asyncio.get_running_loop().call_later(_REPORT_AFTER, self._report_late_moves)

    def _report_late_moves(self) -> None:
        if self._late:
            log.warning("Moves that a bot had no time for, and played as steady: %d.", self._late)
        self._late = 0
