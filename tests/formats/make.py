"""Adds a sample of everything that today's Sparrow stores: python -m tests.formats.make

It is all made as users make it, through a running server. A sample is never edited. Until
it is released, the newest can be made again with --redo.
"""

import argparse
import gzip
import json
import re
import shutil
import tempfile
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from sparrow.app.table_log.entries import StoodIn
from sparrow.app.tables import checks
from sparrow.errors import RulesError
from sparrow.rules.loading import read_rules
from tests.app.organiser import Organiser, Phone
from tests.app.test_house import resave, save
from tests.app.test_lessons import at_step, begin, obey
from tests.app.test_sheets import DRAW, NAMES, Keeper, win
from tests.chromium import FLAGS, find_chromium
from tests.cli.running import sparrow
from tests.formats import device_rows, sample, shapes
from tests.server.device import Device
from tests.server.live import LiveServer
from tests.support.chance import seeded
from tests.support.coaching import ask
from tests.support.party import answer, asked, goes_away
from tests.support.seat import steady_move

RELEASED = 2  # the newest sample that a release made

TYPED = {
    "australian": """\
extends = "australian-extended"
name = "Zoë’s Tuesday Club"
payment.limit = 500
payment.paid = "ready"
payment.dragon_sets = "100%"
payment.round_half = "down"
payment.ordinary_award = 15
ready.100 = "40%"
won_award.50 = 25
fishing_award.100 = 8
one_suit_only_name = "Purity"
goulash = {east_keeps_deal = true, first_deal = true, last_deal = true}
table = {nearest_wins = true, show_fishing = true, east_stays_at_most = 2}
hands.big-four-winds.ready = "100%"
hands.knitting.on = false
hands.big-four-winds.wording = "A set of every wind, and any pair"
hands.big-four-winds.page = 7
follows = "Zoë’s notebook"

[hands.four-by-four]
name = "Four by Four"
shape = "run(4, a) run(4, b) run(4, c) pair(honours)"
value = 50

[hands.orchard]
name = "Orchard"
shape = "3 mixed-chow(suits) set(dragons) pair(winds)"
sets = "kongs"
value = 100
""",
    "monster": """\
extends = "monster"
name = "Kitchen Monsters"
payment.per_tai = 200

[yaku.night-out]
name = "Night Out"
shape = "set(vampire) set(werewolf) set(witch)"
tai = 5
""",
}


def games_alone(server, ada, house):
    def new(rules, **choices):
        return ada.sit(ada.open(rules, name="Ada", **choices)).wait()

    levels = ["novice", "steady", "expert"]
    claim = new("australian", bots=levels).play_until(server, "deal-over")
    claim.play_until(server, "claims").undo().wait().set_speed("fast")
    claim.play_until(server, "claims")
    tables = {
        "a claim": claim,
        "a Goulash": new("australian").play_until(server, "exchange"),
        "a Monster claim": new(house["monster"], bots=levels).play_until(server, "claims"),
        "a strict table": new(house["australian"], strict=True).play_until(server, "deal-over"),
    }
    for game in TYPED:
        tables[f"finished {game}"] = new(game, rounds=1).play_until(server, "game-over")
    lesson = tables["a lesson"] = ada.sit(begin(ada, "australian"))
    for step in range(1, 5):
        at_step(lesson, step)
        obey(lesson)
    at_step(lesson, 5)
    drill = ada.http.post("/api/practice", json={"rules": "australian", "hand": "windy-chows"})
    tables["practice"] = ada.sit(drill.json()["id"]).wait()
    deal = ada.http.post("/api/set-deals", json={"rules": "monster", "id": "1-2027-03-14"})
    tables["a set deal"] = ada.sit(deal.json()["id"]).wait()
    again = ada.http.post(f"/api/tables/{tables['finished monster'].table}/rematch")
    tables["a rematch"] = ada.sit(again.json()["id"]).wait()
    return tables


