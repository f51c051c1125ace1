"""Backups: what they hold, what they leave out, and how they merge."""

import gzip
import json

import pytest

from sparrow.app import limits, rate_limits
from tests.app.test_house import house_ids, ours, resave, save
from tests.app.test_sheets import DRAW, Keeper, win
from tests.support.chance import seeded
from tests.support.coaching import ask
from tests.support.seat import steady_move


def backup(device):
    return device.http.get("/api/backup").raise_for_status().content


def restore(device, file, **query):
    answer = device.http.post("/api/backup", content=file, params=query)
    assert answer.status_code == 200, answer.text
    done = answer.json()
    kinds = ("games", "sheets", "events", "rules")
    return {f"{kind} {fate}": n for kind in kinds for fate, n in done[kind].items() if n}


def listed(device, what="tables"):
    return device.http.get(f"/api/{what}").json()


def unpacked(file):
    return json.loads(gzip.decompress(file))


def packed(data):
    return gzip.compress(json.dumps(data).encode())


def move(seat, other=False):
    usual = steady_move(seat.device.server.state(seat.table), seat.you)
    return seat.play(next(o for o in seat.options if o != usual) if other else usual)


@pytest.fixture
def ada(serve, visit):
    return visit(serve(seeded(1)))


@pytest.fixture
def new(serve, visit):
    return visit(serve())


def test_everything_comes_back_and_only_once(ada, new):
    rules = save(ada.http, ours()).json()
    seat = move(ada.sit(ada.open(rules["id"], name="Ada")).wait())
    aim = ask(seat).json()["aims"][-1]["id"]
    ask(seat, pinned=aim)
    ada.http.post(f"/api/tables/{ada.open('monster')}/remove", json={})
    sheet = Keeper(ada.http).add(win(1, 0, 100, 20, 40), DRAW)
    kept = {"settings": '{"largeText":true}', "rules.australian": json.dumps(rules["id"])}
    kept["sheets/theirs"] = '{"key":"a friend’s secret"}'
    ada.http.post("/api/device/values", json={"values": kept})
    file = backup(ada)

    assert restore(new, file) == {"games added": 2, "sheets added": 1, "rules added": 1}
    new.server.restart()
    for device in (new, ada):
        assert restore(device, file) == {"games same": 2, "sheets same": 1, "rules same": 1}
    assert restore(ada, backup(new)) == {"games same": 2, "sheets same": 1, "rules same": 1}
    for what in ("tables", "removed-tables"):
        [then], [now] = listed(ada, what), listed(new, what)
        assert now | {"id": ""} == then | {"id": ""}
    table = listed(new)[0]["id"]
    assert new.sit(table).wait().view == seat.view
    pins = new.server.run(new.server.app.store.pins.of_seat(table, seat.you))
    assert [pin[2] for pin in pins] == [aim]
    copy = listed(new, "sheets")[0]["id"]
    assert json.loads(new.http.get(f"/api/sheets/{copy}").text.replace(copy, sheet["id"])) == sheet
    own = new.http.get(f"/api/house/{house_ids(new.http)[0]}").json()
    assert own["data"] == rules["data"]
    assert resave(new.http, own, ours() | {"name": "Ours now"}).status_code == 200
    assert listed(new, "device/values")["values"] == {
        "settings": kept["settings"],
        "rules.australian": json.dumps(own["id"]),
    }
    assert restore(new, file)["rules same"] == 1


def test_a_game_is_brought_up_to_date_or_kept_twice(ada, new):
    here = ada.sit(ada.open("monster")).wait()
    early = backup(ada)
    restore(new, early)
    there = move(new.sit(listed(new)[0]["id"]).wait())
    assert restore(new, early) == {"games same": 1}
    assert restore(ada, backup(new)) == {"games updated": 1}
    here.until(
        lambda seat: seat.prompt and seat.prompt["id"] == there.prompt["id"]
    )  # An open page sees it.
    assert here.view == there.view
    move(here), move(there, other=True)
    log = ada.server.log(here.table)
    assert restore(ada, backup(new)) == {"games both": 1}
    assert restore(ada, backup(new)) == {"games same": 1}
    assert ada.server.log(here.table) == log
    assert restore(new, backup(ada)) == {"games both": 1, "games same": 1}


