"""What an earlier Sparrow stored opens whole, and play goes on from it."""

import asyncio
import json
import secrets

from sparrow.rules.loading import load_rules, read_record
from sparrow.server.storage.database import open_database
from sparrow.server.storage.store import SqlStore
from tests.app.organiser import Organiser, Phone
from tests.app.test_lessons import at_step, obey
from tests.app.test_sheets import win
from tests.cli.running import sparrow
from tests.formats.make import next_asked
from tests.formats.sample import (
    assert_same,
    event_facts,
    house_facts,
    list_facts,
    record_facts,
    rules_facts,
    sheet_facts,
    table_facts,
)
from tests.support.party import answer, asked
from tests.support.seat import steady_move

PHASES = {
    "a claim": "claims",
    "a Goulash": "exchange",
    "a Monster claim": "claims",
    "a strict table": "deal-over",
    "finished australian": "game-over",
    "finished monster": "game-over",
}


def sit(sample, devices, name):
    table = sample.facts["tables"][name]
    return devices[table["player"]].sit(table["id"]).settle()


def assert_pins_are_kept(sample, url):
    """The sample's own are there, and one can be added."""
    table = sample.facts["tables"]["friends"]["id"]
    new = {"place": [table, 1, 0], "decision": 3, "aim": "knitting"}

    async def check():
        store = SqlStore(open_database(url))
        try:
            for _ in range(2):
                await store.pins.add(*new["place"], new["decision"], new["aim"])
            for pin in [*sample.facts.get("pins", ()), new]:
                assert await store.pins.of_deal(*pin["place"]) == {pin["decision"]: [pin["aim"]]}
        finally:
            await store.close()

    asyncio.run(check())


def test_each_device_finds_all_that_it_had(sample, opened):
    _, devices = opened
    for name, device in devices.items():
        assert_same(list_facts(device.http), sample.facts["lists"][name])
        if "kept" in sample.facts:
            assert device.http.get("/api/device/values").json() == sample.facts["kept"][name]
    assert len(sample.facts["lists"]["Ada"]["tables"]) == len(sample.facts["tables"])


def test_each_table_is_as_it_was_left(sample, opened):
    for name, table in sample.facts["tables"].items():
        seat = sit(sample, opened[1], name)
        assert_same(table_facts(seat), table["shown"])
        assert name not in PHASES or seat.view["phase"] == PHASES[name]


def test_games_alone_play_on(sample, opened):
    server, devices = opened
    for name in ("a claim", "a Goulash", "a Monster claim", "a strict table", "practice"):
        seat = sit(sample, devices, name)
        if seat.view["result"]:
            seat.play("next-deal")
        while seat.until(lambda now: now.prompt or now.view["result"]).view["result"] is None:
            answer(seat, steady_move(server.state(seat.table), seat.you))
        record = read_record(seat.device.http.get(f"/api/tables/{seat.table}/record").text)
        assert list(record.game.totals) == [each["total"] for each in seat.view["seats"]]


def test_a_move_from_before_can_be_taken_back(sample, opened):
    seat = sit(sample, opened[1], "a claim")
    wall = seat.view["wall"]
    assert seat.undo().wait().view["wall"] >= wall and "undo" in str(seat.heard)


def test_a_lesson_goes_on_to_its_end(sample, opened):
    seat = sit(sample, opened[1], "a lesson")
    for step in range(5, seat.update["lesson"]["steps"]):
        at_step(seat, step)
        obey(seat)
    at_step(seat, seat.update["lesson"]["steps"])
    listed = seat.device.http.get("/api/tables").json()
    assert [table["finished"] for table in listed if table["lesson"]] == [True]
    course = seat.device.http.get("/api/course").json()
    assert [lesson["id"] for lesson in course if lesson["done"]] == ["australian"]
    assert seat.update["lesson"]["next"] == "kongs"


def test_friends_play_on(sample, opened):
    server, devices = opened
    table = sample.facts["tables"]["friends"]["id"]
    seats = [device.sit(table).settle() for device in devices.values()]
    wall = seats[0].view["wall"]
    for _ in range(6):
        seat = next_asked(seats)
        answer(seat, steady_move(server.state(table), seat.you))
    assert seats[0].settle().view["wall"] < wall

    server.sql("UPDATE codes SET expires_at = 1")  # as they will be one day
    room = sit(sample, devices, "a waiting room")
    joined = devices["Bo"].http.post("/api/join", json={"code": room.company["code"]})
    assert joined.json()["table"] == room.table
    assert asked(room.do("start")).view["hand"] and "expert" in room.chairs("bot")


