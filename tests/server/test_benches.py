"""The load and crash benches run, and can fail. Their figures are not checked here."""

import asyncio
import json
import os
import sqlite3
from contextlib import closing

import pytest

from bench import crash, disk, load, load_run
from bench.load_tables import CoachedTable, Run
from bench.served import Served


def test_the_load_bench_times_moves_to_all_four():
    figures = asyncio.run(load.measure(2, seconds=1, interval=1))
    assert figures["errors"] == 0 and figures["moves"] >= 2 and figures["p99_ms"] > 0


_SLOW_COMMITS = """
import time
from sparrow.server.storage.tables import SqlTables

write = SqlTables._write

def slowly(self, batch):
    if any("discard" in entry for append in batch if append.first for entry in append.entries):
        time.sleep(1.5)
    return write(self, batch)

SqlTables._write = slowly
"""


def test_the_load_bench_fails_when_the_server_falls_behind(tmp_path, monkeypatch, capsys):
    (tmp_path / "sitecustomize.py").write_text(_SLOW_COMMITS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert load.main(["--tables", "1", "--seconds", "0.5", "--interval", "0.5", "--json"]) == 1
    figures = json.loads(capsys.readouterr().out)
    assert figures["errors"] == 0 and figures["behind"] == ["The p99 is over 1000 ms."]


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        ({"moves": 40}, "Only 40 of 50 moves were made."),
        ({"coach_p50_ms": 1500}, "The coach's median answer takes over 1000 ms."),
        ({"played_as_steady": 9}, "Bots had no time for 9 moves."),
    ],
)
def test_the_load_bench_knows_other_signs_of_falling_behind(change, sign):
    timing = load_run.Timing(seconds=10, interval=2, warm_up=0)
    well = {"tables": 10, "moves": 50, "p99_ms": 20, "coach_p50_ms": 30, "coached_discards": 100}
    assert load_run._signs_of_lag(well, timing) == []
    assert load_run._signs_of_lag(well | change, timing) == [sign]


def test_a_coached_table_follows_the_coach_among_experts_in_workers(monkeypatch):
    async def play(server):
        run = Run(0.01)
        run.timed_from, table = 0, CoachedTable(run, server, 1)
        run.going.set()
        await table.open()
        for _ in range(1200):
            if run.errors or (table.moves > 12 and server.workers_cpu_seconds()):
                break
            await asyncio.sleep(0.05)
        await table.close()
        return run

    monkeypatch.setattr("bench.load_tables._READING", 0)
    with Served("sqlite://", pace=0) as server:
        run = asyncio.run(play(server.start()))
        assert not run.errors and run.coached_discards > 12 and run.coach_times
        assert server.workers_rss_mb() and "Traceback" not in server.log


def test_the_disk_bench_weighs_a_game():
    figures = asyncio.run(disk.measure("monster", rounds=1))
    assert figures["deals"] >= 4 and figures["kb_a_game"] * 1000 > 40 * figures["entries"]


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