def test_a_sheet_with_an_arrival_and_a_departure_comes_back(ada, new):
    keeper = Keeper(ada.http)
    keeper.add(win(1, 0, 100, 20, 40))
    names = [*keeper.wanted["names"], "Ed"]
    keeper.do("seat", names=names, present=[0, 1, 2, 3, 4])
    keeper.do("seat", names=names, present=[0, 1, 2, 4])
    sheet = keeper.add(win(4, 0, 0, 0, 0, 100))
    first, second = (deal["net"] for deal in sheet["deals"])
    assert len(sheet["names"]) == 5 and first[1] > 0 and second[3] == 0 and second[4] > 0

    assert restore(new, backup(ada)) == {"sheets added": 1}
    copy = listed(new, "sheets")[0]["id"]
    assert json.loads(new.http.get(f"/api/sheets/{copy}").text.replace(copy, sheet["id"])) == sheet
    assert restore(ada, backup(new)) == {"sheets same": 1}


def test_a_sheet_is_brought_up_to_date_or_kept_twice(ada, new):
    here, there = Keeper(ada.http), Keeper(new.http, "monster")
    first = here.add(DRAW)["deals"][0]["id"]
    early = backup(ada)
    restore(new, early)
    [there.made] = [each for each in listed(new, "sheets") if each["deals"]]
    there.at = f"/api/sheets/{there.made['id']}"
    here.do("correct", deal=first, entry=win(1, 0, 100, 20, 40))
    assert restore(ada, early) == {"sheets same": 1}
    assert restore(new, backup(ada)) == {"sheets updated": 1}
    assert there.view["deals"] == here.view["deals"]
    here.add(DRAW), there.add(DRAW, DRAW)
    assert restore(new, backup(ada)) == {"sheets both": 1}
    assert restore(new, backup(ada)) == {"sheets same": 1}
    assert sorted(each["deals"] for each in listed(new, "sheets")) == [0, 2, 3]


def test_a_game_with_friends_gives_only_its_finished_deals(gather, new):
    server, host, guest = gather(seeded(1), rules="monster")
    assert unpacked(backup(guest.device))["games"] == []
    host.device.http.post(f"/api/tables/{host.table}/move").raise_for_status()
    while len(server.state(host.table).game.deals) < 2:
        for seat in (host, guest):
            if seat.settle().update.get("prompt"):
                seat.send(next(iter(seat.options)))
    state, file = server.state(host.table), backup(guest.device)
    text = gzip.decompress(file).decode()
    dealt = [json.loads(entry) for _, entry in server.log(host.table) if '"dealt"' in entry]
    secrets = [dealt[1]["wall"], dealt[1]["salt"], state.opened.code, host.table]
    secrets += [*state.devices.values(), state.seating.moves[host.you].digest]
    assert dealt[0]["wall"] in text
    assert [secret for secret in secrets if secret in text] == []

    assert restore(guest.device, file) == {"games same": 1}
    assert restore(new, file) == {"games added": 1}
    copy = listed(new)[0]["id"]
    assert listed(new, f"tables/{copy}/deals") == listed(guest.device, f"tables/{host.table}/deals")
    # Playing on in the copy never reaches the friends' table.
    seat = new.sit(copy).wait()
    seat.play("next-deal")
    assert restore(guest.device, backup(new)) == {"games both": 1}
    assert server.state(host.table).devices == state.devices
    assert [
        e for e in map(json.loads, dict(server.log(host.table)).values()) if "wall" in e
    ] == dealt


