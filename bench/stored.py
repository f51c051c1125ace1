"""Filling a database with finished games, so that a bench does not run on an empty one."""

import random
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from bench.guests import GAMES, Guest, choose
from bench.served import Served


async def store_games(file: Path, count: int) -> int:
    """Plays one game of each kind, and copies them. Returns the number of log entries."""
    with Served(f"sqlite:///{file}", pace=0) as server:
        server.start()
        played = [await play_alone(Guest("Host", server), rules, rounds=1) for rules in GAMES]
    return copy_games(file, played, count - len(played))


def copy_games(file: Path, played: list[str], copies: int) -> int:
    """Returns the number of log entries. All that is stored is then in the one file."""
    with closing(sqlite3.connect(file)) as database, database:
        for number in range(copies):
            copy = {"old": played[number % len(played)], "new": secrets.token_hex(12)}
            database.execute(
                "INSERT INTO tables (id, summary, played_at)"
                " SELECT :new, summary, played_at FROM tables WHERE id = :old",
                copy,
            )
            database.execute(
                "INSERT INTO entries (table_id, number, entry)"
                " SELECT :new, number, entry FROM entries WHERE table_id = :old",
                copy,
            )
            database.execute(
                "INSERT INTO seats (table_id, seat, device)"
                " SELECT :new, seat, hex(randomblob(32)) FROM seats WHERE table_id = :old",
                copy,
            )
        return database.execute("SELECT count(*) FROM entries").fetchone()[0]


async def play_alone(guest: Guest, rules: str, rounds: int | None) -> str:
    chance = random.Random(0)
    guest.table = guest.post("/api/tables", {"rules": rules, "rounds": rounds})["id"]
    await guest.connect()
    async with guest.socket:
        while (update := await guest.receive())["view"]["phase"] != "game-over":
            if prompt := update["prompt"]:
                await guest.send("answer", prompt=prompt["id"], action=choose(prompt, chance))
    return guest.table
