"""Set deals: the same for everyone, marked as such, and compared with the expert's play."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from sparrow.bots.expert import Expert
from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.rules.loading import load_preset
from tests.app.test_backups import backup, listed, restore
from tests.app.test_house import ours, resave, save
from tests.support.chance import seeded

DAY = "1-2027-03-14"
# What links that people hold stand for. Never edit or remove one.
GOLDEN = json.loads((Path(__file__).parents[1] / "formats/set_deals.json").read_text("utf-8"))


def ask(device, what="", rules="monster", deal=DAY):
    return device.http.post(f"/api/set-deals{what}", json={"rules": rules, "id": deal})


def begin(device, rules="monster", deal=DAY):
    return ask(device, "", rules, deal).raise_for_status().json()["id"]


def play(device, table, bot=None, moves=500):
    """Gives the deal as stored, once it has ended or the moves are made."""
    seat = device.sit(table)
    for _ in range(moves):
        seat.until(lambda now: now.prompt or now.view["result"])
        if seat.view["result"]:
            break
        asked = seat.prompt["id"]
        seat.send(str((bot or Steady()).choose(device.server.state(table).game.view(0))))
        seat.until(lambda now, asked=asked: not now.prompt or now.prompt["id"] != asked)
    seat.socket.close()
    return device.server.state(table).game.deal


def compared(device, table):
    return device.http.get(f"/api/tables/{table}/expert").json()


@pytest.fixture
def ada(serve, visit):
    return visit(serve(seeded(1)))


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda each: f"{each['rules']} {each['id']}")
def test_a_link_gives_its_golden_wall_by_the_manuals_method(ada, golden):
    rules, deal_id = golden["rules"], golden["id"]
    deal = ada.server.state(begin(ada, rules, deal_id)).game.deal
    assert (" ".join(deal.shuffle.wall), deal.dealer) == (golden["wall"], golden["dealer"])
    wind = deal.winds[0] if rules == "australian" else None
    assert ask(ada, "/show", rules, deal_id).json()["wind"] == wind
    wall = golden["wall"].split()
    tiles = sorted(load_preset(rules).wall_tiles())
    texts = [f"{deal_id} {tile} {tiles[: at + 1].count(tile)}" for at, tile in enumerate(tiles)]
    texts.sort(key=lambda text: hashlib.sha256(text.encode()).hexdigest())
    assert [text.split()[1] for text in texts] == wall


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_two_hosts_play_alike_despite_an_undo_and_a_restart(ada, serve, visit, rules):
    whole = play(ada, begin(ada, rules))
    bo = visit(serve(seeded(2)))
    table = begin(bo, rules)
    play(bo, table, moves=2)
    bo.sit(table).wait().undo().settle()
    bo.server.restart()
    assert begin(bo, rules) == table
    again = play(bo, table)
    assert (again.actions, again.result) == (whole.actions, whole.result)
    assert [(t["set_deal"], t["finished"], t["practice"]) for t in listed(bo) + listed(ada)] == [
        (DAY, True, True),
        (DAY, True, False),
    ]


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_the_experts_result_is_that_of_playing_it_through(ada, rules):
    table = begin(ada, rules)
    assert "Finish the deal first" in compared(ada, table)["error"]
    own = play(ada, table)
    game = Game(own.rules, 1, start=own.standing)
    deal = game.next_deal(own.shuffle)
    while not deal.result:
        seat = max(deal.asked)
        game.act(seat, (Steady() if seat else Expert()).choose(game.view(seat)))
    told = compared(ada, table)
    result = told["expert"]["end"]["result"]
    assert (result["net"], result["seat"]) == (list(deal.result.net), deal.result.seat)
    assert told["yours"]["end"]["result"]["net"] == list(own.result.net)
    assert told["expert"]["end"]["seats"][0]["name"] == "Expert", "It stands inside sentences."
    at = told["parting"]
    yours, its = ([(s["hands"], s["offer"]) for s in told[k]["steps"]] for k in ("yours", "expert"))
    assert yours[:at] == its[:at] and yours[at] != its[at]
    assert told["yours"]["steps"][at]["seat"] == 0

    copied = begin(ada, rules)
    assert play(ada, copied, Expert()).result == deal.result
    assert compared(ada, copied)["parting"] is None


def test_it_is_one_deal_and_each_try_is_marked_in_history_and_a_backup(ada, serve, visit):
    first = begin(ada)
    play(ada, first)
    seat = ada.sit(first).settle()
    assert seat.prompt is None and seat.view["set_deal"] == DAY
    moment = ada.server.state(first).moment
    assert "no more to play" in seat.refused("answer", prompt=moment, action="next-deal")
    past = ada.http.get(f"/api/tables/{first}/deals").json()
    assert (past["set_deal"], past["finished"]) == (DAY, True)
    assert ada.http.get(f"/api/tables/{first}/deals/1").json()["end"]["set_deal"] == DAY
    second = begin(ada, f"table-{first}")
    assert [t["id"] for t in ask(ada, "/show").json()["tables"]] == [second, first]
    bo = visit(serve())
    assert restore(bo, backup(ada)) == {"games added": 2}
    assert [t["set_deal"] for t in listed(bo)] == [DAY, DAY]
    assert "only set deals" in compared(ada, ada.open())["error"]


def test_a_link_carries_house_rules_as_they_were(ada, serve, visit):
    saved = save(ada.http, ours(goulash={"first_deal": True})).json()
    fresh = ask(ada, "/show", saved["id"], None).json()["id"]
    assert fresh != ask(ada, "/show", saved["id"], None).json()["id"]
    link = ask(ada, "/link", saved["id"], fresh).json()["link"]
    query = dict(parse_qsl(urlsplit(link).query))
    mine = begin(ada, saved["id"], fresh)
    assert begin(ada, query["rules"], query["id"]) == mine
    resave(ada.http, saved, ours()).raise_for_status()
    assert begin(ada, saved["id"], fresh) != mine
    bo = visit(serve())
    here, there = ada.server.state(mine), bo.server.state(begin(bo, query["rules"], query["id"]))
    assert here.opened.rules == there.opened.rules and there.game.deal.goulash
    assert here.game.deal.shuffle.wall == there.game.deal.shuffle.wall


def test_a_bad_link_says_why_and_opens_nothing(ada):
    for bad in ("", "1-", DAY[:-1], "1-2027-02-30", "1-20270314", "1-00c0ffee0", "0-2027-03-14"):
        assert "cut short or altered" in ask(ada, deal=bad).json()["error"]
    assert "later Sparrow" in ask(ada, deal="2-anything").json()["error"]
    assert "monstr" in ask(ada, rules="monstr").json()["error"]
    assert listed(ada) == []


@pytest.mark.parametrize(
    ("path", "body"),
    [("set-deals", {"rules": "monster", "id": DAY}), ("lessons", {"lesson": "riichi"})],
)
def test_asking_to_play_several_times_at_once_opens_one_table(ada, path, body):
    ada.open()  # which makes it a known device
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: ada.http.post(f"/api/{path}", json=body), range(4)))
    assert len({answer.raise_for_status().json()["id"] for answer in answers}) == 1
    assert len(listed(ada)) == 2
