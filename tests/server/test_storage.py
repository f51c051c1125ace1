"""The database: its layout, its refusals and its faults."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from sparrow.app.errors import OvertakenError
from sparrow.app.storage import Append
from sparrow.errors import SparrowError
from sparrow.rules.loading import load_preset
from sparrow.server.storage import pins
from sparrow.server.storage.database import open_database
from sparrow.server.storage.layout import VERSION_TABLE, metadata
from sparrow.server.storage.store import SqlStore
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST


@pytest.fixture
def short_lock_wait(monkeypatch):
    monkeypatch.setattr("sparrow.server.storage.database._LOCK_WAIT", 0.05)


def test_the_first_start_makes_the_layout_in_the_data_folder(tmp_path, monkeypatch):
    folder = tmp_path / "my 100% data"
    monkeypatch.setattr("sparrow.server.storage.location.user_data_path", lambda *_, **__: folder)
    engine = open_database()
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()
    assert (folder / "sparrow.db").exists()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"CREATE TABLE {VERSION_TABLE} AS SELECT '99' AS version_num", "from a later Sparrow"),
        ("CREATE TABLE entries (anything)", "another program"),
    ],
)
def test_a_later_or_foreign_database_is_refused_untouched(tmp_path, script, cause):
    file = tmp_path / "games.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(SparrowError, match=cause):
        open_database(f"sqlite:///{file}")
    assert file.read_bytes() == before and list(tmp_path.iterdir()) == [file]


def test_appends_share_a_commit_and_a_clash_fails_alone():
    engine, commits = open_database("sqlite://"), []
    event.listen(engine, "commit", commits.append)

    async def write():
        store = SqlStore(engine)
        await asyncio.gather(
            *(store.tables.append(Append(t, 0, ["a"], "", {0: "d"})) for t in "xyz")
        )
        assert len(commits) == 1
        clashing = [Append("x", 1, ["b"], "", None), Append("x", 1, ["c", "d"], "", None)]
        appends = map(store.tables.append, [*clashing, Append("y", 1, ["e"], "", None)])
        outcomes = await asyncio.gather(*appends, return_exceptions=True)
        assert [type(each) for each in outcomes] == [type(None), OvertakenError, type(None)]
        assert await store.tables.entries("x") == [(0, "a"), (1, "b")]
        assert await store.tables.entries("y", 1) == [(1, "e")]
        await store.close()

    asyncio.run(write())


def test_pins_are_kept_once_each_and_only_so_many_for_a_decision(monkeypatch):
    monkeypatch.setattr(pins, "MOST_PINS", 2)

    async def write():
        store = SqlStore(open_database("sqlite://"))
        for table in "xy":
            await store.tables.append(Append(table, 0, ["a"], "", None))
        for aim in "aabc":
            await store.pins.add("x", 1, 0, 5, aim)
        for elsewhere in (("x", 1, 0, 6), ("x", 1, 1, 5), ("x", 2, 0, 5), ("y", 1, 0, 5)):
            await store.pins.add(*elsewhere, "d")
        assert await store.pins.of_deal("x", 1, 0) == {5: ["a", "b"], 6: ["d"]}
        assert await store.pins.of_deal("x", 1, 1) == {5: ["d"]}
        await store.close()

    asyncio.run(write())


def test_a_table_stores_its_rules_in_full(start):
    server, _, seat = start(rules="monster")
    stored = json.loads(server.log(seat.table)[0][1])["rules"]
    assert stored == json.loads(json.dumps(load_preset("monster").to_data()))


@pytest.mark.usefixtures("short_lock_wait")
def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(start):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    with closing(sqlite3.connect(server.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        seat.send("discard S")
        assert "database is locked" in seat.receive("refusal")["message"]
        assert device.sit(seat.table).wait().view == seat.view
        assert device.http.post("/api/tables", json={"rules": "australian"}).status_code == 503
    assert "pung 5p 5p 5p" in seat.play("discard S").options


@pytest.mark.usefixtures("short_lock_wait")
def test_the_bots_wait_for_the_database(serve, visit):
    server = serve(Stacked(A_PUNG_FOR_EAST, dealer=1))
    device = visit(server)
    table = device.open()
    with closing(sqlite3.connect(server.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        seat = device.sit(table)
        assert seat.receive()["view"]["turn"] == 1
        assert "Play will wait" in seat.receive("refusal")["message"]
    assert seat.wait().prompt


def test_of_two_servers_the_first_to_store_a_move_has_it(start, serve):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    late = device.sit(seat.table, serve()).wait()
    seat.play("discard S")
    before = server.log(seat.table)
    late.play("discard E")
    assert (late.view, late.prompt) == (seat.view, seat.prompt)
    assert server.log(seat.table) == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = '{' WHERE number = 2 AND table_id = ?",
        "UPDATE entries SET entry = replace(entry, 'discard S', 'win') WHERE table_id = ?",
        "DELETE FROM entries WHERE number = 3 AND table_id = ?",
    ],
)
def test_a_damaged_game_does_not_stop_the_others(start, damage):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    seat.play("discard S")
    other = device.open()
    server.stop()
    server.sql(damage, seat.table)
    server.start()
    refusal = device.sit(seat.table).receive("refusal")
    assert refusal["final"] and "damaged" in refusal["message"]
    assert device.sit(other).wait().prompt
