"""The browser edition's Python, with no browser."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from sparrow.app.errors import StoreError
from sparrow.browser.baked import baked
from sparrow.browser.executor import TurnTakingExecutor
from sparrow.browser.host import Body
from tests.browser_host.device import Seat, ask, running
from tests.support.browser_database import FakeDatabase


def test_a_game_goes_on_after_a_restart_and_only_its_log_is_read():
    async def scenario():
        database = FakeDatabase()
        async with running(database) as host:
            await ask(host, "open_table", {"rules": "monster"})
            table = (await ask(host, "open_table", {"rules": "australian"}))["id"]
            seat = Seat(host, table)
            first = await seat.asked()
            seat.answer(first)
            shown = await seat.asked()
            assert shown["view"] != first["view"]
            copy = FakeDatabase(database.rows())  # as if the worker were killed now
        async with running(copy) as host:
            assert len(await ask(host, "list_tables")) == 2
            assert copy.fetched == []
            assert (await Seat(host, table).asked())["view"] == shown["view"]
            assert copy.fetched == [f"{table}/"]

    asyncio.run(scenario())


def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_made_again():
    async def scenario():
        database = FakeDatabase()
        async with running(database) as host:
            seat = Seat(host, (await ask(host, "open_table", {"rules": "australian"}))["id"])
            update, before = await seat.asked(), database.rows()
            database.fault = "this device is out of space"
            seat.answer(update)
            while (message := await seat.next())["type"] != "refusal":
                assert message["view"] == update["view"]
            assert "out of space" in message["message"]
            assert database.rows() == before
            database.fault = None
            seat.answer(update)
            while (await seat.next())["view"] == update["view"]:
                pass
            assert len(database.rows()) > len(before)

    asyncio.run(scenario())


def test_bad_requests_are_refused_in_words():
    async def scenario():
        async with running(FakeDatabase()) as host:
            assert "JSON object" in (await ask(host, "open_table", b"{", 400))["error"]
            assert "nothing" in (await ask(host, "no_such_thing", {}, 404))["error"]
            unread = Body(10**9, None)
            for name, words in [("open_table", "16 KB"), ("list_sent_deals", "A record is")]:
                answer = await host.call(name, {}, unread)
                assert (answer.status, words in answer.content) == (413, True)
            seat = Seat(host, "0" * 24)
            assert (await seat.next())["final"]
            assert await seat.next() is None

    asyncio.run(scenario())


def test_damaged_rows_are_left_as_they_are():
    async def scenario():
        async with running(database):
            pass

    database = FakeDatabase([["tables", "a", "{"]])
    with pytest.raises(StoreError, match="damaged"):
        asyncio.run(scenario())
    assert database.rows() == [["tables", "a", "{"]]


def test_a_bot_does_not_wait_behind_a_queue_of_slow_work():
    async def scenario():
        executor, done = TurnTakingExecutor(), []
        slow = [executor.run("review", lambda: done.append("review")) for _ in range(3)]
        await asyncio.gather(*slow, executor.run("bots", lambda: done.append("bot")))
        return done

    assert asyncio.run(scenario()) == ["bot", "review", "review", "review"]


def test_the_start_loads_no_use_case():
    code = "import sys, sparrow.browser.worker; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sparrow.app.tables.session" in loaded
    assert not {"sparrow.app.use_cases", "sparrow.server", "segno"} & set(loaded)


def test_the_baked_answers_are_current():
    """To remake them, see sparrow/browser/baked.py."""
    file = Path(__file__).parents[2] / "web/src/browser/baked.gen.json"
    assert json.loads(file.read_bytes()) == baked()
