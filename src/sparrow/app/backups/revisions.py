"""Reading a sheet or an event together with its edits."""

from sparrow.app.storage import SheetStore, StoredSheet


async def with_edits(store: SheetStore, row_id: str) -> tuple[StoredSheet, frozenset[str]] | None:
    """Its text and its edits' ids, both of one revision, though someone may be editing it."""
    while row := await store.find(row_id):
        edits = await store.edit_ids(row_id)
        if await store.revision_of(row_id) == row.revision:
            return row, frozenset(edits)
    return None
