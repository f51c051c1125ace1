"""What Windows and macOS do differently, simulated."""

import asyncio
import gc
import mimetypes
import re
import socket
import sqlite3
import time
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from sparrow.errors import SparrowError
from sparrow.server.app import create_app
from sparrow.server.http import listening, windows
from sparrow.server.http.pages import CONTENT_TYPES, STATIC
from sparrow.server.storage import location
from sparrow.server.storage.database import open_database, place_of

WINDOWS = SimpleNamespace(platform="win32")


def test_content_types_owe_nothing_to_the_registry(serve, visit, monkeypatch):
    mimetypes.init()
    for suffix in CONTENT_TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/wrong")
    assert mimetypes.guess_type("a.js")[0] == "text/wrong"
    http = visit(serve()).http
    types = {}
    for suffix, file in {file.suffix: file for file in STATIC.rglob("*.*")}.items():
        answer = http.get(f"/{file.relative_to(STATIC).as_posix()}")
        types[suffix] = answer.headers["content-type"].partition(";")[0]
    assert types.items() <= CONTENT_TYPES.items()
    assert (types[".js"], types[".css"]) == ("text/javascript", "text/css")


def test_no_asset_has_an_address_that_the_first_release_could_have_spoilt():
    names = [file.name for file in (STATIC / "assets").iterdir()]
    assert names and not [name for name in names if re.fullmatch(r"[^.]+-[\w-]{8}\.\w+", name)]


class FlakyProactor:
    """Stands in for Windows: two devices drop out while connecting, and the third gets in."""

    def __init__(self):
        self.outcomes = [OSError(22, "The network name is no longer available") for _ in range(2)]
        self.outcomes.append((socket.socket(), ("127.0.0.1", 1)))

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        async def accept_coro():
            await future

        future = self.loop.create_future()
        if self.outcomes:
            outcome = self.outcomes.pop(0)
            (future.set_exception if isinstance(outcome, OSError) else future.set_result)(outcome)
        self.loop.create_task(accept_coro())
        return future

    def recv_into(self, *_):
        return self.loop.create_future()

    def select(self, timeout):
        time.sleep(min(timeout or 0, 0.01))
        return []

    def close(self, *_):
        pass

    _stop_serving = close


async def outcome_of_listening():
    connected = []

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            connected.append(transport)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = await asyncio.get_running_loop().create_server(Greeter, sock=listener)
        async with asyncio.timeout(30):
            while not connected and listener.fileno() != -1:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        for transport in connected:
            transport.close()
        await asyncio.sleep(0.01)
        server.close()
    return "connected" if connected else "deaf"


def test_the_windows_loop_survives_a_failed_accept(monkeypatch, caplog):
    monkeypatch.setattr(asyncio, "IocpProactor", FlakyProactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
    for module in (windows, listening):
        monkeypatch.setattr(module, "sys", WINDOWS)
    server = listening.Server(create_app("sqlite://"), print)
    with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
        assert runner.run(outcome_of_listening()) == "connected"
    gc.collect()
    assert "no longer available" not in caplog.text


@pytest.fixture
def pc(tmp_path, monkeypatch):
    """A Windows user's folders."""
    local = tmp_path / "AppData" / "Local"
    local.mkdir(parents=True)
    monkeypatch.setattr(location, "sys", WINDOWS)
    monkeypatch.setattr(location, "user_data_path", lambda *_, **__: local / "sparrow")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    package = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    return SimpleNamespace(
        usual=local / "sparrow" / "sparrow.db",
        private=local / package / "LocalCache/Local/sparrow/sparrow.db",
        safe=tmp_path / ".sparrow" / "sparrow.db",
    )


def with_a_game(file):
    """Left open, so that the game is only in the write-ahead log, as after a crash."""
    file.parent.mkdir(parents=True)
    open_database(f"sqlite:///{file}").dispose()
    connection = sqlite3.connect(file, isolation_level=None)
    connection.execute("INSERT INTO tables (id, summary, played_at) VALUES ('old', '{}', 0)")
    return closing(connection)


def games(add=None):
    engine = open_database()
    with engine.begin() as connection:
        if add:
            statement = "INSERT INTO tables (id, summary, played_at) VALUES (?, '{}', 0)"
            connection.exec_driver_sql(statement, (add,))
        found = set(connection.exec_driver_sql("SELECT id FROM tables").scalars())
    engine.dispose()
    return found


def test_on_windows_a_new_database_is_outside_appdata(pc):
    assert games() == set() and place_of(None) == str(pc.safe)
    assert pc.safe.exists() and not pc.usual.parent.exists()


def test_on_windows_a_database_in_the_real_appdata_stays_in_use(pc):
    with with_a_game(pc.usual):
        assert games() == {"old"} and place_of(None) == str(pc.usual)
    assert not pc.safe.exists()


@pytest.mark.parametrize("run_by_that_python", [True, False])
def test_games_in_a_store_python_are_copied_once_and_outlive_it(pc, run_by_that_python):
    with with_a_game(pc.private):
        if run_by_that_python:
            pc.usual.parent.symlink_to(pc.private.parent)
        assert games(add="new") == games() == {"old", "new"}
    pc.private.unlink()
    assert games() == {"old", "new"} and place_of(None) == str(pc.safe)


def test_a_copy_that_fails_is_explained_and_hides_nothing(pc):
    pc.private.parent.mkdir(parents=True)
    pc.private.write_text("Milk, eggs and tea.\n" * 20)
    with pytest.raises(SparrowError, match=r"Cannot copy the games in .*LocalCache.*--db"):
        open_database()
    assert list(pc.safe.parent.iterdir()) == []


def test_the_place_that_is_printed_has_no_password():
    assert place_of("sqlite://") is None
    for url in ("postgresql://me:hush@db/games", "postgresql://me@db/games?password=hush"):
        assert "hush" not in place_of(url) and "db/games" in place_of(url)


def test_macos_is_asked_to_flush_the_drive(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path / 'games.db'}")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()
