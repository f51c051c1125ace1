"""Score sheets. The expected totals are worked out from the rules."""

import csv
import io
import json
import secrets

import pytest

NAMES = ["Ann", "Bob", "Cy", "Di"]
DRAW = {"ending": "drawn"}


def win(player, *scores, **more):
    marks = [score if isinstance(score, dict) else {"score": score} for score in scores]
    return {"ending": "win", "player": player, "marks": marks, **more}


class Keeper:
    """Starts a sheet, and edits it on the latest revision."""

    def __init__(self, http, rules="australian", names=NAMES, **more):
        self.http = http
        http.get("/api/health")
        self.wanted = {"id": secrets.token_hex(8), "rules": rules, "names": names, **more}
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


def test_bad_input_is_named_and_changes_nothing(http, monkeypatch):
    sheet = Keeper(http)
    monkeypatch.setattr("sparrow.app.sheets.sheet.MOST_SHEET_DEALS", 0)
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
