"""A locked database is waited for once, however many tables meet the lock."""

import asyncio
import sqlite3
from contextlib import closing

from sqlalchemy import event

from sparrow.app.storage import Append
from sparrow.server.storage.database import open_database
from sparrow.server.storage.store import SqlStore


def test_writes_that_queue_behind_a_lock_share_one_wait(tmp_path):
    file = tmp_path / "games.db"
    engine = open_database(f"sqlite:///{file}")
    waits = []  # how long SQLite is told to wait, in milliseconds, at each attempt

    @event.listens_for(engine, "before_cursor_execute")
    def note(connection, cursor, statement, *_):
        if statement.startswith(("INSERT INTO tables", "DELETE")):
            waits.append(cursor.connection.execute("PRAGMA busy_timeout").fetchone()[0])

    async def play(other):
        store = SqlStore(engine)

        async def move(table, after=0):
            await asyncio.sleep(after)
            await store.tables.append(Append(table, 0, ["{}"], "{}", None))

        async def edit():
            await asyncio.sleep(0.1)
            await store._database.transact(
                lambda it: it.exec_driver_sql("DELETE FROM seats").close()
            )

        other.execute("BEGIN IMMEDIATE")
        refusals = await asyncio.gather(move("a"), move("b", 0.1), edit(), return_exceptions=True)
        refusals += await asyncio.gather(move("a"), return_exceptions=True)  # the next player there
        assert [str(each) for each in refusals] == ["the database is locked"] * 4
        assert waits[0] == 2000 and sum(waits[1:]) < 100

        other.execute("ROLLBACK")
        await move("a")
        other.execute("BEGIN IMMEDIATE")  # A new lock is waited for afresh.
        asyncio.get_running_loop().call_later(0.1, other.execute, "ROLLBACK")
        await move("b")
        assert waits[-1] == 2000
        await store.close()

    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        asyncio.run(play(other))
