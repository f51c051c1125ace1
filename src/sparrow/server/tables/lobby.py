"""Opening, listing and finding tables. Only those in use are kept in memory."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import cast

from pydantic import ValidationError
from starlette.requests import HTTPConnection

from sparrow.errors import SparrowError
from sparrow.rules.base import Rules
from sparrow.server import limits
from sparrow.server.http import keys
from sparrow.server.levels import checked_level
from sparrow.server.log.chance import Chance
from sparrow.server.log.damage import damage_explained
from sparrow.server.log.entries import (
    Entry,
    MoveOffered,
    Opened,
    Player,
    Rematched,
    Summary,
)
from sparrow.server.log.sitting import Sitting
from sparrow.server.names import name_among, tidy_name
from sparrow.server.protocol import Joined, NewTable, TableSummary
from sparrow.server.storage.directory import Directory
from sparrow.server.storage.store import OvertakenError, Store, StoreError
from sparrow.server.tables import codes, company, presence
from sparrow.server.tables.table import Table, appending

log = logging.getLogger(__name__)

_NO_TABLE = "There is no such game here. Check the address, or start a new game."


class FullError(SparrowError):
    """The server has as many tables in play as it may."""


class Lobby:
    def __init__(self, store: Store, chance: Chance, pace: float) -> None:
        self.wrong_codes = limits.Limiter(limits.WRONG_CODES)
        self.guessing = asyncio.Lock()
        self._store = store
        self._directory = Directory(store)
        self._pulse = presence.Pulse(self._directory)
        self._chance = chance
        self.rng = chance.rng
        self._pace = pace
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._chores = [
            asyncio.create_task(chore) for chore in (self._keep_sweeping(), self._keep_pulse())
        ]
        store.watch(self._changed)

    async def open(self, device: str, wanted: NewTable, rules: Rules) -> TableSummary:
        if wanted.timer and not wanted.friends:
            raise SparrowError("A timer is for a table with friends.")
        name = name_among(wanted.name, ()) if wanted.friends else tidy_name(wanted.name) or "You"
        bots = [Player(name="", bot=checked_level(level)) for level in wanted.bots]
        players = [Player(name=name, device=device), *bots]
        chairs = (*players, *[company.FREE_SEAT] * 3)[:4]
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
            await _sitting(opened)  # What the rules refuse should not use up a code.
            opened = opened.model_copy(update={"code": await self._table_code(table_id)})
        return _summary_for(device, table_id, await self._create(table_id, opened))

    async def open_stacked(self, device: str, opened: Opened, begun: list[Entry]) -> TableSummary:
        """A table for a lesson or practice, with its first deal and any moves made for it."""
        table_id = secrets.token_hex(12)
        return _summary_for(device, table_id, await self._create(table_id, opened, begun))

    async def rematch(self, device: str, table: Table) -> TableSummary:
        """The old table's log names the new one, so that everyone is sent to the same."""
        seat = _seat_in(table.sitting, device)
        if not table.sitting.game.over or table.sitting.stacked:
            raise SparrowError("A rematch must wait until this game is over.")
        if not table.sitting.seating.rematch:
            table_id = secrets.token_hex(12)
            code = await self._table_code(table_id) if table.sitting.friends else None
            entry = Rematched(table=table_id, seat=seat, code=code)
            await table.change(lambda now: [] if now.seating.rematch else [entry])
        old = table.sitting
        named = old.seating.rematch
        assert named
        if not await self._store.entries(named.table):
            changes = {
                "players": tuple(p.model_copy(update={"throw": ()}) for p in old.players),
                "speed": old.speed,
                "code": named.code,
                "host": named.seat,
                "seats_kept": True,
            }
            with contextlib.suppress(OvertakenError):
                await self._create(named.table, old.opened.model_copy(update=changes))
        new = (await self.find(named.table)).sitting
        return _summary_for(device, named.table, new, seat)

    async def offer_move(self, device: str, table: Table) -> str:
        """A secret code that moves this device's seat."""
        _seat_in(table.sitting, device)
        lasts = codes.MOVE_CODE_LASTS
        code = await codes.new_code(self._directory, table.id, codes.MOVE_CODE, lasts)
        digest, until = codes.digest_of(code), time.time() + lasts
        await table.change(
            lambda now: [MoveOffered(seat=_seat_in(now, device), digest=digest, until=until)]
        )
        return code

    async def table_for(self, code: str) -> str | None:
        return await self._directory.table_for(codes.digest_of(code))

    async def follow(self, device: str, table_id: str, code: str) -> Joined | None:
        """None for a code that once moved a seat, and no longer can."""
        if len(codes.bare(code)) == codes.TABLE_CODE:
            return Joined(table=table_id, moved=False)
        table = await self.find(table_id)
        moved = await table.change(lambda now: company.moving(now, device, codes.digest_of(code)))
        return Joined(table=table_id, moved=True) if moved else None

    async def tables_of(self, device: str) -> list[TableSummary]:
        found = []
        for listed in await self._store.tables_of(device):
            try:
                found.append((Summary.model_validate_json(listed.summary), listed))
            except ValidationError:
                log.warning("A table's summary is damaged, and it is left out of the list.")
        found.sort(key=lambda each: each[0].moved_at, reverse=True)
        return [_shown(summary, listed.table, listed.seat) for summary, listed in found]

    async def find(self, table_id: str) -> Table:
        table = self._tables.get(table_id)
        if table and not table.stopped:
            table.used_at = time.monotonic()
            with contextlib.suppress(StoreError):
                await table.catch_up()  # Word from another process may still be on its way.
            return table
        if not keys.ID.fullmatch(table_id):
            raise SparrowError(_NO_TABLE)
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.wait([*self._chores, *self._loading.values()])
        await asyncio.gather(*(table.close() for table in self._tables.values()))

    async def _table_code(self, table_id: str) -> str:
        return await codes.new_code(
            self._directory, table_id, codes.TABLE_CODE, codes.TABLE_CODE_LASTS
        )

    async def _create(self, table_id: str, opened: Opened, begun: Sequence[Entry] = ()) -> Sitting:
        sitting = await _sitting(opened)
        dealt = begun if begun or sitting.friends else [self._chance.deal(sitting.game)]
        sitting = sitting.after(dealt)
        await self._store.append(appending(table_id, [opened, *dealt], sitting, time.time()))
        return sitting

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await self._store.entries(table_id)
            if not stored:
                raise SparrowError(_NO_TABLE)
            await self._make_room()
            with damage_explained():
                sitting = await asyncio.to_thread(Sitting.replay, stored)
            if code := sitting.opened.code:
                with contextlib.suppress(StoreError):
                    if self._pulse.stale:
                        await self._pulse.beat()
                    digest = codes.digest_of(code)
                    await self._directory.renew_code(digest, table_id, codes.TABLE_CODE_LASTS)
            table = Table(table_id, sitting, self._store, self._chance, self._pace, self._pulse)
            self._tables[table_id] = table
            table.nudge(behind=True)  # for whatever was written while it loaded
            return table
        finally:
            del self._loading[table_id]

    async def _make_room(self) -> None:
        if len(self._tables) >= limits.MOST_TABLES:
            await self._sweep(presence.SILENT)
        if len(self._tables) >= limits.MOST_TABLES:
            raise FullError(f"This server is full, with {limits.MOST_TABLES} tables in play.")

    def _changed(self, table_id: str | None) -> None:
        for each in self._tables if table_id is None else [table_id]:
            if table := self._tables.get(each):
                table.nudge(behind=True)

    async def _keep_pulse(self) -> None:
        while True:
            await asyncio.sleep(presence.PULSE)
            shared = [table for table in self._tables.values() if table.sitting.friends]
            if not shared:
                continue
            try:
                await self._pulse.beat()
            except StoreError:
                for table in shared:
                    table.interrupt()
                continue
            # SQLite sends no word of what another process writes.
            unheard = not self._store.notifies and not self._pulse.alone
            for table in shared:
                if unheard or table.sitting.seating.presence.keys() - {self._pulse.process}:
                    table.nudge(behind=unheard)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE / 2)
            await self._sweep(limits.IDLE)

    async def _sweep(self, unused_for: float) -> None:
        long_ago = time.monotonic() - unused_for
        idle = [t for t in self._tables.values() if not t.viewers and t.used_at < long_ago]
        await asyncio.gather(*[self._tables.pop(table.id).close() for table in idle])


def lobby_of(connection: HTTPConnection) -> Lobby:
    return cast(Lobby, connection.state.lobby)


async def _sitting(opened: Opened) -> Sitting:
    """Off the event loop, since drafts in the editor push compiled rules out of their cache."""
    return await asyncio.to_thread(Sitting, opened)


def _seat_in(sitting: Sitting, device: str) -> int:
    seat = sitting.seat_of(device)
    if seat is None:
        raise SparrowError(company.PLAYERS_ONLY)
    return seat


def _summary_for(device: str, table_id: str, sitting: Sitting, former: int = 0) -> TableSummary:
    seat = sitting.seat_of(device)
    return _shown(sitting.summary(time.time()), table_id, former if seat is None else seat)


def _shown(summary: Summary, table_id: str, seat: int) -> TableSummary:
    return TableSummary(
        id=table_id,
        you=seat,
        played_at=datetime.fromtimestamp(summary.moved_at, UTC).isoformat(timespec="seconds"),
        **summary.model_dump(exclude={"moved_at"}),
    )
