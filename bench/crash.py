"""Killing the server in the middle of play: `python -m bench.crash --kills 10 --json`.

Tables of both games, with two to four people and bots in the other seats, play with no pauses. A
move is acknowledged when its sender is next shown the table without that question. After each kill
it is `lost` if the database lacks it, or if the question is asked again. A game is `stuck` if it
makes no move within 30 seconds of a kill. With several processes the players are spread across
them, and the games must go on before the dead one is started again.
"""

import argparse
import asyncio
import contextlib
import json
import random
import signal
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence

import psutil
from sqlalchemy import Engine, select
from websockets.exceptions import WebSocketException

from bench.guests import GAMES, PATIENCE, Guest, Message, choose, gather_at_table
from bench.served import Served
from sparrow.errors import SparrowError
from sparrow.server.storage.database import open_database
from sparrow.server.storage.layout import entries


class Witness(Guest):
    """Plays on through any server that will have it, and remembers what was acknowledged."""

    def __init__(self, name: str, home: Served, chance: random.Random) -> None:
        super().__init__(name, home)
        self.seat = -1
        self.at = home
        self.over = False
        self.moves = 0
        self.acknowledged: dict[str, str] = {}  # actions, by prompt
        self.lost: set[str] = set()
        self.refusals: list[str] = []
        self._chance = chance

    async def play(self, servers: Sequence[Served]) -> None:
        while True:
            with contextlib.suppress(WebSocketException, OSError):
                await self._play_while_connected()
            while True:
                await asyncio.sleep(0.05)
                self.at = self.home if self.home.process else self._chance.choice(servers)
                with contextlib.suppress(WebSocketException, OSError):
                    await self.connect(self.at)
                    break

    async def _play_while_connected(self) -> None:
        sent = None  # One that is in flight at a kill may or may not have been made.
        while True:
            message = await self.receive()
            if message["type"] == "refusal":
                self.refusals.append(message["message"])
            if message["type"] != "update":
                continue
            self.seat, self.over = message["view"]["you"], message["view"]["phase"] == "game-over"
            prompt = message["prompt"]
            if sent and (not prompt or prompt["id"] != sent[0]):
                self.acknowledged[sent[0]], sent = sent[1], None
                self.moves += 1
            if prompt and not sent:
                if prompt["id"] in self.acknowledged:
                    self.lost.add(prompt["id"])
                sent = (prompt["id"], choose(prompt, self._chance))
                await asyncio.sleep(self._chance.uniform(0, 0.04))
                await self.send("answer", prompt=sent[0], action=sent[1])


def missing(acknowledged: dict[str, str], stored: Iterable[str]) -> set[str]:
    """The prompts whose answers are not among those stored, in order."""
    left, absent = [sorted(action.split()) for action in stored], set()
    for prompt, action in acknowledged.items():
        if (words := sorted(action.split())) in left:
            del left[: left.index(words) + 1]
        else:
            absent.add(prompt)
    return absent


def audit(engine: Engine, table: list[Witness]) -> None:
    query = select(entries.c.entry).where(entries.c.table_id == table[0].table)
    stored = defaultdict(list)
    with engine.connect() as connection:
        for entry in map(json.loads, connection.scalars(query.order_by(entries.c.number))):
            if entry["type"] in ("acted", "confirmed"):
                stored[entry["seat"]].append(entry.get("action", "next-deal"))
    for witness in table:
        witness.lost |= missing(witness.acknowledged, stored[witness.seat])