def test_another_persons_file_gives_only_copies(ada, visit):
    table, sheet, rules = ada.open(), Keeper(ada.http), save(ada.http, ours()).json()
    before = backup(ada)
    data = unpacked(before)
    opened = data["games"][0]["opened"]
    opened["code"] = "K7M 4XW"
    for player in opened["players"]:
        player["device"] = ada._caller.device
    data["rules"][0] |= {"revision": 9, "data": ours() | {"name": "Mine"}}
    other = visit(ada.server)
    restore(other, packed(data))
    assert backup(ada) == before
    assert not listed(other)[0]["friends"]
    theirs = {listed(other)[0]["id"], listed(other, "sheets")[0]["id"], *house_ids(other.http)}
    assert not theirs & {table, sheet.made["id"], rules["id"]}


def test_a_bad_file_is_refused_with_nothing_changed(ada, new, monkeypatch):
    ada.open(), Keeper(ada.http).add(DRAW), save(ada.http, ours())
    file = backup(ada)
    data = unpacked(file)
    [game], [sheet] = data["games"], data["sheets"]

    def with_game(**changes):
        return packed(data | {"games": [game | changes]})

    def with_sheet(**changes):
        text = json.dumps(json.loads(sheet["text"]) | changes)
        return packed(data | {"sheets": [sheet | {"text": text}]})

    def with_rules(**changes):
        [rules] = data["rules"]
        return packed(data | {"rules": [rules | {"data": rules["data"] | changes}]})

    dealt = json.loads(game["moves"][0])
    rematch = '{"type":"rematched","table":"another","seat":0,"code":null}'
    monkeypatch.setattr(limits, "LARGEST_UNPACKED", 10**6)
    for bad, cause in (
        (b"", "empty"),
        (b"Name,Score", "not a Sparrow backup"),
        (packed([1]), "not a Sparrow backup"),
        (b'{"format": "sparrow-record"}', "Open a record"),
        (file[:-9], "cut short"),
        (file[:200] + bytes([file[200] ^ 1]) + file[201:], "damaged"),
        (packed(data | {"version": 2, "more": 1}), "later Sparrow"),
        (with_game(opened=game["opened"] | {"version": 9}), "later Sparrow"),
        (with_game(moves=[*game["moves"], '{"type":"new","version":9}']), "later Sparrow"),
        (with_sheet(version=9), "later Sparrow"),
        (with_sheet(rules={"version": 9}), "later Sparrow"),
        (with_game(opened=game["opened"] | {"rules": {"version": 9}}), "later Sparrow"),
        (with_rules(version=9), "later Sparrow"),
        (with_rules(game="a later Sparrow"), "house rules that is damaged"),
        (bytes(limits.LARGEST_BACKUP + 1), "at most 20 MB"),
        (gzip.compress(bytes(2 * 10**6)), "unpacks to at most"),
        (with_game(moves=[*game["moves"], "0 win", "1 win"]), "a game that is damaged"),
        (with_game(moves=[*game["moves"], rematch]), "a game that is damaged"),
        (with_game(moves=[json.dumps(dealt | {"wall": "1m " * 144})]), "a game that is damaged"),
        (with_sheet(names=["Ann"]), "a score sheet that is damaged"),
        (packed(data | {"values": {"settings": "{"}}), "a setting that is damaged"),
    ):
        answer = new.http.post("/api/backup", content=bad)
        assert (answer.status_code, cause in answer.text) == (400, True), (cause, answer.text)
    assert list(new.server.journal.rows()) == []


def test_restoring_keeps_to_the_limits(ada, serve, visit, monkeypatch):
    save(ada.http, ours()), ada.open(), ada.open()
    monkeypatch.setattr(limits, "MOST_HOUSE_RULES", 1)
    monkeypatch.setattr(rate_limits, "NEW_TABLES", rate_limits.Rate(5, 0))
    server, file = serve(), backup(ada)
    full, first, second = (visit(server) for _ in range(3))
    save(full.http, ours() | {"name": "Another"})
    assert "Remove some first" in full.http.post("/api/backup", content=file).text
    restore(first, file)
    assert second.http.post("/api/backup", content=file).status_code == 429
    assert listed(full) == listed(second) == []
