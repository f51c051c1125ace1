"""Several processes on one PostgreSQL database."""

import asyncio
import random
import sys
from contextlib import suppress

import psycopg
import pytest

from bench.guests import Guest, choose, gather_at_table
from bench.served import Served
from sparrow.app.devices import linking, values
from sparrow.app.errors import OvertakenError, StoreError
from sparrow.app.storage import Append
from sparrow.errors import SparrowError
from sparrow.server.storage.database import open_database
from sparrow.server.storage.store import SqlStore


def run(play):
    asyncio.run(asyncio.wait_for(play, 90))


def test_the_database_orders_moves_and_tells_the_other_processes(cluster, monkeypatch):
    monkeypatch.setattr("sparrow.server.storage.database._LOCK_WAIT", 0.3)
    db = cluster.new_database()

    async def write():
        one, other = SqlStore(open_database(db)), SqlStore(open_database(db))
        heard, echoed = asyncio.Queue(), []
        other.tables.watch(heard.put_nowait)
        one.tables.watch(echoed.append)
        with suppress(TimeoutError):  # It says None once it is listening, unless it already was.
            await asyncio.wait_for(heard.get(), 5)
        await one.tables.append(Append("x", 0, ["a"], "", {0: "d"}))
        assert await heard.get() == "x"
        with pytest.raises(OvertakenError):
            await other.tables.append(Append("x", 0, ["b"], "", None))
        with psycopg.connect(db) as holder:
            holder.execute("LOCK TABLE entries")
            for _ in range(2):  # The second finds the wait used up.
                with pytest.raises(StoreError, match="locked"):
                    await one.tables.append(Append("x", 1, ["c"], "", None))
        await one.tables.append(Append("x", 1, ["d"], "", None))
        assert await other.tables.entries("x") == [(0, "a"), (1, "d")]
        assert "x" not in echoed
        await asyncio.gather(one.close(), other.close())

    run(write())


async def play_on(guest, done):
    """Answers each question until an update satisfies `done`, and returns that update."""
    chance, answered = random.Random(0), None
    while True:
        update = await guest.receive()
        if update["type"] != "update":
            continue
        if done(update):
            return update
        if (prompt := update["prompt"]) and prompt["id"] != answered:
            answered = prompt["id"]
            await guest.send("answer", prompt=answered, action=choose(prompt, chance))


def discarders(update):
    return [event["seat"] for event in update["events"] if event["kind"] == "discard"]


def my_turn(update):
    return update["prompt"] and update["view"]["phase"] == "turn"


def test_bots_and_the_timer_carry_on_when_a_process_is_killed(cluster):
    async def play(first, second):
        ann, bob = Guest("Ann", first), Guest("Bob", second)
        await gather_at_table([ann, bob], "australian", timer=5)
        following = asyncio.create_task(play_on(bob, lambda _: False))
        asked = await play_on(ann, lambda u: my_turn(u) and len(u["view"]["pool"]) > 3)
        following.cancel()
        first.kill()
        seat = asked["view"]["you"]
        await bob.socket.close()  # so that only what happens from now on is counted
        await bob.connect()
        timed = await play_on(bob, lambda u: seat in discarders(u) or u["view"]["result"])
        assert timed["company"]["chairs"][seat]["away"]
        await bob.send("mind", seat=seat)  # or each claim of hers would wait out the timer too
        if prompt := timed["prompt"]:
            await bob.send("answer", prompt=prompt["id"], action=choose(prompt, random.Random(0)))
        await play_on(bob, lambda u: any(u["view"]["seats"][s]["bot"] for s in discarders(u)))
        await ann.connect(second)
        back = await play_on(ann, lambda _: True)
        assert back["view"]["you"] == seat and not back["company"]["chairs"][seat]["away"]
        await asyncio.gather(ann.socket.close(), bob.socket.close())

    db = cluster.new_database()
    with Served(db, pace=0) as first, Served(db, pace=0) as second:
        first.launch(), second.launch()  # together, on an empty database
        run(play(first.ready(), second.ready()))
        assert first.log + second.log == ""


def test_a_move_is_refused_while_the_database_is_away(cluster, visit):
    with Served(cluster.new_database(), pace=0) as server:
        device = visit(server.start())
        seat = device.sit(device.open()).wait()
        move = choose(seat.prompt, random.Random(0))
        cluster.stop()
        try:
            seat.send(move)
            assert "the database is away" in seat.receive("refusal")["message"]
            health = device.http.get("/api/health")
            assert health.status_code == 503
            assert "127.0.0.1" not in health.text
            with pytest.raises(SparrowError, match=r"sparrow:\*\*\*@"):
                open_database(server.db)
        finally:
            cluster.start()
        before = seat.prompt["id"]
        assert seat.play(move).prompt["id"] != before
        assert device.http.get("/api/health").json() == {"status": "ok"}
        assert "Traceback" not in server.log


def test_a_missing_driver_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(SparrowError, match="postgres extra"):
        open_database("postgresql://sparrow@127.0.0.1/games")


def test_devices_are_linked_and_keep_their_values(cluster, monkeypatch):
    monkeypatch.setattr("sparrow.app.limits.MOST_KEPT", 2)
    db = cluster.new_database()

    async def link():
        one, other = SqlStore(open_database(db)), SqlStore(open_database(db))
        await one.tables.append(Append("x", 0, ["a"], "", {0: "ipad"}))
        await values.keep(one, "ipad", {"settings": "1", "house/a": "2", "house/b": "3"})
        await linking.accept(other, "phone", await linking.offer(one, "ipad"))
        assert await linking.link_spares(one, "phone", ["spare"])
        assert await values.kept(other, "spare") == {"settings": "1", "house/b": "3"}
        assert [each.table for each in await other.tables.tables_of("spare")] == ["x"]
        assert await linking.acting_at(other, "x", "phone") == "ipad"
        assert await other.tables.tables_of("stranger") == []
        await asyncio.gather(one.close(), other.close())

    run(link())
