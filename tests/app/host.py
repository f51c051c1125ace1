"""The application with no server, and a device that calls it directly.

They have the methods of `LiveServer` and `Device` in tests/server, so a test reads the same on
either. One that is about HTTP, cookies, SQL, threads or processes belongs there.
"""

import asyncio
import json
import pickle
import queue
import re
import secrets
import threading
from typing import get_args

import httpx

from sparrow.app import keys
from sparrow.app.context import App, PlainCaller
from sparrow.app.devices.linking import acting_at
from sparrow.app.downloads import File
from sparrow.app.operations.dispatch import dispatch
from sparrow.app.operations.registry import OPERATIONS
from sparrow.app.ports import Thinking
from sparrow.app.storage.memory import MemoryStore
from sparrow.app.tables.lobby import Lobby
from sparrow.app.tables.session import attend
from sparrow.server.workers.parcels import pack
from tests.support.chance import seeded
from tests.support.hosts import ReadsGames
from tests.support.journal import JsonJournal
from tests.support.seat import Seat

_PATHS = [
    (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", each.path)), each) for each in OPERATIONS
]


class InlineExecutor:
    async def run(self, kind, job):
        await asyncio.sleep(0)
        if kind in get_args(Thinking):  # As if it went to a worker, and its answer came back.
            return pickle.loads(pickle.dumps(pickle.loads(pack(job).job)()))
        return job()


class Host(ReadsGames):
    """Its event loop has a thread, so that bots and clocks go on while a test waits."""

    def __init__(self, chance=None, pace=0):
        self.chance, self.pace = chance, pace
        self.journal = JsonJournal()
        self.sessions = {}  # the task that attends to each socket
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self._open())

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    def restart(self):
        """All is forgotten but the journal."""
        self.run(self._close())
        self.run(self._open())

    def stop(self):
        try:
            self.run(self._close())
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join(30)
            self._loop.close()

    def log(self, table):
        return self.run(self.app.store.tables.entries(table))

    async def connect(self, device, table):
        device, line = await acting_at(self.app.store, table, device), Line(self._loop)
        self.sessions[line] = asyncio.create_task(attend(self.app.lobby, device, table, line))
        return Socket(line)

    async def _open(self):
        store, executor = MemoryStore(self.journal, self.journal.rows()), InlineExecutor()
        self.app = App(store, executor, Lobby(store, executor, self.chance or seeded(0), self.pace))

    async def _close(self):
        sessions, self.sessions = self.sessions, {}
        for line in sessions:
            await line.close()
        await asyncio.gather(*sessions.values())  # An error in one of them fails the test.
        await self.app.lobby.close()
        await self.app.store.close()


class Line:
    """The table's end of a connection. None in either queue ends it."""

    def __init__(self, loop):
        self.loop, self.inward, self.outward = loop, asyncio.Queue(), queue.SimpleQueue()

    async def receive(self):
        return await self.inward.get()

    async def send(self, text):
        self.outward.put(text)

    async def close(self):
        self.inward.put_nowait(None)
        self.outward.put(None)


class Socket:
    """The page's end."""

    def __init__(self, line):
        self._line = line

    def send(self, text):
        self._line.loop.call_soon_threadsafe(self._line.inward.put_nowait, text)

    def recv(self, timeout):
        text = self._line.outward.get(timeout=timeout)
        assert text is not None, "The table closed the connection."
        return text

    def close(self):
        self.send(None)


class Device:
    """`http` only spells out requests: each goes straight to the operation that has its path."""

    def __init__(self, host):
        self.server = host
        token = secrets.token_urlsafe(32)
        self._caller = PlainCaller(keys.digest(token), token)
        transport = httpx.MockTransport(self._answer)
        self.http = httpx.Client(base_url=self._caller.site, transport=transport, trust_env=False)

    def open(self, rules="australian", **choices):
        answer = self.http.post("/api/tables", json={"rules": rules, **choices})
        return answer.raise_for_status().json()["id"]

    def sit(self, table):
        return Seat(table, self.server.run(self.server.connect(self._caller.device, table)), self)

    def _answer(self, request):
        name, arguments = "", dict(request.url.params)
        for path, operation in _PATHS:
            if operation.method == request.method and (found := path.fullmatch(request.url.path)):
                name, arguments = operation.name, arguments | found.groupdict()
                break
        if request.headers.get("content-type") == "application/json":
            arguments["body"] = json.loads(request.content)
        work = dispatch(self.server.app, self._caller, name, arguments, request.content)
        status, body = self.server.run(work)
        content = body.content if isinstance(body, File) else json.dumps(body, ensure_ascii=False)
        return httpx.Response(status, content=content)
