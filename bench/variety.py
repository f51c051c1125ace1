"""Which hands four bots of one level win, each deal on a wall of its own; or how one fares.

    python -m bench.variety --rules companion --bot club --deals 4000 --seed 9100
    python -m bench.variety --rules monster --bot club --against novice --deals 1000

Every deal has four new characters. With `--against`, the bot plays three of that level, and
moves on one seat with each deal.
"""

import argparse
import json
import random
import statistics
import time
from collections import Counter

from sparrow.bots.arena import play_out
from sparrow.bots.levels import make_bot
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Shuffle, Standing
from sparrow.rules.loading import load_rules


def measure(args):
    rules, hands, nets, sets = load_rules(args.rules), Counter(), [], 0
    started = time.process_time()
    for number in range(args.deals):
        rng, own = random.Random(f"{args.seed} wall {number}"), number % 4
        shuffle = Shuffle.of(rules.wall_tiles(args.goulash), rng)
        deal = Deal(rules, Standing(dealer=0, goulash=args.goulash), shuffle)
        levels = [args.bot if seat == own else args.against or args.bot for seat in SEATS]
        result = play_out(deal, [make_bot(level, rng) for level in levels])
        nets.append(result.net[own])
        sets += sum(len(player.melds) for player in deal.players)
        if result.seat is not None:
            hands[result.scores[result.seat].best_hand] += 1
    figures = {"deals_a_second": round(args.deals / (time.process_time() - started), 1)}
    if args.against:
        mean, margin = statistics.mean(nets), 1.96 * statistics.stdev(nets) / len(nets) ** 0.5
        return figures | {"mean": round(mean), "ci95": [round(mean - margin), round(mean + margin)]}
    return figures | {
        "drawn_percent": round(100 - 100 * hands.total() / args.deals, 1),
        "sets_declared_a_deal": round(sets / args.deals, 2),
        "different_hands": len(hands),
        "percent_of_wins": {k: round(100 * n / hands.total(), 1) for k, n in hands.most_common()},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="australian")
    parser.add_argument("--bot", default="club")
    parser.add_argument("--against")
    parser.add_argument("--goulash", action="store_true")
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=9100)
    print(json.dumps(measure(parser.parse_args())))


if __name__ == "__main__":
    main()
