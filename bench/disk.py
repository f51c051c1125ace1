"""The disk that a finished game takes in SQLite, indexes and all: `python -m bench.disk`.

One person plays a game of each kind against three `steady` bots. It is copied many times, and the
file's growth is shared among the copies. Walls are random, so a game's length varies between runs.
"""

import argparse
import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bench.guests import GAMES, Guest, Message
from bench.served import Served
from bench.stored import copy_games, play_alone

_COPIES = 50


async def measure(rules: str, rounds: int | None = None) -> Message:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.db"
        with Served(f"sqlite:///{file}", pace=0) as server:
            table = await play_alone(Guest("Host", server.start()), rules, rounds)
        entries, before = copy_games(file, [table], 0), file.stat().st_size
        copy_games(file, [table], _COPIES)
        size = (file.stat().st_size - before) / _COPIES / 1000
        with closing(sqlite3.connect(file)) as database:
            deals = json.loads(database.execute("SELECT summary FROM tables").fetchone()[0])["deal"]
    return {
        "deals": deals,
        "entries": entries,
        "kb_a_game": round(size),
        "kb_a_deal": round(size / deals, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, help="left out, as many as the rules usually have")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    figures = {rules: asyncio.run(measure(rules, args.rounds)) for rules in GAMES}
    print(json.dumps(figures) if args.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
