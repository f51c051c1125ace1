"""The score sheets' routes. A sheet's id lets anyone watch it; editing takes its key."""

import contextlib
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response

from sparrow.errors import SparrowError
from sparrow.server.house.lookup import rules_named
from sparrow.server.http import keys
from sparrow.server.http.devices import device_of
from sparrow.server.http.links import qr_uri, shared_address
from sparrow.server.http.rations import ration
from sparrow.server.limits import MOST_SHEET_EDITS
from sparrow.server.protocol import (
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
from sparrow.server.sheets.ledger import Ledger
from sparrow.server.sheets.sheet import Sheet
from sparrow.server.sheets.spreadsheet import as_csv
from sparrow.server.storage import sheets as stored
from sparrow.server.storage.sheets import StoredSheet
from sparrow.server.storage.store import OvertakenError
from sparrow.server.thinking import SHEETS

router = APIRouter(prefix="/api/sheets")

_NO_SHEET = "There is no score sheet at this link. It may have been deleted, or the link cut short."
_OVERTAKEN = "Someone else has just changed the sheet, so yours is not saved yet"


@router.post("", status_code=201)
async def start_sheet(request: Request, wanted: NewSheet) -> SheetSummary:
    rules = await rules_named(request, wanted.rules)
    text, device = Sheet.start(wanted, rules).model_dump_json(), device_of(request)
    ration(request, "new")
    sheet_id = keys.id_for(request, wanted.id)
    key = _key_for(request, sheet_id)
    with contextlib.suppress(OvertakenError):  # The same request, sent again.
        await stored.create(
            request.state.store, StoredSheet(sheet_id, keys.digest(key), 0, text), device
        )
    return _summary(*await _find(request, sheet_id), key)


@router.get("")
async def list_sheets(request: Request) -> list[SheetSummary]:
    ration(request, "sheets")
    listed = []
    async for rows in stored.started_by(request.state.store, device_of(request)):
        ration(request, "sheets")
        listed += await SHEETS.think(partial(_summaries, request, rows))
    return listed


@router.get("/{sheet_id}")
async def show_sheet(request: Request, sheet_id: str) -> SheetView:
    row, sheet = await _find(request, sheet_id)
    return await SHEETS.think(lambda: Ledger(sheet).view(row.id, row.revision))


@router.get("/{sheet_id}/revision")
async def show_revision(request: Request, sheet_id: str) -> int:
    revision = await stored.revision_of(request.state.store, _checked(sheet_id))
    if revision is None:
        raise SparrowError(_NO_SHEET)
    return revision


@router.get("/{sheet_id}/scores.csv")
async def export_sheet(request: Request, sheet_id: str) -> Response:
    view = await show_sheet(request, sheet_id)
    headers = {"content-disposition": 'attachment; filename="mahjong-scores.csv"'}
    return Response(as_csv(view), media_type="text/csv; charset=utf-8", headers=headers)


@router.post("/{sheet_id}/preview")
async def preview_deal(request: Request, sheet_id: str, draft: SheetDraft) -> SheetPreview:
    _, sheet = await _find(request, sheet_id)
    return await SHEETS.think(partial(_preview, sheet, draft))


@router.post("/{sheet_id}/links")
async def share_sheet(request: Request, sheet_id: str, given: SheetKey) -> SheetLinks:
    await _unlock(request, sheet_id, given.key)
    address, local_only = shared_address(request)
    watch = f"{address}/sheets/{sheet_id}"
    edit = f"{watch}/edit#{given.key}"
    return SheetLinks(
        watch=watch,
        watch_qr=await qr_uri(request, watch),
        edit=edit,
        edit_qr=await qr_uri(request, edit),
        local_only=local_only,
    )


@router.post("/{sheet_id}/edits")
async def edit_sheet(request: Request, sheet_id: str, edit: SheetEdit) -> SheetView:
    store = request.state.store
    row, sheet = await _unlock(request, sheet_id, edit.key)
    try:
        asked = edit.model_dump_json(exclude={"key", "revision"})
    except ValueError:
        raise SparrowError("That has a character that cannot be shown.") from None
    made = await stored.edit_made(store, row.id, edit.id)
    if made is None and edit.revision == row.revision:
        if row.revision >= MOST_SHEET_EDITS:
            raise SparrowError("This sheet can take no more changes. Start another to go on.")
        sheet, view = await SHEETS.think(partial(_edited, row, sheet, edit))
        try:
            await stored.revise(store, row, sheet.model_dump_json(), edit.id, asked)
        except OvertakenError:
            made = await stored.edit_made(store, row.id, edit.id)
        else:
            return view
    if made is None:
        raise HTTPException(409, _OVERTAKEN)
    if made != asked:
        raise HTTPException(409, "This was saved before you changed it, so the change is not yet")
    return await show_sheet(request, sheet_id)


@router.post("/{sheet_id}/remove")
async def remove_sheet(request: Request, sheet_id: str, given: SheetRemoval) -> bool:
    row, _ = await _unlock(request, sheet_id, given.key)
    if given.revision != row.revision or not await stored.remove(request.state.store, row):
        raise HTTPException(409, "Someone else has just changed the sheet. Look at it first")
    return True


def _preview(sheet: Sheet, draft: SheetDraft) -> SheetPreview:
    ledger = Ledger(sheet.before(draft.deal))
    standing = ledger.standing(draft.entry)
    try:
        return SheetPreview(standing=standing, deal=ledger.enter("", draft.entry), lacking="")
    except SparrowError as error:
        return SheetPreview(standing=standing, deal=None, lacking=str(error))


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


async def _find(request: Request, sheet_id: str) -> tuple[StoredSheet, Sheet]:
    """It is always read, so that one from a later Sparrow is not even shared or deleted."""
    ration(request, "sheets")
    if row := await stored.find(request.state.store, _checked(sheet_id)):
        return row, await SHEETS.think(partial(Sheet.read, row.text))
    raise SparrowError(_NO_SHEET)


async def _unlock(request: Request, sheet_id: str, key: str) -> tuple[StoredSheet, Sheet]:
    row, sheet = await _find(request, sheet_id)
    if not keys.opens(key, row.key_digest):
        raise HTTPException(403, "This link can only watch. Ask for the whole of the link to edit")
    return row, sheet


def _key_for(request: Request, sheet_id: str) -> str:
    return keys.key_for(request, f"sheet {sheet_id}")


def _summaries(request: Request, rows: list[StoredSheet]) -> list[SheetSummary]:
    listed = []
    for row in rows:
        with contextlib.suppress(ValueError, KeyError):  # A damaged one must not hide the rest.
            listed.append(_summary(row, Sheet.read(row.text), _key_for(request, row.id)))
    return listed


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
