"""A bot against three steady ones on duplicate walls, and how true the coach's chances prove.

    python -m bench.strength --rules monster --bot expert --deals 4000 --seed 100

When the bot is the expert, each chance that the coach would show after its discards is noted
beside whether the deal was then won with that hand.
"""

import argparse
import json
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from sparrow.bots.arena import Played, Tally, play_out
from sparrow.bots.coach import Appraisal
from sparrow.bots.levels import make_bot
from sparrow.bots.steady import Steady
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.rules.loading import load_rules
from sparrow.server.garbage import collect_gently
from sparrow.tiles.kinds import in_order

ENOUGH_CASES = 300


class Forecaster:
    """The expert, noting the coach's chances as it goes."""

    def __init__(self):
        self.forecasts = []

    def choose(self, view):
        appraisal = Appraisal(view)
        best = appraisal.choice
        if best.action.kind in ("discard", "riichi"):
            self.forecasts += [(aim.id, aim.chance) for aim in appraisal.cards() if aim.distance]
        return best.action


def won_with(rules, result):
    if rules.game == "australian":
        return result.scores[result.seat].best_hand
    hand = result.hands[result.seat]
    return "+".join(in_order([*hand.held, *(t for meld in hand.melds for t in meld.tiles)])[::3])


def play_wall(args, wall):
    rules, rng = load_rules(args.rules), random.Random(f"{args.seed} wall {wall}")
    standing = rules.goulash_after_draw(Standing(dealer=0)) if args.goulash else Standing(dealer=0)
    shuffle = Shuffle.of(rules.wall_tiles(args.goulash), rng)
    played, cases, noting = [], [], args.bot == "expert" and 4 * wall < args.noted
    for seat in range(4):
        bot = Forecaster() if noting else make_bot(args.bot, rng)
        deal = Deal(rules, standing, shuffle)
        result = play_out(deal, [bot if other == seat else Steady() for other in range(4)])
        net = tuple(result.net[(seat + offset) % 4] for offset in range(4))
        if result.seat is None:
            played.append(Played(None, None, net))
        else:
            played.append(
                Played((result.seat - seat) % 4, result.scores[result.seat].best_hand, net)
            )
        if noting:
            won = won_with(rules, result) if result.seat == seat else None
            cases += [(chance, key == won) for key, chance in bot.forecasts]
    return played, cases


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="australian")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--goulash", action="store_true", help="make every deal a Goulash")
    parser.add_argument("--noted", type=int, default=4000, help="deals in which chances are noted")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()

    tally, cases = Tally((args.bot, "steady", "steady", "steady")), []
    own_hands = Tally(tally.bots)
    with ProcessPoolExecutor(args.jobs) as pool:
        for played, noted in pool.map(partial(play_wall, args), range(args.deals // 4)):
            tally.add(played)
            own_hands.add([deal for deal in played if deal.winner == 0])
            cases += noted
    figures = tally.figures()
    figures |= {"bots": figures["bots"][:1], "its_hands": own_hands.figures()["hands"]}
    if cases:
        figures["calibration"] = calibration(cases)
    print(json.dumps(figures))


if __name__ == "__main__":
    collect_gently()
    main()