def games_with_friends(server, ada, bo):
    """All that can befall a seat, and then Bo is to move."""
    host = ada.sit(ada.open("monster", friends=True, name="Ada", timer=5)).settle()
    guest = bo.sit(host.table).do("sit", name="Bo 🐦").do("say", phrase="Hello!")
    host.do("start").do("speed", speed="fast").do("check", seats=[guest.settle().you])
    guest.do("here")
    with Device(server) as passer_by:
        cy = passer_by.sit(host.table).do("sit", name="Cy")
        host.do("consent", request=1, agree=False)
        cy.do("sit", name="Cy")
        host.do("consent", request=2, agree=True)
        goes_away(cy.settle(), host)
    with Device(server) as new_phone:
        cy = new_phone.sit(host.table).do("sit", name="Cy", seat=cy.you)
        for seat in (host, guest):
            seat.do("consent", request=3, agree=True)
        goes_away(cy.settle(), host)
    host.do("mind", seat=cy.you)
    ada.http.post(f"/api/tables/{host.table}/move").raise_for_status()
    host.until(lambda _: "timed-out" in str(server.log(host.table)))

    friend = ada.sit(ada.open("australian", friends=True, name="Ada")).settle()
    seats = [friend, bo.sit(friend.table).do("sit", name="Bo 🐦")]
    friend.do("start")
    for _ in range(12):
        seat = next_asked(seats)
        answer(seat, steady_move(server.state(seat.table), seat.you))
    next_asked(seats)
    room = ada.sit(ada.open("monster", friends=True, name="Ada")).settle()
    room.do("bot", seat=3, level="expert")
    with Device(server) as left_open, patch.object(checks, "TO_ANSWER", 0):
        cy = left_open.sit(room.table).do("sit", name="Cy")
        room.do("check", seats=[cy.you]).until(lambda seat: seat.chairs("away")[cy.you])
        room.do("remove", seat=cy.you)
    return {"a timer": asked(guest), "friends": friend, "a waiting room": room}


def pin_a_hand(seat):
    """Returns what the coach's review will be told."""
    aim = ask(seat).json()["aims"][-1]["id"]
    ask(seat, pinned=aim, suggest=True).raise_for_status()
    game = seat.device.server.state(seat.table).game
    decision = sum(who == seat.you for who, _ in game.deal.actions)
    return {"place": [seat.table, len(game.deals), seat.you], "decision": decision, "aim": aim}


def next_asked(seats):
    while True:
        for seat in seats:
            if seat.settle().update.get("prompt"):
                return seat


def sheets(http, house):
    five = Keeper(http, house["australian"], [*NAMES, "Zoë"])
    five.add(win(1, 0, 100, {"score": 20, "faulty_claims": 1}, 40, 0, out=4), DRAW | {"out": 0})
    five.add(win(2, 0, 8, {"special": "four-by-four"}, 0, 64, out=0))
    view = five.add({"ending": "faulty-out", "player": 3, "out": five.view["next"]["out"]})
    five.do("correct", deal=view["deals"][0]["id"], entry=win(1, 0, 200, 20, 40, 0, out=4))
    five.do("rename", title="Cup night", names=view["names"])
    monster = Keeper(http, "monster")
    monster.add(win(1, *[3] * 4, giver=2), win(2, *[6] * 4, giver=2))
    tiles = {"hand": "tooth*3 moon*3 witch*3", "answers": {"win": "moon"}}
    monster.add(win(3, 0, 0, 0, {"score": 6, "tiles": tiles}, giver=0))
    monster.add(win(0, {"score": 150, "ruling": True}, 0, 0, 0, giver=1))
    three = Keeper(http, names=NAMES[:3])
    three.add(win(1, 0, 500, 0, careless=2))
    three.do("seat", names=NAMES, present=[0, 3, 1, 2])
    three.add(win(3, 0, 0, 0, 100))
    added = Keeper(http, added_points=True)
    added.add(win(0, {"value": 50}, {"value": 200}, {}, {"special": "knitting"}))
    kept = {"australian": five, "monster": monster, "three": three, "added": added}
    return {name: sheet.made["id"] for name, sheet in kept.items()}


