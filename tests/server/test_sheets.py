"""Score sheets. The expected totals are worked out from the rules."""

import csv
import io
import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from bench.served import Served
from tests.server.test_postgres import cluster  # noqa: F401

NAMES = ["Ann", "Bob", "Cy", "Di"]
DRAW = {"ending": "drawn"}


def win(player, *scores, **more):
    marks = [score if isinstance(score, dict) else {"score": score} for score in scores]
    return {"ending": "win", "player": player, "marks": marks, **more}


class Keeper:
    """Starts a sheet, and edits it on the latest revision."""

    def __init__(self, http, rules="australian", names=NAMES):
        self.http = http
        http.get("/api/health")
        self.wanted = {"id": secrets.token_hex(8), "rules": rules, "names": names}
        self.made = http.post("/api/sheets", json=self.wanted).json()
        self.at = f"/api/sheets/{self.made['id']}"

    @property
    def view(self):
        return self.http.get(self.at).json()

    def edit(self, action="add", **fields):
        base = {"key": self.made["key"], "revision": self.view["revision"]}
        return {**base, "id": secrets.token_hex(8), "action": action, **fields}

    def send(self, edit):
        return self.http.post(f"{self.at}/edits", content=json.dumps(edit), headers=JSON)

    def do(self, action, **fields):
        answer = self.send(self.edit(action, **fields))
        assert answer.status_code == 200, answer.text
        return answer.json()

    def add(self, *entries):
        return [self.do("add", entry=entry) for entry in entries][-1]


JSON = {"content-type": "application/json"}


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def http(server, visit):
    return visit(server).http


def test_a_drawn_goulash_raises_the_pool_and_east_gives_up_the_deal_by_winning_it(http):
    sheet = Keeper(http)
    assert sheet.add(DRAW, DRAW)["next"]["pool"] == 800
    concealed = {"special": "dragonfly", "concealed": True}
    view = sheet.add(win(0, concealed, {"special": "big-four-winds"}, {"special": "dragonfly"}, 0))
    assert view["deals"][-1]["scores"] == [1000, 1000, 200, 0]
    # Each pays East 2,000 and a stake of 200. Cy pays Bob 800; Di pays Bob 1,000 and Cy 200.
    assert view["deals"][-1]["net"] == [6600, -400, -2800, -3400]
    assert (view["next"]["dealer"], view["next"]["goulash"]) == (1, False)
    view = sheet.add(*({"ending": "faulty-out", "player": east} for east in (1, 2, 3)))
    assert (view["next"]["dealer"], view["next"]["round_wind"]) == (0, "S")


def test_monster_asks_for_the_dice_after_a_circuit(http):
    sheet = Keeper(http, "monster")
    for winner, giver, tai in ((1, 2, 3), (2, 2, 3), (3, 2, 3), (0, 1, 1)):
        view = sheet.add(win(winner, *[tai] * 4, giver=giver))
    assert (view["next"]["dealer"], view["next"]["round"]) == (None, 2)
    assert "dice" in sheet.send(sheet.edit(entry=DRAW)).text
    view = sheet.add(win(2, *[3] * 4, giver=0, dealer=2))
    assert view["deals"][-1]["totals"] == [8900, 8400, 13500, 9200]
    # With the first deal drawn, the circuit ends a deal later, and every entry still has a dealer.
    sheet.add(DRAW)
    view = sheet.do("correct", deal=view["deals"][0]["id"], entry=DRAW)
    assert [deal["standing"]["dealer"] for deal in view["deals"]] == [0, 0, 1, 2, 3, 2]


