"""Deals played and winning hands scored a second, beside other engines, on one core.

    python -m bench.speed [--json]

It needs the `bench` extra. The peers play Japanese rules, so the work is alike but not the same.
Everything is timed by CPU time, in short turns, so that a busy machine slows all alike. Loading
the rules is not timed. Each part runs in a new process, so its caches start cold.
"""

import argparse
import gc
import json
import platform
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from itertools import islice
from multiprocessing import get_context

from bench.hands import winning_hands
from sparrow.bots.arena import play_out
from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.rules.loading import load_rules

try:
    from bench import peers
except ModuleNotFoundError as error:
    sys.exit(f'{error.name} is not installed. Install the peers with: pip install -e ".[bench]"')

ROUNDS = 20


def sparrow_deals(rules, seed):
    """Yields as each deal of one game after another ends. Goulashes come as the rules say."""
    rng, bots = random.Random(seed), [Steady() for _ in range(4)]
    while True:
        game = Game(rules)
        while not game.over:
            yield play_out(game.next_deal(game.shuffle(rng)), bots)


def race(runners):
    """Each runner is (steps, how many in all). Gives its steps a second: over the whole run, in
    the first round, and in the second half."""
    gc.freeze()  # or whoever set off a collection would pay for sweeping everyone's inputs
    seconds = {name: [] for name in runners}
    for _ in range(ROUNDS):
        for name, (steps, total) in runners.items():
            start = time.process_time()
            for _ in islice(steps, total // ROUNDS):
                pass
            seconds[name].append(time.process_time() - start)

    def rates(each, times):
        spans = {"per_second": times, "first_round": times[:1], "second_half": times[ROUNDS // 2 :]}
        found = {key: round(each * len(span) / sum(span), 1) for key, span in spans.items()}
        return {"count": each * ROUNDS, **found}

    return {name: rates(total // ROUNDS, seconds[name]) for name, (_, total) in runners.items()}


def time_deals(deals, seed):
    next(peers.jansou_deals(seed + 1))  # it reads its tables from disk on first use
    return race(
        {
            "sparrow": (sparrow_deals(load_rules(), seed), deals),
            "jansou": (peers.jansou_deals(seed), max(ROUNDS, deals // 15)),
            "riichienv": (peers.riichienv_deals(seed), max(ROUNDS, deals // 3)),
        }
    )


def time_presets(deals, seed):
    """The fullest preset beside the usual one."""
    names = ("australian", "companion")
    return race({name: (sparrow_deals(load_rules(name), seed), deals) for name in names})


def make_hands(number, seed):
    """Sparrow's hands, and for the peer those of the ordinary ones that have a yaku."""
    ours, rules = winning_hands(number, seed), load_rules()
    theirs = [c for c in ours if rules.winner.score(*c).best_hand in rules.settings.ordinary]
    return ours, [case for case in theirs if peers.mahjong_score(*peers.japanese(*case))]


def time_hands(ours, theirs):
    score, theirs = load_rules().winner.score, [peers.japanese(*case) for case in theirs]
    return race(
        {
            "sparrow": ((score(*case) for case in ours), len(ours)),
            "mahjong": ((peers.mahjong_score(*case) for case in theirs), len(theirs)),
        }
    )


def afresh(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def measure(deals, hands, seed):
    parts = {
        "deals": afresh(time_deals, deals, seed),
        "hands": afresh(time_hands, *make_hands(hands, seed)),
    }
    for part in parts.values():
        for name, rates in part.items():
            if name != "sparrow":
                rates["version"] = version(name)
                rates["ratio"] = round(part["sparrow"]["per_second"] / rates["per_second"], 2)
    presets = parts["presets"] = afresh(time_presets, deals, seed)
    usual, fullest = presets["australian"], presets["companion"]
    fullest["share"] = round(fullest["per_second"] / usual["per_second"], 2)
    return {"python": platform.python_version(), "seed": seed, "peer_rules": "Japanese", **parts}


def report(figures):
    titles = {"deals": "Deals", "hands": "Winning hands", "presets": "Presets' deals"}
    for part, title in titles.items():
        print(f"{title + ' a second':24}   count  overall  first round  second half  Sparrow is")
        for name, rates in figures[part].items():
            print(
                f"  {name + ' ' + rates.get('version', ''):22}{rates['count']:8,}"
                f"{rates['per_second']:9,.0f}{rates['first_round']:13,.0f}"
                f"{rates['second_half']:13,.0f}",
                f"{rates['ratio']:9.2f} ×" if "ratio" in rates else "",
            )
    share = figures["presets"]["companion"]["share"]
    print(f"companion plays {share:.2f} times as many deals as australian.")
    print("CPU time on one core, from cold caches. The peers play Japanese rules.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000, help="for Sparrow; peers play fewer")
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    if asked.deals < ROUNDS or asked.hands < 200 or asked.seed < 0:
        parser.error(f"give at least {ROUNDS} deals, at least 200 hands, and a seed of 0 or more")
    figures = measure(asked.deals, asked.hands, asked.seed)
    if asked.json:
        print(json.dumps(figures, indent=2))
    else:
        report(figures)


if __name__ == "__main__":
    main()
