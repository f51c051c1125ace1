"""The arithmetic of `bench.fit`: the expert's sums over many positions at once, and their slopes.

It mirrors `AustralianAppraiser._weigh` and `odds.odds_of`.
"""

import numpy as np
from scipy.special import expit

HIDDEN = 20
TRUST = 0.45  # the part of a position's target that comes from later than the next position
DECAY = 0.2
BATCH = 512
POINTS = 1000  # the unit of the sums


class Positions:
    """Noted deals as arrays. A position's plans are a run of rows."""

    def __init__(self, deals):
        notes = [note for deal in deals for note in deal.notes]
        self.sizes = np.array([len(note.ids) for note in notes])
        self.starts = np.cumsum(self.sizes) - self.sizes
        rows = np.concatenate([note.rows for note in notes])
        self.inputs = np.column_stack([rows[:, :-3], np.ones(len(rows), np.float32)])
        self.prizes, self.possible = rows[:, -3:-1] / POINTS, rows[:, -1]
        self.clocks = np.array([note.clock for note in notes])
        self.floors = np.array([note.floor for note in notes]) / POINTS
        self.others = np.array([note.other for note in notes]) / POINTS
        self.ends = np.array([deal.points for deal in deals for _ in deal.notes]) / POINTS
        self.to_go = np.array([n for deal in deals for n in range(len(deal.notes))[::-1]])
        self.won = np.array([deal.won is not None for deal in deals for _ in deal.notes])
        self.won_with = np.array(
            [key == deal.won for deal in deals for note in deal.notes for key in note.ids]
        )
        self.all = np.arange(len(notes))

    def targets(self, hopes):
        """Each position is judged partly by the next ones, which takes out much of the luck."""
        points, found = self.floors + hopes, self.ends.copy()
        for to_go in range(1, self.to_go.max() + 1):
            at = np.flatnonzero(self.to_go == to_go)
            found[at] = TRUST * found[at + 1] + (1 - TRUST) * points[at + 1]
        return found - self.floors


def start(data, rng):
    """Weights that give the race's own odds."""
    width = data.inputs.shape[1]
    outputs = np.zeros((3, width + HIDDEN))
    outputs[0, 0] = outputs[1, 1] = outputs[2, 0] = 3
    clock = np.zeros((3, data.clocks.shape[1]))
    clock[:, 0] = -4, -4, -0.5
    hidden = rng.normal(0, width**-0.5, (HIDDEN, width))
    return {"HIDDEN": hidden, "OUTPUTS": outputs, "CLOCK": clock, "FOLLOWING": np.array(0.5)}


def run(weights, data, at, targets=None):
    """The positions' hopes and log losses; or, given targets, the slopes of the loss."""
    sizes = data.sizes[at]
    starts, owner = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(at)), sizes)
    rows = data.starts[at][owner] + np.arange(len(owner)) - starts[owner]
    inputs, clocks, possible = data.inputs[rows], data.clocks[at], data.possible[rows]
    hidden = np.maximum(0, inputs @ weights["HIDDEN"].T.astype(np.float32))
    both = np.hstack([inputs, hidden])
    out = (both @ weights["OUTPUTS"].T.astype(np.float32)).astype(float)
    by_clock = clocks @ weights["CLOCK"].T

    chances = expit(out[:, :2])
    parts = chances * data.prizes[rows]
    parts[:, 0] *= possible
    worths = parts.sum(axis=1) + 1e-9
    other_chance = expit(by_clock[:, 0])
    other, power = other_chance * data.others[at] + 1e-9, 1 + np.exp(by_clock[:, 2])
    powers = worths ** power[owner]
    total = np.add.reduceat(powers, starts) + other**power
    hopes, shares, other_share = total ** (1 / power), powers / total[owner], other**power / total

    standing = np.log(shares + 1e-30)
    odds = np.exp(np.minimum(out[:, 2] + weights["FOLLOWING"] * standing, 20)) * possible
    other_odds = np.exp(by_clock[:, 1])
    whole = 1 + np.add.reduceat(odds, starts) + other_odds
    taken = data.won_with[rows] * possible
    other_taken = data.won[at] - np.add.reduceat(taken, starts)
    if targets is None:
        happened = np.add.reduceat(odds * taken, starts) + other_odds * other_taken + ~data.won[at]
        return hopes, np.log(whole / (happened + 1e-12))

    # Luck grows with the hope, so errors in small hopes count for more.
    pull = (hopes - targets[at]) * hopes / (hopes + 0.3)
    d_out = np.empty_like(out)
    d_out[:, :2] = (pull[owner] * shares / worths)[:, None] * parts * (1 - chances)
    missed = 0.3 * (odds / whole[owner] - taken)
    d_out[:, 2] = missed
    spread = np.add.reduceat(shares * standing, starts) + other_share * np.log(other_share + 1e-30)
    d_clock = [
        pull * other_share * (1 - other_chance),
        0.3 * (other_odds / whole - other_taken),
        pull * spread / power**2 * (power - 1),
    ]
    d_out = d_out.astype(np.float32)
    d_hidden = d_out @ weights["OUTPUTS"][:, -HIDDEN:].astype(np.float32) * (hidden > 0)
    return {
        "HIDDEN": d_hidden.T @ inputs,
        "OUTPUTS": d_out.T @ both,
        "CLOCK": np.array(d_clock) @ clocks,
        "FOLLOWING": missed @ standing,
    }


def hopes_and_losses(weights, data):
    found = [run(weights, data, at) for at in np.array_split(data.all, len(data.all) // BATCH + 1)]
    return [np.concatenate(each) for each in zip(*found, strict=True)]


def train(data, passes):
    """Adam, with the weights drawn back towards the race's own odds."""
    rng = np.random.default_rng(0)
    weights = start(data, rng)
    home = {"HIDDEN": 0, "OUTPUTS": weights["OUTPUTS"].copy()}
    means, squares, steps = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0), 0
    for done in range(passes):
        targets = data.targets(hopes_and_losses(weights, data)[0])
        rate = 0.008 * (1 - done / passes) ** 1.5
        for at in np.array_split(rng.permutation(data.all), len(data.all) // BATCH + 1):
            steps += 1
            for name, slope in run(weights, data, at, targets).items():
                means[name] = 0.9 * means[name] + 0.1 * slope
                squares[name] = 0.99 * squares[name] + 0.01 * slope**2
                step = means[name] / (np.sqrt(squares[name] / (1 - 0.99**steps)) + 1e-6)
                if name in home:
                    step = step + DECAY * (weights[name] - home[name])
                weights[name] = weights[name] - rate * step
    return weights