def test_a_finished_game_gives_the_same_record_and_replays(sample, opened):
    http = opened[1]["Ada"].http
    for game in ("australian", "monster"):
        table = sample.facts["tables"][f"finished {game}"]
        file = sample.folder / f"{game}.record.json"
        now = http.get(f"/api/tables/{table['id']}/record").json()
        assert_same(now["deals"], json.loads(file.read_bytes())["deals"])
        facts = sample.facts["records"][file.name]
        assert_same(record_facts(file), facts)
        assert facts["totals"] == [seat["total"] for seat in table["shown"]["view"]["seats"]]
        assert http.post("/api/records/deals/1", content=file.read_bytes()).json()["steps"]


def test_sheets_keep_their_ledgers_and_their_links_still_edit(sample, opened):
    http = opened[1]["Bo"].http
    for facts in sample.facts["sheets"].values():
        assert_same(sheet_facts(http, facts["id"]), facts)
    facts = sample.facts["sheets"]["australian"]
    out = facts["next"]["out"]
    edit = {"id": secrets.token_hex(8), "revision": facts["revision"], "action": "add"}
    edit |= {"key": sample.facts["links"]["sheet"].partition("#")[2]}
    edit |= {"entry": win((out + 1) % 5, *[100] * 5, out=out)}
    view = http.post(f"/api/sheets/{facts['id']}/edits", json=edit).raise_for_status().json()
    assert_same(view["deals"][:-1], facts["deals"])
    assert view["deals"][-1]["net"][(out + 1) % 5] > 0 and view["names"][-1] == "Zoë"


def test_an_event_is_as_it_was_and_its_link_and_codes_still_open(sample, opened):
    http = opened[1]["Bo"].http
    if not (facts := sample.facts.get("event")):
        assert opened[1]["Ada"].http.get("/api/events").json() == []
        return
    assert_same(event_facts(http, facts["shown"]["id"]), facts["shown"])
    assert len(Phone(http, facts["code"]).win(2, 200).json()["deals"]) == 2
    day = Organiser(http, made={"id": facts["shown"]["id"], "key": facts["key"]})
    assert day.edit("start", 2)["sessions"][1]["state"] == "playing"


def test_house_rules_are_the_same_and_their_links_still_edit(sample, opened):
    ada, bo = opened[1]["Ada"], opened[1]["Bo"]
    for rules, facts in sample.facts["house"].items():
        assert_same(house_facts(ada.http, rules), facts)
        assert bo.sit(bo.open(rules)).wait().view["rules_name"] == facts["data"]["name"]
    rules, _, key = sample.facts["links"]["rules"].removeprefix("/rules/").partition("#")
    facts = sample.facts["house"][rules]
    edit = {"key": key, "revision": facts["revision"], "data": facts["data"] | {"name": "New"}}
    assert bo.http.post(f"/api/house/{rules}/save", json=edit).json()["data"]["name"] == "New"


def test_rules_files_mean_what_they_meant(sample):
    """Most extend a preset, so this also holds the presets still."""
    for name, facts in sample.facts["rules"].items():
        now = rules_facts(sample.folder / name)
        assert_same(now, facts)
        for table in {"ordinary", "hands", "going_out", "yaku"} & facts.keys():
            assert {key for key, hand in now[table].items() if hand.get("on", True)} <= set(
                facts[table]
            )
    for form in ("typed", "downloaded", "exported"):
        club = load_rules(sample.folder / f"australian-{form}.toml")
        assert club.judge({"hand": "1234m 3456p 6789s NN", "win": "N"}).score.value == 250
        kitchen = load_rules(sample.folder / f"monster-{form}.toml")
        won = kitchen.judge({"hand": "vampire*3 werewolf*3 witch*3", "win": "witch"})
        assert ("Night Out", 5) in [(line.label, line.amount) for line in won.score.lines]


def test_an_old_database_can_be_backed_up(sample):
    ran = sparrow(
        "backup", sample.folder / "copy.db", "--db", f"sqlite:///{sample.folder}/games.db"
    )
    games = len(sample.facts["tables"]) + len(sample.facts.get("removed", ()))
    games += sample.facts.get("restored", 0)
    assert ran.out.startswith(f"Copied {games} games")
    for name in ("games.db", "copy.db"):
        assert_pins_are_kept(sample, f"sqlite:///{sample.folder}/{name}")
