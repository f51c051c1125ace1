"""Thinking in worker processes. Other tests' servers think on threads, which start sooner."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial

import httpx
import psutil
import pytest

from sparrow.app.errors import BusyError
from sparrow.errors import RulesError
from sparrow.rules.loading import load_preset
from sparrow.server.executors import ServerExecutor
from sparrow.server.workers import pool, process
from sparrow.server.workers.parcels import compiled, pack
from tests.server.live import LiveServer
from tests.server.thoughts import whereabouts
from tests.support.chance import Stacked
from tests.support.coaching import ask
from tests.support.known_walls import EAST_HAS_WON

posix = pytest.mark.skipif(sys.platform == "win32", reason="It uses signals and niceness.")


async def warm(executor, rules=None):
    """The process that thinks, once it is no longer this one, and its count of compiled rules."""
    async with asyncio.timeout(60):
        while True:
            found = await executor.run("bots", partial(whereabouts, rules))
            if found[0] != os.getpid():
                return found
            await asyncio.sleep(0.02)


def test_rules_travel_as_a_little_data_and_are_compiled_once():
    rules = load_preset("australian")
    parcel = pack(partial(whereabouts, rules))
    assert len(parcel.job) < 4_000
    assert parcel.rules[0] is pack(rules.to_data).rules[0] and compiled(parcel.rules[0]) is rules


def test_play_waits_for_neither_a_cold_worker_nor_a_review_and_bots_go_first():
    async def think(executor):
        run, rules = executor.run, load_preset("monster")
        assert (await run("bots", partial(whereabouts, None)))[0] == os.getpid()
        worker, _ = await warm(executor)
        assert (await run("coach", partial(whereabouts, rules)))[0] == os.getpid()
        assert await warm(executor, rules) == await warm(executor, rules) == (worker, 1)

        review = asyncio.create_task(run("review", partial(time.sleep, 600)))
        busy = partial(time.sleep, 0.2)
        _, advised, moved = await asyncio.gather(
            run("bots", busy), run("coach", time.time_ns), run("bots", time.time_ns)
        )
        assert moved <= advised and not review.done()
        assert await run("coach", partial(os.write, 1, b"printed")) == len("printed")
        with pytest.raises(RulesError, match="no rules called"):
            await run("coach", partial(load_preset, "chess"))
        executor.close()
        with pytest.raises(BusyError):
            await review
        assert not psutil.pid_exists(worker)

    with closing(ServerExecutor(1)) as executor:
        asyncio.run(think(executor))


def test_a_worker_that_dies_is_explained_and_replaced(caplog):
    async def think(executor):
        first, _ = await warm(executor)
        with pytest.raises(BusyError, match="The bot stopped unexpectedly"):
            await executor.run("bots", partial(os._exit, 3))
        assert (await warm(executor))[0] != first

    with closing(ServerExecutor(1)) as executor:
        asyncio.run(think(executor))
    assert "ended with status 3" in caplog.text and "played as steady: 1." in caplog.text


def test_an_idle_worker_leaves(monkeypatch):
    monkeypatch.setattr(pool, "IDLE", 0.01)
    with closing(ServerExecutor(1)) as executor:
        worker = asyncio.run(executor.run("trials", os.getpid))
        assert worker != os.getpid() and ends(worker)


def test_play_goes_on_if_no_worker_can_start(monkeypatch, caplog):
    monkeypatch.setattr(process, "_START", "raise SystemExit(4)")
    monkeypatch.setattr(pool, "RETRY", 0)
    with closing(ServerExecutor(1)) as executor:
        assert asyncio.run(executor.run("bots", os.getpid)) == os.getpid()
        with pytest.raises(BusyError, match="The coach stopped unexpectedly"):
            asyncio.run(executor.run("review", os.getpid))
    assert "ended with status 4" in caplog.text


def test_a_worker_reviews_a_deal_as_a_thread_does(start, visit, tmp_path):
    server, device, seat = start(Stacked(EAST_HAS_WON))
    advice = ask(seat, suggest=True).json()
    seat.play("discard 1p").play_until(server, "deal-over")
    record = device.http.get(f"/api/tables/{seat.table}/record").content
    other = LiveServer(tmp_path / "other.db", Stacked(EAST_HAS_WON), workers=1)
    try:
        there = visit(other)
        assert ask(there.sit(there.open()).wait(), suggest=True).json() == advice
        mine, theirs = (
            each.http.post("/api/records/deals/1/review/0", content=record).json()
            for each in (device, there)
        )
    finally:
        other.stop()
    assert mine["mistakes"] and mine == theirs


def ends(pid):
    with suppress(psutil.NoSuchProcess):
        for _ in range(3000):
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.01)
        return False
    return True


@posix
@pytest.mark.parametrize("how", ["killed", "interrupted"])
def test_workers_end_quietly_with_a_script_that_has_no_main_guard(how, tmp_path):
    script = tmp_path / "host.py"
    script.write_text(
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from sparrow.cli.serve import serve\n"
        "serve(port=0, db='sqlite://', no_browser=True)\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, script], **pipes, text=True, process_group=0) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert not psutil.Process(server.pid).children()
            draft = {"data": load_preset("monster").to_data()}
            answer = httpx.post(
                f"{address}/api/house/check", json=draft, trust_env=False, timeout=60
            )
            assert answer.is_success
            (worker,) = psutil.Process(server.pid).children()
            assert worker.nice() > os.nice(0) or os.nice(0) == 19
            if how == "killed":
                server.kill()
            else:
                os.killpg(server.pid, signal.SIGINT)  # as a terminal does
            printed, complaints = server.communicate(timeout=30)
        finally:
            server.kill()
    assert ends(worker.pid) and not complaints and "ready" not in printed
