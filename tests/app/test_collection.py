"""The collection of hands: what counts, whose it is, and the next to learn."""

import json
from collections import Counter

import pytest

from sparrow.app.collection import reading
from sparrow.app.collection.hands import suggestion
from sparrow.app.table_log.state import TableState
from sparrow.rulebook.families import filing_of
from sparrow.rules.loading import load_preset
from tests.app.test_backups import backup, restore
from tests.support import chance
from tests.support.chance import seeded
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON
from tests.support.party import answer, goes_away
from tests.support.seat import steady_move

LUCK = {"heavenly-hand": 1}  # what EAST_HAS_WON is known by


class Stacked(chance.Stacked):
    """With a salt for each deal, as in a real game."""

    def shuffle(self, game):
        return super().shuffle(game)._replace(salt=f"{self.rng.getrandbits(128):032x}")


def collection(device, rules="australian"):
    return device.http.get("/api/collection", params={"rules": rules}).raise_for_status().json()


def held(device, rules="australian"):
    found = collection(device, rules)
    return found["won"], found["practised"]


def make_older(device):
    """Its games' summaries become as the first release wrote them."""
    tables = device.server.app.store.tables
    for table, _, text in device.server.run(tables.tables_of(device._caller.device)):
        older = {key: value for key, value in json.loads(text).items() if key != "outcomes"}
        device.server.run(tables.amend_summary(table, text, json.dumps(older)))


@pytest.mark.parametrize("preset", ["beginners", "monster"])
def test_it_agrees_with_the_results_that_the_player_was_shown(start, preset):
    server, device, seat = start(seeded(3), preset, rounds=1)
    shown = Counter()
    while True:
        result = seat.play_until(server, "deal-over", "game-over").view["result"]
        if result["ending"] == "win" and result["seat"] == seat.you:
            hand = result["hands"][seat.you]
            shown.update({hand["title"], *(line["label"] for line in hand["lines"])})
        if server.state(seat.table).finished:
            break
        seat.play("next-deal")
    rules = load_preset(preset)
    named = {key: shown[name] for key, name in rules.hand_names.items() if shown[name]}
    won, practised = held(device, preset)
    assert named and not practised
    assert {key: n for key, n in won.items() if not key.startswith("ordinary")} == named


def test_an_undo_takes_back_that_deal_s_win_and_no_other(start):
    _, device, seat = start(Stacked(EAST_HAS_WON, A_PUNG_FOR_EAST))
    seat.play("win", "next-deal", "discard S").undo().wait()
    assert held(device) == (LUCK, [])
    _, device, seat = start(Stacked(EAST_HAS_WON))
    seat.play("win").undo().wait()
    assert held(device) == ({}, [])
    seat.play("win")
    assert held(device) == ({}, [*LUCK])


def test_practice_and_set_deals_are_only_practised(start):
    server, device, seat = start(Stacked(EAST_HAS_WON))
    wanted = {"rules": "australian", "hand": "windy-chows"}
    practice = device.sit(device.http.post("/api/practice", json=wanted).json()["id"]).wait()
    assert held(device) == ({}, [])
    while not practice.view["result"]:
        practice.send(steady_move(server.state(practice.table), practice.you))
        practice.next()
        practice.until(lambda seat: seat.prompt or seat.view["result"])
    assert held(device) == ({}, ["windy-chows"])
    (_, opened), *rest = server.log(seat.play("win").table)
    marked = json.dumps(json.loads(opened) | {"version": 2, "set_deal": "2026-01-01"})
    assert [each.practice for each in TableState.replay([(0, marked), *rest]).outcomes] == [True]


def test_a_bot_s_win_in_the_player_s_seat_is_not_hers_even_after_a_restore(gather, visit):
    server, ada, bo = gather(Stacked(EAST_HAS_WON, EAST_HAS_WON, A_PUNG_FOR_EAST))
    answer(ada, "win")
    answer(ada, "next-deal")
    goes_away(ada, bo)
    answer(bo, "next-deal")
    bo.do("mind", seat=0).until(lambda seat: seat.view["result"])
    assert [deal.result.seat for deal in server.state(bo.table).game.deals] == [0, 0]
    new = visit(server)
    restore(new, backup(ada.device))
    assert held(ada.device) == held(new) == (LUCK, []) and held(bo.device) == ({}, [])
    assert restore(ada.device, backup(new)) == {"games same": 1}


def test_linked_devices_share_it_and_a_game_counts_once(start, visit):
    server, device, seat = start(Stacked(EAST_HAS_WON))
    seat.play("win")
    device.http.post(f"/api/tables/{seat.table}/remove", json={}).raise_for_status()
    empty, restored = visit(server), visit(server)
    restore(restored, backup(device))
    assert held(empty) == ({}, []) and held(restored) == (LUCK, [])
    for other in (empty, restored):
        code = device.http.post("/api/device/code").json()["code"]
        other.http.post("/api/device/link", json={"code": code}).raise_for_status()
        assert held(other) == held(device) == (LUCK, [])
    assert held(device, "monster") == held(device, "beginners") == ({}, [])


def test_older_games_are_read_a_few_at_a_time_and_only_once(start, monkeypatch):
    server, device, seat = start(Stacked(EAST_HAS_WON))
    seat.play("win")
    for _ in range(2):
        device.sit(device.open()).wait().play("win")
    listed = device.http.get("/api/tables").json()
    make_older(device)
    monkeypatch.setattr(reading, "CATCHING_UP", 0)
    assert [collection(device)["unread"] for _ in range(3)] == [2, 1, 0]
    server.restart()
    monkeypatch.setattr(TableState, "replay", None)
    assert held(device) == ({"heavenly-hand": 3}, [])
    assert device.http.get("/api/tables").json() == listed


def test_a_game_that_cannot_be_read_is_owned_up_to(start, monkeypatch):
    _, device, seat = start(Stacked(EAST_HAS_WON))
    make_older(seat.play("win").device)
    monkeypatch.setattr(TableState, "replay", None)
    found = collection(device)
    assert (found["won"], found["unread"], found["unreadable"]) == ({}, 0, 1)


@pytest.mark.parametrize("preset", ["australian", "monster"])
def test_suggestions_lead_through_every_hand_with_true_reasons(preset):
    rules, won = load_preset(preset), set()
    ids = {name: key for key, name in rules.hand_names.items()}
    met = Counter({list(ids.values())[5]: 3})
    while advice := suggestion(rules, won, set(), met):
        hand, reason = advice.hand, advice.reason
        assert hand not in won and (won or hand == "ordinary")
        assert ("3 times" in reason) == (hand in met)
        if "beginners" in reason:
            assert hand in load_preset("beginners").hand_names
        if "family" in reason:
            kin = ids[reason.partition("family of ")[2].partition(", which")[0]]
            assert kin in won
            assert filing_of(rules, kin).families[0] == filing_of(rules, hand).families[0]
        won.add(hand)
    assert won == set(rules.hand_names)
    assert "practised it, but" in suggestion(rules, set(), won, met).reason
