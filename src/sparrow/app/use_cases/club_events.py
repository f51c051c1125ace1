"""Running a club event. Its id lets anyone watch it; changing it takes the organiser's key."""

import asyncio
import contextlib
from collections.abc import Mapping
from datetime import date
from functools import partial

from sparrow.app import keys
from sparrow.app.context import App
from sparrow.app.downloads import File
from sparrow.app.errors import ConflictError, ForbiddenError, OvertakenError
from sparrow.app.events.club_event import ClubEvent
from sparrow.app.events.editing import Editing, may_draw, new_event
from sparrow.app.events.names import alike, read_names
from sparrow.app.events.spreadsheet import as_csv
from sparrow.app.events.table_sheets import TableSheets, owner_of, sheet_ids
from sparrow.app.events.view import event_view
from sparrow.app.limits import MOST_EVENT_EDITS
from sparrow.app.links import watch_and_edit_links
from sparrow.app.locks import lock_for
from sparrow.app.ports import Caller, Work
from sparrow.app.protocol import (
    ClubEventEdit,
    ClubEventRemoval,
    ClubEventSummary,
    ClubEventView,
    NamesReading,
    NewClubEvent,
    NewEntrant,
    SheetKey,
    SheetLinks,
)
from sparrow.app.sheets.spreadsheet import file_name
from sparrow.app.sheets.stored import edit_text
from sparrow.app.storage import StoredSheet
from sparrow.app.use_cases.listing import list_started
from sparrow.app.use_cases.rules_lookup import rules_named
from sparrow.errors import SparrowError

_NO_EVENT = "There is no event at this link. It may have been deleted, or the link cut short."
_SHOWN_ON_SHEETS = ("rename", "set-deals", "drop-session", "start", "swap", "seat")
_MOST_VIEWS = 16
_views: dict[tuple[str, str, str], ClubEventView] = {}  # Every watcher asks after each change.


async def start_event(app: App, caller: Caller, wanted: NewClubEvent) -> ClubEventSummary:
    app.rate_limits.count("new", caller.address)
    app.rate_limits.count("draws", caller.address)
    rules = await rules_named(app, wanted.rules)
    event = await app.executor.run("draws", partial(new_event, wanted, rules, app.lobby.rng))
    event_id = keys.id_for(caller, f"event {wanted.id}")
    key = keys.key_for(caller, "event", event_id)
    row = StoredSheet(event_id, keys.digest(key), 0, event.model_dump_json())
    with contextlib.suppress(OvertakenError):  # The same request, sent again.
        await app.store.club_events.create(row, caller.device)
    return _summary(caller, *await find_event(app, caller, event_id))


async def list_events(app: App, caller: Caller) -> list[ClubEventSummary]:
    return await list_started(app, caller, "events", app.store.club_events, _listed)


async def read_event_names(app: App, caller: Caller, file: bytes) -> list[NamesReading]:
    app.rate_limits.count("draws", caller.address)
    return await app.executor.run("draws", partial(_readings, file))


async def show_event(app: App, caller: Caller, event_id: str) -> ClubEventView:
    row, event = await find_event(app, caller, event_id)
    sheets = sheets_of(app, row)
    revisions = await sheets.revisions()
    stamp = _stamp(row.revision, revisions)
    if known := _views.get(key := (row.id, event.salt, stamp)):
        return known
    results = await sheets.results(event, revisions)
    work = partial(event_view, event, row.id, row.revision, stamp, results)
    view = _views[key] = await app.executor.run("events", work)
    if len(_views) > _MOST_VIEWS:
        del _views[next(iter(_views))]
    return view


async def show_event_stamp(app: App, caller: Caller, event_id: str) -> str:
    revision = await app.store.club_events.revision_of(_checked(event_id))
    if revision is None:
        raise SparrowError(_NO_EVENT)
    return _stamp(revision, await app.store.sheets.revisions_by(owner_of(event_id)))


async def export_event(app: App, caller: Caller, event_id: str, day: date | None = None) -> File:
    view = await show_event(app, caller, event_id)
    return File(as_csv(view), "text/csv; charset=utf-8", file_name(view, day))


async def share_event(app: App, caller: Caller, event_id: str, given: SheetKey) -> SheetLinks:
    await unlock_event(app, caller, event_id, given.key)
    return await watch_and_edit_links(app, caller, f"/events/{event_id}", given.key)


