"""Tiny runs of the recipes that make the expert's weights."""

import random
import runpy

import numpy as np
import pytest

from bench.fitting import australian, monster, monster_model, network, notes, table_models, weights
from bench.fitting.run import RecipeError, fit, recipe_of
from sparrow.bots.advice import view_for
from sparrow.bots.arena import play_out
from sparrow.bots.expert.australian import fitted
from sparrow.bots.expert.australian.evaluator import AustralianEvaluator
from sparrow.bots.expert.monster.fitted import LAYERS
from sparrow.bots.steady import Steady
from sparrow.rules.loading import load_rules
from tests.bots import networks

TINY = {
    "australian": {"table_deals": 2, "table_steps": 5, "rounds": 1, "deals": 2, "passes": 3},
    "monster": {"rounds": 2, "parts": 2, "positions": 20, "batch": 16, "batches": 10}
    | {"first_layer": 4, "second_layer": 4},
}
SHIPPED = {
    name: np.array(getattr(fitted, name)) for name in network.start(1, np.random.default_rng(0))
}


def in_turn(function, items):
    return list(map(function, items))


@pytest.mark.parametrize("game", TINY)
def test_a_recipe_gives_the_same_weights_however_it_is_run_and_they_play(game, tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    written = fit(game, TINY[game], one, one)
    assert fit(game, TINY[game], two, two, steps=1) is None
    assert fit(game, TINY[game], two, two, jobs=2).read_bytes() == written.read_bytes()
    with pytest.raises(RecipeError, match="another recipe"):
        fit(game, TINY[game] | {"seed": 2}, two, two)

    tables = {k: v for k, v in runpy.run_path(str(written)).items() if k.isupper()}
    assert tables.keys() == set(filter(str.isupper, vars(weights.TABLES[game].fitted)))
    assert tables["RECIPE"].items() >= (TINY[game] | {"seed": 1}).items()
    with weights.using(game, tables):
        figures = networks.in_play(game)
    assert np.isfinite(figures).all() and figures != networks.in_play(game)


@pytest.mark.parametrize("game", TINY)
def test_the_shipped_weights_were_made_by_todays_recipe(game):
    made_by = dict(weights.TABLES[game].fitted.RECIPE)
    assert made_by.pop("tools") and made_by == recipe_of(game, {})


@pytest.mark.parametrize("changes", [[], {"sead": 1}, {"rounds": 0}, {"seed": "1"}, {"rate": 2}])
def test_a_bad_recipe_is_refused(changes):
    with pytest.raises(RecipeError):
        recipe_of("monster", changes)


def test_the_australian_losses_fall():
    peeked = [notes.peek(1, number) for number in range(2)]
    found = table_models.fit(peeked, 10)
    losses = (table_models.logistic_loss, table_models.supply_loss, table_models.logistic_loss)
    for loss, each, first, second in zip(losses, found.values(), *peeked, strict=True):
        columns = [np.array(column, float) for column in zip(*first, *second, strict=True)]
        assert loss(each, *columns) < loss(0 * each, *columns)

    data = network.Positions([notes.play(1, number, forking=0.5) for number in range(2)])
    recipe = australian.RECIPE | {"passes": 10, "trust": 1}
    before = network.start(recipe["hidden"], np.random.default_rng(0))
    after = network.train(before, [data], recipe, np.random.default_rng(0))
    batch = (data, data.played, data.targets(after, 1), recipe["choice"])
    assert network.loss(after, *batch) < network.loss(before, *batch)


def test_a_fork_leaves_the_deal_alone_and_is_judged_by_where_each_discard_led():
    plain, forked = notes.play(1, 0), notes.play(1, 0, forking=1)
    assert forked.net == plain.net and len(forked.notes) == len(plain.notes)
    assert len(forked.forks) > 5

    def points(note):
        alone = network.Positions([notes.Noted([note], {}, 0, None, 0)])
        return note.floor + network.forward(SHIPPED, alone, alone.played)[0][0] * network.POINTS

    _, gaps = network.Positions([forked]).targets(SHIPPED, 0)
    for at, fork in forked.forks.items():
        later = [note for note in forked.notes[at + 1 :] if note.discarded]
        own = points(later[0]) if later else forked.points
        other = points(fork.later) if fork.later else fork.points
        floors = forked.notes[at].floor - fork.note.floor
        assert gaps[at] * network.POINTS + floors == pytest.approx(own - other, abs=1e-6)


def test_the_monster_loss_falls():
    recipe = monster.RECIPE | TINY["monster"]
    state = monster.start(recipe)
    (after, parts), _ = monster.step(recipe, state, 0, in_turn)
    assert all(monster.loss(after, *part) < monster.loss(state[0], *part) for part in parts)


def test_the_australian_trainer_does_the_experts_sums():
    noted, prospects = [], []

    class Watching(Steady):
        def choose(self, view):
            evaluator = AustralianEvaluator(view)
            if view.phase != "exchange":
                for option in filter(lambda option: option.after, evaluator.ranked()):
                    if note := notes.note_of(evaluator, option.after):
                        noted.append(note)
                        prospects.append(evaluator.prospect(option.after))
            return super().choose(view)

    for number in (28, 0):  # the first is a Goulash
        play_out(notes.deal_of(1, number), [Watching(), Steady(), Steady(), Steady()])
    dead_wait = {"hand": "11224466m 7p 88m EE N", "seen": "NNN"}
    Watching().choose(view_for(load_rules(), dead_wait))
    data = network.Positions([notes.Noted(noted, {}, 0, None, 0)])
    hopes, wholes, *_ = network.forward(SHIPPED, data, data.played)
    chances = 1 - 1 / wholes
    assert len(prospects) > 10
    assert hopes * network.POINTS == pytest.approx([each.hope for each in prospects], rel=1e-4)
    assert chances == pytest.approx([each.chance for each in prospects], rel=1e-4)


def test_the_australian_trainer_adds_up_the_forms_of_the_hand_that_won():
    evaluator = AustralianEvaluator(view_for(load_rules(), {"hand": "[999m] 22233m 56m E GdGd"}))
    note = notes.note_of(evaluator, evaluator.now)
    data = network.Positions([notes.Noted([note], {}, 0, "ordinary", 0)])
    _, whole, logit, with_plan, _ = network.forward(SHIPPED, data, data.played)
    (plan,) = [plan for plan in evaluator.plans(evaluator.now) if plan.id == "ordinary"]
    assert note.ids.count("ordinary") > 1 and with_plan == 1
    assert np.exp(logit) / whole == pytest.approx(plan.chance, rel=1e-4)


def test_the_monster_trainer_and_model_do_the_experts_sums():
    shipped = tuple(np.array(layer, np.float32).T for layer in LAYERS)
    for seed in range(10):
        row, expected = networks.monster(random.Random(seed))
        logs, more, theirs = monster.forward(shipped, np.array([row]))
        assert [*np.exp(logs[0]), *more, *theirs] == pytest.approx(expected, abs=1e-4)
        *chances, more, theirs = expected
        won = sum(chances[:2])
        assert monster_model.forecast(np.array(row), 2.0, shipped) == pytest.approx(
            [*chances, (2 + more) * won, theirs * (1 - won - chances[-1])], abs=1e-4
        )
