"""Nothing that a seat is sent shows what it may not see."""

import json
import random

from sparrow.app.table_log.state import TableState
from sparrow.app.tables.pauses import least_pause
from sparrow.app.views.table import POOL_SLOTS
from sparrow.tiles.kinds import tile_name
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST, SOUTH


def test_a_face_down_flower_is_in_no_message_until_the_deal_ends(start):
    wall = {"E": "1f", "S": "3f", "draws": "2y"}
    server, device, seat = start(Stacked(wall))
    seat.play_until(server, "deal-over")
    *in_play, end = seat.heard
    assert in_play[-1]["view"]["seats"][1]["flower_count"] >= 2
    sent = json.dumps([in_play, device.http.get("/api/tables").json()])
    assert '"1f"' in sent and tile_name("1f") in sent
    for flower in ("3f", "2y"):
        assert f'"{flower}"' not in sent and tile_name(flower) not in sent
        assert flower in end["view"]["result"]["hands"][1]["flowers"]


def test_a_bot_that_could_have_claimed_leaves_no_trace(start):
    """West holds a pair of the South wind on one wall, and passes; on the other it has none."""
    heard, beats, passes = [], [], []
    for west in ("11s 33s 55s 77s 99s SS Rd", "123456789s RdRd GdGd"):
        server, _, seat = start(Stacked({**A_PUNG_FOR_EAST, "S": SOUTH, "W": west}))
        seat.play("discard S")
        log = server.log(seat.table)
        for update in seat.heard:
            del update["view"]["seal"]["hash"]  # The walls differ, so their hashes must.
        heard.append(seat.heard)
        beats.append(least_pause(TableState.replay(log[:3])))
        passes.append(sum('"pass"' in entry for _, entry in log))
    assert passes == [1, 0]
    assert heard[0] == heard[1] and beats[0] == beats[1] > 0


def test_the_pool_keeps_its_places_and_not_its_order(start):
    server, _, seat = start(seeded(1))
    seat.play_until(server, "deal-over")
    placed = {}
    for update in seat.heard:
        pool = {each["slot"]: each["tile"] for each in update["view"]["pool"]}
        assert list(pool) == sorted(pool) and placed.items() <= pool.items()
        assert not any(each["discards"] for each in update["view"]["seats"])
        placed |= pool
    deal = server.state(seat.table).game.deal
    assert list(placed.values()) == deal.pool and max(placed) < POOL_SLOTS
    assert list(placed) != sorted(placed)
    assert deal.shuffle.salt not in json.dumps(seat.heard[:-1])


def test_live_walls_do_not_come_from_the_shared_generator(start):
    hands = []
    for _ in range(2):
        random.seed(0)
        hands.append(start()[2].heard[0]["view"]["hand"])
    assert hands[0] != hands[1]


def test_the_token_is_out_of_scripts_reach_and_stored_hashed(start):
    server, device, seat = start()
    token = device.http.cookies["sparrow_device"]
    renewed = device.http.get("/").headers["set-cookie"]
    assert len(token) == 43 and token in renewed
    assert all(part in renewed for part in ("HttpOnly", "SameSite=Lax", "Max-Age="))
    assert token not in repr([server.sql("SELECT * FROM seats"), server.log(seat.table)])
    ((stored,),) = server.sql("SELECT device FROM seats")
    assert stored not in json.dumps(seat.heard)


def test_another_device_is_shown_nothing(start, visit):
    server, _, seat = start()
    refusal = visit(server).sit(seat.table).receive("refusal")
    assert refusal["final"] and "another browser or device" in refusal["message"]


def test_a_window_stays_open_for_its_beat_though_nobody_is_asked(start):
    server, _, seat = start(Stacked(A_PUNG_FOR_EAST), pace=1000)
    seat.send("discard S")
    assert seat.receive()["view"]["offer"]["tile"] == "S"
    assert not server.state(seat.table).game.deal.asked
    assert seat.set_speed("slow")["view"]["offer"]["tile"] == "S"
