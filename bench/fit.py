"""Fit the expert's Australian odds to self-play, and write them to `australian/fitted.py`.

    python -m bench.fit --deals 8000 --seed 1 --keep notes

The expert plays three steady bots, one deal in eight a Goulash. Each position that it leaves is
noted with how the deal ended, and the network is fitted to every batch of notes in the folder.
Each fit changes how the expert plays, so repeat it with new seeds until the strength settles.

The notes rest on small models of the table: the wall's tiles, the others' waits and drawn deals.
`--table` fits those instead, to steady bots' play. Start a new folder of notes after it.
"""

import argparse
import pickle
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from bench import network
from sparrow.bots.arena import play_out
from sparrow.bots.expert.australian import fitted, odds, supply
from sparrow.bots.expert.australian.appraiser import AustralianAppraiser
from sparrow.bots.steady import Steady
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.winner import Win
from sparrow.rules.loading import load_rules


class Note(NamedTuple):
    ids: list[str]
    rows: np.ndarray  # for each plan: its inputs, its two prizes, and whether it is possible
    clock: list[float]
    floor: float
    other: float


class Noted(NamedTuple):
    notes: list[Note]
    points: float  # with the others' scores taken as average, which is less noisy than the net
    won: str | None
    net: int


def note_of(appraiser, position):
    plans, clock = appraiser.candidates.of(position), appraiser.clock(position)
    floor, other, prizes = appraiser.stakes(position, plans)
    rows = [
        [*odds.inputs(plan.traits, clock), *prize, appraiser.possible(plan)]
        for plan, prize in zip(plans, prizes, strict=True)
    ]
    ids = [plan.id for plan in plans]
    return Note(ids, np.array(rows, np.float32), odds.clock_inputs(clock), floor, other)


def noted(notes, appraiser, seat, result):
    score, won = result.scores[seat], result.seat == seat
    points = 0 if result.seat is None else (appraiser.gain if won else appraiser.loss)(score.value)
    notes = [note for note in notes if note.ids]
    return Noted(notes, points, score.best_hand if won else None, result.net[seat])


class Noting:
    """The expert, noting each position that it leaves."""

    def __init__(self):
        self.notes, self.appraiser = [], None

    def choose(self, view):
        self.appraiser = AustralianAppraiser(view)
        option = self.appraiser.ranked()[0]
        if option.action.kind in ("discard", "exchange", "pass"):
            self.notes.append(note_of(self.appraiser, option.after))
        return option.action


class Peeking(Steady):
    """A steady bot that notes what it can see, beside what is in the wall and what would win."""

    def __init__(self, deal):
        self.deal, self.clocks, self.kinds, self.discards = deal, [], [], []

    def choose(self, view):
        if view.phase != "claims":
            appraiser = AustralianAppraiser(view)
            self.clocks.append(odds.clock_inputs(appraiser.clock(appraiser.now)))
            players = [each for seat, each in enumerate(self.deal.players) if seat != view.seat]
            kept = [tile for player in players for tile in player.held]
            signs = supply.signs(view)
            unseen = np.array([appraiser.tiles.count(appraiser.unseen, tile) for tile in signs])
            in_wall = unseen - [kept.count(tile) for tile in signs]
            self.kinds.append((np.array(list(signs.values()), np.float32), unseen, in_wall))
            waits = {tile for seat in range(4) if seat != view.seat for tile in self.waits(seat)}
            for tile in sorted(signs.keys() & view.hand.held) if view.phase == "turn" else ():
                row = signs[tile] + supply.warnings(view, appraiser.unseen, tile) + self.clocks[-1]
                self.discards.append((np.array(row, np.float32), tile in waits))
        return super().choose(view)

    def waits(self, seat):
        view = view_of(self.deal, seat)
        place = Place(view.wind, view.round_wind, view.goulash, view.first_discard_set)
        for tile in view.search().waits(view.rules.tiles.counts(view.hand.held)):
            hand = self.deal.players[seat].hand(tile)
            if view.rules.winner.score(hand, Win(tile, "discard", False), place):
                yield tile


