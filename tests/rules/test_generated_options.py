"""The contract holds, and the coach and the scorer agree with play, under options drawn by lot."""

import random

import pytest

from sparrow.bots import coach
from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.engine.state import SEATS, Standing
from sparrow.rules.loading import PRESETS
from sparrow.rules.questionnaire import Questionnaire
from tests.support.contract import Effort, play_game
from tests.support.house import generated

CASES = [(preset, seed) for preset in PRESETS for seed in range(6)]


@pytest.mark.parametrize(("preset", "seed"), CASES)
def test_the_contract_holds(preset, seed):
    rules = generated(preset, random.Random(f"{preset} {seed}"))
    for turn, (players, deals) in enumerate((("steady", 3), ("random", 1), ("expert", 1)), seed):
        seen = play_game(
            rules,
            players,
            seed,
            strict=rules.can_be_strict and turn % 3 == 0,
            goulash=rules.has_goulash and turn % 2 == 0,
            effort=Effort(choices=0.005),
            most_deals=deals,
        )
        assert seen["deals"] and seen["records replayed"]


@pytest.mark.parametrize(("preset", "seed"), CASES)
def test_the_coach_and_the_scorer_follow_the_rules(preset, seed):
    rng = random.Random(f"{preset} {seed}")
    rules = generated(preset, rng)
    goulash = rules.has_goulash and seed % 2 == 0
    game = Game(rules, 1, start=Standing(goulash=goulash))
    deal = game.next_deal(game.shuffle(rng))
    while not deal.result:
        view = game.view(next(iter(deal.asked)))
        if len(deal.actions) % 12 == 0:
            assert coach.suggest(view).action in view.options
            for aim in coach.aims(view):
                assert rules.game == "monster" or aim.id in rules.hand_names
                assert 0 <= aim.chance <= 1
        game.act(view.seat, Steady().choose(view))
    for seat in SEATS:
        questionnaire = Questionnaire(rules, deal.result.hands[seat], deal.goulash)
        answers = {"seat": deal.winds[seat], "round": deal.round_wind}
        answers["first_discard_set"] = deal.players[seat].first_discard_set
        verdict = questionnaire.score(answers).verdict
        if deal.result.ending == "win" and seat != deal.result.seat:
            assert verdict.score.value == deal.result.scores[seat].value
