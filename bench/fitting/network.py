"""The expert's Australian sums over many positions at once, and their fit to noted deals.

It mirrors `AustralianEvaluator._weigh` and `odds.odds_of`.
"""

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from bench.fitting.descent import descend
from sparrow.bots.expert.australian.tables import NAMES

POINTS = 1000  # the unit of the sums
LUCK = 0.3  # in that unit: the hope below which errors count for no more
ODDS_WEIGHT = 0.3  # of the coach's chances in the loss, beside the hopes
INPUTS, RIVALS = len(NAMES["HIDDEN"]) - 1, len(NAMES["RIVAL"])
CHUNK = 2000  # positions worked out at once


class Positions:
    """Noted deals as arrays. A position's plans are a run of rows.

    The positions that were played come first, and then those of the forks.
    """

    def __init__(self, deals):
        notes = [note for deal in deals for note in deal.notes]
        self.played = np.arange(len(notes))
        self.ends = np.array([deal.points for deal in deals for _ in deal.notes]) / POINTS
        self.to_go = np.array([n for deal in deals for n in range(len(deal.notes))[::-1]])
        self.won = np.array([deal.won is not None for deal in deals for _ in deal.notes])
        won_with = [key == deal.won for deal in deals for note in deal.notes for key in note.ids]

        # For a position with a fork: the other discard's position, and what each then led to.
        self.twins = np.full(len(notes), -1)
        self.later = np.full((len(notes), 2), -1)  # a position, or the end of the deal
        self.twin_ends = np.zeros(len(notes))
        first = 0
        for deal in deals:
            for at, fork in deal.forks.items():
                turns = [n for n, note in enumerate(deal.notes) if n > at and note.discarded]
                self.twins[first + at], self.twin_ends[first + at] = (
                    len(notes),
                    fork.points / POINTS,
                )
                self.later[first + at] = (
                    first + turns[0] if turns else -1,
                    len(notes) + 1 if fork.later else -1,
                )
                notes += filter(None, (fork.note, fork.later))
            first += len(deal.notes)

        self.sizes = np.array([len(note.ids) for note in notes])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.rows = np.concatenate([note.rows for note in notes])
        self.won_with = np.pad(won_with, (0, len(self.rows) - len(won_with)))
        self.clocks = np.array([note.clock for note in notes])
        self.floors = np.array([note.floor for note in notes]) / POINTS
        self.others = np.array([note.other for note in notes]) / POINTS

    def targets(self, weights, trust):
        """For each position played: its hope, and how far that is above its twin's.

        Each is judged partly by the next ones, which takes out much of the luck. Twins go on with
        the same wall, which takes out most of the rest.
        """
        chunks = np.array_split(np.arange(len(self.sizes)), len(self.sizes) // CHUNK + 1)
        points = self.floors + np.concatenate([forward(weights, self, at)[0] for at in chunks])
        found = self.ends.copy()
        for to_go in range(1, self.to_go.max() + 1):
            at = np.flatnonzero(self.to_go == to_go)
            found[at] = trust * found[at + 1] + (1 - trust) * points[at + 1]
        ends = np.column_stack([self.ends, self.twin_ends])
        own, other = np.where(self.later < 0, ends, points[self.later]).T
        floors = self.floors[self.played]
        return found - floors, own - other - (floors - self.floors[self.twins])


def start(hidden, rng):
    """Weights that give the race's own odds."""
    outputs = np.zeros((3, hidden + INPUTS + 1))
    win, ready = (hidden + NAMES["OUTPUTS"].index(name) for name in ("race_win", "race_ready"))
    outputs[0, win] = outputs[1, ready] = outputs[2, win] = 3
    clock = np.zeros((3, len(NAMES["CLOCK"])))
    clock[:, NAMES["CLOCK"].index("bias")] = -4, -4, 0
    units = rng.normal(0, INPUTS**-0.5, (hidden, INPUTS + 1))
    return {
        "HIDDEN": units,
        "OUTPUTS": outputs,
        "CLOCK": clock,
        "RIVAL": np.zeros(RIVALS),
        "FOLLOWING": np.array(0.5),
    }


def forward(weights, data, at):
    """For each position: its hope, and the odds of going out with each plan and with any other."""
    sizes = data.sizes[at]
    starts, owner = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(at)), sizes)
    places = data.starts[at][owner] + np.arange(len(owner)) - starts[owner]
    rows = data.rows[places].astype(float)
    inputs, rivals, rest = np.hsplit(rows, [INPUTS + 1, INPUTS + 1 + RIVALS])
    win, ready, sure, live = rest.T

    units = len(weights["HIDDEN"])
    hidden = _rectify(anp.dot(inputs, weights["HIDDEN"].T))
    outputs = weights["OUTPUTS"].T
    out = anp.dot(hidden, outputs[:units]) + anp.dot(inputs, outputs[units:])
    by_clock = anp.dot(data.clocks[at], weights["CLOCK"].T)

    worths = (_chance(out[:, 0]) * win + _chance(out[:, 1]) * ready + sure) / POINTS + 1e-9
    other, power = _chance(by_clock[:, 0]) * data.others[at] + 1e-9, 1 + anp.exp(by_clock[:, 2])
    powers = anp.exp(anp.log(worths) * power[owner] + anp.dot(rivals, weights["RIVAL"]))
    total = _run_sums(powers, starts, owner) + other**power

    # The coach's chances follow the worths, and must not bend them.
    standing = np.log(getval(powers) / getval(total)[owner] + 1e-30)
    logits = anp.minimum(out[:, 2], 20) + weights["FOLLOWING"] * standing + np.log(live + 1e-30)
    whole = 1 + _run_sums(anp.exp(logits), starts, owner) + anp.exp(by_clock[:, 1])
    taken = data.won_with[places] * (live > 0)
    with_plan = _run_sums(taken * 1.0, starts, owner) > 0
    # A hand may have several plans, one for each of its forms.
    plan_logit = anp.log(_run_sums(anp.exp(logits) * taken, starts, owner) + ~with_plan + 1e-30)
    return total ** (1 / power), whole, plan_logit, with_plan * 1.0, by_clock[:, 1]


