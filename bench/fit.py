"""Fit the expert's Australian odds to self-play, and write them to `bots/expert/fitted.py`.

    python -m bench.fit --deals 3000 --seed 1 --keep notes

The expert plays three steady bots, a quarter of the time in a Goulash. Each position that it
leaves is noted with how the deal ended. Three logistic models are then fitted to every batch of
notes in the folder. Each fit changes how the expert plays, so repeat it with new seeds until the
strength settles. `--player steady` makes a first batch where there are no odds yet.
"""

import argparse
import pickle
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from sparrow.bots.arena import play_out
from sparrow.bots.expert import fitted, odds
from sparrow.bots.expert.australian import AustralianAppraiser
from sparrow.bots.steady import Steady
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.rules.loading import load_rules
from sparrow.tiles.kinds import JOKER

RIDGE = 0.3


class Noting:
    """A bot that notes the plans of each position that it leaves."""

    def __init__(self, expert):
        self.expert, self.notes = expert, []

    def choose(self, view):
        appraiser = AustralianAppraiser(view)
        option = appraiser.ranked()[0] if self.expert else None
        action = option.action if option else Steady().choose(view)
        if action.kind in ("discard", "exchange"):
            after = (option or appraiser.option(action)).after
            plans = [(plan.id, plan.traits) for plan in appraiser.candidates(after)]
            self.notes.append((appraiser.clock._replace(jokers=after.held.count(JOKER)), plans))
        return action


def play(seed, expert, number):
    """One deal's notes, each with the deal's ending and the hands that were won or ready."""
    rules, rng = load_rules(), random.Random(f"fit {seed} {number}")
    goulash = number // 4 % 4 == 3
    shuffle = Shuffle.of(rules.wall_tiles(goulash), rng)
    noting = {seat: Noting(expert) for seat in ([number % 4] if expert else range(4))}
    deal = Deal(rules, Standing(0, 0, goulash, 100 * goulash), shuffle)
    result = play_out(deal, [noting.get(seat) or Steady() for seat in range(4)])
    notes = []
    for seat, bot in noting.items():
        score = result.scores[seat]
        ending = "won" if result.seat == seat else "drawn" if result.seat is None else "lost"
        if ending == "won":
            hands = [score.best_hand, *score.hands]
        else:
            hands = [*score.hands, *rules.settings.ordinary] if score.waits else []
        notes += [(clock, plans, ending, hands) for clock, plans in bot.notes if plans]
    return notes, result.net[number % 4]


def fit(choices):
    """Each choice is the rows of its options, and the one taken; None for failure."""
    rows = np.array([row for options, _ in choices for row in options])
    starts = np.cumsum([0, *(len(options) for options, _ in choices)])[:-1]
    owner = np.repeat(np.arange(len(choices)), [len(options) for options, _ in choices])
    taken = [start + at for start, (_, at) in zip(starts, choices, strict=True) if at is not None]
    observed = rows[taken].sum(axis=0)

    def totals(weights):
        each = np.exp(np.minimum(rows @ weights, 50))
        return each, 1 + np.add.reduceat(each, starts)

    def loss(weights):
        each, total = totals(weights)
        value = np.log(total).sum() - observed @ weights + RIDGE * weights @ weights
        return value, rows.T @ (each / total[owner]) - observed + 2 * RIDGE * weights

    def curvature(weights):
        each, total = totals(weights)
        weighted = rows * (each / total[owner])[:, None]
        means = np.add.reduceat(weighted, starts)
        return rows.T @ weighted - means.T @ means + 2 * RIDGE * np.eye(len(weights))

    start = np.zeros(rows.shape[1])
    found = minimize(loss, start, jac=True, hess=curvature, method="trust-exact")
    return [round(float(weight), 4) for weight in found.x]


def choice(clock, plans, hands):
    ids = [key for key, _ in plans]
    rows = [*(odds.features(traits, clock) for _, traits in plans), odds.other_features(clock)]
    taken = next((ids.index(key) for key in hands if key in ids), len(ids))
    return rows, taken if hands else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--player", choices=["expert", "steady"], default="expert")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for batches of notes")
    args = parser.parse_args()

    args.keep.mkdir(exist_ok=True)
    if args.deals:
        with ProcessPoolExecutor(args.jobs) as pool:
            one = partial(play, args.seed, args.player == "expert")
            played = list(pool.map(one, range(args.deals), chunksize=20))
        print(f"{statistics.mean(net for _, net in played):+.0f} points a deal")
        batch = [note for notes, _ in played for note in notes]
        (args.keep / f"{args.seed}.pickle").write_bytes(pickle.dumps(batch))
    notes = [n for file in args.keep.glob("*.pickle") for n in pickle.loads(file.read_bytes())]
    models = {
        "WIN": [choice(c, p, hands if end == "won" else []) for c, p, end, hands in notes],
        "READY": [choice(c, p, hands) for c, p, end, hands in notes if end == "lost"],
        "DRAW": [
            ([odds.draw_features(clock)], 0 if end == "drawn" else None)
            for clock, _, end, _ in notes
            if end != "won"
        ],
    }
    text = f'"""{fitted.__doc__}"""\n\n# fmt: off\n'
    for name, choices in models.items():
        weights = fit(choices)
        lines = [", ".join(map(str, weights[at : at + 8])) for at in range(0, len(weights), 8)]
        text += f"{name} = (\n" + "".join(f"    {line},\n" for line in lines) + ")\n"
    Path(fitted.__file__).write_text(text, "utf-8")
    print(f"Fitted to {len(notes):,} positions.")


if __name__ == "__main__":
    main()
