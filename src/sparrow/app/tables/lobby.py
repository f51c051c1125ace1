"""What the use cases ask of tables: opening, listing and finding them, by id or by code."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable

from pydantic import ValidationError

from sparrow.app import rate_limits
from sparrow.app.bot_levels import checked_level
from sparrow.app.player_names import name_among, tidy_name
from sparrow.app.ports import Executor
from sparrow.app.protocol import Joined, LatestRematch, NewTable, TableSummary
from sparrow.app.storage import Store
from sparrow.app.table_log.chance import Chance
from sparrow.app.table_log.entries import (
    Entry,
    MoveOffered,
    Occupant,
    Opened,
    Summary,
)
from sparrow.app.tables import codes, seat_commands
from sparrow.app.tables.registry import TableRegistry
from sparrow.app.tables.rematches import Rematches
from sparrow.app.tables.summaries import summary_for, summary_view
from sparrow.app.tables.table import LiveTable
from sparrow.errors import SparrowError
from sparrow.rules.base import Rules

log = logging.getLogger(__name__)


class Lobby:
    """Make it inside the event loop, and `close` it. `pace` multiplies every pause in play."""

    def __init__(self, store: Store, executor: Executor, chance: Chance, pace: float) -> None:
        self.wrong_codes = rate_limits.Limiter(rate_limits.WRONG_CODES)
        self.guessing = asyncio.Lock()
        self.rng = chance.rng
        self._store = store
        self._directory = store.directory
        self._chance = chance
        self._tables = TableRegistry(store, executor, chance, pace)
        self._rematches = Rematches(self._tables, store.directory)

    async def find(self, table_id: str) -> LiveTable:
        """Raises SparrowError if it is missing or damaged, and FullError if there is no room."""
        return await self._tables.find(table_id)

    def has_seat(self, table_id: str, device: str) -> bool:
        """True only if that is known without reading the store."""
        return self._tables.has_seat(table_id, device)

    async def close(self) -> None:
        await self._tables.close()

    async def open(self, device: str, wanted: NewTable, rules: Rules) -> TableSummary:
        if wanted.timer and not wanted.friends:
            raise SparrowError("A timer is for a table with friends.")
        name = name_among(wanted.name, ()) if wanted.friends else tidy_name(wanted.name) or "You"
        bots = [Occupant(name="", bot=checked_level(level)) for level in wanted.bots]
        players = [Occupant(name=name, device=device), *bots]
        chairs = (*players, *[seat_commands.FREE_SEAT] * 3)[:4]
        coach = not wanted.friends if wanted.coach is None else wanted.coach
        opened = Opened(
            rules=rules.to_data(),
            rounds=rules.rounds if wanted.rounds is None else wanted.rounds,
            strict=wanted.strict,
            speed=wanted.speed,
            players=chairs if wanted.friends else self._chance.seat(rules, players),
            start=self._chance.start,
            timer=wanted.timer,
            coach=coach and not wanted.strict,
        )
        table_id = secrets.token_hex(12)
        if wanted.friends:
            await self._tables.first_state(
                opened
            )  # What the rules refuse should not use up a code.
            code = await codes.new_table_code(self._directory, table_id)
            opened = opened.model_copy(update={"code": code})
        return summary_for(device, table_id, await self._tables.create(table_id, opened))

    async def open_stacked(self, device: str, opened: Opened, begun: list[Entry]) -> TableSummary:
        """A table whose wall is not left to chance, with its first deal and any moves made."""
        table_id = secrets.token_hex(12)
        return summary_for(device, table_id, await self._tables.create(table_id, opened, begun))

    async def rematch(
        self, device: str, table: LiveTable, check_rate: Callable[[], None]
    ) -> TableSummary:
        """The table for the next game. `check_rate` is called before one is made, and may raise."""
        return await self._rematches.open(device, table, check_rate)

    async def latest(self, table_id: str) -> LatestRematch:
        """The last of a table's rematches, or the table itself if it has had none."""
        return await self._rematches.latest(table_id)

    async def offer_move(self, device: str, table: LiveTable) -> str:
        """A secret code that moves this device's seat."""
        seat_commands.own_seat(table.state, device)
        lasts = codes.MOVE_CODE_LASTS
        code = await codes.new_code(self._directory, table.id, codes.MOVE_CODE, lasts)
        digest, until = codes.digest_of(code), time.time() + lasts
        await table.change(
            lambda now: [
                MoveOffered(seat=seat_commands.own_seat(now, device), digest=digest, until=until)
            ]
        )
        return code

    async def table_for(self, code: str) -> str | None:
        return await self._directory.table_for(codes.digest_of(code))

    async def follow(self, device: str, table_id: str, code: str) -> Joined | None:
        """Where a code leads, moving a seat if it is for that. None if it no longer can."""
        if len(codes.bare(code)) == codes.TABLE_CODE:
            latest = await self.latest(table_id)
            return Joined(table=table_id if latest.finished else latest.table, moved=False)
        table = await self.find(table_id)
        moved = await table.change(
            lambda now: seat_commands.move_seat(now, device, codes.digest_of(code))
        )
        return Joined(table=table_id, moved=True) if moved else None

    async def tables_of(self, device: str, removed: bool = False) -> list[TableSummary]:
        found = []
        for listed in await self._store.tables.tables_of(device, removed):
            try:
                found.append((Summary.model_validate_json(listed.summary), listed))
            except ValidationError:
                log.warning("A table's summary is damaged, and it is left out of the list.")
        found.sort(key=lambda each: each[0].moved_at, reverse=True)
        return [summary_view(summary, listed.table, listed.seat) for summary, listed in found]
