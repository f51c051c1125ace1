"""The database's threads, and the tables' logs, whose appends share commits."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, Executable, Row, StaticPool, select
from sqlalchemy.exc import IntegrityError, OperationalError, SQLAlchemyError

from sparrow.server.storage.database import cause_of
from sparrow.server.storage.faults import Faults
from sparrow.server.storage.faults import StoreError as StoreError
from sparrow.server.storage.layout import entries, seats, tables
from sparrow.server.storage.notices import Notices

T = TypeVar("T")

_LOG = "INSERT INTO entries (table_id, number, entry) VALUES {}"
_OPEN = "INSERT INTO tables (id, summary, played_at) VALUES {}"
_SUMMARISE = (
    f"{_OPEN} ON CONFLICT (id)"
    " DO UPDATE SET summary = excluded.summary, played_at = excluded.played_at"
)
_MOST_ROWS = 300  # An old SQLite takes 999 values in a statement.
_UNWELL = 10.0  # seconds that a failed write counts against the health check


class OvertakenError(StoreError):
    """The log already has an entry of that number."""


class Append(NamedTuple):
    """Entries for one table, stored all or none. Entry 0 creates the table."""

    table: str
    first: int
    entries: Sequence[str]
    summary: str
    devices: Mapping[int, str] | None  # by seat, if they have changed


class Listed(NamedTuple):
    table: str
    seat: int
    summary: str


class Store:
    """One thread writes. Whatever arrives during a commit shares the next."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._faults = Faults(engine)
        self._last_failure: tuple[float, str] | None = None
        self._writer = ThreadPoolExecutor(1, "store-writer")
        one_connection = isinstance(engine.pool, StaticPool)
        self._readers = self._writer if one_connection else ThreadPoolExecutor(2, "store-reader")
        self._waiting: list[tuple[Append, asyncio.Future[Exception | None]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._watchers: list[Callable[[str | None], object]] = []
        self.notifies = engine.dialect.name == "postgresql"
        self._notices = Notices(engine, self._changed) if self.notifies else None

    def watch(self, callback: Callable[[str | None], object]) -> None:
        """It is called on the event loop with the id of a table that another process has added to.

        None means that any table may have changed, as after a break in the connection.
        """
        self._watchers.append(callback)

    async def append(self, append: Append) -> None:
        """Returns once the entries are on disk."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((append, outcome))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
        if error := await asyncio.shield(outcome):
            raise error

    async def entries(self, table: str, first: int = 0) -> list[tuple[int, str]]:
        rows = await self.read(
            select(entries.c.number, entries.c.entry)
            .where(entries.c.table_id == table, entries.c.number >= first)
            .order_by(entries.c.number)
        )
        return [(row.number, row.entry) for row in rows]

    async def tables_of(self, device: str) -> list[Listed]:
        """Newest first."""
        rows = await self.read(
            select(tables.c.id, seats.c.seat, tables.c.summary)
            .join_from(seats, tables)
            .where(seats.c.device == device)
            .order_by(tables.c.played_at.desc())
        )
        return [Listed._make(row) for row in rows]

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Other work, on the writing thread, since SQLite takes one writer at a time."""

        def run() -> T:
            try:
                self._faults.check_file()
                with self._engine.begin() as connection:
                    return work(connection)
            except IntegrityError as error:
                raise OvertakenError(cause_of(error)) from error
            except (SQLAlchemyError, OSError) as error:
                raise self._faults.explain(error) from error

        return await self._loop.run_in_executor(self._writer, run)

    async def check(self) -> None:
        """Raises StoreError if the database cannot be read, or has just refused a move."""
        await self.read(select(tables.c.id).limit(1))
        if (failure := self._last_failure) and time.monotonic() < failure[0] + _UNWELL:
            raise StoreError(failure[1])

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._watchers.clear()
        if self._notices:
            await asyncio.to_thread(self._notices.close)
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    def _changed(self, table: str | None) -> None:
        """Safe to call from any thread."""
        for watcher in tuple(self._watchers):
            self._loop.call_soon_threadsafe(watcher, table)

    async def read(self, query: Executable) -> Sequence[Row[Any]]:
        def read() -> Sequence[Row[Any]]:
            try:
                self._faults.check_file()
                with self._engine.connect() as connection:
                    return connection.execute(query).all()
            except (SQLAlchemyError, OSError) as error:
                raise self._faults.explain(error) from error

        return await asyncio.get_running_loop().run_in_executor(self._readers, read)

    async def _write_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            appends = [append for append, _ in batch]
            errors = await loop.run_in_executor(self._writer, self._write, appends)
            for (_, outcome), error in zip(batch, errors, strict=True):
                outcome.set_result(error)

    def _write(self, batch: Sequence[Append]) -> Sequence[Exception | None]:
        try:
            self._faults.check_file()
            self._commit(batch)
        except (OperationalError, OSError) as error:
            if self._notices and getattr(error, "connection_invalidated", False):
                self._changed(None)  # It may have been committed, with only the reply lost.
            return [self._failed_write(error) for _ in batch]
        except Exception as error:
            if len(batch) > 1:  # One table's trouble must not be the others'.
                return [self._write([append])[0] for append in batch]
            clash = isinstance(error, IntegrityError)
            return [OvertakenError() if clash else self._failed_write(error)]
        self._last_failure = None
        return [None] * len(batch)

    def _failed_write(self, error: Exception) -> StoreError:
        failure = self._faults.explain(error)
        self._last_failure = (time.monotonic(), str(failure))
        return failure

    def _commit(self, batch: Sequence[Append]) -> None:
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
        with self._engine.begin() as connection:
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
