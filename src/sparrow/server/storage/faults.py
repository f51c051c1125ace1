"""What can go wrong with the database, in words for the players. The log gets the details."""

import logging
import sqlite3
from pathlib import Path

from sqlalchemy import Engine

from sparrow.app.errors import StoreError
from sparrow.app.rate_limits import Limiter, Rate
from sparrow.server.storage.database import cause_of

log = logging.getLogger(__name__)

_AWAY = "the database is away"
_FULL = "the database is full"
_LOCKED = "the database is locked"
_READ_ONLY = "the database is read-only"
_DAMAGED = "the database is damaged"
_SQLITE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the database's disk is full or has failed",
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
_POSTGRESQL = {
    "53100": _FULL,
    "55P03": _LOCKED,
    "40P01": _LOCKED,
    "57014": _LOCKED,
    "25006": _READ_ONLY,
    "XX001": _DAMAGED,
}


class Faults:
    def __init__(self, engine: Engine) -> None:
        name = engine.url.database if engine.dialect.name == "sqlite" else None
        self._file = Path(name).absolute() if name and Path(name).is_file() else None
        self._inode = self._file.stat().st_ino if self._file else None
        self._warnings = Limiter(Rate(1, 0.1), most_keys=20)  # Every table retries each second.

    def check_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and lose every move."""
        if self._file and self._file.stat().st_ino != self._inode:
            raise OSError(f"{self._file} has been replaced. Start Sparrow again to use the new one")

    def explain(self, error: Exception) -> StoreError:
        if self._warnings.allow(cause := cause_of(error)):
            log.warning("The database failed: %s.", cause)
        return StoreError(_in_words(error))


def is_lock(error: Exception) -> bool:
    return _in_words(error) == _LOCKED


def _in_words(error: Exception) -> str:
    original = getattr(error, "orig", error)
    if code := getattr(original, "sqlite_errorcode", None):
        return _SQLITE.get(code & 0xFF, _AWAY)
    return _POSTGRESQL.get(getattr(original, "sqlstate", ""), _AWAY)
