"""The coach and its review, and bots that think slowly."""

import pytest

from tests.support.chance import Stacked, seeded
from tests.support.coaching import ask
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON, QUIET
from tests.support.party import goes_away


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_the_coach_shows_hands_and_suggests_a_move_that_is_on_offer(start, rules):
    _, _, seat = start(seeded(3), rules)
    assert ask(seat).json()["suggestion"] is None
    advice = ask(seat, suggest=True, pinned="no such hand", earlier=["nor this"]).json()
    slots = [slot for group in advice["aims"][0]["groups"] for slot in group]
    assert {slot["held_as"] for slot in slots} <= {None, *seat.view["hand"]}
    needed = {need["tile"] for need in advice["aims"][0]["needed"]}
    assert needed == {slot["tile"] for slot in slots if not slot["held_as"]}
    suggestion, move = advice["suggestion"], advice["suggestion"]["move"]
    assert suggestion["prompt"] == seat.prompt["id"] and suggestion["reasons"]
    assert " ".join([move["kind"], *move["tiles"]]) in seat.options
    assert ask(seat, earlier=["x"] * 13).status_code == 400


def test_the_coach_cannot_see_the_other_hands(start):
    swapped = {**A_PUNG_FOR_EAST, "S": QUIET["W"], "W": QUIET["S"], "draws": "4p 6p"}
    one, other = (
        ask(start(Stacked(wall))[2], suggest=True).json() for wall in (A_PUNG_FOR_EAST, swapped)
    )
    assert one["aims"] and one == other


def test_who_may_ask(start, gather, visit):
    assert "without the coach" in ask(start(strict=True)[2]).text
    _, ada, _ = gather()
    assert not ada.update["coach"] and "without the coach" in ask(ada).text
    assert "yet to begin" in ask(gather(coach=True, start=False)[1]).text
    server, ada, bo = gather(seeded(1), coach=True)
    assert ask(ada).json()["aims"] != ask(bo).json()["aims"]
    assert ask(visit(server).sit(ada.table)).status_code == 403


def test_the_review_finds_a_win_thrown_away(start, visit):
    server, device, seat = start(Stacked(EAST_HAS_WON))
    at = f"/api/tables/{seat.table}"
    assert "no such finished deal" in device.http.get(f"{at}/deals/1/review").text
    seat.play("discard 1p").play_until(server, "deal-over")
    nothing = {"deal": 1, "aims": [], "suggestion": None, "named": None}
    assert ask(seat, suggest=True).json() == nothing
    review = device.http.get(f"{at}/deals/1/review").json()
    (first,) = (mistake for mistake in review["mistakes"] if mistake["action"] == 0)
    assert (first["played"]["text"], first["better"]["kind"]) == ("discard 1 circle", "win")
    assert first["cost"] > 0 and first["reasons"]

    stranger, record = visit(server).http, device.http.get(f"{at}/record").content
    assert stranger.get(f"{at}/deals/1/review").status_code == 403
    assert stranger.post("/api/records/deals/1/review/0", content=record).json() == review
    assert stranger.post("/api/records/deals/1/review/1", content=record).json() != review
    assert stranger.post("/api/records/deals/1/review/4", content=record).status_code == 400


def test_another_player_can_start_once_the_host_has_gone(gather):
    _, ada, bo = gather(start=False)
    assert "Only the host" in bo.refused("start")
    goes_away(ada, bo)
    bo.do("start").until(lambda seat: "view" in seat.update)
    assert "Ada" in bo.chairs("name")
