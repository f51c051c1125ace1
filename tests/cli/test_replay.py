import json
import random

import pytest

from sparrow.bots.arena import play_out
from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.rules.loading import load_rules
from tests.cli.running import sparrow

NAMES = ("[bold]East", "Bot 1", "Bot 2", "Bot 3")


@pytest.fixture(params=["australian", "monster"])
def game(request):
    game, rng = Game(load_rules(request.param), rounds=1), random.Random(1)
    while not game.over:
        play_out(game.next_deal(game.shuffle(rng)), [Steady()] * 4)
    return game


def test_a_record_is_checked_and_shown(game, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(Record(game, NAMES).to_json(), "utf-8-sig")
    assert sparrow("replay", file, "--json").json["totals"] == list(game.totals)
    shown = sparrow("replay", file, "--moves").out
    assert f"Deal {len(game.deals)}" in shown and "Final standings" in shown
    assert "[bold]East" in shown and "discard" in shown


def test_an_illegal_move_is_pointed_out(game):
    data = json.loads(Record(game).to_json())
    data["deals"][1]["actions"][0] = "N win"
    ran = sparrow("replay", "-", stdin=json.dumps(data).encode())
    assert ran.status == 2 and "Deal 2, action 1: North" in ran.err
