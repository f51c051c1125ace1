"""The Monster recipe: rounds of play against three steady bots, in `monster_model`.

After each round the network is corrected towards how each deal ended and towards its own later
forecasts (temporal-difference learning).
"""

from functools import cache, partial
from itertools import pairwise, product

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from bench.fitting import monster_model, weights
from bench.fitting.descent import descend
from bench.fitting.monster_model import DRAWN, ENDINGS, KINDS, MY_TAI, OUTPUTS, THEIR_TAI
from sparrow.bots.expert.monster.evaluator import tai_table
from sparrow.bots.expert.monster.features import INPUTS, key_of
from sparrow.rules.loading import load_rules

RECIPE = {
    "seed": 1,
    "rounds": 300,
    "parts": 8,  # of a round, each with its own seed, for the jobs to share
    "positions": 4096,  # in a part
    "remembered": 8,  # rounds
    "first_layer": 64,
    "second_layer": 32,
    "batch": 512,
    "batches": 160,  # after each round
    "rate": 0.0015,
    "exploring": 0.2,  # but not in each tenth round, which shows how well it plays
}
TOOLS = f"{weights.LIBRARIES}, {monster_model.COMPILER}"
TAI_WEIGHT = 0.3


def forward(network, rows):
    """The log of each ending's chance, and the two figures for Tai."""
    for layer in network:
        out = anp.dot(rows, layer[:-1]) + layer[-1]
        rows = anp.maximum(out, 0)
    scores = out[:, :ENDINGS] - getval(out)[:, :ENDINGS].max(axis=1, keepdims=True)
    logs = scores - anp.log(anp.sum(anp.exp(scores), axis=1, keepdims=True))
    return logs, out[:, MY_TAI], out[:, THEIR_TAI]


def loss(network, rows, bases, targets):
    """Log loss, and but for a constant the squared error in Tai, weighted by the win's chance."""
    logs, more, theirs = forward(network, rows)
    won, mine = targets[:, :2].sum(axis=1), bases + more
    lost = 1 - won - targets[:, DRAWN]
    errors = mine * (won * mine / 2 - targets[:, MY_TAI])
    errors = errors + theirs * (lost * theirs / 2 - targets[:, THEIR_TAI])
    return TAI_WEIGHT * anp.sum(errors) - anp.sum(targets[:, :ENDINGS] * logs)


@cache
def preset():
    """The copies of each kind, and the Tai of any three sets, as arrays."""
    rules = load_rules("monster")
    tai = np.zeros(key_of(KINDS, 0, 0), np.int64)
    for sets in product(range(KINDS), repeat=3):
        tai[key_of(*sets)] = tai_table(rules)[key_of(*sets)]
    return np.array([rules.tiles.copies[kind] for kind in rules.tiles.kinds]), tai


def start(recipe):
    rng = np.random.default_rng(recipe["seed"])
    widths = (len(INPUTS), recipe["first_layer"], recipe["second_layer"], OUTPUTS)
    return _single(rng.normal(0, a**-0.5, (a + 1, b)) for a, b in pairwise(widths)), []


def steps(recipe):
    return recipe["rounds"]


def tables(state):
    return {"LAYERS": weights.plain([layer.T for layer in state[0]])}


def step(recipe, state, number, share):
    (network, parts), rng = state, np.random.default_rng([recipe["seed"], number + 1])
    exploring = 0.0 if number % 10 == 9 else float(recipe["exploring"])
    seeds = rng.integers(2**31, size=recipe["parts"]).tolist()
    played = share(partial(_practise, recipe["positions"], network, exploring), seeds)
    parts = [*parts, *(part for part, _ in played)][-recipe["remembered"] * recipe["parts"] :]
    memory = [np.concatenate(column) for column in zip(*parts, strict=True)]
    picks = rng.integers(len(memory[0]), size=(recipe["batches"], recipe["batch"]))
    batches = [[column[picked] for column in memory] for picked in picks]
    rate = recipe["rate"] * (1 - number / recipe["rounds"]) ** 2
    network = _single(descend(loss, network, batches, rate))
    points = np.mean([points for _, points in played])
    return (network, parts), f"{points:+.0f} points a deal{', exploring' * bool(exploring)}"


def _practise(positions, network, exploring, seed):
    part = [np.zeros((positions, *shape), np.float32) for shape in ((len(INPUTS),), (), (OUTPUTS,))]
    return part, monster_model.practise(*part, *preset(), network, exploring, seed)


def _single(layers):
    """The compiled model works in single precision."""
    return tuple(layer.astype(np.float32) for layer in layers)
