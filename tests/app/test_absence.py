"""Being away, moving to another device, the timer, and a table spread over two servers."""

import pytest

from sparrow.app.tables import codes, presence, timer
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON, NORTH, WEST
from tests.support.party import answer, asked, goes_away

A_PUNG_FOR_SOUTH = {"E": "9p", "S": "123456m 99p WW NN E", "W": WEST, "N": NORTH}
A_WIN_FOR_SOUTH = {"E": "9p", "S": "111p 222p 333p 777p 9p"}


def moved(seat, device):
    move = seat.device.http.post(f"/api/tables/{seat.table}/move").json()
    return move, device.http.post("/api/join", json={"code": move["code"]})


def test_a_second_tab_works_alongside_the_first(gather):
    _, ada, bo = gather(Stacked(EAST_HAS_WON))
    tab = ada.device.sit(ada.table).settle()
    ada.socket.close()
    answer(tab, "win")
    assert not any(
        chair["away"] for each in bo.settle().heard for chair in each["company"]["chairs"]
    )


def test_a_bot_minds_the_hosts_seat_until_she_is_back(gather):
    _, ada, bo = gather(Stacked(A_PUNG_FOR_EAST))
    goes_away(ada, bo)
    assert bo.view["turn"] == 0
    asked(bo.do("mind", seat=0))
    assert bo.chairs("minded")[0] and any("Ada discards" in text for text in bo.said)
    back = ada.device.sit(ada.table)
    back.next()
    assert back.you == 0 and not back.chairs("minded")[0] and not back.chairs("away")[0]
    assert bo.settle().said[-1] == "Ada is back."


def test_someone_back_during_a_claim_is_asked_in_place_of_the_bot(gather, monkeypatch):
    monkeypatch.setattr(presence, "GRACE", 0)
    _, ada, bo = gather(Stacked(A_PUNG_FOR_SOUTH), pace=1000)
    answer(ada, "discard 9p")
    prompt = asked(bo).prompt
    goes_away(bo, ada)
    ada.do("mind", seat=1)
    assert bo.device.sit(bo.table).settle().prompt == prompt


def test_a_restart_leads_back_to_the_same_prompts(gather):
    server, ada, bo = gather(Stacked({}, goulash=True))
    answer(ada, "exchange " + " ".join(ada.prompt["choose_from"][:3]))
    server.restart()
    for seat in (ada, bo):
        back = seat.device.sit(seat.table).settle()
        assert (back.view, back.prompt) == (seat.view, seat.prompt)


def test_a_solo_game_moves_too_and_a_late_secret_does_not(start, visit, monkeypatch):
    server, _, seat = start(Stacked(EAST_HAS_WON))
    tablet = visit(server)
    with monkeypatch.context() as patch:
        patch.setattr(codes, "MOVE_CODE_LASTS", 0)
        assert moved(seat, tablet)[1].status_code == 400
    assert moved(seat, tablet)[1].is_success
    assert "moved" in seat.receive("refusal")["message"]
    assert tablet.sit(seat.table).wait().view == seat.view


def test_a_lost_seat_is_given_back_in_the_open_and_can_be_reclaimed(gather, visit):
    server, ada, bo, cy = gather(Stacked(EAST_HAS_WON), people=3)
    goes_away(ada, bo)
    new = visit(server).sit(ada.table).do("sit", name="", seat=0)
    assert new.company["requests"][0]["deciders"] == [1, 2]
    bo.do("consent", request=1, agree=True)
    assert new.settle().view["hand"] == []
    cy.do("consent", request=1, agree=True)
    assert new.settle().view["hand"] == ada.view["hand"]
    old = ada.device.sit(ada.table).settle()
    assert "as agreed by Bo and Cy" in old.company["notices"][0] and old.company["reclaim"] == 0
    assert old.do("sit", name="", seat=0).you == 0
    assert (new.settle().you, new.company["reclaim"]) == (None, None)
    assert "another seat" in new.refused("sit", name="Eve", seat=3)


def test_the_timer_throws_the_drawn_tile_and_passes(gather, monkeypatch):
    monkeypatch.setattr(timer, "SECOND", 0.06)
    _, ada, bo = gather(Stacked({**A_PUNG_FOR_SOUTH, "draws": "4p"}), timer=5)
    answer(ada, "discard 9p")
    ada.until(lambda seat: "Bo discards 4 circles." in seat.said)
    assert sum("time ran out" in text for text in bo.settle().said) >= 2
    assert not ada.view["seats"][1]["melds"] and not any("time" in text for text in ada.said)


@pytest.mark.parametrize(("wall", "winner"), [(EAST_HAS_WON, 0), (A_WIN_FOR_SOUTH, 1)])
def test_the_timer_takes_a_win(gather, monkeypatch, wall, winner):
    monkeypatch.setattr(timer, "SECOND", 0.06)
    _, ada, _ = gather(Stacked(wall), timer=5)
    if winner:
        answer(ada, "discard 9p")
    ada.until(lambda seat: seat.view["result"])
    assert (ada.view["result"]["seat"], ada.update["seconds_left"]) == (winner, None)