def club_day(http):
    """Between its sessions, with a score from each source. Returns its id and a table's code."""
    day = Organiser(http, [*NAMES, "Zoë", *"VWXYZ", "Late", "Gone"], deals=4, remainder="fives")
    first, second, *_, last = (player["id"] for player in day.view["players"])
    day.edit("stays", player=first)
    day.edit("away", 3, player=second)
    day.edit("add-session")
    day.score(1, 1, [day.view["starting_points"] + n for n in (300, -100, -100, -100)], True)
    day.score(1, 2, [50, -20, -20, -20], keep=True)
    code = day.codes(1)[2]
    table = Phone(http, code)
    table.win(1, 400).raise_for_status()
    table.send("finish").raise_for_status()
    Phone(http, day.codes(1)[1])  # Typed totals overrule its sheet.
    day.edit("leave", player=last)
    return {"shown": sample.event_facts(http, day.made["id"]), "key": day.key, "code": code}


def heaviest_rules():
    """As many costly hands as the allowance takes."""
    text = 'version = 1\nextends = "australian"\nname = "Everything"\n'
    for number, ranks in enumerate(combinations("123456789", 7)):
        shape = f"2 meld({''.join(ranks)}a) run(4, a) 2 one(a) pair(honours)"
        hand = f'hands.h{number} = {{name = "H{number}", shape = "{shape}", value = 50}}\n'
        try:
            read_rules((text + hand).encode())
        except RulesError:
            return text
        text += hand
    raise AssertionError("These hands no longer use up the allowance. Add costlier ones.")


def kept_by_a_browser(server, links):
    """A setting, the keys of two links, and unsaved work under each."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS).new_page()
        page.goto(server.address)
        page.get_by_role("button", name="Settings").click()
        page.get_by_text("Large text").click()
        page.goto(server.address + links["sheet"])
        page.get_by_role("button", name=re.compile("^Zoë")).click()
        page.get_by_role("textbox", name="Score for Zoë").fill("88")
        page.goto(server.address + links["rules"])
        page.get_by_role("button", name="Show all").wait_for()
        page.goto(f"{server.address}{links['rules'].partition('#')[0]}/edit")
        page.get_by_label("Name of these rules").fill("Half typed")
        page.wait_for_function("() => JSON.stringify(localStorage).includes('Half typed')")
        return page.evaluate("({...localStorage})")


def edit_link(device, kind, made):
    links = device.http.post(f"/api/{kind}/{made['id']}/links", json={"key": made["key"]})
    return links.json()["edit"].removeprefix(device.server.address)


def linked_to(device):
    """Another device, with settings of its own."""
    other = device.enter_context(Device(device.server))
    kept = {"values": {"settings": '{"largeText":true}'}, "create": True}
    other.http.post("/api/device/values", json=kept).raise_for_status()
    code = device.http.post("/api/device/code").json()["code"]
    other.http.post("/api/device/link", json={"code": code}).raise_for_status()
    return other


def restore_a_stand_in(server, file):
    """Only a restored game has the entry which says that a bot called the player's win."""
    backup = json.loads(gzip.decompress(file))
    game = next(game for game in backup["games"] if not game["friends"])
    game |= {"moves": [game["moves"][0], StoodIn(seat=game["seat"]).model_dump_json()], "pins": []}
    backup |= {"games": [game], "sheets": [], "events": [], "rules": [], "values": {}}
    with Device(server) as device:
        content = gzip.compress(json.dumps(backup, separators=(",", ":")).encode())
        device.http.post("/api/backup", content=content).raise_for_status()


