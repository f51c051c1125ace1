"""Whole games, and what a player is asked and told."""

import time

import pytest

from sparrow.app.tables.registry import TableRegistry
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON, QUIET


@pytest.mark.parametrize(("rules", "seed"), [("australian", 1), ("monster", 1)])
def test_a_whole_game(start, rules, seed):
    server, device, seat = start(seeded(seed), rules, rounds=1)
    seat.play_until(server, "game-over")
    game = server.state(seat.table).game
    assert [each["total"] for each in seat.view["seats"]] == list(game.totals)
    assert seat.view["places"] == list(game.places) and seat.prompt is None
    assert device.http.get("/api/tables").json()[0]["finished"]

    assert [update["seq"] for update in seat.heard] == list(range(1, len(seat.heard) + 1))
    prompts = [update["prompt"]["id"] for update in seat.heard if update["prompt"]]
    assert len(prompts) == len(set(prompts))
    shown = 0
    for update in seat.heard:
        view = update["view"]
        for event in update["events"]:
            if event["kind"] == "discard":
                shown += 1
                assert view["offer"]["tile"] == event["tiles"][0]
        if view["result"]:
            hands = game.deals[view["deal"] - 1].result.hands
            for laid, hand in zip(view["result"]["hands"], hands, strict=True):
                assert sorted(tile for group in laid["groups"] for tile in group) == sorted(
                    hand.held
                )
    assert shown == sum(deal.discarded for deal in game.deals)


def test_the_dice_choose_the_seats_in_monster_mahjong(start):
    server, _, seat = start(seeded(2), "monster")
    throws = [sum(player.throw) for player in server.state(seat.table).players]
    assert throws == sorted(set(throws), reverse=True) and len(throws) == 4
    assert f"you {throws[seat.view['you']]}" in seat.said[0]
    assert seat.said[1].startswith("The dice show {} and {}, so ".format(*seat.view["dice"]))


def test_stale_and_repeated_answers_are_harmless(start):
    server, _, seat = start(Stacked(A_PUNG_FOR_EAST))
    first = seat.prompt["id"]
    seat.send("discard S")
    seat.play("discard S")
    before, asked = server.log(seat.table), seat.prompt
    seat.send("pass", first)
    seat.send("pass", "no such prompt")
    assert seat.set_speed("fast")["prompt"] == asked
    assert server.log(seat.table)[:-1] == before


def test_a_discard_from_a_winning_hand_carries_a_warning(start):
    _, _, seat = start(Stacked(EAST_HAS_WON))
    assert seat.options["win"]["label"] == "Mah Jong" and not seat.options["win"]["warning"]
    assert "you could call Mah Jong" in seat.options["discard 9p"]["warning"]


def test_a_claim_that_leaves_no_way_to_win_carries_a_warning(start):
    east = "55p 24s 11p 2p 7p 9p 4m 2m E S Wd"
    _, _, seat = start(Stacked({"E": east, **QUIET, "draws": "5p 8p 6p 3s"}))
    assert seat.play("discard S").options["pung 5p 5p 5p"]["warning"] is None
    seat.play("pung 5p 5p 5p", "discard E")
    assert "no way to win" in seat.options["chow 2s 3s 4s"]["warning"]


def test_waits_leave_out_the_drawn_tile(start):
    wall = {"E": "111p 222p 333p 77p 99p S", **QUIET, "draws": "E E E 2s"}
    _, _, seat = start(Stacked(wall))
    seat.play("discard S")
    assert seat.view["drawn"] == "2s"
    waits = {wait["tile"]: wait["unseen"] for wait in seat.view["waits"]}
    assert waits == {"7p": 2, "9p": 2}


def test_at_a_strict_table_a_sound_claim_reads_like_a_faulty_one(start):
    sound = start(Stacked(A_PUNG_FOR_EAST), strict=True)[2].play("discard S")
    wall = {**A_PUNG_FOR_EAST, "draws": "8p"}
    faulty = start(Stacked(wall), strict=True)[2].play("discard S")
    assert sound.prompt == faulty.prompt and list(sound.options) == ["win", "kong", "pung", "pass"]
    assert sound.play("pung").view["seats"][0]["melds"]
    assert not faulty.play("pung").view["seats"][0]["melds"]
    assert "You call Pung on 8 circles without the tiles for it: a faulty claim." in faulty.said


def test_a_strict_table_gives_no_hints_and_opens_the_hands_after_a_faulty_out(start):
    _, _, seat = start(Stacked({**EAST_HAS_WON, **QUIET, "draws": "E"}), strict=True)
    assert not any(option["warning"] for option in seat.options.values())
    assert seat.play("discard 9p").view["waits"] == []
    result = seat.play("win").view["result"]
    assert (result["ending"], result["seat"]) == ("faulty-out", 0)
    assert [len(hand["groups"][0]) for hand in result["hands"]] == [14, 13, 13, 13]


def test_a_player_is_told_why_a_claim_lost(start):
    wall = {**A_PUNG_FOR_EAST, "N": "111p 333p 888p 444p 5p", "E": "55p S", "draws": "5p"}
    _, _, seat = start(Stacked(wall))
    seat.play("discard S", "pung 5p 5p 5p")
    north, south = (seat.view["seats"][n]["name"] for n in (3, 1))
    assert seat.said[-2:] == [
        f"You miss 5 circles: {north} called Mah Jong, which comes before your Pung.",
        f"Mah Jong! {north} wins on {south}’s 5 circles.",
    ]


def test_play_rests_while_nobody_is_there(serve, visit):
    server = serve(Stacked(A_PUNG_FOR_EAST, dealer=1))
    device = visit(server)
    table = device.open()
    visit(server).sit(table).receive("refusal")  # which brings the table into memory
    time.sleep(0.2)
    assert len(server.log(table)) == 2
    device.sit(table).wait()
    assert len(server.log(table)) > 2


def test_an_empty_table_leaves_memory_and_comes_back(start, monkeypatch):
    loads = []
    load = TableRegistry._load
    monkeypatch.setattr("sparrow.app.limits.IDLE", 0.02)
    monkeypatch.setattr(TableRegistry, "_load", lambda *args: loads.append(1) or load(*args))
    _, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    time.sleep(0.1)
    seat.play("discard S")
    deadline = time.monotonic() + 20
    while len(loads) == 1:
        assert time.monotonic() < deadline
        seat.socket.close()
        time.sleep(0.1)
        seat = device.sit(seat.table).wait()
    assert "pung 5p 5p 5p" in seat.options
