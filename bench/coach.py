"""The audit of the coach, at length. It exits with 1 if anything was false.

    python -m bench.coach --rules monster --deals 2000 --jobs 2

Each deal has a seed of its own, counting up from `--seed`, so `--seed N --deals 1` repeats one.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.support.audit import Rates, Report, audit_deal


def audited(preset, rates, seed):
    report, started = Report(), time.process_time()
    audit_deal(report, preset, seed, rates)
    return report, time.process_time() - started


def print_calibration(chances):
    print("A pinned card's chance, with the pin followed to the end of the deal:")
    for tenth in range(10):
        if some := [each for each in chances if min(9, int(each[0] * 10)) == tenth]:
            said, won = (sum(column) / len(some) for column in zip(*some, strict=True))
            print(f"  from {tenth / 10:4.0%}: {len(some):6,} cards, said {said:.1%}, won {won:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="australian", help="a preset")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    for name, rate in Rates._field_defaults.items():
        parser.add_argument(f"--{name}", type=float, default=rate, help="a rate, from 0 to 1")
    args = parser.parse_args()
    rates = Rates(*(getattr(args, name) for name in Rates._fields))
    total, seconds = Report(), 0.0
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = range(args.seed, args.seed + args.deals)
        for report, spent in pool.map(partial(audited, args.rules, rates), seeds, chunksize=5):
            total.add(report)
            seconds += spent
    for what, count in sorted(total.checked.items()):
        print(f"{count:9,}  {what}")
    print_calibration(total.chances)
    for what, where, detail in total.false:
        print(f"FALSE {what}: {where}\n  {detail}")
    if total.false:
        flags = " ".join(f"--{name} {rate}" for name, rate in rates._asdict().items())
        print(f"Repeat one: python -m bench.coach --rules {args.rules} {flags} --deals 1 --seed N")
    print(f"{rates}\n{seconds / args.deals:.3f} s of CPU a deal; {len(total.false)} false")
    raise SystemExit(bool(total.false))


if __name__ == "__main__":
    main()
