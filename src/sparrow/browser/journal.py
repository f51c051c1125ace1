"""The memory store's rows as the browser keeps them: (collection, key, the row as JSON text).

Besides the store's own collections there is one row, `device` by "token", with the field `token`.
"""

import json
from collections.abc import Sequence
from typing import Protocol

from sparrow.app.errors import StoreError
from sparrow.app.storage.memory import Change

VERSION = 1  # of the rows, and so of the IndexedDB database that holds them


class Database(Protocol):
    """See web/src/browser/database.ts. Rows pass as a JSON list of [collection, key, text].

    Each method raises StoreError if it fails.
    """

    async def first_rows(self) -> str:
        """All but the tables' logs, which are most of what is stored."""

    async def rows_under(self, collection: str, prefix: str) -> str:
        """Those whose keys begin so."""

    async def commit(self, changes: str) -> None:
        """All or none. A text of null deletes its row."""


class DatabaseJournal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def first_rows(self) -> list[Change]:
        return _decoded(await self._database.first_rows())

    async def rows_under(self, collection: str, prefix: str) -> list[Change]:
        return _decoded(await self._database.rows_under(collection, prefix))

    async def commit(self, changes: Sequence[Change]) -> None:
        rows = [(name, key, None if row is None else json.dumps(row)) for name, key, row in changes]
        await self._database.commit(json.dumps(rows))


def _decoded(rows: str) -> list[Change]:
    try:
        return [Change(name, key, json.loads(text)) for name, key, text in json.loads(rows)]
    except (ValueError, TypeError):
        raise StoreError("what this browser has stored is damaged") from None
