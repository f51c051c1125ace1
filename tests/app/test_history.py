"""Sealed walls, replays and records."""

import hashlib
import json

import pytest

from sparrow.engine.record import LARGEST_RECORD
from sparrow.rules.loading import read_record
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_the_wall_is_sealed_in_play_and_opened_at_the_end(start, rules):
    server, _, seat = start(seeded(3), rules)
    seat.play_until(server, "deal-over")
    *in_play, end = (update["view"]["seal"] for update in seat.heard)
    digest = hashlib.sha256(f"{end['salt']} {end['wall']}".encode()).hexdigest()
    assert all(seal == {"hash": digest, "salt": None, "wall": None} for seal in in_play)
    first = seat.heard[0]["view"]
    deal = server.state(seat.table).game.deal
    size, place = deal.rules.hand_size, (first["you"] - first["dealer"]) % 4
    begins = place * size + (rules == "australian" and place > 0)
    dealt = end["wall"].split()[begins : begins + size]
    assert set(dealt) <= {*first["hand"], *first["seats"][first["you"]]["flowers"]}


def test_no_route_gives_the_deal_in_play(start, visit):
    server, device, seat = start(Stacked(EAST_HAS_WON, A_PUNG_FOR_EAST))
    at = f"/api/tables/{seat.table}"

    def given():
        deals = len(device.http.get(f"{at}/deals").json()["deals"])
        assert len(read_record(device.http.get(f"{at}/record").content).game.deals) == deals
        for number in (-1, 0, deals + 1):
            assert "no such finished deal" in device.http.get(f"{at}/deals/{number}").text
        return deals

    assert given() == 0
    seat.play("win")
    assert given() == 1
    assert seat.undo().wait().view["seal"]["wall"] is None and given() == 0
    seat.play("win", "next-deal")
    assert given() == 1
    stranger = visit(server)
    for route in ("record", "deals", "deals/1"):
        assert stranger.http.get(f"{at}/{route}").status_code == 403


@pytest.mark.parametrize(
    ("rules", "chance"),
    [("australian", Stacked(goulash=True, stake=100, dealer=0)), ("monster", seeded(22))],
    ids=["goulash", "monster"],
)
def test_a_replay_follows_the_deal_and_so_does_its_record(start, rules, chance):
    server, device, seat = start(chance, rules)
    seat.play_until(server, "deal-over")
    deal = server.state(seat.table).game.deal
    at = f"/api/tables/{seat.table}"
    replay = device.http.get(f"{at}/deals/1").json()
    steps = replay["steps"]
    assert all(step["text"] for step in steps) and steps[0]["action"] is None
    for index, (who, _) in enumerate(deal.actions):
        assert next(step for step in steps if step["action"] == index)["seat"] == who
    for shown, hand in zip(steps[-1]["hands"], deal.result.hands, strict=True):
        assert sorted(filter(None, [*shown["held"], shown["drawn"]])) == sorted(hand.held)
    assert replay["end"]["result"] == seat.view["result"]

    game = device.http.get(f"{at}/deals").json()
    assert game["progress"][-1] == [each["total"] for each in seat.view["seats"]]
    assert device.http.get("/api/tables").json()[0]["progress"] == game["progress"]
    record = device.http.get(f"{at}/record").content
    assert device.http.post("/api/records/deals", content=record).json() == game
    assert device.http.post("/api/records/deals/1", content=record).json() == replay


def test_a_bad_record_gets_a_clear_message(start):
    _, device, seat = start(Stacked(EAST_HAS_WON))
    record = device.http.get(f"/api/tables/{seat.play('win').table}/record").content
    for body, words in {
        b"": "empty",
        b"\x89PNG\r\n": "not a Sparrow game record",
        json.dumps({"log": []}).encode(): "not a Sparrow game record",
        record[:900]: "cut short",
        record.replace(b'"E win"', b'"S win"'): "Deal 1, action 1",
        record.replace(b'"version": 1', b'"version": 2', 1): "later Sparrow",
        record.ljust(LARGEST_RECORD + 1): "at most 2 MB",
    }.items():
        answer = device.http.post("/api/records/deals", content=body)
        assert answer.is_client_error and words in answer.json()["error"]
    assert device.http.post("/api/records/deals", content=record.ljust(LARGEST_RECORD)).is_success
