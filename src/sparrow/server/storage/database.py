"""Opening the database, and creating or upgrading it."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from sparrow.errors import SparrowError
from sparrow.server.storage.layout import VERSION_TABLE, metadata
from sparrow.server.storage.location import default_file

_FORM = "Give --db a URL, such as sqlite:///games.db or postgresql://user@host/name."
_LOCK_WAIT = 2  # seconds
_UPGRADING = 0x53504152  # the advisory lock held while the layout is checked
# So that a server that has gone quiet is noticed in seconds. The URL can overrule them.
_POSTGRESQL_OPTIONS = {
    "application_name": "sparrow",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "8000",
}


def open_database(address: str | None = None) -> Engine:
    """The database at this URL, or in the user's data folder, with the present layout."""
    url = url_of(address)
    where = url.database if _is_sqlite(url) else _without_password(url)
    engine = _engine(url)
    try:
        if _is_sqlite(url) and url.database:
            refuse_if_later(Path(url.database))
        with engine.begin() as connection:
            _upgrade(connection, str(where))
        if _is_sqlite(url):
            # Only now, since it rewrites the file, and a refused file is left untouched.
            with engine.execution_options(outside_transaction=True).connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except (SQLAlchemyError, sqlite3.Error) as error:
        engine.dispose()
        raise SparrowError(f"Cannot use the database {where}: {cause_of(error)}.") from error
    except SparrowError:
        engine.dispose()
        raise
    return engine


def refuse_if_later(file: Path) -> None:
    """Looks at a SQLite file's version, and changes nothing in or beside it."""
    if not os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises if the name is too long
        return
    # On closing, a writer would fold in the log that a crash left, and a reader would leave one.
    mode = "ro" if Path(f"{file.resolve()}-wal").exists() else "rw"
    uri = f"{file.resolve().as_uri()}?mode={mode}"
    with closing(sqlite3.connect(uri, timeout=_LOCK_WAIT, uri=True)) as look:
        if look.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [VERSION_TABLE]).fetchall():
            rows = look.execute(f"SELECT version_num FROM {VERSION_TABLE}").fetchall()
            _check_versions((version for (version,) in rows), str(file))


def url_of(address: str | None) -> URL:
    return _default_url() if address is None else _read_url(address)


def place_of(address: str | None) -> str | None:
    """Where the games are, for a person to read. None if they are only in memory."""
    url = url_of(address)
    if not _is_sqlite(url):
        return _without_password(url)
    return None if _in_memory(url) else str(Path(url.database or "").resolve())


@contextmanager
def transaction(engine: Engine, waited: float) -> Iterator[Connection]:
    """Waits for a lock for the usual time, less the seconds already `waited`."""
    left = max(1, round((_LOCK_WAIT - waited) * 1000))  # To PostgreSQL, 0 is for ever.
    with engine.begin() as connection:
        if not waited:
            yield connection
        elif _is_sqlite(engine.url):
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {left}")
            try:
                yield connection
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(_LOCK_WAIT * 1000)}")
        else:
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = {left}")
            yield connection


def cause_of(error: Exception) -> str:
    """What the database said, without the statement and its values."""
    said = str(getattr(error, "orig", None) or error).strip()
    return said.partition("\n")[0].rstrip(".")


def _is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def _in_memory(url: URL) -> bool:
    return url.database in (None, "", ":memory:")


def _without_password(url: URL) -> str:
    return url.difference_update_query(["password", "sslpassword"]).render_as_string()


def _default_url() -> URL:
    file = default_file()
    folder = file.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SparrowError(
            f"Cannot make the folder {folder} to keep games in: {error.strerror}. {_FORM}"
        ) from error
    return URL.create("sqlite", database=str(file))


def _read_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise SparrowError(f"That is not a database URL. {_FORM}") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql")
    if url.get_backend_name() == "postgresql":
        raise SparrowError(f"Sparrow chooses its own driver for PostgreSQL. {_FORM}")
    if not _is_sqlite(url):
        raise SparrowError(f"Sparrow keeps its games in SQLite or PostgreSQL. {_FORM}")
    if not (folder := Path(url.database or "").parent).is_dir():
        raise SparrowError(f"Cannot use the database {url.database}: there is no folder {folder}.")
    return url


def _engine(url: URL) -> Engine:
    try:
        if not _is_sqlite(url):
            return _postgresql_engine(url)
        engine = create_engine(
            url,
            hide_parameters=True,
            poolclass=StaticPool if _in_memory(url) else None,
            connect_args={"timeout": _LOCK_WAIT, "check_same_thread": False},
        )
    except ImportError as error:
        if _is_sqlite(url):
            raise SparrowError(f"That database needs {error.name}, which is missing.") from None
        raise SparrowError(
            "PostgreSQL needs Sparrow's postgres extra. In its folder: pip install '.[postgres]'"
        ) from None
    except (SQLAlchemyError, ValueError):
        raise SparrowError(f"That database URL cannot be used. {_FORM}") from None

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, Python's driver would run migrations outside any transaction.
        connection.isolation_level = None
        # A damaged entry should fail as its own game's, and not as the database's.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the move in the drive's cache, where a power cut loses it.
        connection.execute("PRAGMA fullfsync = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if not connection.get_execution_options().get("outside_transaction"):
            # Straight to the driver, since every move pays for it. It takes no lock.
            connection.connection.cursor().execute("BEGIN")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_OPTIONS, **url.query}),
        pool_pre_ping=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = {round(_LOCK_WAIT * 1000)}")
        connection.execute("SET statement_timeout = '10s'")
        # A process that freezes in the middle of a move must not hold up the others.
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.commit()

    return engine


def _upgrade(connection: Connection, where: str) -> None:
    if connection.dialect.name == "postgresql":  # Processes that start together take turns.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_UPGRADING})")
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    found = context.get_current_heads()
    _check_versions(found, where)
    if not found and set(inspect(connection).get_table_names()) & set(metadata.tables):
        raise SparrowError(f"The database {where} belongs to another program. {_FORM}")
    command.upgrade(_migrations(connection), "head")


def _check_versions(found: Iterable[str], where: str) -> None:
    known = {each.revision for each in ScriptDirectory.from_config(_migrations()).walk_revisions()}
    if set(found) - known:
        raise SparrowError(
            f"The database {where} is from a later Sparrow, and has been left as it is. "
            "Upgrade Sparrow, or name another database with --db."
        )


def _migrations(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sparrow.server.storage:migrations")
    return config
