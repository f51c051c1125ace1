"""The Australian recipe: models of the table from steady bots' play, then rounds of self-play.

In a round the expert plays three steady bots, one deal in eight a Goulash. Each position that it
leaves is noted with how the deal ended. At some discards the deal forks, to see where another would
have led with the same wall. The network is then fitted to the last few rounds' notes.
"""

import statistics
from functools import partial

import numpy as np

from bench.fitting import network, notes, table_models, weights
from sparrow.bots.expert.australian.tables import NAMES

RECIPE = {
    "seed": 1,
    "table_deals": 2400,
    "table_steps": 150,  # at each of three rates
    "rounds": 6,
    "deals": 1000,  # in the first round, and so many more in each one after
    "forking": 0.6,  # the share of discards
    "remembered": 4,  # rounds
    "hidden": 32,
    "passes": 10,
    "batch": 512,
    "rate": 0.006,
    "decay": 0.002,
    "trust": 0.45,  # the part of a position's target that comes from later than the next position
    "choice": 8,  # the weight of the difference between two discards, beside a position's own hope
}
TOOLS = weights.LIBRARIES


def start(recipe):
    blank = {name: np.zeros(len(NAMES[name])) for name in ("SUPPLY", "RISK", "DRAW")}
    return blank | network.start(recipe["hidden"], np.random.default_rng(recipe["seed"])), []


def steps(recipe):
    return 1 + recipe["rounds"]


def tables(state):
    return {name: weights.plain(values) for name, values in sorted(state[0].items())}


def step(recipe, state, number, share):
    (found, rounds), seed = state, f"{recipe['seed']} {number}"
    if number == 0:
        peeked = share(partial(_by, tables(state), notes.peek, seed), range(recipe["table_deals"]))
        found = found | table_models.fit(peeked, recipe["table_steps"])
        return (found, rounds), "fitted the models of the table"
    play = partial(notes.play, forking=recipe["forking"])
    played = share(partial(_by, tables(state), play, seed), range(recipe["deals"] * number))
    played = list(filter(None, played))
    rounds = [*rounds, network.Positions(played)][-recipe["remembered"] :]
    rng = np.random.default_rng([recipe["seed"], number])
    found = found | network.train(found, rounds, recipe, rng)
    points = statistics.mean(deal.net for deal in played)
    return (found, rounds), f"{points:+.0f} points a deal over {len(played):,}, before this fit"


def _by(tables, play, seed, number):
    with weights.using("australian", tables):
        return play(seed, number)
