"""The memory store's rows, and the one way by which they change."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from sparrow.app.errors import StoreError

Row = Mapping[str, Any]  # a JSON object, which is replaced and never altered


class Change(NamedTuple):
    collection: str
    key: str
    row: Row | None  # None deletes it


# Gives the journal's rows of one collection whose keys begin with a prefix. May raise StoreError.
Fetch = Callable[[str, str], Awaitable[Iterable[Change]]]


class Journal(Protocol):
    """Where a host keeps the rows. Only one store may be open on it at a time."""

    async def commit(self, changes: Sequence[Change]) -> None:
        """Makes them durable, in order, all or none. Raises StoreError if it cannot.

        It is never called with no changes, nor again before it has returned.
        """


class Collections:
    def __init__(
        self, journal: Journal | None, rows: Iterable[Change], fetch: Fetch | None = None
    ) -> None:
        self._journal = journal
        self._fetch = fetch
        self._fetched: set[tuple[str, str]] = set()
        self._rows: defaultdict[str, dict[str, Row]] = defaultdict(dict)
        self._turn = asyncio.Lock()
        self._writes: set[asyncio.Task[bool]] = set()
        self._last_stamp = 0.0
        self.failure: StoreError | None = None  # of the last commit
        self._apply(rows)

    def __getitem__(self, collection: str) -> Mapping[str, Row]:
        return self._rows[collection]

    async def load(self, collection: str, prefix: str) -> None:
        """Brings in rows that the store may have been started without."""
        if self._fetch and (collection, prefix) not in self._fetched:
            async with self._turn:
                self._apply(await self._fetch(collection, prefix))
                self._fetched.add((collection, prefix))

    def stamp(self) -> float:
        """The time, but never the same twice: it orders lists, and a clock may be coarse."""
        self._last_stamp = max(time.time(), self._last_stamp + 1e-6)
        return self._last_stamp

    async def write(self, decide: Callable[[], Iterable[Change]]) -> bool:
        """One transaction. False if it had no changes to make.

        `decide` runs once earlier writes are visible, and may refuse by raising. Its changes become
        visible only when the journal has them.
        """
        write = asyncio.create_task(self._write(decide))
        self._writes.add(write)
        write.add_done_callback(self._writes.discard)
        # If a cancelled caller stopped it, the journal could have rows that memory lacks.
        return await asyncio.shield(write)

    async def finish(self) -> None:
        """Waits for the writes that have begun."""
        if self._writes:
            await asyncio.wait(self._writes)

    async def _write(self, decide: Callable[[], Iterable[Change]]) -> bool:
        async with self._turn:
            changes = list(decide())
            if changes and self._journal is not None:
                try:
                    await self._journal.commit(changes)
                except StoreError as error:
                    self.failure = error
                    raise
                self.failure = None
            self._apply(changes)
            return bool(changes)

    def _apply(self, changes: Iterable[Change]) -> None:
        for collection, key, row in changes:
            if row is None:
                self._rows[collection].pop(key, None)
            else:
                self._rows[collection][key] = row
