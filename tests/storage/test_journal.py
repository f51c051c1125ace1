"""What the memory store promises a host that makes it durable."""

import asyncio

import pytest

from sparrow.app.errors import StoreError
from sparrow.app.storage import Append
from sparrow.app.storage.memory import MemoryStore
from tests.support.journal import JsonJournal


def move(number):
    return Append("x", number, [f"move {number}"], f"after {number}", {0: "ipad"})


async def test_a_write_that_the_journal_refuses_changes_nothing_and_can_be_made_again():
    journal = JsonJournal()
    store = MemoryStore(journal)
    await store.tables.append(move(0))
    journal.fault = "the disk is full"
    for refused in (lambda: store.tables.append(move(1)), store.check):
        with pytest.raises(StoreError, match="the disk is full"):
            await refused()
    assert await store.tables.entries("x") == [(0, "move 0")]
    assert [each.summary for each in await store.tables.tables_of("ipad")] == ["after 0"]
    journal.fault = None
    await store.tables.append(move(1))
    await store.check()


async def test_commits_come_one_at_a_time_and_are_seen_only_once_made():
    begun, finish = asyncio.Queue(), asyncio.Event()

    class Slow:
        async def commit(self, changes):
            begun.put_nowait(changes)
            await finish.wait()

    store = MemoryStore(Slow())
    writes = asyncio.gather(store.tables.append(move(0)), store.tables.append(move(1)))
    await begun.get()
    await asyncio.sleep(0.01)
    assert begun.empty() and await store.tables.entries("x") == []
    finish.set()
    await writes
    assert len(await store.tables.entries("x")) == 2


async def test_lists_keep_their_order_when_the_clock_stands_still(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)
    store = MemoryStore()
    for table in "yxz":
        await store.tables.append(move(0)._replace(table=table))
    assert [each.table for each in await store.tables.tables_of("ipad")] == list("zxy")
