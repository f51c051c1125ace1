"""Whoever has walked away, dropped out or moved on to a rematch, the others can carry on."""

import json
import re

import pytest

from sparrow.app.table_log.entries import Asked, Present, read_entry
from sparrow.app.tables import checks
from tests.support.chance import Stacked
from tests.support.known_walls import EAST_HAS_WON, WEST
from tests.support.party import answer, asked, goes_away

SOUTH_WINS = {"E": "9p", "S": "111p 222p 333p 777p 9p"}


@pytest.fixture
def short_wait(monkeypatch):
    monkeypatch.setattr(checks, "TO_ANSWER", 0.2)


def left_unanswered(seat, witness):
    witness.do("check", seats=[seat.you]).until(lambda w: w.chairs("away")[seat.you])


def test_a_player_who_answers_keeps_the_seat_and_is_left_in_peace(gather):
    _, ada, bo = gather(Stacked(EAST_HAS_WON))
    assert bo.do("check", seats=[0, 1, 2]).chairs("checked") == [True, False, False, False]
    assert "away" in bo.refused("mind", seat=0)
    assert not any(ada.do("here").chairs("checked")) and bo.settle().said[-1] == "Ada is here."
    assert "a moment ago" in bo.refused("check", seats=[0])


def test_a_move_answers_a_check(gather):
    _, ada, bo = gather(Stacked(EAST_HAS_WON))
    bo.do("check", seats=[0])
    assert not any(answer(ada, "win").chairs("checked"))


def test_a_bot_minds_a_page_left_open_between_timed_deals(gather, short_wait):
    _, ada, bo = gather(Stacked(EAST_HAS_WON, {}), timer=600)
    answer(ada, "win")
    answer(bo, "next-deal")
    left_unanswered(ada, bo)
    bo.do("mind", seat=0).until(lambda seat: seat.view["deal"] == 2)
    # A page reconnects with nobody at it.
    again = ada.device.sit(ada.table).settle()
    assert again.chairs("minded")[0] and again.chairs("checked")[0]
    assert not again.do("here").chairs("minded")[0] and not again.chairs("away")[0]
    assert "Ada is back." in bo.settle().said


def test_a_second_device_takes_the_seat_only_if_the_first_is_silent(gather, visit, monkeypatch):
    monkeypatch.setattr(checks, "COOLDOWN", -checks.TO_ANSWER)
    server, ada, bo = gather(Stacked(EAST_HAS_WON))
    hand = ada.view["hand"]
    phone = visit(server).sit(ada.table).do("check", seats=[0]).do("sit", name="", seat=0)
    assert "whether Ada answers" in bo.refused("consent", request=1, agree=True)
    assert ada.do("here").company["requests"] == []
    monkeypatch.setattr(checks, "TO_ANSWER", 0.2)
    phone.do("check", seats=[0]).do("sit", name="", seat=0)
    bo.until(lambda seat: seat.chairs("away")[0]).do("consent", request=2, agree=True)
    assert phone.settle().view["hand"] == hand and not any(phone.chairs("checked"))
    assert (ada.settle().company["former"], ada.company["reclaim"]) == (0, 0)
    assert ada.do("sit", name="", seat=0).you == 0 and not ada.chairs("away")[0]


def test_a_host_who_walks_away_from_the_waiting_room(gather, short_wait):
    _, ada, bo = gather(start=False)
    left_unanswered(ada, bo)
    bo.do("start")
    assert bo.chairs("away") == [name == "Ada" for name in bo.chairs("name")]


def test_a_check_goes_the_same_way_whoever_holds_the_claim(gather, visit, short_wait):
    can, cannot = "11m 33m 55m 22p 44p 99p E", "22m 44m 66m 11p 33p 55p E"
    streams = []
    for south, west in ((can, cannot), (cannot, can)):
        wall = {"E": "111s 444s 77p 88p SS 9p Wd", "S": south, "W": west, "N": WEST}
        server, ada, bo, cy = gather(Stacked(wall), people=3)
        answer(ada, "discard 9p")
        asked(bo if south == can else cy)
        watcher, before = visit(server).sit(ada.table).settle(), len(ada.settle().heard)
        ada.do("check", seats=[1, 2]).until(lambda seat: all(seat.chairs("away")[1:3]))
        text = json.dumps([ada.heard[before:], watcher.settle().heard])
        streams.append(re.sub(r'"hash": "\w+"', "", text.replace(ada.company["code"], "")))
    assert streams[0] == streams[1]


