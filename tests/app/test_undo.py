"""Taking moves back."""

import pytest

from sparrow.app.table_log.entries import Undone
from sparrow.errors import IllegalActionError
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON
from tests.support.seat import steady_move


def position(seat):
    view = {key: value for key, value in seat.view.items() if key not in ("undo", "practice")}
    return view, seat.prompt["options"], seat.prompt["choose_from"]


class WithAFriend(Stacked):
    def seat(self, rules, people):
        return super().seat(rules, [*people, people[0].model_copy(update={"device": "another"})])


@pytest.mark.parametrize(
    ("rules", "chance", "choices"),
    [
        ("australian", seeded(1), {"strict": True}),
        ("australian", Stacked(goulash=True, stake=100, dealer=0), {}),
        ("monster", seeded(22), {}),
    ],
    ids=["strict", "goulash", "monster"],
)
def test_undo_goes_back_through_every_decision_of_a_deal(start, rules, chance, choices):
    server, _, seat = start(chance, rules, **choices)
    assert seat.view["undo"] is None
    positions, ids = [], []
    while not seat.view["result"]:
        positions.append(position(seat))
        ids.append(seat.prompt["id"])
        move = steady_move(server.state(seat.table), seat.view["you"])
        seat.play(move if move in seat.options or seat.prompt["choose"] else move.split()[0])
    assert len(positions) > 2 and not seat.view["practice"]
    for before in reversed(positions):
        assert position(seat.undo().wait()) == before
        ids.append(seat.prompt["id"])
    assert len(set(ids)) == len(ids)
    assert seat.view["undo"] is None and seat.view["practice"]


def test_an_undo_is_added_to_the_log_and_outlives_a_restart(start):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    log = server.log(seat.play("discard S").table)
    seat.undo().wait()
    assert seat.said[-1].startswith("You take back your discard of South")
    assert server.log(seat.table) == [*log, (len(log), '{"type":"undone","seat":0}')]
    server.restart()
    again = device.sit(seat.table).wait()
    assert (again.view, again.prompt) == (seat.view, seat.prompt)
    assert device.http.get("/api/tables").json()[0]["practice"]
    assert device.http.get(f"/api/tables/{seat.table}/record").json()["practice"]


def test_a_repeated_undo_and_an_answer_from_before_it_do_nothing(start):
    server, _, seat = start(Stacked(A_PUNG_FOR_EAST))
    claim = seat.play("discard S").prompt["id"]
    decision = seat.play("pass").view["undo"]
    length = len(server.log(seat.table))
    seat.undo(decision).undo(decision).wait()
    seat.send("pung 5p 5p 5p", claim)
    assert seat.set_speed("slow")["view"]["offer"]["tile"] == "5p"
    assert len(server.log(seat.table)) == length + 2


def test_undo_need_not_wait_for_the_bots(start):
    _, _, seat = start(Stacked(A_PUNG_FOR_EAST), pace=1000)
    seat.send("discard S")
    assert seat.receive()["prompt"] is None
    assert "discard S" in seat.undo().wait().options


def test_undo_stops_at_the_start_of_the_deal(start):
    server, _, seat = start(Stacked(EAST_HAS_WON, A_PUNG_FOR_EAST))
    assert seat.play("win", "next-deal").view["undo"] is None
    with pytest.raises(IllegalActionError):
        server.state(seat.table).after([Undone(seat=0)])


def test_there_is_no_undo_with_another_person_at_the_table(start):
    _, _, seat = start(WithAFriend(A_PUNG_FOR_EAST), pace=1000)
    seat.send("discard S")
    assert seat.receive()["view"]["undo"] is None
    assert "only in a game against bots" in seat.undo("1.1.0").receive("refusal")["message"]


def test_the_move_to_be_taken_back_is_named_beforehand(start):
    _, _, seat = start(Stacked(A_PUNG_FOR_EAST))
    assert seat.view["undo_move"] is None
    assert seat.play("discard S").view["undo_move"].startswith("discard of South")
    assert seat.play("pung 5p 5p 5p").view["undo_move"] == "Pung of 5 circles"
    assert seat.undo().wait().said[-1] == "You take back your Pung of 5 circles."
