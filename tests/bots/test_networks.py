"""The expert's networks are given the inputs that they were fitted to, in that order."""

import json

import pytest

from bench.fitting import weights
from sparrow.bots.expert.australian import fitted, odds
from sparrow.bots.expert.layer import Layer
from sparrow.bots.expert.monster import features
from sparrow.bots.expert.monster.fitted import LAYERS
from sparrow.bots.expert.weights import StaleWeightsError
from tests.bots import networks

GOLDEN = json.loads(networks.GOLDEN.read_text("utf-8"))


def test_a_layer_sums_its_inputs_and_refuses_too_few_or_too_many():
    layer = Layer([(1, -2, 0.5), (-3, 0.25, -1)])
    assert layer.sums([4, 1]) == pytest.approx([2.5, -12.75])
    assert layer.rectified([4, 1]) == pytest.approx([2.5, 0])
    for row in ([4], [4, 1, 1]):
        with pytest.raises(ValueError, match="same"):
            layer.sums(row)


def test_each_unit_has_a_weight_for_each_input_and_a_bias():
    assert {len(unit) for unit in fitted.HIDDEN} == {len(odds.INPUTS) + 1}
    assert {len(unit) for unit in fitted.OUTPUTS} == {len(odds.INPUTS) + 1 + len(fitted.HIDDEN)}
    width = len(features.INPUTS)
    for layer in LAYERS:
        assert {len(unit) for unit in layer} == {width + 1}
        width = len(layer)


@pytest.mark.parametrize("game", networks.NETWORKS)
def test_the_inputs_and_outputs_are_the_golden_ones(game):
    found = networks.measure(game)
    assert list(found) == [name for name in GOLDEN if name.startswith(game)]
    for name, values in found.items():
        assert values == pytest.approx(GOLDEN[name], abs=1e-5), name


@pytest.mark.parametrize("game", networks.NETWORKS)
def test_the_positions_would_show_any_input_lost_or_swapped(game):
    columns = [tuple(GOLDEN[f"{game} {name}"]) for name in networks.NETWORKS[game][1]]
    assert len(set(columns)) == len(columns)
    assert all(len(set(column)) > 1 for column in columns)


def test_the_table_models_give_the_golden_values_and_would_show_a_swap():
    found = networks.table_models()
    assert list(found) == [name for name in GOLDEN if name.startswith("table")]
    for name, values in found.items():
        assert values == pytest.approx(GOLDEN[name], abs=1e-5), name
    assert len(set(map(tuple, found.values()))) == len(found)
    assert all(len(set(values)) > 1 for values in found.values())


@pytest.mark.parametrize("game", networks.NETWORKS)
def test_weights_for_other_inputs_are_refused(game):
    names = weights.TABLES[game].NAMES
    for table, (first, second, *rest) in names.items():
        for other in ((second, first, *rest), (first, *rest), (first, second, *rest, "new")):
            stale = weights.using(game, {"NAMES": names | {table: other}})
            with stale, pytest.raises(StaleWeightsError, match=table):
                networks.in_play(game)


@pytest.mark.parametrize("game", networks.NETWORKS)
def test_a_table_that_is_a_weight_short_is_refused(game):
    def short(values):
        return (short(values[0]), *values[1:]) if isinstance(values[0], tuple) else values[1:]

    own = weights.TABLES[game]
    for table in filter(str.isupper, own.NAMES):
        stale = weights.using(game, {table: short(getattr(own.fitted, table))})
        with stale, pytest.raises(StaleWeightsError, match=table):
            networks.in_play(game)
