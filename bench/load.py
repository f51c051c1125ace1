"""A busy server: `python -m bench.load --tables 300 --seconds 30 --json`.

One `sparrow serve` on SQLite, at its usual pace and limits. Four people sit at each plain table,
half of the tables playing each game, and each table discards every two seconds. A move's time runs
from sending the discard until the last of the four has read of it. Claims and passes are answered
at once and are not timed, since the others are not told of a pass.

`--coached` adds two runs, each on a new server: "coached", with only tables of one person, three
experts and the coach; and "mixed", with both kinds. `--baseline` adds a run of the plain tables on
another checkout's server. It exits with 1 if this checkout's server has errors or falls behind.
"""

import argparse
import asyncio
import contextlib
import json
import math
import shutil
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from bench.guests import Message
from bench.load_run import Timing, run_on
from bench.served import Served
from bench.stored import store_games

_COST = "server_cpu_ms_per_discard"


async def measure(
    count: int,
    seconds: float,
    interval: float = 2.0,
    stored: int = 0,
    *,
    coached: int = 0,
    warm_up: float = 0.0,
    workers: int | None = None,
    baseline: Path | None = None,
) -> Message:
    """The plain tables' figures, with those of each other run under its name."""
    timing = Timing(seconds, interval, warm_up)
    with tempfile.TemporaryDirectory() as folder:
        filled = Path(folder) / "stored.db"
        entries = await store_games(filled, stored) if stored else 0

        async def run(name: str, plain: int, coached: int) -> Message:
            file = filled.with_stem(name)
            if stored:
                shutil.copy(filled, file)
            with Served(f"sqlite:///{file}", workers=workers) as server:
                return await run_on(server.start(), plain, coached, timing)

        figures = await run("plain", count, 0)
        figures |= {"stored_games": stored, "stored_entries": entries}
        ratios = {}
        if baseline:  # on an empty database, since it may be too old to open this one's
            with Served(f"sqlite:///{folder}/baseline.db", checkout=baseline) as server:
                old = figures["baseline"] = await run_on(server.start(), count, 0, timing)
            ratios["plain_cpu_to_baseline"] = (figures[_COST], old[_COST])
        if coached:
            alone = figures["coached"] = await run("coached", 0, coached)
            mixed = figures["mixed"] = await run("mixed", count, coached)
            in_all = alone[_COST] + alone["workers_cpu_ms_per_discard"]
            ratios["coached_server_cpu_to_plain"] = (alone[_COST], figures[_COST])
            ratios["coached_total_cpu_to_plain"] = (in_all, figures[_COST])
            ratios["mixed_p99_to_plain"] = (mixed["p99_ms"], figures["p99_ms"])
    return figures | {key: a and b and round(a / b, 2) for key, (a, b) in ratios.items()}


def _lines(figures: Message, indent: str = "") -> str:
    return "\n".join(
        f"{key}:\n{_lines(value, '  ')}" if isinstance(value, dict) else f"{indent}{key}: {value}"
        for key, value in figures.items()
    )


def _arguments(given: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--interval", type=float, default=2, help="seconds between moves")
    parser.add_argument("--stored", type=int, default=0, help="finished games already stored")
    parser.add_argument("--coached", type=int, default=0, help="tables with experts and the coach")
    parser.add_argument("--warm-up", type=float, default=0, help="seconds of play before timing")
    parser.add_argument("--workers", type=int, help="for sparrow serve")
    parser.add_argument("--baseline", type=Path, help="the folder of another checkout")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(given)
    if args.tables < 1 or not 0 < args.interval <= args.seconds < math.inf or args.stored < 0:
        parser.error("give at least one table, and at least as many --seconds as the --interval")
    if args.coached < 0 or not 0 <= args.warm_up < math.inf:
        parser.error("--coached and --warm-up should be 0 or more")
    if args.coached and args.warm_up + args.seconds < args.interval + 8:
        parser.error("a coached table needs 8 --seconds more than the --interval to get going")
    if args.baseline and not (args.baseline / "src" / "sparrow").is_dir():
        parser.error(f"there is no src/sparrow in {args.baseline}")
    return args


def main(given: Sequence[str] | None = None) -> int:
    args = _arguments(given)
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * args.tables + 2 * args.coached + 200
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    more = {name: getattr(args, name) for name in ("coached", "warm_up", "workers", "baseline")}
    work = measure(args.tables, args.seconds, args.interval, args.stored, **more)
    try:
        figures = asyncio.run(work)
    except (RuntimeError, OSError) as error:
        sys.exit(f"The tables could not all be opened. {error}")
    print(json.dumps(figures) if args.json else _lines(figures))
    runs = [figures, *(figures[name] for name in ("coached", "mixed") if name in figures)]
    for sign in (sign for run in runs for sign in run["behind"]):
        print(f"The server fell behind. {sign}", file=sys.stderr)
    return int(any(run["errors"] or run["behind"] for run in runs))


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers are stopped
    sys.exit(main())