class Trial:
    def __init__(self, servers: list[Served], seed: int) -> None:
        self.servers = servers
        self.chance = random.Random(seed)
        self.tables: list[list[Witness]] = []
        self.playing: dict[int, list[asyncio.Task[None]]] = {}
        self.stuck: set[int] = set()

    async def open_table(self) -> None:
        number, servers = len(self.tables), self.servers
        table = [
            Witness(f"Player {seat + 1}", servers[(number + seat) % len(servers)], self.chance)
            for seat in range(2 + number % 3)
        ]
        self.tables.append(table)
        await gather_at_table(table, GAMES[number % len(GAMES)], rounds=1)
        self.playing[number] = [asyncio.create_task(each.play(servers)) for each in table]

    async def leave(self, number: int) -> None:
        tasks = self.playing.pop(number)
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome
        await asyncio.gather(*(witness.socket.close() for witness in self.tables[number]))

    def moves(self, number: int) -> int:
        return sum(witness.moves for witness in self.tables[number])

    def over(self, number: int) -> bool:
        return all(witness.over for witness in self.tables[number])

    async def see_every_game_go_on(self) -> None:
        # More than one each, since word of an earlier move may still be on its way.
        wanted = {n: self.moves(n) + len(self.tables[n]) + 1 for n in self.playing}
        deadline = time.monotonic() + PATIENCE
        while waiting := [n for n in wanted if self.moves(n) < wanted[n] and not self.over(n)]:
            if time.monotonic() > deadline:
                break
            await asyncio.sleep(0.02)
        self.stuck.update(waiting)

    async def kill_one(self, db: str) -> None:
        await asyncio.sleep(self.chance.uniform(0, 0.5))
        victim = self.chance.choice(self.servers)
        victim.kill()
        if len(self.servers) > 1:
            await self.see_every_game_go_on()
        await asyncio.to_thread(victim.start)
        # Opened only now, so that it is the server that recovers the database.
        engine = open_database(db)
        for number in self.playing:
            audit(engine, self.tables[number])
        engine.dispose()
        for witness in [witness for number in self.playing for witness in self.tables[number]]:
            if witness.at is not witness.home:
                await witness.socket.close()
        await self.see_every_game_go_on()
        for number in [n for n in self.playing if self.over(n) or n in self.stuck]:
            await self.leave(number)
            await self.open_table()


async def measure(db: str, kills: int, processes: int, tables: int, seed: int) -> Message:
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(Served(db, pace=0)).launch() for _ in range(processes)]
        trial = Trial([server.ready() for server in servers], seed)
        for _ in range(tables):
            await trial.open_table()
        await trial.see_every_game_go_on()
        for done in range(1, kills + 1):
            await trial.kill_one(db)
            print(f"Kill {done} of {kills}: {len(trial.stuck)} stuck", file=sys.stderr)
        for number in list(trial.playing):
            await trial.leave(number)
        log = "".join(server.log for server in servers)
    witnesses = [witness for table in trial.tables for witness in table]
    refusals = [refusal for witness in witnesses for refusal in witness.refusals]
    print(log, *sorted(set(refusals)), sep="\n", end="", file=sys.stderr)
    return {
        "kills": kills,
        "processes": processes,
        "games": len(trial.tables),
        "finished": sum(map(trial.over, range(len(trial.tables)))),
        "acknowledged": sum(len(witness.acknowledged) for witness in witnesses),
        "lost": sum(len(witness.lost) for witness in witnesses),
        "stuck": len(trial.stuck),
        "errors": len(refusals) + log.count("Traceback"),
        "load_average": round(psutil.getloadavg()[0], 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--tables", type=int, default=6)
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--postgres", action="store_true", help="on a throwaway PostgreSQL cluster")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers are stopped
    if min(args.kills, args.tables, args.processes) < 1:
        parser.error("--kills, --tables and --processes must each be at least 1")
    if args.processes > 1 and not args.postgres:
        parser.error("several processes need --postgres")
    try:
        with contextlib.ExitStack() as stack:
            if args.postgres:
                from tests.server.postgres import Cluster

                db = stack.enter_context(Cluster()).new_database()
            else:
                db = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/games.db"
            figures = asyncio.run(measure(db, args.kills, args.processes, args.tables, args.seed))
    except (RuntimeError, SparrowError) as error:
        sys.exit(str(error))
    print(json.dumps(figures) if args.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))
    sys.exit(1 if figures["lost"] or figures["stuck"] or figures["errors"] else 0)


if __name__ == "__main__":
    main()
