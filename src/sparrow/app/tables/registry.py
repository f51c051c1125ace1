"""The tables that this process has in memory: loaded when asked for, and dropped when idle."""

import asyncio
import contextlib
import time
from collections.abc import Sequence

from sparrow.app import keys, limits
from sparrow.app.errors import FullError, StoreError
from sparrow.app.ports import Executor
from sparrow.app.storage import Store
from sparrow.app.table_log.chance import Chance
from sparrow.app.table_log.damage import damage_explained
from sparrow.app.table_log.entries import (
    Entry,
    Opened,
)
from sparrow.app.table_log.state import TableState
from sparrow.app.tables import codes, presence
from sparrow.app.tables.table import LiveTable
from sparrow.app.tables.writer import append_for
from sparrow.errors import SparrowError

_NO_TABLE = "There is no such game here. Check the address, or start a new game."


class TableRegistry:
    def __init__(self, store: Store, executor: Executor, chance: Chance, pace: float) -> None:
        self._store = store
        self._directory = store.directory
        self._executor = executor
        self._chance = chance
        self._pace = pace
        self._heartbeat = presence.Heartbeat(store.directory)
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks = [
            asyncio.create_task(loop) for loop in (self._eviction_loop(), self._heartbeat_loop())
        ]
        store.tables.watch(self._changed)

    async def exists(self, table_id: str) -> bool:
        return bool(await self._store.tables.entries(table_id))

    def has_seat(self, table_id: str, device: str) -> bool:
        """Whether the table is in memory with this very device seated. It reads no store."""
        table = self._tables.get(table_id)
        return table is not None and table.state.seat_of(device) is not None

    async def find(self, table_id: str) -> LiveTable:
        """Raises SparrowError if it is missing or damaged, and FullError if there is no room."""
        table = self._tables.get(table_id)
        if table and not table.stopped:
            table.used_at = time.monotonic()
            with contextlib.suppress(StoreError):
                await table.catch_up()  # Word from another process may still be on its way.
            return table
        if not keys.ID.fullmatch(table_id):
            raise SparrowError(_NO_TABLE)
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait([*self._tasks, *self._loading.values()])
        await asyncio.gather(*(table.close() for table in self._tables.values()))

    async def create(
        self, table_id: str, opened: Opened, moves: Sequence[Entry] = ()
    ) -> TableState:
        """Stores a new log. `moves` begins with the first deal, where that is not to be random."""
        state = await self.first_state(opened)
        dealt = moves if moves or state.friends else [self._chance.deal(state.game)]
        state = state.after(dealt)
        await self._store.tables.append(append_for(table_id, [opened, *dealt], state, time.time()))
        return state

    async def first_state(self, opened: Opened) -> TableState:
        """It can be slow, since drafts in the editor push compiled rules out of their cache."""
        return await self._executor.run("tables", lambda: TableState(opened))

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored = await self._store.tables.entries(table_id)
            if not stored:
                raise SparrowError(_NO_TABLE)
            await self._make_room()
            with damage_explained():
                state = await self._executor.run("tables", lambda: TableState.replay(stored))
            if code := state.opened.code:
                with contextlib.suppress(StoreError):
                    if self._heartbeat.stale:
                        await self._heartbeat.send()
                    digest = codes.digest_of(code)
                    await self._directory.renew_code(digest, table_id, codes.TABLE_CODE_LASTS)
            table = LiveTable(
                table_id,
                state,
                self._store.tables,
                self._executor,
                self._chance,
                self._pace,
                self._heartbeat,
            )
            self._tables[table_id] = table
            table.wake(read_log=True)  # for whatever was written while it loaded
            return table
        finally:
            del self._loading[table_id]

    async def _make_room(self) -> None:
        if len(self._tables) >= limits.MOST_TABLES:
            await self._evict(presence.DEAD_AFTER)
        if len(self._tables) >= limits.MOST_TABLES:
            raise FullError(f"This server is full, with {limits.MOST_TABLES} tables in play.")

    def _changed(self, table_id: str | None) -> None:
        for each in self._tables if table_id is None else [table_id]:
            if table := self._tables.get(each):
                table.wake(read_log=True)

    async def _heartbeat_loop(self) -> None:
        while True:
            await asyncio.sleep(presence.HEARTBEAT_INTERVAL)
            shared = [table for table in self._tables.values() if table.state.friends]
            if not shared:
                continue
            try:
                await self._heartbeat.send()
            except StoreError:
                for table in shared:
                    table.on_store_failure()
                continue
            # SQLite sends no word of what another process writes.
            must_poll = not self._store.tables.notifies and not self._heartbeat.alone
            for table in shared:
                if must_poll or table.state.seating.presence.keys() - {self._heartbeat.process}:
                    table.wake(read_log=must_poll)

    async def _eviction_loop(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE / 2)
            await self._evict(limits.IDLE)

    async def _evict(self, unused_for: float) -> None:
        long_ago = time.monotonic() - unused_for
        idle = [t for t in self._tables.values() if not t.has_viewers and t.used_at < long_ago]
        await asyncio.gather(*[self._tables.pop(table.id).close() for table in idle])
