"""Opening, listing and finding tables. Only those in use are kept in memory."""

import asyncio
import logging
import re
import secrets
import time
import unicodedata
from datetime import UTC, datetime

from pydantic import ValidationError

from sparrow.errors import SparrowError
from sparrow.rules.loading import load_preset
from sparrow.server.chance import Chance
from sparrow.server.entries import Opened, Player, Summary
from sparrow.server.protocol import NewTable, TableSummary
from sparrow.server.sitting import Sitting
from sparrow.server.storage.store import Listed, Store
from sparrow.server.table import DAMAGED, Table, appending

log = logging.getLogger(__name__)

LONGEST_NAME = 24
IDLE = 60.0  # seconds that an empty table stays in memory
_TABLE_ID = re.compile(r"[0-9a-f]{24}")
_NO_TABLE = "There is no such game here. Check the address, or start a new game."


class Lobby:
    def __init__(self, store: Store, chance: Chance, pace: float) -> None:
        self._store = store
        self._chance = chance
        self._pace = pace
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    async def open(self, device: str, wanted: NewTable) -> TableSummary:
        rules = load_preset(wanted.rules)
        host = Player(name=_tidy_name(wanted.name) or "You", device=device)
        opened = Opened(
            rules=rules.to_data(),
            rounds=rules.rounds if wanted.rounds is None else wanted.rounds,
            strict=wanted.strict,
            speed=wanted.speed,
            players=self._chance.seat(rules, [host]),
            start=self._chance.start,
        )
        empty = Sitting(opened)
        dealt = self._chance.deal(empty.game)
        sitting = empty.after([dealt])
        append = appending(secrets.token_hex(12), [opened, dealt], sitting)
        await self._store.append(append)
        seat = next(seat for seat, holder in sitting.devices.items() if holder == device)
        return _summary(Listed(append.table, seat, append.summary, time.time()))

    async def tables_of(self, device: str) -> list[TableSummary]:
        summaries = []
        for listed in await self._store.tables_of(device):
            try:
                summaries.append(_summary(listed))
            except ValidationError:
                log.warning("A table's summary is damaged, and it is left out of the list.")
        return summaries

    async def find(self, table_id: str) -> Table:
        table = self._tables.get(table_id)
        if table and not table.stopped:
            table.used_at = time.monotonic()
            return table
        if not _TABLE_ID.fullmatch(table_id):
            raise SparrowError(_NO_TABLE)
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def close(self) -> None:
        self._sweeper.cancel()
        await asyncio.wait([self._sweeper, *self._loading.values()])
        await asyncio.gather(*(table.close() for table in self._tables.values()))

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await self._store.entries(table_id)
            if not stored:
                raise SparrowError(_NO_TABLE)
            try:
                sitting = await asyncio.to_thread(Sitting.replay, stored)
            except Exception as error:
                log.warning("A table's log cannot be played through: %s", type(error).__name__)
                raise SparrowError(DAMAGED) from error
            self._tables[table_id] = Table(table_id, sitting, self._store, self._chance, self._pace)
            return self._tables[table_id]
        finally:
            del self._loading[table_id]

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(IDLE / 2)
            long_ago = time.monotonic() - IDLE
            idle = [t for t in self._tables.values() if not t.viewers and t.used_at < long_ago]
            await asyncio.gather(*[self._tables.pop(table.id).close() for table in idle])


def _tidy_name(name: str) -> str:
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise SparrowError(f"A name has at most {LONGEST_NAME} letters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise SparrowError("That name has a character that cannot be shown.")
    return name


def _summary(listed: Listed) -> TableSummary:
    return TableSummary(
        id=listed.table,
        you=listed.seat,
        played_at=datetime.fromtimestamp(listed.played_at, UTC).isoformat(timespec="seconds"),
        **Summary.model_validate_json(listed.summary).model_dump(),
    )
