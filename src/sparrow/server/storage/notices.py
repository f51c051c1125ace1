"""Telling the other processes on a PostgreSQL database which tables have changed."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterable
from typing import Any

from sqlalchemy import Connection, Engine, text

from sparrow.server.storage.database import cause_of

log = logging.getLogger(__name__)

_CHANNEL = "sparrow_tables"
_NOTIFY = text(
    f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest(CAST(:notices AS text[])) notice"
)
_GLANCE = 0.2  # seconds between looks at whether to stop
_RETRY = 0.5


class Notices:
    """A thread listens, and calls `changed` with a table, or None if it may have missed some."""

    def __init__(self, engine: Engine, changed: Callable[[str | None], object]) -> None:
        self._engine = engine
        self._changed = changed
        self._sender = secrets.token_hex(8)
        self._stop = threading.Event()
        self._lost = False
        self._thread = threading.Thread(target=self._keep_listening, name="notices", daemon=True)
        self._thread.start()

    def send(self, connection: Connection, tables: Iterable[str]) -> None:
        """PostgreSQL delivers them if, and when, the transaction commits."""
        connection.execute(_NOTIFY, {"notices": [f"{self._sender} {table}" for table in tables]})

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _keep_listening(self) -> None:
        while not self._stop.is_set():
            try:
                self._listen()
            except Exception as error:
                if not self._lost:
                    log.warning("Lost touch with the database: %s", cause_of(error))
                self._lost = True
                self._stop.wait(_RETRY)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        driver: Any = pooled.driver_connection
        pooled.detach()
        with driver:
            driver.autocommit = True
            driver.execute(f"LISTEN {_CHANNEL}")
            self._lost = False
            self._changed(None)
            while not self._stop.is_set():
                for notice in driver.notifies(timeout=_GLANCE):
                    sender, _, table = notice.payload.partition(" ")
                    if sender != self._sender:
                        self._changed(table)
