"""The resident memory of one process as bots play deal after deal, each on a new wall.

    python -m bench.memory --deals 50000 [--bots expert,steady,steady,steady] [--json]

A bounded cache fills and starts again, so the readings rise at first and should then stay level.
"""

import argparse
import json
import random
import time

import psutil

from sparrow.bots.arena import play_out
from sparrow.bots.levels import make_bot
from sparrow.engine.game import Game
from sparrow.errors import SparrowError
from sparrow.rules.loading import load_rules

READINGS = 20


def readings(rules, bots, deals, rng):
    """Yields the deals played so far and the megabytes in use. Games are played to their end."""
    process, game = psutil.Process(), Game(rules)
    for played in range(1, deals + 1):
        if game.over:
            game = Game(rules)
        play_out(game.next_deal(game.shuffle(rng)), bots)
        if played == deals or played % max(1, deals // READINGS) == 0:
            yield played, round(process.memory_info().rss / 1e6, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=50_000)
    parser.add_argument("--bots", default="steady", help="one level, or four with commas between")
    parser.add_argument("--rules", default="australian")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    names, rng = asked.bots.split(","), random.Random(asked.seed)
    if len(names) not in (1, 4) or asked.deals < 1:
        parser.error("give one bot or four, and at least one deal")
    try:
        rules, bots = load_rules(asked.rules), [make_bot(name, rng) for name in (names * 4)[:4]]
    except SparrowError as error:
        parser.error(str(error))
    megabytes = {}
    for played, used in readings(rules, bots, asked.deals, rng):
        megabytes[played] = used
        if not asked.json:
            print(f"{played:8,} deals {used:7.1f} MB {time.process_time():7.0f} s", flush=True)
    if asked.json:
        print(json.dumps({"bots": names, "megabytes": megabytes, "most": max(megabytes.values())}))


if __name__ == "__main__":
    main()
