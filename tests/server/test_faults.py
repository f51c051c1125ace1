"""A full, absent or damaged SQLite database, and backups of a live one."""

import sqlite3
import sys
from contextlib import closing

import pytest
from sqlalchemy import event

from sparrow.cli.backup import backup
from sparrow.errors import SparrowError
from sparrow.server import app
from sparrow.server.storage.database import open_database
from tests.server.live import LiveServer
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST


def test_a_full_database_refuses_the_move_and_play_resumes(start, monkeypatch):
    pages = [10**6]

    def open_with_a_ceiling(db):
        engine = open_database(db)
        event.listen(
            engine, "checkout", lambda c, *_: c.execute(f"PRAGMA max_page_count={pages[0]}")
        )
        return engine

    monkeypatch.setattr(app, "open_database", open_with_a_ceiling)
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    # So that the move cannot fit in what is left of a page.
    server.sql("CREATE TABLE ballast (weight)")
    server.sql(
        "CREATE TRIGGER heavy AFTER INSERT ON entries"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(50000)); END"
    )
    before, pages[0] = server.log(seat.table), 1
    seat.send("discard S")
    assert "the database is full" in seat.receive("refusal")["message"]
    assert server.log(seat.table) == before and device.sit(seat.table).wait().view == seat.view
    assert "full" in device.http.get("/api/health").json()["error"]
    pages[0] = 10**6
    assert "pung 5p 5p 5p" in seat.play("discard S").options
    assert device.http.get("/api/health").status_code == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not move a file that is open.")
def test_no_move_is_taken_while_the_file_is_gone(start):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    elsewhere = server.file.rename(server.file.with_name("moved"))
    seat.send("discard S")
    assert "the database is away" in seat.receive("refusal")["message"]
    assert device.http.get("/api/health").status_code == 503
    assert not server.file.exists()
    elsewhere.rename(server.file)
    assert "pung 5p 5p 5p" in seat.play("discard S").options


def test_bytes_that_are_not_text_spoil_only_their_own_game(start):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    other = device.open()
    server.stop()
    server.sql("UPDATE entries SET entry = CAST(x'fffe' AS TEXT) WHERE table_id = ?", seat.table)
    server.sql("UPDATE tables SET summary = CAST(x'fffe' AS TEXT) WHERE id = ?", seat.table)
    server.start()
    refusal = device.sit(seat.table).receive("refusal")
    assert refusal["final"] and "damaged" in refusal["message"]
    assert other in [table["id"] for table in device.http.get("/api/tables").json()]
    assert device.sit(other).wait().play("discard S").prompt


def test_a_backup_taken_during_a_write_holds_the_game_as_it_was(start, tmp_path, capsys):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    seat.play("discard S")
    folder = tmp_path / "copies"
    folder.mkdir()
    with closing(sqlite3.connect(server.file)) as writer:
        writer.execute("DELETE FROM entries")  # and never committed
        backup(folder, f"sqlite:///{server.file}")
    (copy,) = folder.iterdir()
    assert capsys.readouterr().out == f"Copied 1 game to {copy}\n"
    restored = LiveServer(copy)
    try:
        again = device.sit(seat.table, restored).wait()
        assert (again.view, again.prompt) == (seat.view, seat.prompt)
    finally:
        restored.stop()


@pytest.mark.parametrize(
    ("target", "db", "cause"),
    [
        ("notes.txt", "sqlite:///games.db", "already exists.*--force"),
        ("games.db", "sqlite:///games.db", "the database itself"),
        ("nowhere/copy.db", "sqlite:///games.db", "Cannot write"),
        ("copy.db", "sqlite:///gone.db", "no database at"),
        ("copy.db", "sqlite:///notes.txt", "not a database"),
        ("copy.db", "postgresql://sparrow@127.0.0.1/games", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_changes_nothing(tmp_path, monkeypatch, target, db, cause):
    monkeypatch.chdir(tmp_path)
    open_database("sqlite:///games.db").dispose()
    (tmp_path / "notes.txt").write_text("Milk, eggs and tea.\n" * 20)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(SparrowError, match=cause):
        backup(tmp_path / target, db)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
