"""What tests/app/test_play.py leaves to a real server and its database."""

from sparrow.app.tables import bot_moves
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST


def test_slow_bots_play_the_same_game_from_a_thread(start, monkeypatch):
    quick = start(Stacked(A_PUNG_FOR_EAST))[2].play("discard S", "pass")
    monkeypatch.setattr(bot_moves, "_QUICK_BOTS", ())
    assert start(Stacked(A_PUNG_FOR_EAST))[2].play("discard S", "pass").heard == quick.heard