def loss(weights, data, at, targets, choice):
    """Luck grows with the hope, so errors in small hopes count for more: Poisson's loss."""
    levels, gaps = targets
    forked = np.flatnonzero(data.twins[at] >= 0)
    both, *odds = forward(weights, data, np.concatenate([at, data.twins[at[forked]]]))
    hopes, (whole, plan_logit, with_plan, other_logit) = (
        both[: len(at)],
        (x[: len(at)] for x in odds),
    )
    surprise = anp.log(whole) - plan_logit - other_logit * (data.won[at] - with_plan)
    errors = hopes[forked] - both[len(at) :] - gaps[at[forked]]
    return (
        anp.sum(hopes - (levels[at] + LUCK) * anp.log(hopes + LUCK) + ODDS_WEIGHT * surprise)
        + choice * anp.sum(errors**2 / (getval(hopes)[forked] + LUCK)) / 2
    )


def train(weights, rounds, recipe, rng):
    """Go on from these weights, drawing them back towards the race's own odds as they learn."""
    first = start(recipe["hidden"], rng)
    weights, home = (
        {name: weights[name] for name in first},
        {"HIDDEN": 0, "OUTPUTS": first["OUTPUTS"]},
    )

    def held_back(weights, *batch):
        strain = sum(anp.sum((weights[name] - to) ** 2) for name, to in home.items())
        return loss(weights, *batch, recipe["choice"]) + recipe["decay"] * strain

    for done in range(recipe["passes"]):
        batches = []
        for data in rounds:
            targets, count = data.targets(weights, recipe["trust"]), len(data.played)
            parts = np.array_split(rng.permutation(count), -(-count // recipe["batch"]))
            batches += [(data, at, targets) for at in parts]
        rng.shuffle(batches)
        rate = recipe["rate"] * (1 - done / recipe["passes"]) ** 2
        weights = descend(held_back, weights, batches, rate)
    return weights


def _chance(logits):
    return (1 + anp.tanh(logits / 2)) / 2


def _rectify(values):
    return values * (getval(values) > 0)


@primitive
def _run_sums(values, starts, owner):
    return np.add.reduceat(values, starts)


defvjp(_run_sums, lambda _sums, _values, _starts, owner: lambda slopes: slopes[owner])
