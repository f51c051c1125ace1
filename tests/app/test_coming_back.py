"""A refresh or a restart returns to the same table and the same question."""

import pytest

from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON

FIRST_DEAL_IS_DRAWN = 0  # a seed


@pytest.fixture(params=["refresh", "restart"])
def come_back(request):
    def again(server, device, seat):
        seat.socket.close()
        if request.param == "restart":
            server.restart()
        back = device.sit(seat.table)
        back.receive()
        assert (back.view, back.prompt, back.update["seq"]) == (seat.view, seat.prompt, 1)
        return back

    return again


def test_after_east_won_east_deals_again(start, come_back):
    server, device, seat = start(Stacked(EAST_HAS_WON))
    seat = come_back(server, device, seat.play("win"))
    assert seat.view["result"]["seat"] == 0
    totals = [each["total"] for each in seat.view["seats"]]
    seat = come_back(server, device, seat.play("next-deal"))
    assert (seat.view["deal"], seat.view["dealer"], seat.view["goulash"]) == (2, 0, False)
    assert [each["total"] for each in seat.view["seats"]] == totals and totals[0] > totals[1]


def test_after_a_draw_the_goulash_is_still_due(start, come_back):
    server, device, seat = start(seeded(FIRST_DEAL_IS_DRAWN))
    seat = come_back(server, device, seat.play_until(server, "deal-over"))
    result, dealer = seat.view["result"], seat.view["dealer"]
    assert result["ending"] == "drawn" and result["goulash_next"]
    assert all(hand["groups"][0] for hand in result["hands"])
    seat.play("next-deal")
    assert (seat.view["phase"], seat.view["dealer"]) == ("exchange", dealer)
    assert seat.view["goulash"] and seat.view["goulash_pool"] > 0


def test_during_a_claim(start, come_back):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    seat = come_back(server, device, seat.play("discard S"))
    assert seat.view["offer"] == {"tile": "5p", "seat": 1, "robbing": False}
    seat.play("pung 5p 5p 5p")
    assert seat.view["seats"][0]["melds"] == [{"tiles": ["5p"] * 3, "claimed": True}]


def test_during_each_exchange(start, come_back):
    server, device, seat = start(Stacked({"E": "J"}, goulash=True))
    for number in (1, 2, 3):
        seat = come_back(server, device, seat)
        assert (seat.view["exchange"], seat.prompt["choose"]) == (number, 3)
        assert "J" in seat.view["hand"] and "J" not in seat.prompt["choose_from"]
        seat.play("exchange " + " ".join(seat.prompt["choose_from"][:-4:-1]))
    assert seat.view["phase"] == "turn"


def test_a_claim_that_was_made_survives_until_the_window_closes(start):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    seat.play("discard S")
    server.pace = 1000
    server.restart()
    seat = device.sit(seat.table).wait()
    seat.send("pung 5p 5p 5p")
    assert seat.receive()["prompt"] is None and seat.view["phase"] == "claims"
    server.pace = 0
    server.restart()
    assert device.sit(seat.table).wait().view["seats"][0]["melds"]


def test_the_speed_is_kept(start, come_back):
    server, device, seat = start(seeded(1), "monster")
    seat.set_speed("slow")
    assert come_back(server, device, seat).view["speed"] == "slow"


def test_a_second_tab_follows_the_first(start):
    _, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    tab = device.sit(seat.table).wait()
    seat.play("discard S")
    assert tab.wait().update == seat.update


def test_a_device_lists_its_own_tables_with_the_latest_played_first(start, visit):
    server, device, seat = start(Stacked(EAST_HAS_WON), name="  Ada   <b>")
    newer = device.open()
    assert [table["id"] for table in device.http.get("/api/tables").json()] == [newer, seat.table]
    seat.play("win")
    first, _ = device.http.get("/api/tables").json()
    assert (first["id"], first["names"][0], first["finished"]) == (seat.table, "Ada <b>", False)
    assert first["totals"] == [each["total"] for each in seat.view["seats"]]
    assert visit(server).http.get("/api/tables").json() == []
