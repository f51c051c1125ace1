"""Where codes lead.

codes   by digest   table, expires_at
"""

import time
from collections.abc import Iterator

from sparrow.app.storage.memory.journal import Change, Collections


class MemoryDirectory:
    def __init__(self, data: Collections) -> None:
        self._data = data
        self._alive: dict[str, float] = {}  # not journalled: no process outlives this store

    async def add_code(self, digest: str, table: str, seconds: float) -> bool:
        return await self._data.write(lambda: self._claim(digest, table, seconds, renew=False))

    async def renew_code(self, digest: str, table: str, seconds: float) -> None:
        await self._data.write(lambda: self._claim(digest, table, seconds, renew=True))

    async def table_for(self, digest: str) -> str | None:
        return self._leads_to(digest)

    async def report_alive(self, process: str) -> dict[str, float]:
        self._alive[process] = time.time()
        return dict(self._alive)

    def _leads_to(self, digest: str) -> str | None:
        row = self._data["codes"].get(digest)
        return row["table"] if row and row["expires_at"] > time.time() else None

    def _claim(self, digest: str, table: str, seconds: float, renew: bool) -> Iterator[Change]:
        holder, now = self._leads_to(digest), time.time()
        if holder is None or (renew and holder == table):
            for lapsed, row in self._data["codes"].items():
                if row["expires_at"] < now:
                    yield Change("codes", lapsed, None)
            yield Change("codes", digest, {"table": table, "expires_at": now + seconds})