def fill(folder, server, ada, bo):
    def write(name, text):
        (folder / name).write_bytes(text.encode())

    house = {}
    for game, text in TYPED.items():
        data = ada.http.post("/api/house/read", content=text.encode()).json()["data"]
        saved = save(ada.http, data | {"name": "A draft"}).json()
        house[game] = resave(ada.http, saved, data).raise_for_status().json()["id"]
        write(f"{game}-typed.toml", text)
        write(f"{game}-downloaded.toml", ada.http.get(f"/api/house/{house[game]}/rules.toml").text)
        write(
            f"{game}-exported.toml", sparrow("rules", "export", folder / f"{game}-typed.toml").out
        )
    write("heaviest.toml", heaviest_rules())
    kept = sheets(ada.http, house)
    links = {
        "sheet": edit_link(ada, "sheets", ada.http.get("/api/sheets").json()[-1]),
        "rules": edit_link(ada, "house", ada.http.get(f"/api/house/{house['australian']}").json()),
    }
    event = club_day(ada.http)
    browser = kept_by_a_browser(server, links)
    tables = games_alone(server, ada, house) | games_with_friends(server, ada, bo)
    for game in TYPED:
        record = ada.http.get(f"/api/tables/{tables[f'finished {game}'].table}/record")
        write(f"{game}.record.json", record.text)
    removed = ada.open()
    ada.http.post(f"/api/tables/{removed}/remove", json={}).raise_for_status()
    (folder / "backup.sparrow").write_bytes(ada.http.get("/api/backup").raise_for_status().content)
    restore_a_stand_in(server, (folder / "backup.sparrow").read_bytes())
    devices = {"Ada": ada, "Bo": bo, "Bo, linked": linked_to(bo)}
    return {
        "removed": [removed],
        "restored": 1,  # the stand-in's game, on a device that is not kept
        "tables": {
            name: {
                "id": seat.table,
                "player": "Ada" if seat.device is ada else "Bo",
                "shown": sample.table_facts(seat),
            }
            for name, seat in tables.items()
        },
        "pins": [pin_a_hand(tables[name]) for name in ("a claim", "a Monster claim")],
        "cookies": {name: dict(device.http.cookies) for name, device in devices.items()},
        "lists": {name: sample.list_facts(device.http) for name, device in devices.items()},
        "kept": {name: d.http.get("/api/device/values").json() for name, d in devices.items()},
        "links": links,
        "event": event,
        "browser": browser,
        "sheets": {game: sample.sheet_facts(ada.http, each) for game, each in kept.items()},
        "house": {each: sample.house_facts(ada.http, each) for each in house.values()},
        "records": {file.name: sample.record_facts(file) for file in folder.glob("*.record.json")},
        "rules": {file.name: sample.rules_facts(file) for file in folder.glob("*.toml")},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--redo", action="store_true", help="replace the newest sample")
    redo = parser.parse_args().redo
    number = len(sample.SAMPLES) + (not redo)
    if number <= RELEASED:
        parser.error(f"Sample {number} has been released, so it stays as it is.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        server = LiveServer(folder / "games.db", seeded(1))
        with Device(server) as ada, Device(server) as bo:
            try:
                facts = fill(folder, server, ada, bo)
            finally:
                server.stop()
        (folder / "facts.json").write_bytes(f"{json.dumps(facts, sort_keys=True)}\n".encode())
        (folder / "device.json").write_bytes(f"{json.dumps(device_rows.made())}\n".encode())
        promised = {"formats": shapes.formats(), "limits": shapes.limits()}
        (folder / "shapes.json").write_bytes(f"{json.dumps(promised, indent=1)}\n".encode())
        target = sample.FOLDER / str(number)
        if redo:
            shutil.rmtree(target)
        shutil.copytree(folder, target)
        target.chmod(0o755)
        print(f"Made {target}")


if __name__ == "__main__":
    main()
