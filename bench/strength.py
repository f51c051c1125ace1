"""A bot against three steady ones on duplicate walls, and how true the coach's chances prove.

    python -m bench.strength --rules monster --bot expert --deals 4000 --seed 100

When the bot is the expert, each chance that the coach would show after its discards is noted
beside whether the deal was then won with that hand.
"""

import argparse
import json
import random
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from sparrow.bots.arena import Played, Tally, play_out
from sparrow.bots.coach import SHOWN
from sparrow.bots.expert import appraiser_for
from sparrow.bots.levels import make_bot
from sparrow.bots.steady import Steady
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.rules.loading import load_rules
from sparrow.tiles.kinds import in_order

ENOUGH_CASES = 300


class Forecaster:
    """The expert, noting the coach's chances as it goes."""

    def __init__(self):
        self.forecasts, self.seconds = [], []

    def choose(self, view):
        started = time.thread_time()
        appraiser = appraiser_for(view)
        best = appraiser.ranked()[0]
        self.seconds.append(time.thread_time() - started)
        if best.action.kind in ("discard", "riichi"):
            self.forecasts += [(p.id, p.chance) for p in appraiser.plans(best.after)[:SHOWN]]
        return best.action


def won_with(rules, result):
    if rules.game == "australian":
        return result.scores[result.seat].best_hand
    hand = result.hands[result.seat]
    return "+".join(in_order([*hand.held, *(t for meld in hand.melds for t in meld.tiles)])[::3])


def play_wall(args, wall):
    rules, rng = load_rules(args.rules), random.Random(f"{args.seed} wall {wall}")
    shuffle = Shuffle.of(rules.wall_tiles(), rng)
    played, cases, seconds = [], [], []
    for seat in range(4):
        bot = Forecaster() if args.bot == "expert" else make_bot(args.bot, rng)
        deal = Deal(rules, Standing(dealer=0), shuffle)
        result = play_out(deal, [bot if other == seat else Steady() for other in range(4)])
        net = tuple(result.net[(seat + offset) % 4] for offset in range(4))
        if result.seat is None:
            played.append(Played(None, None, net))
        else:
            played.append(
                Played((result.seat - seat) % 4, result.scores[result.seat].best_hand, net)
            )
        if isinstance(bot, Forecaster):
            won = won_with(rules, result) if result.seat == seat else None
            cases += [(chance, key == won) for key, chance in bot.forecasts]
            seconds += bot.seconds
    return played, cases, seconds


def calibration(cases):
    tenths = defaultdict(list)
    for chance, happened in cases:
        tenths[min(9, int(chance * 10))].append((chance, happened))
    return [
        {
            "cases": len(found),
            "said": round(100 * sum(chance for chance, _ in found) / len(found), 1),
            "happened": round(100 * sum(happened for _, happened in found) / len(found), 1),
        }
        for _, found in sorted(tenths.items())
        if len(found) >= ENOUGH_CASES
    ]


def percentiles(seconds):
    ordered = sorted(seconds)
    shares = {"median_ms": 0.5, "p99_ms": 0.99}
    return {name: round(1000 * ordered[int(len(ordered) * at)], 1) for name, at in shares.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="australian")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()

    tally, cases, seconds = Tally((args.bot, "steady", "steady", "steady")), [], []
    own_hands = Tally(tally.bots)
    with ProcessPoolExecutor(args.jobs) as pool:
        for played, noted, timed in pool.map(partial(play_wall, args), range(args.deals // 4)):
            tally.add(played)
            own_hands.add([deal for deal in played if deal.winner == 0])
            cases += noted
            seconds += timed
    figures = tally.figures()
    figures |= {"bots": figures["bots"][:1], "its_hands": own_hands.figures()["hands"]}
    if cases:
        figures |= {"calibration": calibration(cases), "decision": percentiles(seconds)}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