def test_with_the_host_away_any_player_gives_a_bots_seat(gather, visit):
    server, ada, bo, _ = gather(Stacked(EAST_HAS_WON), people=3)
    goes_away(ada, bo)
    di = visit(server).sit(ada.table).do("sit", name="Di")
    assert di.company["requests"][0]["deciders"] == [1, 2]
    bo.do("consent", request=1, agree=True)
    assert di.settle().you == 3


@pytest.mark.parametrize("agree", [True, False])
def test_a_request_outlasts_its_connection(gather, visit, agree):
    server, ada = gather(Stacked(EAST_HAS_WON), people=1)
    cy = visit(server).sit(ada.table).do("sit", name="Cy")
    ada.settle()
    cy.socket.close()
    ada.until(lambda seat: seat.company["requests"][0]["away"])
    ada.do("consent", request=1, agree=agree)
    back = cy.device.sit(ada.table).settle()
    assert back.you == (1 if agree else None)
    assert any("said no" in text for text in back.said) != agree


def test_a_request_of_version_1_still_ends_with_its_connection(gather):
    server, ada = gather(Stacked(EAST_HAS_WON), people=1)
    old = read_entry('{"type": "asked", "device": "d", "name": "Cy", "seat": 1}')
    gone = Present(process="p", devices=(), at=0)
    state = server.state(ada.table)
    assert not state.after([old, gone]).seating.requests
    assert state.after([Asked(version=2, device="d", name="Cy", seat=1), gone]).seating.requests


def test_a_change_of_speed_is_announced(gather):
    _, ada, bo = gather(Stacked(EAST_HAS_WON))
    bo.do("speed", speed="fast")
    assert ada.settle().said[-1] == "Bo sets the table’s speed to fast."


def test_a_handover_is_news_for_one_deal(gather, visit):
    server, ada = gather(Stacked(EAST_HAS_WON, {}), people=1)
    cy = visit(server).sit(ada.table).do("sit", name="Cy")
    answer(ada.do("consent", request=1, agree=True), "win")
    assert len(ada.company["new_notices"]) == 1
    answer(ada, "next-deal")
    answer(cy.until(lambda seat: seat.view["result"]), "next-deal")
    ada.until(lambda seat: seat.view["deal"] == 2)
    assert (len(ada.company["notices"]), ada.company["new_notices"]) == (1, [])


def rematch(seat):
    return seat.device.http.post(f"/api/tables/{seat.table}/rematch").json()["id"]


def play_out(ada, bo):
    answer(ada, "discard 9p")
    answer(bo, "win").until(lambda seat: seat.view["phase"] == "game-over")


def test_an_old_table_leads_everyone_to_the_game_now_being_played(gather, visit):
    server, ada, bo = gather(Stacked(SOUTH_WINS, SOUTH_WINS, passes=3), rounds=1)
    watcher, code = visit(server).http, {"code": ada.company["code"]}
    play_out(ada, bo)
    second = rematch(ada)
    sequel = f"/api/tables/{ada.table}/sequel"
    assert watcher.get(sequel).json() == {"table": second, "finished": False}
    ada_again, bo_again = (seat.device.sit(second).settle() for seat in (ada, bo))
    play_out(ada_again.do("start"), bo_again)
    assert watcher.get(sequel).json() == {"table": second, "finished": True}
    assert watcher.post("/api/join", json=code).json()["table"] == ada.table
    third = rematch(ada)
    assert third != second and rematch(bo_again) == rematch(bo) == third
    assert watcher.post("/api/join", json=code).json()["table"] == third


def test_play_again_alone_never_opens_a_game_that_has_been_played(start):
    wall = {"E": "9p", "S": SOUTH_WINS["S"]}
    _, device, seat = start(Stacked(wall, wall, wall, passes=3), rounds=1)
    assert seat.play("discard 9p").view["phase"] == "game-over"
    second = rematch(seat)
    assert rematch(seat) == second
    assert device.sit(second).wait().play("discard 9p").view["phase"] == "game-over"
    assert rematch(seat) not in (second, seat.table)
    assert device.http.get(f"/api/tables/{seat.table}/sequel").status_code == 400
