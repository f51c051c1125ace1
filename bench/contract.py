"""The contract that every rule set must keep, at scale: `python -m bench.contract --deals 20000`.

The end of every deal is checked for its tiles and payments. The costly checks are sampled, at the
rates that the output states. With no `--rules` it plays each preset, and then `australian` with
every table option on. `--every` makes them as often as the test suite does.
"""

import argparse
import time

from sparrow.rules.loading import PRESETS, load_rules
from tests.support.contract import TABLE_OPTIONS, Effort, play_games
from tests.support.house import house

SAMPLED = Effort(tiles=0.05, choices=0.001, orders=0.05, records=0.05, fish=0.01)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000, help="of each game")
    parser.add_argument("--rules", action="append", help="a preset or a file")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", action="store_true")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    effort = Effort() if args.every else SAMPLED
    print(
        f"Checked: tiles at {effort.tiles:.0%} of moments and at each deal's end; offers, refusals,"
        f" copies and secrecy at {effort.choices:.1%}; every order of arrival at"
        f" {effort.orders:.0%} of contested prompts; records of {effort.records:.0%} of games;"
        f" the fish at every change and {effort.fish:.0%} of other discards."
    )
    options = [] if args.rules else [house('name = "Every table option"', *TABLE_OPTIONS)]
    for rules in [*map(load_rules, args.rules or PRESETS), *options]:
        start = time.process_time()
        seen = play_games(rules, args.deals, args.seed, effort)
        print(f"\n{rules.name}: no failure, in {time.process_time() - start:.0f} s of CPU time")
        for what, times in sorted(seen.items()):
            print(f"{times:>12,}  {what}", flush=True)


if __name__ == "__main__":
    main()
