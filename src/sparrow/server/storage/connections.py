"""The threads on which the database is used: one that writes, and two that read."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, Row, StaticPool
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from sparrow.app.errors import OvertakenError
from sparrow.server.storage.database import cause_of, transaction
from sparrow.server.storage.faults import Faults, is_lock

T = TypeVar("T")

_SAME_LOCK = 2.0  # seconds after a refusal in which a lock is taken to be the same one


class Connections:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.faults = Faults(engine)
        self._lock_met: tuple[float, float] | None = None  # first and last, by the writing thread
        self._writer = ThreadPoolExecutor(1, "store-writer")
        one_connection = isinstance(engine.pool, StaticPool)
        self._readers = self._writer if one_connection else ThreadPoolExecutor(2, "store-reader")

    async def read(self, query: Executable, **values: object) -> Sequence[Row[Any]]:
        def read() -> Sequence[Row[Any]]:
            try:
                self.faults.check_file()
                with self.engine.connect() as connection:
                    return connection.execute(query, values).all()
            except (SQLAlchemyError, OSError) as error:
                raise self.faults.explain(error) from error

        return await asyncio.get_running_loop().run_in_executor(self._readers, read)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """One transaction. Raises OvertakenError if it breaks a key."""

        def run() -> T:
            try:
                self.faults.check_file()
                with self.begin() as connection:
                    return work(connection)
            except IntegrityError as error:
                raise OvertakenError(cause_of(error)) from error
            except (SQLAlchemyError, OSError) as error:
                raise self.faults.explain(error) from error

        return await self.on_writer(run)

    async def on_writer(self, job: Callable[[], T]) -> T:
        """Every write is on one thread, since SQLite takes one writer at a time."""
        return await asyncio.get_running_loop().run_in_executor(self._writer, job)

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """For the writing thread. Writes that meet the same lock share one wait for it."""
        now = since = time.monotonic()
        if self._lock_met and now < self._lock_met[1] + _SAME_LOCK:
            since = self._lock_met[0]
        self._lock_met = None
        try:
            with transaction(self.engine, waited=now - since) as connection:
                yield connection
        except SQLAlchemyError as error:
            if is_lock(error):
                self._lock_met = (since, time.monotonic())
            raise

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()