def test_of_five_the_old_east_sits_out_and_a_correction_keeps_who_played(http):
    sheet = Keeper(http, names=[*NAMES, "Ed"])
    view = sheet.add(win(1, 0, 100, 0, 0, 0, out=4))
    assert [seat["player"] for seat in view["next"]["seats"]] == [1, 2, 3, 4]
    assert "four who played" in sheet.send(sheet.edit(entry=win(0, *[100] * 5, out=0))).text
    view = sheet.add(win(4, 900, 0, 0, 0, 100, out=0))
    assert view["deals"][-1]["totals"] == [1800, 2200, 1800, 1800, 2400]
    view = sheet.do("correct", deal=view["deals"][0]["id"], entry=win(0, 100, 0, 0, 0, 0, out=4))
    assert view["deals"][-1]["net"] == [0, -200, -100, -100, 400]
    assert "Ann was due to deal" in view["deals"][-1]["doubt"]


def test_a_counted_hand_is_doubted_once_its_wind_has_changed(http):
    sheet = Keeper(http)
    first = sheet.add(win(0, 100, 0, 0, 0))
    counted = {"score": 64, "counted_for": first["next"]["seats"][1]["place"]}
    assert sheet.add(win(1, 0, counted, 0, 0))["deals"][1]["doubt"] == ""
    view = sheet.do("correct", deal=first["deals"][0]["id"], entry=win(2, 0, 0, 100, 0))
    assert "count for Bob" in view["deals"][1]["doubt"]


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


def test_two_processes_share_a_sheet_on_postgresql(cluster):  # noqa: F811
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
    server.sql("UPDATE sheets SET sheet = json_set(sheet, '$.version', 2)")
    assert "later Sparrow" in sheet.view["error"]


def test_bad_input_is_named_and_changes_nothing(http, monkeypatch):
    sheet = Keeper(http)
    monkeypatch.setattr("sparrow.server.sheets.sheet.MOST_SHEET_DEALS", 0)
    assert "Start another" in sheet.send(sheet.edit(entry=DRAW)).text
    monkeypatch.undo()
    for fields, cause in (
        ({"entry": win(0, 0, 0, 0, 0)}, "winning score for Ann"),
        ({"entry": win(0, 50, 1001, 0, 0)}, "score for Bob"),
        ({"entry": win(0, 50, -1, 0, 0)}, "cannot be used"),
        ({"entry": win(0, 50)}, "each player"),
        ({"entry": win(4, 50, 0, 0, 0)}, "4 players"),
        ({"entry": win(0, {"special": "nope"}, 0, 0, 0)}, "no hand called"),
        ({"entry": win(0, 50, {"special": "all-odd"}, 0, 0)}, "no fixed score"),
        ({"entry": {**DRAW, "out": 1}}, "five"),
        ({"action": "remove", "deal": "nosuchdeal"}, "no longer"),
        ({"action": "rename", "names": ["A", "a", "B", "C"]}, "Two players"),
        ({"action": "rename", "names": NAMES, "title": "\ud800"}, "cannot be shown"),
        ({"key": "\ud800"}, "cannot be used"),
    ):
        answer = sheet.send({**sheet.edit(), **fields})
        assert answer.status_code == 400 and cause in answer.json()["error"]
    assert sheet.view["revision"] == 0
    assert "no score sheet" in http.get("/api/sheets/%00").text


def test_the_csv_keeps_names_as_text(http):
    names = ["=1+1", "007", "May 5", 'Zoë, "Z"']
    sheet = Keeper(http, names=names)
    sheet.add(*(win(player, 100, 100, 100, 100) for player in range(4)))
    raw = http.get(f"{sheet.at}/scores.csv").content
    assert raw.startswith(b"\xef\xbb\xbf")
    start, *rows = csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))
    assert (start["Result"], start["Total: 007"]) == ("Start", "2000")
    assert [row["Winner"] for row in rows] == ["'=1+1", "'007", "'May 5", 'Zoë, "Z"']
    assert (rows[0]["Result"], rows[0]["East"]) == ("'=1+1 wins with 100", "'=1+1")
    assert [rows[0][f"Change: {name}"] for name in names] == ["600", "-200", "-200", "-200"]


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
