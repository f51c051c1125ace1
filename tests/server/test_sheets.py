"""What tests/app/test_sheets.py leaves to a real server and its database."""

import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from bench.served import Served
from tests.app.test_sheets import DRAW, Keeper, win


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def http(server, visit):
    return visit(server).http


def check_editors(sheet, addresses):
    def race(edits):
        def send(address, edit):
            return httpx.post(f"{address}{sheet.at}/edits", json=edit, trust_env=False, timeout=30)

        with ThreadPoolExecutor(4) as pool:
            return sorted(answer.status_code for answer in pool.map(send, addresses, edits))

    edit = sheet.edit(entry=DRAW)
    assert race([edit] * 4) == [200] * 4
    assert race([sheet.edit(entry=DRAW) for _ in range(4)]) == [200, 409, 409, 409]
    assert sheet.send(edit).status_code == 200
    assert sheet.send({**edit, "entry": win(0, 50, 0, 0, 0)}).status_code == 409
    assert [deal["summary"] for deal in sheet.view["deals"]] == ["Drawn", "Drawn"]


def test_a_repeat_is_one_row_and_of_rival_edits_one_is_taken(server, http):
    sheet = Keeper(http)
    check_editors(sheet, [server.address] * 4)
    assert http.post("/api/sheets", json=sheet.wanted).json()["key"] == sheet.made["key"]
    assert len(http.get("/api/sheets").json()) == 1


def test_two_processes_share_a_sheet_on_postgresql(cluster):
    db = cluster.new_database()
    with Served(db) as one, Served(db) as other:
        one.start(), other.start()
        with httpx.Client(base_url=one.address, trust_env=False, timeout=30) as http:
            check_editors(sheet := Keeper(http), [one.address, other.address] * 2)
            assert len(http.get("/api/sheets").json()) == 1
            removal = {"key": sheet.made["key"], "revision": sheet.view["revision"]}
            assert http.post(f"{other.address}{sheet.at}/remove", json=removal).is_success
            assert http.get("/api/sheets").json() == []
        assert one.log == other.log == ""


def test_only_the_key_edits_and_it_is_not_stored(server, http, visit):
    sheet = Keeper(http)
    view, key = sheet.add(DRAW), sheet.made["key"]
    for wrong in ("", sheet.made["id"], key[:-1]):
        assert sheet.send({**sheet.edit(entry=DRAW), "key": wrong}).status_code == 403
        assert http.post(f"{sheet.at}/links", json={"key": wrong}).status_code == 403
    assert http.post(f"{sheet.at}/links", json={"key": key}).json()["edit"].endswith(f"#{key}")
    stored = [server.sql("SELECT * FROM sheets"), server.sql("SELECT * FROM sheet_edits"), view]
    assert len(key) * 6 >= 128 and key not in str(stored)
    server.restart()
    stranger = visit(server).http
    assert (stranger.get(sheet.at).json(), stranger.get("/api/sheets").json()) == (view, [])


def test_a_sheet_keeps_its_own_rules_and_version(server, http):
    sheet = Keeper(http)
    server.sql("UPDATE sheets SET sheet = json_set(sheet, '$.rules.payment.rounding', 1)")
    assert sheet.add(win(1, 0, 33, 0, 0))["deals"][0]["net"] == [-66, 132, -33, -33]
    server.sql("UPDATE sheets SET sheet = json_set(sheet, '$.version', 99)")
    assert "later Sparrow" in sheet.view["error"]


def test_a_sheet_is_deleted_with_its_key_once_its_latest_deal_has_been_seen(server, http):
    sheet, other = Keeper(http), Keeper(http)
    sheet.add(DRAW)
    other.add(DRAW)

    def remove(key, revision):
        return http.post(f"{sheet.at}/remove", json={"key": key, "revision": revision})

    assert remove(other.made["key"], 1).status_code == 403
    assert remove(sheet.made["key"], 0).status_code == 409
    late = sheet.edit(entry=DRAW)
    assert remove(sheet.made["key"], 1).json() is True
    assert "deleted" in sheet.view["error"] and "deleted" in sheet.send(late).json()["error"]
    assert [each["id"] for each in http.get("/api/sheets").json()] == [other.made["id"]]
    assert server.sql("SELECT sheet_id FROM sheet_edits") == [(other.made["id"],)]


def test_every_sheet_is_listed_however_many_there_are_and_whichever_is_damaged(server, http):
    first = Keeper(http).made["id"]
    ids = [f"{number:024x}" for number in range(1, 251)]
    server.sql(
        "INSERT INTO sheets SELECT value, key_digest, device, 0, sheet, started_at + 1 + ids.key"
        " FROM sheets, json_each(?) AS ids",
        json.dumps(ids),
    )
    for damage in ("'{'", "json_remove(sheet, '$.rules.name')"):
        server.sql(f"UPDATE sheets SET sheet = {damage} WHERE id = ?", ids.pop(100))
    assert [each["id"] for each in http.get("/api/sheets").json()] == [*reversed(ids), first]
