"""The tables' logs, whose appends share commits."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import Connection, bindparam, exists, select
from sqlalchemy.exc import IntegrityError, OperationalError

from sparrow.app.errors import OvertakenError, StoreError
from sparrow.app.storage import Append, Listed
from sparrow.server.storage.connections import Connections
from sparrow.server.storage.layout import entries, removals, seats, tables
from sparrow.server.storage.linked import among
from sparrow.server.storage.notices import Notices

_ENTRIES = (
    select(entries.c.number, entries.c.entry)
    .where(entries.c.table_id == bindparam("table"), entries.c.number >= bindparam("first"))
    .order_by(entries.c.number)
)
_LOG = "INSERT INTO entries (table_id, number, entry) VALUES {}"
_OPEN = "INSERT INTO tables (id, summary, played_at) VALUES {}"
_SUMMARISE = (
    f"{_OPEN} ON CONFLICT (id)"
    " DO UPDATE SET summary = excluded.summary, played_at = excluded.played_at"
)
_MOST_ROWS = 300  # An old SQLite takes 999 values in a statement.
_UNWELL = 10.0  # seconds that a failed write counts against the health check


class SqlTables:
    """Whatever arrives during a commit shares the next."""

    def __init__(self, database: Connections) -> None:
        self._database = database
        self._last_failure: tuple[float, str] | None = None
        self._waiting: list[tuple[Append, asyncio.Future[Exception | None]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._watchers: list[Callable[[str | None], object]] = []
        self.notifies = database.engine.dialect.name == "postgresql"
        self._notices = Notices(database.engine, self.announce) if self.notifies else None

    def watch(self, callback: Callable[[str | None], object]) -> None:
        self._watchers.append(callback)

    async def append(self, append: Append) -> None:
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((append, outcome))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
        if error := await outcome:
            raise error

    async def entries(self, table: str, first: int = 0) -> list[tuple[int, str]]:
        rows = await self._database.read(_ENTRIES, table=table, first=first)
        return [(row.number, row.entry) for row in rows]

    async def amend_summary(self, table: str, old: str, new: str) -> None:
        unchanged = tables.update().where(tables.c.id == table, tables.c.summary == old)
        statement = unchanged.values(summary=new)
        await self._database.transact(lambda connection: connection.execute(statement).rowcount)

    async def tables_of(self, device: str, removed: bool = False) -> list[Listed]:
        gone = exists().where(removals.c.table_id == tables.c.id, among(removals.c.device, device))
        rows = await self._database.read(
            select(tables.c.id, seats.c.seat, tables.c.summary)
            .join_from(seats, tables)
            .where(among(seats.c.device, device), gone if removed else ~gone)
            .order_by(tables.c.played_at.desc(), seats.c.device == device, seats.c.seat.desc())
        )
        return list({row.id: Listed._make(row) for row in rows}.values())

    async def check(self) -> None:
        await self._database.read(select(tables.c.id).limit(1))
        if (failure := self._last_failure) and time.monotonic() < failure[0] + _UNWELL:
            raise StoreError(failure[1])

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._watchers.clear()
        if self._notices:
            await asyncio.to_thread(self._notices.close)

    def announce(self, table: str | None) -> None:
        """Safe to call from any thread."""
        for watcher in tuple(self._watchers):
            self._loop.call_soon_threadsafe(watcher, table)

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            appends = [append for append, _ in batch]
            errors = await self._database.on_writer(partial(self._write, appends))
            for (_, outcome), error in zip(batch, errors, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(error)

    def _write(self, batch: Sequence[Append]) -> Sequence[Exception | None]:
        try:
            self._database.faults.check_file()
            with self._database.begin() as connection:
                self.write_within(connection, batch)
        except (OperationalError, OSError) as error:
            if self._notices and getattr(error, "connection_invalidated", False):
                self.announce(None)  # It may have been committed, with only the reply lost.
            return [self._failed_write(error) for _ in batch]
        except Exception as error:
            if len(batch) > 1:  # One table's trouble must not be the others'.
                return [self._write([append])[0] for append in batch]
            clash = isinstance(error, IntegrityError)
            return [OvertakenError() if clash else self._failed_write(error)]
        self._last_failure = None
        return [None] * len(batch)

    def _failed_write(self, error: Exception) -> StoreError:
        failure = self._database.faults.explain(error)
        self._last_failure = (time.monotonic(), str(failure))
        return failure

    def write_within(self, connection: Connection, batch: Sequence[Append]) -> None:
        """For the writing thread, in a transaction that has begun."""
        now = time.time()
        # In one order, or two processes could each hold a row that the other is waiting for.
        batch = sorted(batch, key=lambda append: append.table)
        new = [(a.table, a.summary, now) for a in batch if not a.first]
        old = {a.table: (a.table, a.summary, now) for a in batch if a.first}
        logged = [
            (append.table, number, entry)
            for append in batch
            for number, entry in enumerate(append.entries, append.first)
        ]
        _write_rows(connection, _OPEN, new)
        _write_rows(connection, _LOG, logged)
        _write_rows(connection, _SUMMARISE, list(old.values()))
        for append in batch:
            if append.devices is not None:
                connection.execute(seats.delete().where(seats.c.table_id == append.table))
                for seat, device in append.devices.items():
                    row = {"table_id": append.table, "seat": seat, "device": device}
                    connection.execute(seats.insert(), row)
        if self._notices:
            self._notices.send(connection, (append.table for append in batch))


def _write_rows(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Many to a statement: row by row, this thread would queue for the interpreter after each."""
    marks = "(?, ?, ?)" if connection.dialect.paramstyle == "qmark" else "(%s, %s, %s)"
    for first in range(0, len(rows), _MOST_ROWS):
        some = rows[first : first + _MOST_ROWS]
        values = tuple(value for row in some for value in row)
        connection.exec_driver_sql(statement.format(", ".join([marks] * len(some))), values)
