"""A busy server: `python -m bench.load --tables 300 --seconds 30 --json`.

One `sparrow serve` on SQLite, at its usual pace and limits. Four people sit at each table, half
of the tables playing each game, and each table discards every two seconds. A move's time runs from
sending the discard until the last of the four has read of it. Claims and passes are answered at
once and are not timed, since the others are not told of a pass.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import math
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
from websockets.exceptions import WebSocketException

from bench.guests import GAMES, Guest, Message, choose, gather_at_table
from bench.served import Served
from bench.stored import store_games

_GRACE = 10.0  # seconds for the last moves to be told


class Run:
    def __init__(self, interval: float) -> None:
        self.interval = interval
        self.began, self.ends = 0.0, math.inf
        self.going = asyncio.Event()
        self.times: list[float] = []
        self.errors: Counter[str] = Counter()


class LoadTable:
    def __init__(self, run: Run, server: Served, number: int) -> None:
        self._run = run
        self._rules = GAMES[number % len(GAMES)]
        self._chance = random.Random(number)
        self._due = self._chance.uniform(0, run.interval)  # counted from the start of the run
        self._sent, self._mover = 0.0, -1
        self.guests = [Guest(f"Player {seat + 1}", server) for seat in range(4)]
        self.untold: set[Guest] = set()
        self.tasks: set[asyncio.Task[None]] = set()
        self.moves = 0
        self._all_told = asyncio.Event()
        self._all_told.set()

    async def open(self) -> None:
        await gather_at_table(self.guests, self._rules)
        self.tasks |= {asyncio.create_task(self._listen(guest)) for guest in self.guests}

    async def _listen(self, guest: Guest) -> None:
        answered = None
        try:
            while True:
                message = await guest.receive()
                if message["type"] == "refusal":
                    self._run.errors[message["message"]] += 1
                elif message["type"] == "update":
                    self._note(guest, message["events"])
                    if (prompt := message["prompt"]) and prompt["id"] != answered:
                        answered = prompt["id"]
                        task = asyncio.create_task(self._answer(guest, message))
                        self.tasks.add(task)
                        task.add_done_callback(self.tasks.discard)
        except WebSocketException:
            self._run.errors["A connection closed."] += 1

    def _note(self, guest: Guest, events: list[Message]) -> None:
        told = any(e["kind"] == "discard" and e["seat"] == self._mover for e in events)
        if told and guest in self.untold:
            self.untold.remove(guest)
            if not self.untold:
                self._run.times.append(time.perf_counter() - self._sent)
                self.moves += 1
                self._all_told.set()

    async def _answer(self, guest: Guest, update: Message) -> None:
        run, action = self._run, choose(update["prompt"], self._chance)
        await run.going.wait()
        if action.startswith("discard"):
            await asyncio.sleep(run.began + self._due - time.perf_counter())
            await self._all_told.wait()
            if run.began + self._due >= run.ends or time.perf_counter() >= run.ends + 0.1:
                return
            self._due += run.interval
            self.untold, self._mover = set(self.guests), update["view"]["you"]
            self._all_told.clear()
            self._sent = time.perf_counter()
        with contextlib.suppress(WebSocketException):  # Its listener counts that.
            await guest.send("answer", prompt=update["prompt"]["id"], action=action)


async def measure(count: int, seconds: float, interval: float = 2.0, stored: int = 0) -> Message:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.db"
        entries = await store_games(file, stored) if stored else 0
        with Served(f"sqlite:///{file}") as server:
            figures = await _measure(server.start(), count, seconds, interval)
    return {**figures, "stored_games": stored, "stored_entries": entries}


async def _measure(server: Served, count: int, seconds: float, interval: float) -> Message:
    run = Run(interval)
    tables = [LoadTable(run, server, number) for number in range(count)]
    for first in range(0, count, 10):
        await asyncio.gather(*(table.open() for table in tables[first : first + 10]))
    await asyncio.sleep(min(2, seconds))  # for the first hands to arrive
    gc.disable()  # This process's pauses would be counted as the server's.
    cpu, rss = server.cpu_seconds(), server.rss_mb()
    others = _others_cpu(server)
    run.began = time.perf_counter()
    run.ends = run.began + seconds
    run.going.set()
    while (now := time.perf_counter()) < run.ends or (
        now < run.ends + _GRACE and any(table.untold for table in tables)
    ):
        await asyncio.sleep(0.25)
        rss = max(rss, server.rss_mb())
    busy = (server.cpu_seconds() - cpu) / (now - run.began)
    others = (_others_cpu(server) - others) / (now - run.began)
    gc.enable()
    for table in tables:
        for task in table.tasks:
            task.cancel()
    await asyncio.gather(*(guest.socket.close() for table in tables for guest in table.guests))
    run.errors["A move was never told to all four."] = sum(bool(t.untold) for t in tables)
    run.errors["A table made no move."] = sum(not table.moves for table in tables)
    run.errors["The server logged a traceback."] = server.log.count("Traceback")
    for error, times in (+run.errors).items():
        print(f"{times} × {error}", file=sys.stderr)
    print(server.log, end="", file=sys.stderr)
    return {
        "tables": count,
        "connections": 4 * count,
        "seconds": seconds,
        "moves": len(run.times),
        "moves_wanted": round(count * seconds / interval),
        "p50_ms": _percentile(run.times, 0.5),
        "p99_ms": _percentile(run.times, 0.99),
        "max_ms": _percentile(run.times, 1),
        "rss_mb": round(rss),
        "errors": run.errors.total(),
        "server_cpu_percent": round(100 * busy),
        "other_programs_cpu_percent": max(0, round(100 * others)),
        "load_average": round(psutil.getloadavg()[0], 2),
    }


def _others_cpu(server: Served) -> float:
    """Seconds that the machine has spent on anything else, which shows a disturbed run."""
    times = psutil.cpu_times()
    return (
        times.user
        + getattr(times, "nice", 0)
        + times.system
        - server.cpu_seconds()
        - time.process_time()
    )


def _percentile(times: list[float], share: float) -> float | None:
    return round(1000 * sorted(times)[math.ceil(share * len(times)) - 1], 1) if times else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--interval", type=float, default=2, help="seconds between moves")
    parser.add_argument("--stored", type=int, default=0, help="finished games already stored")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers are stopped
    if args.tables < 1 or not 0 < args.interval <= args.seconds < math.inf or args.stored < 0:
        parser.error("give at least one table, and at least as many --seconds as the --interval")
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * args.tables + 200), hard))
    try:
        figures = asyncio.run(measure(args.tables, args.seconds, args.interval, args.stored))
    except (RuntimeError, OSError) as error:
        sys.exit(f"The tables could not all be opened. {error}")
    print(json.dumps(figures) if args.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))
    sys.exit(1 if figures["errors"] else 0)


if __name__ == "__main__":
    main()