def deal_of(seed, number):
    rules, goulash = load_rules(), number // 4 % 8 == 7
    shuffle = Shuffle.of(rules.wall_tiles(goulash), random.Random(f"fit {seed} {number}"))
    return Deal(rules, Standing(0, 0, goulash, 100 * goulash), shuffle)


def play(seed, number):
    seat, bot = number % 4, Noting()
    result = play_out(deal_of(seed, number), [bot if n == seat else Steady() for n in range(4)])
    return noted(bot.notes, bot.appraiser, seat, result) if bot.appraiser else None


def peek(seed, number):
    seat, deal = number % 4, deal_of(seed, number)
    bot = Peeking(deal)
    result = play_out(deal, [bot if n == seat else Steady() for n in range(4)])
    endings = [(clock, result.seat is None) for clock in bot.clocks if result.seat != seat]
    return endings, bot.kinds[number % 3 :: 3], bot.discards


def logistic(rows, happened):
    def loss(weights):
        logits = rows @ weights
        value = np.logaddexp(0, logits).sum() - logits @ happened + weights @ weights
        return value, rows.T @ (expit(logits) - happened) + 2 * weights

    return minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x


def fit_supply(signs, unseen, in_wall):
    def loss(weights):
        logits = signs @ weights
        each = unseen * np.exp(logits)
        total, tiles = each.sum(axis=1), in_wall.sum(axis=1)
        missed = each * (tiles / total)[:, None] - in_wall
        value = tiles @ np.log(total) - (in_wall * logits).sum() + weights @ weights
        return value, np.tensordot(missed, signs) + 2 * weights

    return minimize(loss, np.zeros(signs.shape[2]), jac=True, method="L-BFGS-B").x


def fit_table(played):
    endings, kinds, discards = (
        [np.array(column, float) for column in zip(*chain(*cases), strict=True)]
        for cases in zip(*played, strict=True)
    )
    return {"DRAW": logistic(*endings), "SUPPLY": fit_supply(*kinds), "RISK": logistic(*discards)}


def write(changed):
    def text(values, indent):
        if not values.ndim:
            return f"{values:.4f}"
        if values.ndim == 1:
            each = [f"{value:.4f}," for value in values]
            lines = [" ".join(each[at : at + 10]) for at in range(0, len(each), 10)]
        else:
            lines = [text(row, indent + "    ") + "," for row in values]
        return "(\n" + "".join(f"{indent}    {line}\n" for line in lines) + indent + ")"

    weights = {name: value for name, value in vars(fitted).items() if name.isupper()} | changed
    body = "".join(f"{name} = {text(np.array(value), '')}\n" for name, value in weights.items())
    Path(fitted.__file__).write_text(f'"""{fitted.__doc__}"""\n\n# fmt: off\n{body}', "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--passes", type=int, default=30)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--keep", type=Path, help="a folder for batches of notes")
    what.add_argument("--table", action="store_true")
    args = parser.parse_args()

    with ProcessPoolExecutor(args.jobs) as pool:
        one = partial(peek if args.table else play, args.seed)
        played = list(filter(None, pool.map(one, range(args.deals), chunksize=20)))
    if args.table:
        write(fit_table(played))
        return
    args.keep.mkdir(exist_ok=True)
    if played:
        print(f"{statistics.mean(deal.net for deal in played):+.0f} points a deal")
        (args.keep / f"{args.seed}.pickle").write_bytes(pickle.dumps(played))
    files = sorted(args.keep.glob("*.pickle"))
    data = network.Positions([deal for file in files for deal in pickle.loads(file.read_bytes())])
    write(network.train(data, args.passes))
    print(f"Fitted to {len(data.all):,} positions.")


if __name__ == "__main__":
    main()
