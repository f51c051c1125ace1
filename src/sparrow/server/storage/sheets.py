"""Score sheets and club events. The revision orders the edits, whichever process makes them."""

import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from sqlalchemy import Column, Connection, Table, Update, select

from sparrow.app.errors import OvertakenError
from sparrow.app.storage import StoredSheet
from sparrow.server.storage.connections import Connections
from sparrow.server.storage.layout import club_event_edits, club_events, sheet_edits, sheets
from sparrow.server.storage.linked import among

_AT_A_TIME = 20


class Kind(NamedTuple):
    """Where things of one kind are kept."""

    rows: Table
    text: Column[str]
    edits: Table
    edited: Column[str]  # the id of the thing that an edit changed

    def if_latest(self, row_id: str, revision: int) -> Update:
        return self.rows.update().where(self.rows.c.id == row_id, self.rows.c.revision == revision)


SHEETS = Kind(sheets, sheets.c.sheet, sheet_edits, sheet_edits.c.sheet_id)
CLUB_EVENTS = Kind(club_events, club_events.c.event, club_event_edits, club_event_edits.c.event_id)


class SqlSheets:
    def __init__(self, database: Connections, kind: Kind) -> None:
        self._database, self._kind = database, kind
        self._row = row = kind.rows.c
        self._stored = select(row.id, row.key_digest, row.revision, kind.text)

    async def create(self, sheet: StoredSheet, device: str) -> None:
        statement = self._kind.rows.insert().values(
            id=sheet.id,
            key_digest=sheet.key_digest,
            revision=sheet.revision,
            device=device,
            started_at=time.time(),
            **{self._kind.text.name: sheet.text},
        )
        await self._database.transact(lambda connection: connection.execute(statement).close())

    async def find(self, sheet_id: str) -> StoredSheet | None:
        rows = await self._database.read(self._stored.where(self._row.id == sheet_id))
        return StoredSheet._make(rows[0]) if rows else None

    async def revision_of(self, sheet_id: str) -> int | None:
        rows = await self._database.read(select(self._row.revision).where(self._row.id == sheet_id))
        return rows[0].revision if rows else None

    async def revisions_by(self, device: str) -> dict[str, int]:
        query = select(self._row.id, self._row.revision).where(self._row.device == device)
        return {row.id: row.revision for row in await self._database.read(query)}

    async def started_by(self, device: str) -> AsyncIterator[list[StoredSheet]]:
        newest = self._row.started_at.desc()
        ids = select(self._row.id).where(among(self._row.device, device))
        own = await self._database.read(ids.order_by(newest))
        for first in range(0, len(own), _AT_A_TIME):
            some = self._row.id.in_([row.id for row in own[first : first + _AT_A_TIME]])
            rows = await self._database.read(self._stored.where(some).order_by(newest))
            yield [StoredSheet._make(row) for row in rows]

    async def edit_made(self, sheet_id: str, edit_id: str) -> str | None:
        edits = self._kind.edits.c
        query = select(edits.edit).where(self._kind.edited == sheet_id, edits.id == edit_id)
        rows = await self._database.read(query)
        return rows[0].edit if rows else None

    async def edit_ids(self, sheet_id: str) -> set[str]:
        query = select(self._kind.edits.c.id).where(self._kind.edited == sheet_id)
        return {row.id for row in await self._database.read(query)}

    async def revise(self, old: StoredSheet, text: str, edit_id: str, edit: str) -> None:
        kind, revision = self._kind, old.revision + 1

        def write(connection: Connection) -> None:
            content = {"revision": revision, kind.text.name: text}
            if not connection.execute(
                kind.if_latest(old.id, old.revision).values(content)
            ).rowcount:
                raise OvertakenError
            row = {kind.edited.name: old.id, "id": edit_id, "revision": revision, "edit": edit}
            connection.execute(kind.edits.insert(), row)

        await self._database.transact(write)

    async def remove(self, old: StoredSheet, sheets_of: str | None = None) -> bool:
        kind = self._kind

        def delete(connection: Connection) -> bool:
            # The row is taken first, so that no other process can add an edit in between.
            latest = kind.if_latest(old.id, old.revision)
            if not connection.execute(latest.values(revision=old.revision + 1)).rowcount:
                return False
            connection.execute(kind.edits.delete().where(kind.edited == old.id))
            connection.execute(kind.rows.delete().where(self._row.id == old.id))
            if sheets_of:
                owned = sheets.c.device == sheets_of
                connection.execute(sheets.update().where(owned).values(revision=-1))  # taken too
                ids = select(sheets.c.id).where(owned)
                connection.execute(sheet_edits.delete().where(SHEETS.edited.in_(ids)))
                connection.execute(sheets.delete().where(owned))
            return True

        return await self._database.transact(delete)