async def edit_event(app: App, caller: Caller, event_id: str, edit: ClubEventEdit) -> ClubEventView:
    asked = keys.digest(edit_text(edit))
    app.rate_limits.count("draws", caller.address, may_draw(edit))
    async with turn_at(event_id):
        while True:
            row, event = await unlock_event(app, caller, event_id, edit.key)
            if made := await app.store.club_events.edit_made(row.id, edit.id):
                if made != asked:
                    raise ConflictError("This was saved before you changed it. Look at it first.")
                break
            # If another process gets in first, the edit is judged again on what that one left.
            with contextlib.suppress(OvertakenError):
                await _make(app, row, event, edit, asked)
                break
        if edit.action in _SHOWN_ON_SHEETS:
            await sheets_of(app, row).refit(event)
        elif edit.action == "score":
            await sheets_of(app, row).refit(event, only=(edit.session, edit.table))
    return await show_event(app, caller, event_id)


async def remove_event(app: App, caller: Caller, event_id: str, given: ClubEventRemoval) -> bool:
    async with turn_at(event_id):
        row, _ = await unlock_event(app, caller, event_id, given.key)
        seen = given.stamp == _stamp(row.revision, await sheets_of(app, row).revisions())
        if not seen or not await app.store.club_events.remove(row, owner_of(row.id)):
            raise ConflictError("The event has just been changed elsewhere. Look at it first.")
    return True


async def _make(
    app: App, row: StoredSheet, event: ClubEvent, edit: ClubEventEdit, asked: str
) -> None:
    if row.revision >= MOST_EVENT_EDITS:
        raise SparrowError("This event can take no more changes. Start another to go on.")
    sheets, before = sheets_of(app, row), sheet_ids(event)
    results = await sheets.results(event, await sheets.revisions())
    editing = Editing(event, row.revision + 1, {at for at, each in results.items() if each.deals})
    work: Work = "draws" if may_draw(edit) else "events"
    await app.executor.run(work, partial(editing.make, edit))
    await sheets.withdraw(before, event)
    await app.store.club_events.revise(row, event.model_dump_json(), edit.id, asked)


def turn_at(event_id: str) -> asyncio.Lock:
    """Within a process, an event's writers queue, which is cheaper than overtaking each other."""
    return lock_for("event", event_id)


def sheets_of(app: App, row: StoredSheet) -> TableSheets:
    return TableSheets(app.store.sheets, app.executor, row)


async def find_event(app: App, caller: Caller, event_id: str) -> tuple[StoredSheet, ClubEvent]:
    """It is always read, so that one from a later Sparrow is not even shared or deleted."""
    app.rate_limits.count("events", caller.address)
    if row := await app.store.club_events.find(_checked(event_id)):
        return row, await app.executor.run("events", partial(ClubEvent.read, row.text))
    raise SparrowError(_NO_EVENT)


async def unlock_event(
    app: App, caller: Caller, event_id: str, key: str
) -> tuple[StoredSheet, ClubEvent]:
    row, event = await find_event(app, caller, event_id)
    if not keys.opens(key, row.key_digest):
        raise ForbiddenError("This link can only watch. Ask the organiser for the whole link.")
    return row, event


def _checked(event_id: str) -> str:
    if not keys.ID.fullmatch(event_id):
        raise SparrowError(_NO_EVENT)
    return event_id


def _stamp(revision: int, sheets: Mapping[str, int]) -> str:
    """Revisions only rise, and no sheet is deleted before its event, so no stamp comes twice."""
    return f"{revision}.{len(sheets) + sum(sheets.values())}"


def _readings(file: bytes) -> list[NamesReading]:
    return [
        NamesReading(label=each.label, names=each.names, alike=alike(each.names), notes=each.notes)
        for each in read_names(file)
    ]


def _listed(caller: Caller, row: StoredSheet) -> ClubEventSummary:
    return _summary(caller, row, ClubEvent.read(row.text))


def _summary(caller: Caller, row: StoredSheet, event: ClubEvent) -> ClubEventSummary:
    return ClubEventSummary(
        id=row.id,
        key=keys.owners_key(keys.key_for(caller, "event", row.id), row.key_digest),
        title=event.title,
        rules_name=event.rules["name"],
        players=[NewEntrant(name=each.name, stays=each.stays) for each in event.players.values()],
        sessions=len(event.sessions),
        started_at=event.started_at,
    )
