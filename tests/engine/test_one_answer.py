"""One engine, one answer: in every process, at the table and in the scorer."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from sparrow.bots.steady import Steady
from sparrow.engine.actions import WIN
from sparrow.engine.game import Game
from sparrow.engine.state import SEATS, Claims, Standing, Turn
from sparrow.rules import answers
from sparrow.rules.loading import load_rules
from tests.engine.playthrough import SHOWN, playthrough

HERE = Path(__file__).parent
EVERYTHING = """
import json, pathlib
from sparrow.bots.advice import advise
from sparrow.rules import answers
from sparrow.rules.loading import load_rules
from tests.engine.playthrough import SHOWN, playthrough

for name in SHOWN:
    print(playthrough(name), load_rules(name).wall_tiles(), load_rules(name).to_data())
for name in ("score-australian", "score-monster", "advise"):
    for line in pathlib.Path(f"tests/cases/{name}.jsonl").read_text("utf-8").splitlines()[::2]:
        case = json.loads(line)
        if "error" not in case.pop("expect"):
            case.pop("name", None)
            ask = advise if name == "advise" else answers.score
            print(ask(load_rules(case.pop("rules", "australian")), case))
"""


@pytest.mark.parametrize("name", SHOWN)
def test_the_golden_playthrough(name):
    assert playthrough(name) == (HERE / f"golden/{name}.txt").read_text("utf-8")


def test_play_scores_and_advice_are_the_same_under_any_hash_seed():
    def output(seed):
        env = os.environ | {"PYTHONHASHSEED": seed, "PYTHONUTF8": "1"}
        command = [sys.executable, "-c", EVERYTHING]
        return subprocess.check_output(command, cwd=HERE.parents[1], env=env).splitlines()

    first = output("1")
    assert len(first) > 500 and first == output("2") == output("3")


@pytest.mark.parametrize("goulash", [False, True])
def test_the_table_and_the_scorer_agree(goulash):
    rules, compared = load_rules("australian"), 0
    for seed in range(30):
        game = Game(rules, start=Standing(passes=seed % 16, goulash=goulash))
        deal = game.next_deal(game.shuffle(random.Random(seed)))
        while not deal.result:
            view = game.view(next(iter(deal.asked)))
            game.act(view.seat, Steady().choose(view))
        result = deal.result
        for seat in SEATS if result.ending == "win" else ():
            request = {
                "hand": str(result.hands[seat]),
                "seat": deal.winds[seat],
                "round": deal.round_wind,
                "goulash": goulash,
                "first_discard_set": deal.players[seat].first_discard_set,
            }
            if seat == result.seat:
                source = view.offer.source if view.offer else view.source
                request |= {"win": result.tile, "from": source, "last": not view.wall}
            assert answers.score(rules, request)["score"] == result.scores[seat].value, request
            compared += 1
    assert compared >= 60


@pytest.mark.parametrize(
    ("name", "goulash"), [("australian", False), ("australian", True), ("monster", False)]
)
def test_going_out_is_offered_just_when_the_scorer_finds_a_win(name, goulash):
    """The table skips most searches, by what it remembers of each hand's waits."""
    rules, wins = load_rules(name), 0
    for seed in range(3):
        game = Game(rules, start=Standing(goulash=goulash))
        deal = game.next_deal(game.shuffle(random.Random(seed)))
        while not deal.result:
            for seat, request in chances_to_go_out(deal):
                offered = WIN in game.view(seat).options
                assert offered == rules.judge(request).wins, request
                wins += offered
            if deal.can_step:
                deal.step()
            else:
                seat = next(iter(deal.asked))
                deal.act(seat, anything_but_a_win(game.view(seat)))
    assert wins >= 3


def chances_to_go_out(deal):
    """Each seat that could try to go out now, with the `score` request for its hand."""
    phase, hands = deal.phase, {}
    if isinstance(phase, Turn) and phase.drawn:
        tile, hands = phase.drawn, {phase.seat: deal.players[phase.seat].hand()}
    elif isinstance(phase, Claims) and not phase.answers and phase.tile != "J":
        tile = phase.tile
        hands = {seat: deal.players[seat].hand(tile) for seat in SEATS if seat != phase.seat}
    for seat, hand in hands.items():
        request = {"hand": str(hand), "win": tile, "seat": deal.winds[seat]}
        request |= {"from": phase.source, "last": not deal.wall_left}
        if deal.rules.game == "monster" and isinstance(phase, Claims):
            request["from"] = "discard"
        yield seat, request | ({"goulash": True} if deal.goulash else {})


def anything_but_a_win(view):
    """Kongs and swaps come first, since they change a hand without a discard."""
    rest = tuple(action for action in view.options if action != WIN)
    rare = [action for action in rest if "kong" in action.kind or action.kind == "swap"]
    choice = rare[0] if rare else Steady().choose(view)
    return rest[-1] if choice == WIN else choice
