"""What a later Sparrow wrote is refused with the reason, and is left exactly as it was."""

import asyncio
import json
import secrets
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from sparrow.app.tables.table import LiveTable
from sparrow.server.storage.layout import VERSION_TABLE, metadata
from tests.cli.running import sparrow
from tests.formats.test_samples import sit

LATER = 99
WHY = "from a later Sparrow"


def files_in(folder):
    """A `-shm` file is an index of the log, which every reader builds again."""
    return {f.name: f.read_bytes() for f in folder.iterdir() if not f.name.endswith("-shm")}


def rows_of(server):
    return {name: server.sql(f"SELECT * FROM {name}") for name in metadata.tables}


@pytest.mark.parametrize("left", ["stopped", "killed", "backed up"])
@pytest.mark.parametrize("command", ["serve", "backup"])
def test_a_database(sample, tmp_path_factory, left, command):
    folder = tmp_path_factory.mktemp("later")
    with closing(sqlite3.connect(sample.folder / "games.db", isolation_level=None)) as later:
        later.execute(f"UPDATE {VERSION_TABLE} SET version_num = '{LATER}'")
        later.execute("ALTER TABLE tables RENAME TO games")
        if left == "killed":
            shutil.copy(sample.folder / "games.db-wal", folder)
        else:
            later.execute("PRAGMA wal_checkpoint")
        if left == "backed up":
            later.execute("PRAGMA journal_mode = DELETE")
        shutil.copy(sample.folder / "games.db", folder)
    before = files_in(folder)
    options = ["--no-browser"] if command == "serve" else [folder / "copy.db"]
    ran = sparrow(command, *options, "--db", f"sqlite:///{folder}/games.db")
    assert ran.status == 2 and WHY in ran.err
    assert files_in(folder) == before


@pytest.mark.parametrize(
    "change",
    [
        f"json_set(entry, '$.version', {LATER}, '$.chairs', 5) WHERE number = 0",
        f"json_set(entry, '$.rules.version', {LATER}) WHERE number = 0",
        f"json_object('type', 'tea-break', 'version', {LATER}) WHERE number = 9",
    ],
    ids=["begun later", "under later rules", "played on later"],
)
def test_a_log(sample, opened, change):
    server, devices = opened
    table = sample.facts["tables"]["friends"]["id"]
    server.sql(f"UPDATE entries SET entry = {change} AND table_id = ?", table)
    server.sql("UPDATE tables SET summary = json_set(summary, '$.chairs', 5) WHERE id = ?", table)
    before, ada = rows_of(server), devices["Ada"]
    refusal = ada.sit(table).receive("refusal")
    assert refusal["final"] and WHY in refusal["message"]
    assert WHY in ada.http.get(f"/api/tables/{table}/record").json()["error"]
    assert table in [each["id"] for each in ada.http.get("/api/tables").json()]
    assert rows_of(server) == before
    assert sit(sample, devices, "a claim").prompt


@pytest.mark.parametrize("found_by", ["a move", "word from the database"])
def test_a_log_that_a_later_process_adds_to_during_play(sample, opened, monkeypatch, found_by):
    server, devices = opened
    # A table looks at its log once it has loaded. Here that waits, so that it cannot race the move.
    looks, wake = [], LiveTable.wake

    def put_off(table, read_log=False):
        if read_log:
            looks.append(
                partial(asyncio.get_running_loop().call_soon_threadsafe, wake, table, True)
            )
        wake(table)

    monkeypatch.setattr(LiveTable, "wake", put_off)
    seat = sit(sample, devices, "a claim")
    entry = json.dumps({"type": "tea-break", "version": LATER})
    server.sql(
        "INSERT INTO entries VALUES (?, ?, ?)", seat.table, len(server.log(seat.table)), entry
    )
    before = rows_of(server)
    if found_by == "a move":
        seat.send("pass")
    else:
        looks[0]()
    refusal = seat.receive("refusal")
    assert refusal["final"] and WHY in refusal["message"]
    assert rows_of(server) == before


@pytest.mark.parametrize("part", ["$", "$.rules"])
def test_a_sheet(sample, opened, part):
    server, devices = opened
    facts, http = sample.facts["sheets"]["australian"], devices["Ada"].http
    later = f"json_set(sheet, '{part}.version', {LATER}, '{part}.venue', 'Hall')"
    server.sql(f"UPDATE sheets SET sheet = {later} WHERE id = ?", facts["id"])
    before, at = rows_of(server), f"/api/sheets/{facts['id']}"
    edit = {"id": secrets.token_hex(8), "revision": facts["revision"], "action": "rename"}
    edit |= {"key": sample.facts["links"]["sheet"].partition("#")[2], "names": facts["names"]}
    for answer in (
        http.get(at),
        http.get(f"{at}/scores.csv"),
        http.post(f"{at}/edits", json=edit),
        http.post(f"{at}/remove", json={"key": edit["key"], "revision": edit["revision"]}),
    ):
        assert answer.status_code == 400 and WHY in answer.json()["error"]
    assert "Monster Mahjong" in [each["rules_name"] for each in http.get("/api/sheets").json()]
    assert rows_of(server) == before


def test_house_rules(sample, opened):
    server, devices = opened
    server.sql(f"UPDATE house_rules SET rules = json_set(rules, '$.version', {LATER}, '$.tea', 1)")
    before, http = rows_of(server), devices["Ada"].http
    for rules, facts in sample.facts["house"].items():
        at, key = f"/api/house/{rules}", {"key": facts["key"], "revision": facts["revision"]}
        for answer in (
            http.get(at),
            http.get(f"{at}/rules.toml"),
            http.post("/api/tables", json={"rules": rules}),
            http.post(f"{at}/save", json=facts),
            http.post(f"{at}/remove", json=key),
        ):
            assert answer.status_code == 400 and WHY in answer.json()["error"]
    assert rows_of(server) == before


@pytest.mark.parametrize("part", ["record", "rules"])
def test_a_record(sample, opened, part):
    file = sample.folder / "monster.record.json"
    record = json.loads(file.read_bytes())
    if part == "record":
        record = {"format": record["format"], "version": LATER, "hands": record["deals"]}
    else:
        record["rules"] |= {"version": LATER, "game": "riichi"}
    file.write_bytes(raw := json.dumps(record).encode())
    ran = sparrow("replay", file)
    assert ran.status == 2 and WHY in ran.err and file.read_bytes() == raw
    assert WHY in opened[1]["Ada"].http.post("/api/records/deals", content=raw).json()["error"]


@pytest.mark.parametrize(
    "rest",
    ['game = "riichi"', 'extends = "riichi"', 'extends = "monster"\n[yaku.new]\npattern = "x"'],
)
def test_a_rules_file(tmp_path, serve, visit, rest):
    file = tmp_path / "later.toml"
    file.write_bytes(raw := f"version = {LATER}\n{rest}\n".encode())
    for command in (["rules", "check", file], ["score", "123m", "--rules", file]):
        ran = sparrow(*command)
        assert ran.status == 2 and WHY in ran.err and file.read_bytes() == raw
    assert WHY in visit(serve()).http.post("/api/house/read", content=raw).json()["error"]
