"""Workers that share a queue. They start when there is work for them, and leave when idle."""

import contextlib
import itertools
import logging
import math
import pickle
import threading
from concurrent.futures import Future
from functools import partial
from queue import Empty, PriorityQueue

from sparrow.server.workers.inside import warm_up
from sparrow.server.workers.parcels import MOST_RULES, Parcel, pack
from sparrow.server.workers.process import Worker, WorkerLostError

log = logging.getLogger(__name__)

IDLE = 600.0  # seconds after which a worker gives its memory back
RETRY = 5.0  # seconds before another is started in place of one that failed to start
_RULES_AT_START = 4  # the latest, which a new worker compiles before it takes a job


class WorkerPool:
    """Each worker has a thread here, which hands it one job at a time, the lowest rank first."""

    def __init__(self, most: int, niceness: int) -> None:
        self._most, self._niceness = most, niceness
        # A job of None tells a thread to end.
        self._queue: PriorityQueue[tuple[float, int, bytes | None, Future[bytes]]] = PriorityQueue()
        self._order = itertools.count()
        self._lock = threading.RLock()
        self._threads: set[threading.Thread] = set()
        self._workers: set[Worker] = set()
        self._ready: set[Worker] = set()
        self._rules: dict[bytes, None] = {}  # that the workers have compiled, the latest last
        self._closed = threading.Event()

    def prepare(self, parcel: Parcel) -> bool:
        """Whether a worker could begin on this job with no starting up or compiling.

        If not, they get ready for the next one like it.
        """
        with self._lock:
            new = [rules for rules in parcel.rules if rules not in self._rules]
            if new and self._queue.qsize() > self._most:  # They have no time to compile.
                return False
            for rules in parcel.rules:
                self._rules[rules] = self._rules.pop(rules, None)
            for rules in list(self._rules)[:-MOST_RULES]:
                del self._rules[rules]
            for rules, _ in itertools.product(new, self._ready):
                self._put(math.inf, pack(partial(warm_up, [rules])).job)
            self._grow()
            return bool(self._ready) and not new

    def submit(self, rank: int, parcel: Parcel) -> Future[bytes]:
        """The future has what `Worker.do` gives. If cancelled in time, the job is never done."""
        with self._lock:
            future = self._put(rank, parcel.job)
            self._grow()
            return future

    def close(self) -> None:
        """Ends the workers, whatever they are doing."""
        with self._lock:
            self._closed.set()
            self._fail_waiting()
            threads = list(self._threads)
            for _ in threads:
                self._put(-math.inf, None)
            for worker in self._workers:
                worker.kill()
        for thread in threads:
            thread.join()

    def _put(self, rank: float, job: bytes | None) -> Future[bytes]:
        future: Future[bytes] = Future()
        self._queue.put((rank, next(self._order), job, future))
        return future

    def _grow(self) -> None:
        """One at a time, and only if jobs are piling up, so that a lone player needs only one."""
        count = len(self._threads)
        needed = not count or self._queue.qsize() > 2 * count
        if needed and count == len(self._ready) < self._most and not self._closed.is_set():
            thread = threading.Thread(target=self._attend, name="worker", daemon=True)
            self._threads.add(thread)
            thread.start()

    def _attend(self) -> None:
        """The life of one worker."""
        worker, failed_to_start = None, True
        try:
            worker = Worker()
            self._warm_up(worker)
            failed_to_start = False
            self._hand_out(worker)
        except (WorkerLostError, OSError) as error:
            if not self._closed.is_set():
                log.warning("A worker process was lost: %s.", error)
        finally:
            with self._lock:
                self._workers -= {worker}
                self._ready -= {worker}
            if worker:
                worker.close()
            if failed_to_start:
                self._closed.wait(RETRY)
            with self._lock:
                self._threads.remove(threading.current_thread())
                if failed_to_start and not self._ready:
                    self._fail_waiting()
                elif not self._queue.empty():
                    self._grow()

    def _warm_up(self, worker: Worker) -> None:
        with self._lock:
            self._workers.add(worker)
            if self._closed.is_set():
                worker.kill()
            latest = list(self._rules)[-_RULES_AT_START:]
        _, error = pickle.loads(worker.do(pack(partial(warm_up, latest, self._niceness)).job))
        if error:
            raise WorkerLostError(repr(error))
        with self._lock:
            if not self._ready:  # No worker has the others, so `prepare` must see them as new.
                self._rules = dict.fromkeys(latest)
            self._ready.add(worker)

    def _hand_out(self, worker: Worker) -> None:
        with contextlib.suppress(Empty):
            while True:
                *_, job, future = self._queue.get(timeout=IDLE)
                if job is None:
                    return
                if future.set_running_or_notify_cancel():
                    try:
                        future.set_result(worker.do(job))
                    except WorkerLostError as error:
                        with self._lock:  # first, so that asking again finds it gone
                            self._ready.remove(worker)
                        future.set_exception(error)
                        raise

    def _fail_waiting(self) -> None:
        with contextlib.suppress(Empty):
            while True:
                *_, future = self._queue.get_nowait()
                if future.set_running_or_notify_cancel():
                    future.set_exception(WorkerLostError("there is no worker"))
