"""A club event and its tables' sheets as a backup holds them, and back again."""

import json
import time
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from sparrow.app import keys, limits
from sparrow.app.backups.file import SavedEvent, SavedTableSheet
from sparrow.app.backups.revisions import with_edits
from sparrow.app.events.club_event import ClubEvent
from sparrow.app.events.editing import Place
from sparrow.app.events.table_sheets import fitted, owner_of, sheet_ids, sheet_key
from sparrow.app.events.view import event_view
from sparrow.app.player_names import tidy_names
from sparrow.app.ports import Executor
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet, tidy_title
from sparrow.app.sheets.stored import damaged
from sparrow.app.storage import Batch, SheetCopy, Store, StoredSheet


class HeldEvent(NamedTuple):
    row: StoredSheet
    event: ClubEvent
    saved: SavedEvent


async def held_event(store: Store, executor: Executor, event_id: str) -> HeldEvent | None:
    if not (found := await with_edits(store.club_events, event_id)):
        return None
    row, edits = found
    event = await executor.run("backups", partial(ClubEvent.read, row.text))
    opened, sheets = await store.sheets.revisions_by(owner_of(event_id)), []
    for (session, table), sheet_id in sheet_ids(event).items():
        if sheet_id in opened and (sheet := await with_edits(store.sheets, sheet_id)):
            text = await executor.run("backups", partial(_without_rules, sheet[0].text))
            sheets.append(
                SavedTableSheet(session=session, table=table, text=text, edits=sorted(sheet[1]))
            )
    # With the salt, the file would tell the ids of the sheets.
    text = event.model_copy(update={"salt": ""}).model_dump_json()
    return HeldEvent(row, event, SavedEvent(text=text, edits=sorted(edits), sheets=sheets))


def _without_rules(text: str) -> str:
    """A table's sheet has the event's rules, which would be most of the file."""
    Sheet.read(text)  # for its error, if it is damaged
    return json.dumps(json.loads(text) | {"rules": {}})


def history(saved: SavedEvent) -> frozenset[str]:
    """Every edit, which shows whether one copy has grown from another."""
    at_tables = (f"{s.session} {s.table} {edit}" for s in saved.sheets for edit in s.edits)
    return frozenset([*saved.edits, *at_tables])


async def add_to(
    batch: Batch,
    store: Store,
    run: Callable[[Callable[[], Any]], Awaitable[Any]],
    saved: SavedEvent,
    event: ClubEvent,
    row: StoredSheet,
    old: HeldEvent | None,
) -> None:
    """`row` has the id and key that the event is to have. It replaces `old`, if there is one."""
    await run(partial(_check, event, saved))
    started = min(datetime.fromisoformat(event.started_at).timestamp(), time.time())
    edits = sorted({*saved.edits} - {*(old.saved.edits if old else ())})
    latest = row._replace(revision=row.revision + len(edits), text=event.model_dump_json())
    batch.club_events.append(SheetCopy(latest, edits, started, row.revision if old else None))
    ids = sheet_ids(event)
    for each in saved.sheets:
        sheet_id = ids.pop((each.session, each.table))
        text = await run(partial(_sheet_text, each, row.id, event))
        there, known = await with_edits(store.sheets, sheet_id) or (None, frozenset[str]())
        edits = sorted({*each.edits} - known)
        if there and not edits and there.text == text:
            continue
        revision = there.revision + max(len(edits), 1) if there else len(edits)
        sheet = StoredSheet(sheet_id, keys.digest(sheet_key(row, sheet_id)), revision, text)
        replaces = there.revision if there else None
        batch.sheets.append(SheetCopy(sheet, edits, started, replaces, owner_of(row.id)))
    if old:
        # A table may have opened its sheet here, and have none in the backup.
        taken = {sheet_id: place for place, sheet_id in sheet_ids(event).items()}
        for sheet_id in await store.sheets.revisions_by(owner_of(row.id)):
            place = taken.get(sheet_id)
            if (place is None or place in ids) and (there := await store.sheets.find(sheet_id)):
                text = await run(partial(_brought_into_line, there, row.id, event, place))
                if text != there.text:
                    sheet = there._replace(revision=there.revision + 1, text=text)
                    batch.sheets.append(SheetCopy(sheet, [], started, there.revision))


def check_whole(saved: SavedEvent) -> None:
    """Raises whatever `add_to` would for its content."""
    event = ClubEvent.read(saved.text)
    _check(event, saved)
    datetime.fromisoformat(event.started_at)
    for each in saved.sheets:
        _sheet_text(each, "", event)


def _brought_into_line(
    row: StoredSheet, event_id: str, event: ClubEvent, place: Place | None
) -> str:
    """With no place, its table has changed, so it is closed."""
    sheet = Sheet.read(row.text)
    if place:
        sheet = fitted(sheet, event_id, event, place)
    elif sheet.fixture:
        sheet.fixture.withdrawn = True
    return sheet.model_dump_json()


def _sheet_text(saved: SavedTableSheet, event_id: str, event: ClubEvent) -> str:
    read = Sheet.read(json.dumps(json.loads(saved.text) | {"rules": event.rules}))
    sheet = fitted(read, event_id, event, (saved.session, saved.table))
    Ledger(sheet.checked()).view("", 0)
    return sheet.model_dump_json()


def _check(event: ClubEvent, saved: SavedEvent) -> None:
    """Holds it to all that is true of an event made here."""
    names = [player.name for player in event.players.values()]
    ids = [*event.players, *(session.id for session in event.sessions)]
    started = [session.started for session in event.sessions]
    tables = [(session, table) for session in event.sessions for table in session.tables]
    seats = [(session.id, player) for session, table in tables for player in table.players]
    sound = (
        tidy_names(names) == names
        and tidy_title(event.title) == event.title
        and len(json.dumps(event.rules)) <= limits.LARGEST_OPENING
        and len(set(ids)) == len(ids)
        and all(0 < each <= event.last_id < 2**31 for each in ids)
        and started == sorted(started, reverse=True)
        and len(set(seats)) == len(seats)
        and all(
            not t.typed or (s.started and len(t.typed.totals) == len(t.players)) for s, t in tables
        )
        and max([event.arranged_at, *(t.changed_at for _, t in tables)]) <= len({*saved.edits})
    )
    if not sound:
        raise damaged("event")
    event_view(event, "", 0, "", {})
