"""The threads that think. Each kind of thought has its own, so none waits behind another kind."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class BusyError(Exception):
    """Too many questions are already waiting."""


class Thinker:
    """One thread, since more would only take turns, and leave the tables fewer of them."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._places = threading.BoundedSemaphore(most_waiting)

    async def think(self, thought: Callable[[], T]) -> T:
        """If this is cancelled before its turn comes, the work is never done."""
        if not self._places.acquire(blocking=False):
            raise BusyError
        future = self._thread.submit(thought)
        future.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(future)


BOTS = Thinker("bots", 256)
COACH = Thinker("coach", 64)
SCORER = Thinker("scorer", 64)
REVIEW = Thinker("review", 12)
RULES = Thinker("rules", 256)
EDITOR = Thinker("editor", 16)
TRIALS = Thinker("trials", 8)
