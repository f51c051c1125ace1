"""Sharing a match among worker processes.

They are plain child processes, which unlike a `multiprocessing` pool's can be started inside a
Dask worker, be given a fixed hash seed, be stopped in mid-deal, and say in which deal they died.
"""

import json
import os
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any, TypeVar

from sparrow.bots.arena import Played
from sparrow.errors import SparrowError
from sparrow.simulation.custom import is_custom
from sparrow.simulation.match import Match, play_deals

_DEALS_A_BATCH = 20  # whole walls
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:];"
    "from sparrow.simulation.worker import work; work()"
)
_Future = TypeVar("_Future")


class DealError(SparrowError):
    """A bot spoiled the deal of this number, from 0."""

    def __init__(self, report: str, number: int) -> None:
        super().__init__(report, number)
        self.number = number

    def __str__(self) -> str:
        return str(self.args[0])


class Worker:
    """The outside of a process that runs `worker.work`."""

    def __init__(self, match: Match, debugging: bool = False, quiet: bool = False) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet else None,
            # The order of a set of tiles would otherwise differ from one process to the next.
            env={**os.environ, "PYTHONHASHSEED": "0"},
        )
        self._suspects = " or ".join(dict.fromkeys(filter(is_custom, match.bots)))
        self._code: dict[str, str] = {}
        self._send([match, debugging])

    def code(self) -> dict[str, str]:
        """A digest of Sparrow and of each custom bot, once they have loaded."""
        self._code = self._code or self._receive("loading")["code"]
        return self._code

    def play(self, numbers: range) -> list[Played]:
        self.code()
        self._send([numbers.start, numbers.stop])
        batch = []
        for number in numbers:
            try:
                winner, hand, net, record = self._receive("playing")["played"]
            except SparrowError as error:
                raise DealError(str(error), number) from None
            batch.append(Played(winner, hand, tuple(net), record))
        return batch

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _send(self, request: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # `_receive` will say that it has died
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()

    def _receive(self, doing: str) -> Any:
        assert self._process.stdout
        line = self._process.stdout.readline()
        if not line.endswith(b"\n"):
            status = self._process.wait()
            how = f"signal {-status}" if status < 0 else f"exit status {status}"
            raise SparrowError(
                f"The process that was {doing} {self._suspects or 'the bots'} died, with {how}."
            )
        answer = json.loads(line)
        if "error" in answer:
            raise SparrowError(answer["error"])
        return answer


class WorkerPool:
    """A match's workers: one for each thread that is asking for deals at the same time."""

    def __init__(
        self, match: Match, code: dict[str, str] | None = None, debugging: bool = False
    ) -> None:
        self._match, self._code, self._debugging = match, code or {}, debugging
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    def play(self, numbers: range) -> list[Played]:
        with self._lock:
            if self._closed:
                raise SparrowError("The match was stopped.")
            worker = self._idle.pop() if self._idle else Worker(self._match, self._debugging)
            self._busy.add(worker)
        try:
            for name, digest in self._code.items():
                if worker.code()[name] != digest:
                    raise SparrowError(f"Its copy of {name} differs from yours.")
            batch = worker.play(numbers)
        except BaseException:
            worker.close()  # and it is never used again
            raise
        with self._lock:
            self._busy.remove(worker)
            self._idle.append(worker)
        return batch

    def rest(self) -> None:
        """End the workers that have nothing to do."""
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.close()
        self.rest()


def fails_alone(match: Match, number: int) -> bool:
    """Whether a new process that plays only this deal spoils it too."""
    with closing(Worker(match, quiet=True)) as worker:
        try:
            worker.play(range(number, number + 1))
        except SparrowError:
            return True
    return False


def batches_of(numbers: range) -> Iterator[range]:
    for first in range(0, len(numbers), _DEALS_A_BATCH):
        yield numbers[first : first + _DEALS_A_BATCH]


def submitted(submit: Callable[[range], _Future], numbers: range, jobs: int) -> Iterator[_Future]:
    """Each batch's future, in order, with enough others under way to keep the jobs busy."""
    ahead: deque[_Future] = deque()
    for batch in batches_of(numbers):
        ahead.append(submit(batch))
        if len(ahead) > 8 * jobs:
            yield ahead.popleft()
    yield from ahead


def play_match(match: Match, numbers: range, jobs: int) -> Generator[list[Played], None, None]:
    """The deals in order, some whole walls at a time. Closing the iterator stops the workers."""
    if (jobs == 1 or len(numbers) <= _DEALS_A_BATCH) and not any(map(is_custom, match.bots)):
        for batch in batches_of(numbers):
            yield list(play_deals(match, batch))
        return
    workers, pool = WorkerPool(match, debugging=len(numbers) == 1), ThreadPoolExecutor(jobs)
    with pool, closing(workers):
        for future in submitted(lambda batch: pool.submit(workers.play, batch), numbers, jobs):
            yield future.result()
