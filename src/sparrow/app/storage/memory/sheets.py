"""Score sheets; and club events, whose `club_events` and `club_event_edits` are alike.

sheets        by id            key_digest, revision, text, device, started_at
sheet_edits   by sheet/edit    edit
"""

from collections.abc import AsyncIterator, Iterator

from sparrow.app.errors import OvertakenError
from sparrow.app.storage.memory.devices import group_of
from sparrow.app.storage.memory.journal import Change, Collections, Row
from sparrow.app.storage.rows import StoredSheet

_AT_A_TIME = 20

Kind = tuple[str, str]  # the collection of the things, and that of their edits
SHEETS: Kind = ("sheets", "sheet_edits")
CLUB_EVENTS: Kind = ("club_events", "club_event_edits")


class MemorySheets:
    def __init__(self, data: Collections, kind: Kind) -> None:
        self._data = data
        self._rows, self._edits = kind

    async def create(self, sheet: StoredSheet, device: str) -> None:
        def changes() -> Iterator[Change]:
            if sheet.id in self._data[self._rows]:
                raise OvertakenError
            row = {
                "key_digest": sheet.key_digest,
                "revision": sheet.revision,
                "text": sheet.text,
                "device": device,
                "started_at": self._data.stamp(),
            }
            yield Change(self._rows, sheet.id, row)

        await self._data.write(changes)

    async def find(self, sheet_id: str) -> StoredSheet | None:
        row = self._data[self._rows].get(sheet_id)
        return _stored(sheet_id, row) if row else None

    async def revision_of(self, sheet_id: str) -> int | None:
        row = self._data[self._rows].get(sheet_id)
        return row["revision"] if row else None

    async def revisions_by(self, device: str) -> dict[str, int]:
        rows = self._data[self._rows].items()
        return {key: row["revision"] for key, row in rows if row["device"] == device}

    async def started_by(self, device: str) -> AsyncIterator[list[StoredSheet]]:
        group = group_of(self._data, device)
        newest = sorted(self._data[self._rows].items(), key=lambda it: -it[1]["started_at"])
        own = [_stored(key, row) for key, row in newest if row["device"] in group]
        for first in range(0, len(own), _AT_A_TIME):
            yield own[first : first + _AT_A_TIME]

    async def edit_made(self, sheet_id: str, edit_id: str) -> str | None:
        row = self._data[self._edits].get(f"{sheet_id}/{edit_id}")
        return row["edit"] if row else None

    async def edit_ids(self, sheet_id: str) -> set[str]:
        prefix = f"{sheet_id}/"
        return {key[len(prefix) :] for key in self._data[self._edits] if key.startswith(prefix)}

    async def revise(self, old: StoredSheet, text: str, edit_id: str, edit: str) -> None:
        def changes() -> Iterator[Change]:
            row, key = self._if_latest(old), f"{old.id}/{edit_id}"
            if not row or key in self._data[self._edits]:
                raise OvertakenError
            yield Change(self._rows, old.id, {**row, "revision": old.revision + 1, "text": text})
            yield Change(self._edits, key, {"edit": edit})

        await self._data.write(changes)

    async def remove(self, old: StoredSheet, sheets_of: str | None = None) -> bool:
        def changes() -> Iterator[Change]:
            if self._if_latest(old):
                yield from _removing(self._data, (self._rows, self._edits), {old.id})
                if sheets_of:
                    rows = self._data[SHEETS[0]].items()
                    owned = {key for key, row in rows if row["device"] == sheets_of}
                    yield from _removing(self._data, SHEETS, owned)

        return await self._data.write(changes)

    def _if_latest(self, old: StoredSheet) -> Row | None:
        row = self._data[self._rows].get(old.id)
        return row if row and row["revision"] == old.revision else None


def _removing(data: Collections, kind: Kind, ids: set[str]) -> Iterator[Change]:
    rows, edits = kind
    yield from (Change(rows, key, None) for key in sorted(ids))
    yield from (Change(edits, key, None) for key in data[edits] if key.partition("/")[0] in ids)


def _stored(sheet_id: str, row: Row) -> StoredSheet:
    return StoredSheet(sheet_id, row["key_digest"], row["revision"], row["text"])
