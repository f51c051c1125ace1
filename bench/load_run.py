"""One run of `bench.load`: a new server, some tables, and what they cost."""

import asyncio
import contextlib
import gc
import math
import re
import sys
import time
from typing import NamedTuple

import psutil

from bench.guests import Message
from bench.load_tables import CoachedTable, PlainTable, Run
from bench.served import Served

_GRACE = 10.0  # seconds for the last moves to be told
_SLOWEST_P99 = 1_000  # ms
_SLOWEST_COACH = 1_000  # ms, for its median answer
_FEWEST_MOVES = 0.9  # of those wanted
_SHORTEST_TURN = 1.5  # seconds; the table's own pauses allow a discard no more often
_MOST_LATE = 0.05  # bots' moves played as steady, for each discard at their tables


class Timing(NamedTuple):
    seconds: float
    interval: float
    warm_up: float


async def run_on(server: Served, count: int, coached: int, timing: Timing) -> Message:
    """With `count` plain tables. It stops the server."""
    run = Run(timing.interval)
    plain = [PlainTable(run, server, number) for number in range(count)]
    tables = [*plain, *(CoachedTable(run, server, number) for number in range(coached))]
    for first in range(0, len(tables), 10):
        await asyncio.gather(*(table.open() for table in tables[first : first + 10]))
    await asyncio.sleep(min(2, timing.seconds))  # for the first hands to arrive
    gc.disable()  # This process's pauses would be counted as the server's.
    run.began = time.perf_counter()
    run.timed_from = run.began + timing.warm_up
    run.ends = run.timed_from + timing.seconds
    run.going.set()
    await asyncio.sleep(timing.warm_up)
    before, rss = _cpu_seconds(server), server.rss_mb()
    while (left := run.ends - time.perf_counter()) > 0:
        await asyncio.sleep(min(0.25, left))
        rss = max(rss, server.rss_mb())
    own, workers, others = (b - a for a, b in zip(before, _cpu_seconds(server), strict=True))
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_GRACE):
            await asyncio.sleep(0.1)  # for a discard that was due just before the end
            for table in plain:
                await table.all_told.wait()
    gc.enable()
    run.errors["A move was never told to all four."] = sum(bool(t.untold) for t in plain)
    run.errors["A table made no move."] = sum(not table.moves for table in tables)
    workers_rss = server.workers_rss_mb()
    await asyncio.gather(*(table.close() for table in tables))
    server.stop()
    run.errors["The server logged a traceback."] = server.log.count("Traceback")
    for error, times in (+run.errors).items():
        print(f"{times} × {error}", file=sys.stderr)
    print(server.log, end="", file=sys.stderr)
    discards = max(1, len(run.times) + run.coached_discards)
    figures = {
        "tables": count,
        "connections": 4 * count + coached,
        "seconds": timing.seconds,
        "moves": len(run.times),
        "moves_wanted": round(count * timing.seconds / timing.interval),
        "p50_ms": _percentile(run.times, 0.5),
        "p99_ms": _percentile(run.times, 0.99),
        "max_ms": _percentile(run.times, 1),
        "rss_mb": round(rss),
        "errors": run.errors.total(),
        "server_cpu_percent": round(100 * own / timing.seconds),
        "server_cpu_ms_per_discard": round(1000 * own / discards, 2),
        "other_programs_cpu_percent": max(0, round(100 * others / timing.seconds)),
        "load_average": round(psutil.getloadavg()[0], 2),
    }
    if coached:
        figures |= {
            "coached_tables": coached,
            "coached_discards": run.coached_discards,
            "coach_answers": len(run.coach_times),
            "coach_p50_ms": _percentile(run.coach_times, 0.5),
            "coach_p99_ms": _percentile(run.coach_times, 0.99),
            "played_as_steady": sum(map(int, re.findall(r"played as steady: (\d+)", server.log))),
            "workers_rss_mb": round(workers_rss),
            "workers_cpu_percent": round(100 * workers / timing.seconds),
            "workers_cpu_ms_per_discard": round(1000 * workers / max(1, run.coached_discards), 2),
        }
    return {**figures, "behind": _signs_of_lag(figures, timing)}


def _signs_of_lag(figures: Message, timing: Timing) -> list[str]:
    due = figures["tables"] * (timing.seconds // max(timing.interval, _SHORTEST_TURN))
    late = figures.get("played_as_steady", 0)
    signs = {
        f"The p99 is over {_SLOWEST_P99} ms.": (figures["p99_ms"] or 0) > _SLOWEST_P99,
        f"Only {figures['moves']} of {due:.0f} moves were made.": (
            figures["moves"] < _FEWEST_MOVES * due
        ),
        f"The coach's median answer takes over {_SLOWEST_COACH} ms.": (
            (figures.get("coach_p50_ms") or 0) > _SLOWEST_COACH
        ),
        f"Bots had no time for {late} moves.": (
            late > _MOST_LATE * figures.get("coached_discards", 0)
        ),
    }
    return [sign for sign, seen in signs.items() if seen]


def _cpu_seconds(server: Served) -> tuple[float, float, float]:
    """The server's own, its workers', and other programs', which show a disturbed run."""
    times, own, workers = psutil.cpu_times(), server.cpu_seconds(), server.workers_cpu_seconds()
    machine = times.user + getattr(times, "nice", 0) + times.system
    return own, workers, machine - own - workers - time.process_time()


def _percentile(times: list[float], share: float) -> float | None:
    return round(1000 * sorted(times)[math.ceil(share * len(times)) - 1], 1) if times else None
