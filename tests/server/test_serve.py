"""The `serve` command."""

import socket
import threading

import httpx
import pytest

from sparrow.cli.serve import serve as serve_command
from sparrow.errors import SparrowError
from sparrow.server.http import listening


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_it_finds_a_free_port_and_opens_the_browser_there(taken, tmp_path, monkeypatch, capsys):
    servers, pages, opened = [], {}, threading.Event()

    class Noted(listening.Server):
        def __init__(self, *args):
            super().__init__(*args)
            servers.append(self)

    def browse(address):
        try:
            pages[address] = httpx.get(address, trust_env=False).status_code
        finally:
            opened.set()

    monkeypatch.setattr(listening, "USUAL_PORT", taken)
    monkeypatch.setattr(listening, "Server", Noted)
    monkeypatch.setattr("webbrowser.open", browse)
    db = f"sqlite:///{tmp_path / 'games.db'}"
    thread = threading.Thread(target=serve_command, kwargs={"db": db}, daemon=True)
    thread.start()
    opened.wait(30)
    servers[0].should_exit = True
    thread.join(30)
    ((address, status),) = pages.items()
    printed = capsys.readouterr().out
    assert status == 200 and address in printed
    assert f"Games are kept in {tmp_path / 'games.db'}\n" in printed
    assert not address.endswith(f":{taken}")


def test_a_port_that_was_asked_for_is_not_swapped(taken):
    with pytest.raises(SparrowError, match=f"Port {taken} is in use.*--port"):
        serve_command(port=taken, db="sqlite://")


@pytest.mark.parametrize(
    ("db", "cause"),
    [
        ("games.db", "not a database URL.*sqlite:///games.db"),
        ("mysql:///games", "SQLite or PostgreSQL"),
        ("sqlite+nothing:///games.db", "cannot be used"),
        ("sqlite:///nowhere/games.db", "no folder nowhere"),
        ("sqlite:///notes.txt", "notes.txt: file is not a database"),
        ("sqlite:///.", "unable to open"),
    ],
)
def test_a_bad_database_is_explained(db, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Milk, eggs and tea.\n" * 20)
    with pytest.raises(SparrowError, match=cause):
        serve_command(port=0, db=db)


def test_a_bad_pace_is_explained(monkeypatch):
    monkeypatch.setenv("SPARROW_PACE", "-1")
    with pytest.raises(SparrowError, match="SPARROW_PACE"):
        serve_command(port=0, db="sqlite://")
