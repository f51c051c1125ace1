"""A batch, as one write to the other modules' collections."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sparrow.app.errors import OvertakenError
from sparrow.app.storage.memory.devices import putting_values
from sparrow.app.storage.memory.house_rules import creating_rules
from sparrow.app.storage.memory.journal import Change, Collections
from sparrow.app.storage.memory.sheets import CLUB_EVENTS, SHEETS, Kind
from sparrow.app.storage.memory.tables import appending
from sparrow.app.storage.rows import Batch, SheetCopy


def writing_batch(data: Collections, batch: Batch, most_values: int) -> Iterator[Change]:
    for append in batch.appends:
        yield from appending(data, append)
    pins: defaultdict[str, list[Any]] = defaultdict(list)
    for pin in batch.pins:
        pins[f"{pin.table}/{pin.deal}/{pin.seat}"].append([pin.decision, pin.aim])
    for key, new in pins.items():
        old = data["pins"].get(key, {}).get("pins", ())
        if any(pin in old for pin in new):
            raise OvertakenError
        yield Change("pins", key, {"pins": sorted([*old, *new])})
    for table in batch.removed:
        yield Change("removals", table, {"devices": [batch.device]})
    for copy in batch.sheets:
        yield from _copying(data, SHEETS, copy, copy.owner or batch.device)
    for copy in batch.club_events:
        yield from _copying(data, CLUB_EVENTS, copy, batch.device)
    for rules in batch.rules:
        yield from creating_rules(data, rules)
    if batch.values:
        yield from putting_values(data, batch.device, batch.values, most_values)


def _copying(data: Collections, kind: Kind, copy: SheetCopy, device: str) -> Iterator[Change]:
    sheet, (rows, edits) = copy.sheet, kind
    old = data[rows].get(sheet.id)
    if copy.replaces != (old["revision"] if old else None):
        raise OvertakenError
    row = old or {"key_digest": sheet.key_digest, "device": device, "started_at": copy.started_at}
    yield Change(rows, sheet.id, {**row, "revision": sheet.revision, "text": sheet.text})
    for edit_id in copy.edits:
        yield Change(edits, f"{sheet.id}/{edit_id}", {"edit": ""})
