"""A batch, as one transaction."""

import time

from sqlalchemy import Connection

from sparrow.app.errors import OvertakenError
from sparrow.app.storage import Batch, SheetCopy
from sparrow.server.storage.devices import put_values
from sparrow.server.storage.layout import house_rules, pins, removals
from sparrow.server.storage.sheets import CLUB_EVENTS, SHEETS, Kind


def write_beside_logs(connection: Connection, batch: Batch, most_values: int) -> None:
    """All but its appends, which must be written first."""
    if batch.pins:
        columns = ("table_id", "deal", "seat", "decision", "aim")
        connection.execute(pins.insert(), [dict(zip(columns, p, strict=True)) for p in batch.pins])
    for table in batch.removed:
        connection.execute(removals.insert(), {"table_id": table, "device": batch.device})
    for copy in batch.sheets:
        _copy(connection, SHEETS, copy, copy.owner or batch.device)
    for copy in batch.club_events:
        _copy(connection, CLUB_EVENTS, copy, batch.device)
    now = time.time()
    for place, row in enumerate(batch.rules):
        connection.execute(house_rules.insert(), {**row._asdict(), "made_at": now + place / 1e6})
    if batch.values:
        put_values(connection, batch.device, batch.values, most_values)


def _copy(connection: Connection, kind: Kind, copy: SheetCopy, device: str) -> None:
    sheet = copy.sheet
    content = {"revision": sheet.revision, kind.text.name: sheet.text}
    if copy.replaces is None:
        new = {"key_digest": sheet.key_digest, "device": device, "started_at": copy.started_at}
        connection.execute(kind.rows.insert(), {"id": sheet.id, **new, **content})
    else:
        latest = kind.if_latest(sheet.id, copy.replaces)
        if not connection.execute(latest.values(content)).rowcount:
            raise OvertakenError
    if copy.edits:
        edit = {kind.edited.name: sheet.id, "revision": sheet.revision, "edit": ""}
        connection.execute(kind.edits.insert(), [{"id": each, **edit} for each in copy.edits])
