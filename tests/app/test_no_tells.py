"""All that a seat and a watcher are sent at a table with friends shows nothing hidden."""

import json
import random
import re

import pytest

from sparrow.app import rate_limits
from sparrow.app.table_log.state import TableState
from sparrow.app.views.table import table_view
from sparrow.engine.state import Standing
from sparrow.tiles.kinds import BONUS
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import WEST
from tests.support.party import answer, goes_away
from tests.support.seat import steady_move

PRIVATE = ("draw", "supplement", "gave", "received")


def reshuffled(state, viewer, rng):
    """The same table, with other tiles wherever the viewer cannot look."""
    twin = state.after([])
    deal = twin.game.deal
    others = [player for seat, player in enumerate(deal.players) if seat != viewer]
    hidden = [*deal.wall, *(tile for player in others for tile in player.held)]
    rng.shuffle(hidden)
    for player in others:
        player.held = [hidden.pop() for _ in player.held]
        if deal.rules.flowers_face_down:
            player.flowers = tuple(rng.sample(sorted(BONUS), len(player.flowers)))
    deal.wall = hidden
    deal.asked = {seat: choices for seat, choices in deal.asked.items() if seat == viewer}
    return twin


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_whole_games_show_nothing_hidden(gather, visit, monkeypatch, rules):
    monkeypatch.setattr(rate_limits, "MESSAGES", rate_limits.Rate(10**6, 0))  # for the test's pings
    chance = seeded(14)  # a short game
    chance.start = Standing(goulash=rules == "australian")
    server, ada, bo = gather(chance, rules=rules, rounds=1, start=False)
    watcher = visit(server).sit(ada.table).settle()
    ada.do("start")
    while not (state := server.state(ada.table)).game.over:
        if not state.awaited:
            ada.settle()
        for seat in (ada, bo):
            if state.awaited and seat.settle().you in state.awaited:
                seat.until(lambda s, moment=state.moment: s.prompt and s.prompt["id"] == moment)
                seat.do("answer", prompt=state.moment, action=steady_move(state, seat.you))

    log, rng = server.log(ada.table), random.Random(0)
    for seat in (ada, watcher):
        seat.until(lambda seat: "view" in seat.update and seat.view["phase"] == "game-over")
        assert [each["seq"] for each in seat.heard] == list(range(1, len(seat.heard) + 1))
        assert not any(device in json.dumps(seat.heard) for device in state.devices.values())
        live = [each for each in seat.heard if "view" in each and not each["view"]["result"]]
        assert len(live) > 200
        for update in live:
            assert update["view"]["seal"]["wall"] is update["view"]["seal"]["salt"] is None
            assert seat is ada or update["prompt"] is None
            for event in update["events"]:
                if event["seat"] != seat.you or seat is watcher:
                    assert event["kind"] != "outranked"
                    face_down = event["kind"] == "flower" and state.game.rules.flowers_face_down
                    assert not (event["tiles"] and (face_down or event["kind"] in PRIVATE))
                    assert not (event["text"] and event["kind"] in PRIVATE)
        # Each view that was sent is also that of a table where all the hidden tiles differ.
        then, unexplained = TableState.replay(log[:1]), [each["view"] for each in reversed(live)]
        for entry in log[1:]:
            then = then.after_stored([entry])
            if then.started and not then.game.deal.result:
                twin = reshuffled(then, seat.you, rng)
                view = table_view(twin, twin.game.view(seat.you)).model_dump()
                while unexplained and unexplained[-1] == view:
                    unexplained.pop()
        assert not unexplained


@pytest.mark.parametrize("south", ["passes", "is minded", "runs out of time"])
def test_walls_that_differ_in_what_others_could_claim_give_the_same_bytes(
    gather, visit, monkeypatch, south
):
    """On the first wall Bo could pung Ada's discard, and on the second he could not."""
    if south == "runs out of time":
        monkeypatch.setattr("sparrow.app.tables.timer.SECOND", 0.08)
    streams, passes = [], []
    for hand in ("11m 33m 55m 22p 44p 99p E", "11m 33m 55m 22p 44p 66p E"):
        east = "111s 444s 77p 88p SS 9p Wd"
        wall = {
            "E": east,
            "S": hand,
            "W": WEST,
            "N": "222m 444m 777m 888m Wd",
            "draws": "N W 9m 9s",
        }
        server, ada, bo = gather(Stacked(wall), start=False, timer=5)
        watcher = visit(server).sit(ada.table).settle()
        ada.do("start")
        if south == "is minded":
            goes_away(bo.settle(), ada)
            ada.do("mind", seat=1)
        answer(ada, "discard 9p")
        if south == "passes" and "99p" in hand:
            answer(bo, "pass")
        for seat in (ada, watcher):
            seat.until(lambda seat: "view" in seat.update and seat.view["turn"] == 1)
        sent = [ada.heard, watcher.heard]
        sent = [each[: 1 + next(n for n, m in enumerate(each) if _souths_turn(m))] for each in sent]
        text = json.dumps(sent).replace(ada.company["code"], "")
        if south == "runs out of time":  # Its seconds are so short that they tick between sends.
            text = re.sub(r'"seconds_left": [1-5]', "", text)
        streams.append(re.sub(r'"hash": "\w+"', "", text))
        actions = server.state(ada.table).game.deal.actions
        passes.append((actions[1:2] or [None])[0] == (1, ("pass", ())))
    assert passes == [True, False]
    assert streams[0] == streams[1]


def _souths_turn(message):
    return "view" in message and message["view"]["turn"] == 1
