"""The same players' next game. An old table's log names the new one, so all are sent to it."""

import contextlib
import secrets
from collections.abc import Callable

from sparrow.app.errors import OvertakenError
from sparrow.app.protocol import LatestRematch, TableSummary
from sparrow.app.storage import Directory
from sparrow.app.table_log.entries import (
    Rematched,
)
from sparrow.app.table_log.state import TableState
from sparrow.app.tables import codes, seat_commands
from sparrow.app.tables.registry import TableRegistry
from sparrow.app.tables.summaries import summary_for
from sparrow.app.tables.table import LiveTable
from sparrow.errors import SparrowError


class Rematches:
    def __init__(self, tables: TableRegistry, directory: Directory) -> None:
        self._tables = tables
        self._directory = directory

    async def open(
        self, device: str, table: LiveTable, check_rate: Callable[[], None]
    ) -> TableSummary:
        """The table for the next game, which is made unless a usable one is already named.

        `check_rate` is called before a table is made, and may refuse.
        """
        seat = seat_commands.own_seat(table.state, device)
        if not table.state.game.over or table.state.stacked:
            raise SparrowError("A rematch must wait until this game is over.")
        spent = None  # a rematch that is named, but has been played
        if table.state.friends:
            series = await self._series(table)
            if not series[-1].state.finished:
                return summary_for(device, series[-1].id, series[-1].state, seat)
            table = [each for each in series if each.state.seat_of(device) is not None][-1]
            seat = seat_commands.own_seat(table.state, device)
            if table is not series[-1]:
                spent = table.state.seating.rematch
        elif (following := await self._next_table(table)) and not _untouched(
            following.state, device
        ):
            spent = table.state.seating.rematch
        if table.state.seating.rematch == spent:
            check_rate()
            table_id = secrets.token_hex(12)
            code = (
                await codes.new_table_code(self._directory, table_id)
                if table.state.friends
                else None
            )
            entry = Rematched(table=table_id, seat=seat, code=code)
            await table.change(lambda now: [entry] if now.seating.rematch == spent else [])
        old = table.state
        named = old.seating.rematch
        assert named
        if not await self._tables.exists(named.table):
            changes = {
                "players": tuple(p.model_copy(update={"throw": ()}) for p in old.players),
                "speed": old.speed,
                "code": named.code,
                "host": named.seat,
                "seats_kept": True,
            }
            with contextlib.suppress(OvertakenError):
                await self._tables.create(named.table, old.opened.model_copy(update=changes))
        new = (await self._tables.find(named.table)).state
        return summary_for(device, named.table, new, seat)

    async def latest(self, table_id: str) -> LatestRematch:
        """Whoever may watch a table with friends may follow them to its rematches."""
        table = await self._tables.find(table_id)
        if not table.state.friends:
            raise SparrowError("That is only for a table with friends.")
        last = (await self._series(table))[-1]
        return LatestRematch(table=last.id, finished=last.state.finished)

    async def _series(self, table: LiveTable) -> list[LiveTable]:
        """A table, its rematch, the rematch of that, and so on."""
        tables = [table]
        while following := await self._next_table(tables[-1]):
            tables.append(following)
        return tables

    async def _next_table(self, table: LiveTable) -> LiveTable | None:
        named = table.state.seating.rematch
        # It is named before it is made.
        if named and await self._tables.exists(named.table):
            return await self._tables.find(named.table)
        return None


def _untouched(state: TableState, device: str) -> bool:
    """A game alone that is as good as new, so that a repeated request makes no second one."""
    seat = state.seat_of(device)
    if seat is None or state.finished or len(state.game.deals) > 1:
        return False
    return not state.undos and all(who != seat for who, _ in state.game.deal.actions)
