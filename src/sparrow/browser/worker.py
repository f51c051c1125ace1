"""What web/src/browser/worker.ts calls. Whatever is typed `Any` here is a JavaScript object."""

import json
from collections.abc import Awaitable
from typing import Any

from sparrow.app.downloads import File
from sparrow.app.errors import StoreError
from sparrow.app.table_log.chance import Chance
from sparrow.browser.host import Body, Host, PageConnection


class _IndexedDb:
    def __init__(self, database: Any) -> None:
        self._database = database

    async def first_rows(self) -> str:
        return await _outcome(self._database.firstRows())

    async def rows_under(self, collection: str, prefix: str) -> str:
        return await _outcome(self._database.rowsUnder(collection, prefix))

    async def commit(self, changes: str) -> None:
        await _outcome(self._database.commit(changes))


async def _outcome(promise: Awaitable[str]) -> str:
    try:
        return await promise
    except Exception as error:
        raise StoreError(getattr(error, "message", "this browser's storage failed")) from error


class Bridge:
    """The host, in the plain values that cross to JavaScript. Answers go to `page`'s functions."""

    def __init__(self, host: Host, page: Any) -> None:
        self._host = host
        self._page = page
        self._connections: dict[int, PageConnection] = {}

    async def values(self) -> str:
        return json.dumps(await self._host.kept_values())

    async def call(self, number: int, name: str, arguments: str, body: Any = None) -> None:
        async def read() -> bytes:
            return bytes((await body.read()).to_bytes())

        sent = None if body is None else Body(body.size, read)
        status, content = await self._host.call(name, json.loads(arguments), sent)
        if isinstance(content, File):
            self._page.file(number, content.content, content.media_type, content.name)
        else:
            self._page.answer(number, status, content)

    def connect(self, number: int, table_id: str) -> None:
        def to_page(text: str | None) -> None:
            if text is None:
                del self._connections[number]
            self._page.table(number, text)

        self._connections[number] = self._host.connect(table_id, to_page)

    def send(self, number: int, text: str | None = None) -> None:
        """With no text, the page has left the table."""
        if connection := self._connections.get(number):
            connection.put(text)


async def start(
    database: Any, page: Any, site: str, chance: Chance | None = None, pace: float = 1.0
) -> Bridge | None:
    """None if the database cannot be used. Only tests give a `chance` or a `pace`."""
    try:
        return Bridge(await Host.open(_IndexedDb(database), site, chance, pace), page)
    except StoreError:
        return None
