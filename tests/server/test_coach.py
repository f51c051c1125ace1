"""What tests/app/test_coach.py leaves to a real server and its database."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from sparrow.app import rate_limits
from sparrow.app.rate_limits import Rate
from sparrow.app.tables import bot_moves
from sparrow.bots import coach, levels
from sparrow.bots.steady import Steady
from sparrow.server import executors
from tests.support.chance import Stacked
from tests.support.coaching import ask, follow_advice, mistakes_at
from tests.support.known_walls import A_PUNG_FOR_EAST


def test_too_many_questions_are_refused(start, monkeypatch):
    monkeypatch.setattr(rate_limits, "ADVICE", Rate(2, 0))
    _, _, seat = start()
    assert [ask(seat).status_code for _ in range(3)] == [200, 200, 429]
    monkeypatch.setitem(executors.QUEUES, "coach", executors.WorkQueue("The coach", 0))
    assert "coach is busy" in ask(start()[2]).text


def test_a_claim_window_does_not_wait_for_a_slow_bot(start, monkeypatch):
    finish, finished = threading.Event(), threading.Event()

    class Slow(Steady):
        def choose(self, view):
            finish.wait(30)
            finished.set()
            return super().choose(view)

    monkeypatch.setitem(levels.LEVELS, "expert", lambda _: Slow())
    monkeypatch.setattr(bot_moves, "_TIME_LIMIT", 60)
    wall = {"E": "S", "S": "111p 222p 333p 777p S"}
    server, _, seat = start(Stacked(wall), bots=["expert"] * 3, speed="fast")
    try:
        seat.play("discard S")
        assert not finished.is_set() and seat.view["result"]["seat"] == 1
    finally:
        finish.set()
        asyncio.run(executors.QUEUES["bots"].run(int))
    assert server.state(seat.table).levels[1] == "expert"


@pytest.mark.parametrize(
    ("rules", "pinned"), [("australian", "knitting"), ("monster", "vampire+mummy+witch")]
)
def test_the_review_never_faults_advice_for_a_pinned_hand(serve, visit, monkeypatch, rules, pinned):
    monkeypatch.setattr(rate_limits, "ADVICE", Rate(1000, 0))
    server = serve(Stacked())
    device = visit(server)
    seat = device.sit(device.open(rules)).wait()
    moves = follow_advice(seat, pinned)
    server.chance = Stacked()
    server.restart()
    assert len(server.sql("SELECT * FROM pins")) == len(moves) and mistakes_at(seat) == []

    again = device.sit(device.open(rules)).wait().play(*moves)
    assert again.view["result"] and again.view["hand"] == seat.view["hand"]
    assert mistakes_at(again)


def test_only_a_real_pin_at_a_decision_is_kept_and_nobody_else_can_tell(gather):
    server, *seats = gather(Stacked(A_PUNG_FOR_EAST), coach=True)
    for seat in seats:
        seat.settle()
    east, other = sorted(seats, key=lambda seat: not seat.prompt)
    log, heard = server.log(east.table), len(other.heard)
    for pinned in ("knitting", "knitting", "no such hand", "", None):
        assert ask(east, pinned=pinned).is_success
    assert ask(other, pinned="windy-chows").is_success
    assert server.sql("SELECT * FROM pins") == [(east.table, 1, east.you, 0, "knitting")]
    assert server.log(east.table) == log and len(other.settle().heard) == heard


def test_advice_is_given_though_its_pin_cannot_be_stored(start, monkeypatch):
    monkeypatch.setattr("sparrow.server.storage.database._LOCK_WAIT", 0.05)
    server, _, seat = start(Stacked(A_PUNG_FOR_EAST))
    with closing(sqlite3.connect(server.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        advice = ask(seat, pinned="knitting", suggest=True).json()
    assert advice["suggestion"] and server.sql("SELECT * FROM pins") == []
    assert ask(seat, pinned="knitting", suggest=True).json() == advice
    assert len(server.sql("SELECT * FROM pins")) == 1


def test_play_goes_on_while_the_coach_thinks(start, monkeypatch):
    begun, finish = threading.Event(), threading.Event()
    monkeypatch.setattr(
        coach.Appraisal, "cards", lambda *_: begun.set() or (finish.wait(30) and [])
    )
    _, _, seat = start(Stacked(A_PUNG_FOR_EAST), bots=["expert", "novice"])
    asking = threading.Thread(target=ask, args=(seat,))
    asking.start()
    try:
        assert begun.wait(30)
        seat.play("discard S")
        assert asking.is_alive()
    finally:
        finish.set()
        asking.join()
