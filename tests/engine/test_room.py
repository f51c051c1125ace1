"""A game of endless drawn deals ends while its record can still be opened."""

import random

import pytest

from sparrow.engine import record
from sparrow.engine import record_size as room
from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.errors import IllegalActionError
from sparrow.rules.loading import load_preset, read_record

SMALL = 70_000


def drawn_out(most_deals):
    """Nobody ever calls or goes out."""
    game, rng = Game(load_preset("monster")), random.Random(1)
    while not game.over and len(game.deals) < most_deals:
        deal = game.next_deal(game.shuffle(rng))
        while not deal.result:
            seat, choices = next(iter(deal.asked.items()))
            game.act(seat, next(a for a in choices.sound if a.kind in ("discard", "pass")))
    return game


def shrink(monkeypatch):
    monkeypatch.setattr(room, "LARGEST_RECORD", SMALL)
    monkeypatch.setattr(room, "_SPARE", 5_000)
    monkeypatch.setattr(record, "LARGEST_RECORD", SMALL)


def test_it_ends_when_its_record_is_full(monkeypatch):
    shrink(monkeypatch)
    game = drawn_out(100)
    assert game.over and not game.needs_deal and game.standing.passes == 0
    with pytest.raises(IllegalActionError, match="over"):
        game.next_deal(game.shuffle(random.Random(0)))
    text = Record(game).to_json()
    assert 0.9 * SMALL < len(text) <= SMALL
    again = read_record(text).game
    assert again.over and len(again.deals) == len(game.deals)


def test_a_stored_game_that_went_on_longer_opens_whole(monkeypatch):
    text = Record(drawn_out(12)).to_json()
    monkeypatch.setattr(room, "LARGEST_RECORD", room._SPARE + 6_000)
    again = read_record(text).game
    assert again.over and len(again.deals) == 12
