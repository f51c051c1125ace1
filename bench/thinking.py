"""How long the expert and the coach think, in CPU time, from cold caches.

    python -m bench.thinking

Positions are every decision of some deals, and then the hardest kind: freshly dealt, scattered
hands with four jokers, in a Goulash exchange and on a turn.
"""

import argparse
import json
import random
import time

from bench.strength import percentiles
from sparrow.bots import coach
from sparrow.bots.expert import Expert
from sparrow.bots.steady import Steady
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules
from sparrow.tiles.kinds import JOKER


def views_of(rules, rng, goulash=False, jokers=False, most=1000):
    """East's decisions in one deal, which steady bots play."""
    wall = Shuffle.of(rules.wall_tiles(goulash), rng).wall
    if jokers:
        wall = tuple(sorted(wall, key=lambda tile: tile != JOKER))
    deal, views = Deal(rules, Standing(0, 0, goulash), Shuffle(wall)), []
    while not deal.result and len(views) < most:
        seat = next(iter(deal.asked))
        view = view_of(deal, seat)
        views += [view] * (seat == 0)
        deal.act(seat, Steady().choose(view))
        deal.run_on()
    return views


def timed(think, views):
    seconds = []
    for view in views:
        started = time.thread_time()
        think(view)
        seconds.append(time.thread_time() - started)
    return {"positions": len(views), **percentiles(seconds)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    deals = range(parser.parse_args().deals)
    australian, monster, rng = load_rules(), load_rules("monster"), random.Random(0)
    kinds = {
        "australian": lambda: views_of(australian, rng),
        "goulash": lambda: views_of(australian, rng, goulash=True),
        "four jokers": lambda: views_of(australian, rng, goulash=True, jokers=True, most=5),
        "monster": lambda: views_of(monster, rng),
    }
    thinkers = {"expert": Expert().choose, "aims": coach.aims, "suggestion": coach.suggest}
    for kind, deal in kinds.items():
        # Each thinker gets positions of its own, so that none finds another's work cached.
        figures = {
            name: timed(think, [view for _ in deals for view in deal()])
            for name, think in thinkers.items()
        }
        print(kind, json.dumps(figures))


if __name__ == "__main__":
    main()
