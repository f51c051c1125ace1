"""Score sheets in the database. The revision orders the edits, whichever process makes them."""

import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from sqlalchemy import Connection, select

from sparrow.server.storage.layout import sheet_edits, sheets
from sparrow.server.storage.store import OvertakenError, Store

_AT_A_TIME = 20
_STORED = select(sheets.c.id, sheets.c.key_digest, sheets.c.revision, sheets.c.sheet)


class StoredSheet(NamedTuple):
    id: str
    key_digest: str
    revision: int
    text: str


async def create(store: Store, sheet: StoredSheet, device: str) -> None:
    """Raises OvertakenError if there is one of that id."""
    statement = sheets.insert().values(
        id=sheet.id,
        key_digest=sheet.key_digest,
        revision=sheet.revision,
        sheet=sheet.text,
        device=device,
        started_at=time.time(),
    )
    await store.transact(lambda connection: connection.execute(statement).close())


async def find(store: Store, sheet_id: str) -> StoredSheet | None:
    rows = await store.read(_STORED.where(sheets.c.id == sheet_id))
    return StoredSheet._make(rows[0]) if rows else None


async def revision_of(store: Store, sheet_id: str) -> int | None:
    rows = await store.read(select(sheets.c.revision).where(sheets.c.id == sheet_id))
    return rows[0].revision if rows else None


async def started_by(store: Store, device: str) -> AsyncIterator[list[StoredSheet]]:
    """Newest first, and a few at a time, since a club's years of sheets are a lot to hold."""
    newest = sheets.c.started_at.desc()
    own = await store.read(select(sheets.c.id).where(sheets.c.device == device).order_by(newest))
    for first in range(0, len(own), _AT_A_TIME):
        some = [row.id for row in own[first : first + _AT_A_TIME]]
        rows = await store.read(_STORED.where(sheets.c.id.in_(some)).order_by(newest))
        yield [StoredSheet._make(row) for row in rows]


async def edit_made(store: Store, sheet_id: str, edit_id: str) -> str | None:
    rows = await store.read(
        select(sheet_edits.c.edit).where(
            sheet_edits.c.sheet_id == sheet_id, sheet_edits.c.id == edit_id
        )
    )
    return rows[0].edit if rows else None


async def revise(store: Store, old: StoredSheet, text: str, edit_id: str, edit: str) -> None:
    """Raises OvertakenError, and changes nothing, unless `old` is still the latest."""
    revision = old.revision + 1

    def write(connection: Connection) -> None:
        latest = sheets.update().where(sheets.c.id == old.id, sheets.c.revision == old.revision)
        if not connection.execute(latest.values(revision=revision, sheet=text)).rowcount:
            raise OvertakenError
        row = {"sheet_id": old.id, "id": edit_id, "revision": revision, "edit": edit}
        connection.execute(sheet_edits.insert(), row)

    await store.transact(write)


async def remove(store: Store, old: StoredSheet) -> bool:
    """False, with nothing changed, unless `old` is still the latest."""

    def delete(connection: Connection) -> bool:
        # The row is taken first, so that no other process can add an edit in between.
        latest = sheets.update().where(sheets.c.id == old.id, sheets.c.revision == old.revision)
        if not connection.execute(latest.values(revision=old.revision + 1)).rowcount:
            return False
        connection.execute(sheet_edits.delete().where(sheet_edits.c.sheet_id == old.id))
        connection.execute(sheets.delete().where(sheets.c.id == old.id))
        return True

    return await store.transact(delete)
