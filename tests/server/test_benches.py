"""The load and crash benches run, and can fail. Their figures are not checked here."""

import asyncio
import sqlite3
from contextlib import closing

from bench import crash, load
from bench.served import Served


def test_the_load_bench_times_moves_to_all_four():
    figures = asyncio.run(load.measure(2, seconds=1, interval=1))
    assert figures["errors"] == 0 and figures["moves"] >= 2 and figures["p99_ms"] > 0


def test_nothing_is_lost_to_a_kill(tmp_path):
    figures = asyncio.run(crash.measure(f"sqlite:///{tmp_path}/games.db", 1, 1, 2, seed=0))
    assert figures["acknowledged"] > 0
    assert (figures["lost"], figures["stuck"], figures["errors"]) == (0, 0, 0)


def test_the_crash_bench_notices_a_forgetful_server(tmp_path, monkeypatch):
    kill = Served.kill

    def kill_and_forget(server):
        kill(server)
        with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
            database.execute(
                "DELETE FROM entries WHERE number >"
                " (SELECT min(number) FROM entries WHERE json_extract(entry, '$.type') = 'dealt')"
            )

    monkeypatch.setattr(Served, "kill", kill_and_forget)
    figures = asyncio.run(crash.measure(f"sqlite:///{tmp_path}/games.db", 1, 1, 1, seed=0))
    assert figures["lost"] > 0
