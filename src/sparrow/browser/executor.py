"""Slow work where there are no threads."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from sparrow.app.ports import Work

T = TypeVar("T")

_GAP = 0.01  # seconds, in which a move that is waiting can be stored and shown


class TurnTakingExecutor:
    """A job cannot be interrupted, so tables get a turn between one and the next."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, kind: Work, job: Callable[[], T]) -> T:
        """If this is cancelled before its turn comes, the work is never done."""
        if kind in ("bots", "tables"):  # Play never joins the queue.
            await asyncio.sleep(0)
            return job()
        async with self._turn:
            await asyncio.sleep(_GAP)
            return job()
