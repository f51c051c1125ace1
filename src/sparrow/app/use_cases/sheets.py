"""Keeping score sheets. A sheet's id lets anyone watch it; editing takes its key."""

import contextlib
from datetime import date
from functools import partial

from sparrow.app import keys
from sparrow.app.context import App
from sparrow.app.downloads import File
from sparrow.app.errors import ConflictError, ForbiddenError, OvertakenError
from sparrow.app.limits import MOST_SHEET_EDITS
from sparrow.app.links import watch_and_edit_links
from sparrow.app.ports import Caller
from sparrow.app.protocol import (
    NewSheet,
    SheetDraft,
    SheetEdit,
    SheetKey,
    SheetLinks,
    SheetPreview,
    SheetRemoval,
    SheetSummary,
    SheetView,
)
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.app.sheets.spreadsheet import as_csv, file_name
from sparrow.app.sheets.stored import edit_text
from sparrow.app.storage import StoredSheet
from sparrow.app.use_cases.listing import list_started
from sparrow.app.use_cases.rules_lookup import rules_named
from sparrow.errors import SparrowError

_NO_SHEET = "There is no score sheet at this link. It may have been deleted, or the link cut short."
_OVERTAKEN = "Someone else has just changed the sheet, so yours is not saved yet"


async def start_sheet(app: App, caller: Caller, wanted: NewSheet) -> SheetSummary:
    rules = await rules_named(app, wanted.rules)
    text, device = Sheet.start(wanted, rules).model_dump_json(), caller.device
    app.rate_limits.count("new", caller.address)
    sheet_id = keys.id_for(caller, wanted.id)
    key = keys.key_for(caller, "sheet", sheet_id)
    with contextlib.suppress(OvertakenError):  # The same request, sent again.
        await app.store.sheets.create(StoredSheet(sheet_id, keys.digest(key), 0, text), device)
    return _summary(*await find_sheet(app, caller, sheet_id), key)


async def list_sheets(app: App, caller: Caller) -> list[SheetSummary]:
    return await list_started(app, caller, "sheets", app.store.sheets, _listed)


async def show_sheet(app: App, caller: Caller, sheet_id: str) -> SheetView:
    row, sheet = await find_sheet(app, caller, sheet_id)
    return await app.executor.run("sheets", lambda: Ledger(sheet).view(row.id, row.revision))


async def show_revision(app: App, caller: Caller, sheet_id: str) -> int:
    revision = await app.store.sheets.revision_of(_checked(sheet_id))
    if revision is None:
        raise SparrowError(_NO_SHEET)
    return revision


async def export_sheet(app: App, caller: Caller, sheet_id: str, day: date | None = None) -> File:
    view = await show_sheet(app, caller, sheet_id)
    return File(as_csv(view), "text/csv; charset=utf-8", file_name(view, day))


async def preview_deal(app: App, caller: Caller, sheet_id: str, draft: SheetDraft) -> SheetPreview:
    _, sheet = await find_sheet(app, caller, sheet_id)
    return await app.executor.run("sheets", partial(_preview, sheet, draft))


async def share_sheet(app: App, caller: Caller, sheet_id: str, given: SheetKey) -> SheetLinks:
    await _unlock(app, caller, sheet_id, given.key)
    return await watch_and_edit_links(app, caller, f"/sheets/{sheet_id}", given.key)


async def edit_sheet(app: App, caller: Caller, sheet_id: str, edit: SheetEdit) -> SheetView:
    row, sheet = await _unlock(app, caller, sheet_id, edit.key)
    asked = edit_text(edit)
    made = await app.store.sheets.edit_made(row.id, edit.id)
    if made is None and edit.revision == row.revision:
        if row.revision >= MOST_SHEET_EDITS:
            raise SparrowError("This sheet can take no more changes. Start another to go on.")
        sheet, view = await app.executor.run("sheets", partial(_edited, row, sheet, edit))
        try:
            await app.store.sheets.revise(row, sheet.model_dump_json(), edit.id, asked)
        except OvertakenError:
            made = await app.store.sheets.edit_made(row.id, edit.id)
        else:
            return view
    if made is None:
        raise ConflictError(f"{_OVERTAKEN}.")
    if made != asked:
        raise ConflictError("This was saved before you changed it, so the change is not yet.")
    return await show_sheet(app, caller, sheet_id)


async def remove_sheet(app: App, caller: Caller, sheet_id: str, given: SheetRemoval) -> bool:
    row, sheet = await _unlock(app, caller, sheet_id, given.key)
    if sheet.fixture:
        raise ForbiddenError("This sheet is part of an event, and is deleted only with it.")
    if given.revision != row.revision or not await app.store.sheets.remove(row):
        raise ConflictError("Someone else has just changed the sheet. Look at it first.")
    return True


def _preview(sheet: Sheet, draft: SheetDraft) -> SheetPreview:
    return Ledger(sheet.before(draft.deal)).preview(draft.entry)


def _edited(row: StoredSheet, sheet: Sheet, edit: SheetEdit) -> tuple[Sheet, SheetView]:
    """An entry keeps its dealer, in case a correction leaves its deal to the dice."""
    if edit.entry and edit.action in ("add", "correct"):
        ledger = Ledger(sheet.before(edit.deal if edit.action == "correct" else None))
        entry = edit.entry.model_copy(update={"dealer": ledger.standing(edit.entry).dealer})
        edit = edit.model_copy(update={"entry": entry})
    sheet = sheet.after(edit)
    return sheet, Ledger(sheet).view(row.id, row.revision + 1)


def _checked(sheet_id: str) -> str:
    if not keys.ID.fullmatch(sheet_id):
        raise SparrowError(_NO_SHEET)
    return sheet_id


async def find_sheet(app: App, caller: Caller, sheet_id: str) -> tuple[StoredSheet, Sheet]:
    """It is always read, so that one from a later Sparrow is not even shared or deleted."""
    app.rate_limits.count("sheets", caller.address)
    if row := await app.store.sheets.find(_checked(sheet_id)):
        return row, await app.executor.run("sheets", partial(Sheet.read, row.text))
    raise SparrowError(_NO_SHEET)


async def _unlock(app: App, caller: Caller, sheet_id: str, key: str) -> tuple[StoredSheet, Sheet]:
    row, sheet = await find_sheet(app, caller, sheet_id)
    if not keys.opens(key, row.key_digest):
        raise ForbiddenError("This link can only watch. Ask for the whole of the link to edit.")
    return row, sheet


def _listed(caller: Caller, row: StoredSheet) -> SheetSummary:
    key = keys.owners_key(keys.key_for(caller, "sheet", row.id), row.key_digest)
    return _summary(row, Sheet.read(row.text), key)


def _summary(row: StoredSheet, sheet: Sheet, key: str) -> SheetSummary:
    return SheetSummary(
        id=row.id,
        key=key,
        title=sheet.title,
        rules_name=sheet.rules["name"],
        names=sheet.names,
        deals=len(sheet.entries),
        started_at=sheet.started_at,
    )
