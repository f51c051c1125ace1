"""The threads that think. Each kind of thought has its own, so none waits behind another kind."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class BusyError(Exception):
    """Too many questions are already waiting. Its message is for the player."""


class Thinker:
    """One thread, since more would only take turns, and leave the tables fewer of them."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self._name = name
        self._thread = ThreadPoolExecutor(1, name)
        self._places = threading.BoundedSemaphore(most_waiting)

    async def think(self, thought: Callable[[], T]) -> T:
        """If this is cancelled before its turn comes, the work is never done."""
        if not self._places.acquire(blocking=False):
            raise BusyError(f"{self._name} is busy. Try again in a moment.")
        future = self._thread.submit(thought)
        future.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(future)


BOTS = Thinker("The bot", 256)
COACH = Thinker("The coach", 64)
REVIEW = Thinker("The coach", 12)
SCORER = Thinker("The scorer", 64)
SHEETS = Thinker("The score sheet", 256)
RULES = Thinker("Sparrow", 256)  # compiling stored rules
PAGES = Thinker("Sparrow", 256)  # rulebooks, saved rules and QR codes
EDITOR = Thinker("The rules editor", 16)
TRIALS = Thinker("The simulator", 8)
PRACTICE = Thinker("The practice table", 32)
REPLAYS = Thinker("The replay", 64)
