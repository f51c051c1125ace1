"""The application, put together for the one device that it runs on."""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from sparrow.app import keys
from sparrow.app.context import App, PlainCaller
from sparrow.app.devices import values
from sparrow.app.devices.linking import acting_at
from sparrow.app.downloads import File
from sparrow.app.operations import problems
from sparrow.app.operations.sizes import body_limit
from sparrow.app.storage.memory import Change, MemoryStore
from sparrow.app.table_log.chance import Chance
from sparrow.app.tables.lobby import Lobby
from sparrow.app.tables.session import attend
from sparrow.browser.executor import TurnTakingExecutor
from sparrow.browser.journal import Database, DatabaseJournal

_log = logging.getLogger(__name__)


class Body(NamedTuple):
    """What a request carries. It is read only if its size is allowed."""

    size: int
    read: Callable[[], Awaitable[bytes]]


class Answer(NamedTuple):
    status: int  # as HTTP would give
    content: str | File  # JSON, unless it is a file


class PageConnection:
    """A table's `Connection`. The page's messages are `put`, and it is sent None at the end."""

    def __init__(self, to_page: Callable[[str | None], object]) -> None:
        self._to_page = to_page
        self._received: asyncio.Queue[str | None] = asyncio.Queue()
        self._open = True

    def put(self, text: str | None) -> None:
        """None says that the page has left the table."""
        self._received.put_nowait(text)

    async def receive(self) -> str | None:
        return await self._received.get()

    async def send(self, text: str) -> None:
        if self._open:
            self._to_page(text)

    async def close(self) -> None:
        if self._open:
            self._open = False
            self.put(None)
            self._to_page(None)


class Host:
    def __init__(self, app: App, caller: PlainCaller) -> None:
        self.app = app
        self.caller = caller
        self._sessions: dict[PageConnection, asyncio.Task[None]] = {}

    @classmethod
    async def open(
        cls, database: Database, site: str, chance: Chance | None = None, pace: float = 1.0
    ) -> "Host":
        """`site` is how links begin, and `pace` scales every pause. It may raise StoreError."""
        journal = DatabaseJournal(database)
        rows = await journal.first_rows()
        token = next((row["token"] for name, _, row in rows if row and name == "device"), None)
        if token is None:
            token = secrets.token_urlsafe(32)
            await journal.commit([Change("device", "token", {"token": token})])
        store, executor = MemoryStore(journal, rows, journal.rows_under), TurnTakingExecutor()
        lobby = Lobby(store, executor, chance or Chance(), pace)
        return cls(App(store, executor, lobby), PlainCaller(keys.digest(token), token, site=site))

    async def kept_values(self) -> dict[str, str]:
        return await values.kept(self.app.store, self.caller.device)

    async def call(
        self, name: str, arguments: Mapping[str, Any], body: Body | None = None
    ) -> Answer:
        """Runs an operation. `arguments` has the path's and the query's."""
        try:
            return await self._call(name, dict(arguments), body)
        except Exception:
            _log.exception("The operation %s failed", name)
            return _refusal(500, "Something went wrong. Please try again.")

    def connect(self, table_id: str, to_page: Callable[[str | None], object]) -> PageConnection:
        connection = PageConnection(to_page)
        self._sessions[connection] = asyncio.create_task(self._attend(table_id, connection))
        return connection

    async def close(self) -> None:
        for connection in self._sessions:
            connection.put(None)
        await asyncio.gather(*self._sessions.values())
        await self.app.lobby.close()
        await self.app.store.close()

    async def _call(self, name: str, arguments: dict[str, Any], body: Body | None) -> Answer:
        # These bring in every use case, and a table needs none of them.
        from sparrow.app.operations.dispatch import dispatch
        from sparrow.app.operations.registry import OPERATIONS

        raw = b""
        operation = next((each for each in OPERATIONS if each.name == name), None)
        if operation and body:
            limit = body_limit(operation.path)
            if body.size > limit.most:
                return _refusal(413, limit.refusal)
            raw = await body.read()
            if any(argument.place == "body" for argument in operation.arguments):
                try:
                    arguments["body"] = json.loads(raw)
                except (ValueError, RecursionError):
                    return _refusal(400, problems.NOT_AN_OBJECT)
        status, reply = await dispatch(self.app, self.caller, name, arguments, raw)
        return Answer(status, reply if isinstance(reply, File) else json.dumps(reply))

    async def _attend(self, table_id: str, connection: PageConnection) -> None:
        try:
            device = await acting_at(self.app.store, table_id, self.caller.device)
            await attend(self.app.lobby, device, table_id, connection)
        except Exception:
            _log.exception("A table's connection failed")
        finally:
            await connection.close()
            del self._sessions[connection]


def _refusal(status: int, message: str) -> Answer:
    return Answer(status, json.dumps({"error": message}))
