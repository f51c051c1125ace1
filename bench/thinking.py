"""How long the expert and the coach think, in CPU time, from cold caches, as on a server.

    python -m bench.thinking

Positions are every decision of some deals, and then the hardest kind: freshly dealt, scattered
hands with four jokers, in a Goulash exchange and on a turn.
"""

import argparse
import json
import random
import time
from functools import partial
from itertools import combinations

from sparrow.bots import coach
from sparrow.bots.expert import Expert
from sparrow.bots.steady import Steady
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules
from sparrow.server.garbage import collect_gently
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


def answer(view, rng=None):
    """All that the page asks for: the cards and the advice. With `rng`, a hand is pinned."""
    hands = list(view.rules.hand_names)
    if not view.rules.tiles.numbered:
        hands = ["+".join(sets) for sets in combinations(view.rules.tiles.kinds, 3)]
    appraisal = coach.Appraisal(view, rng and rng.choice(hands))
    return appraisal.cards(), appraisal.advice


def percentiles(seconds):
    ordered = sorted(seconds)
    shares = {"median_ms": 0.5, "p99_ms": 0.99}
    return {name: round(1000 * ordered[int(len(ordered) * at)], 1) for name, at in shares.items()}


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
    parser.add_argument("--only", default="", help="the kinds of position whose names begin so")
    args = parser.parse_args()
    deals = range(args.deals)
    australian, monster, rng = load_rules(), load_rules("monster"), random.Random(0)
    companion = load_rules("companion")
    collect_gently()
    kinds = {
        "australian": lambda: views_of(australian, rng),
        "goulash": lambda: views_of(australian, rng, goulash=True),
        "four jokers": lambda: views_of(australian, rng, goulash=True, jokers=True, most=5),
        "companion": lambda: views_of(companion, rng),
        "companion goulash": lambda: views_of(companion, rng, goulash=True),
        "monster": lambda: views_of(monster, rng),
    }
    thinkers = {"expert": Expert().choose, "coach": answer, "pinned": partial(answer, rng=rng)}
    for kind, deal in kinds.items():
        if not kind.startswith(args.only):
            continue
        # Each thinker gets positions of its own, so that none finds another's work cached.
        figures = {
            name: timed(think, [view for _ in deals for view in deal()])
            for name, think in thinkers.items()
        }
        print(kind, json.dumps(figures))


if __name__ == "__main__":
    main()
