"""A consistent copy of a SQLite database, made while it is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sparrow.errors import SparrowError
from sparrow.server.storage.database import cause_of, refuse_if_later, url_of
from sparrow.server.storage.layout import VERSION_TABLE


def back_up(address: str | None, target: Path, replace: bool = False) -> int:
    """Returns how many games the copy has. The target appears whole and checked, or not at all."""
    url = url_of(address)
    if url.get_backend_name() != "sqlite":
        raise SparrowError("This command copies SQLite databases. For PostgreSQL, use pg_dump.")
    source = Path(url.database or "").resolve()
    try:
        if not source.is_file():
            raise SparrowError(f"There is no database at {source}. Name it with --db.")
        if str(target.resolve()) in (str(source), f"{source}-wal", f"{source}-shm"):
            raise SparrowError("That is the database itself. Give the copy another name.")
        if target.exists() and not (replace and target.is_file()):
            raise SparrowError(f"{target} already exists. Choose another name, or add --force.")
        if Path(f"{target}-wal").exists():
            raise SparrowError(f"{target} is a database in use. Give the copy another name.")
        refuse_if_later(source)
        with tempfile.TemporaryDirectory(prefix=".sparrow-", dir=target.parent) as folder:
            draft = Path(folder) / "copy.db"
            draft.touch(0o600)  # It holds the walls of games in play.
            games = _copy(source, draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except sqlite3.Error as error:
        raise SparrowError(f"Cannot copy the database {source}: {cause_of(error)}.") from error
    except OSError as error:
        raise SparrowError(f"Cannot write {target}: {error.strerror}.") from error
    return games


def _copy(source: Path, draft: Path) -> int:
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True)) as live,
        closing(sqlite3.connect(draft)) as copy,
    ):
        live.execute("BEGIN")  # The first read fixes the moment that is copied.
        found = live.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [VERSION_TABLE])
        if not found.fetchall():
            raise SparrowError(f"{source} is not a database of Sparrow's.")
        copy.execute("PRAGMA fullfsync = ON")  # for macOS, whose fsync stops at the drive's cache
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise SparrowError(f"The database {source} is damaged, so no copy was kept.")
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
