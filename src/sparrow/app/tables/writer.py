"""The only way that a table's state changes: each change is checked, stored, and then announced."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Protocol

from sparrow.app.errors import OvertakenError, StoreError
from sparrow.app.storage import Append, TableStore
from sparrow.app.table_log.damage import damage_explained
from sparrow.app.table_log.entries import Entry
from sparrow.app.table_log.state import TableState
from sparrow.errors import SparrowError

# Gives the entries to add to a table in this state, or raises SparrowError to refuse.
Decide = Callable[[TableState], Sequence[Entry]]


class LogListener(Protocol):
    """The writer calls these while it holds its lock."""

    def extra_entries(self, before: TableState, after: TableState) -> Sequence[Entry]:
        """What is to be stored in the same commit as a change."""

    def on_commit(self, before: TableState, entries: Sequence[Entry]) -> None:
        """These entries are stored, and the writer's state includes them."""

    def on_catch_up(self, before: TableState) -> None:
        """The writer's state now includes entries that another process stored."""

    def on_store_failure(self) -> None:
        """A change could not be stored, and so was not made."""

    def on_damage(self, message: str) -> None:
        """The stored log cannot be played through."""


class LogWriter:
    """Changes in this process queue for one lock. Between processes, the store settles a race."""

    def __init__(
        self, table_id: str, state: TableState, store: TableStore, listener: LogListener
    ) -> None:
        self.state = state
        self._table_id = table_id
        self._store = store
        self._listener = listener
        self._lock = asyncio.Lock()
        self._closed = False
        self._moved_at = time.time()  # of the last move that everyone saw

    async def change(self, decide: Decide) -> bool:
        """Stores what `decide` gives, and returns whether it gave anything.

        If another process writes first, `decide` is called again with the newer state.
        """
        # Shielded, so that a move is shown to the others even if its sender drops out meanwhile.
        outcome = await asyncio.shield(self._change(decide))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def store_extra_entries(self) -> None:
        """Stores the listener's extra entries, if it has any, without waiting for a change."""
        await self.change(lambda _: ())

    async def catch_up(self) -> None:
        """Reads whatever other processes have added to the log."""
        async with self._lock:
            await self._read_new_entries()

    async def close(self) -> None:
        """Waits for the changes that are queued, and refuses later ones."""
        async with self._lock:
            self._closed = True

    async def _change(self, decide: Decide) -> bool | SparrowError | StoreError:
        """Errors are returned, since asyncio would log one raised after its caller had gone."""
        async with self._lock:
            if self._closed:
                return StoreError("the table is closing")
            try:
                while True:
                    entries = decide(self.state)
                    if await self._commit(entries):
                        return bool(entries)
            except SparrowError as error:
                return error
            except StoreError as error:
                self._listener.on_store_failure()
                return error

    async def _commit(self, entries: Sequence[Entry]) -> bool:
        """False if another writer got in first. The state has then caught up with it."""
        before = self.state
        after = before.after(entries) if entries else before
        if extra := self._listener.extra_entries(before, after):
            entries, after = [*entries, *extra], after.after(extra)
        if not entries:
            return True
        moved_at = self._moved_at if after.moment == before.moment else time.time()
        try:
            await self._store.append(append_for(self._table_id, entries, after, moved_at, before))
        except OvertakenError:
            if not await self._read_new_entries():
                raise StoreError("the game is no longer in the database") from None
            return False
        self.state, self._moved_at = after, moved_at
        self._listener.on_commit(before, entries)
        return True

    async def _read_new_entries(self) -> bool:
        """False if there were none."""
        before = self.state
        missed = await self._store.entries(self._table_id, before.length)
        if not missed:
            return False
        try:
            with damage_explained():
                self.state = before.after_stored(missed)
        except SparrowError as error:
            self._listener.on_damage(str(error))
            raise
        if self.state.moment != before.moment:
            self._moved_at = time.time()
        self._listener.on_catch_up(before)
        return True


def append_for(
    table_id: str,
    entries: Sequence[Entry],
    after: TableState,
    moved_at: float,
    before: TableState | None = None,
) -> Append:
    """What to store for the entries that lead to `after`."""
    return Append(
        table_id,
        after.length - len(entries),
        [entry.model_dump_json() for entry in entries],
        after.summary(moved_at).model_dump_json(),
        None if before and before.devices == after.devices else after.devices,
    )
