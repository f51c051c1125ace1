"""The routes of house rules. Their id lets anyone read and play them; changes take their key."""

import contextlib
import json
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, HTTPException, Request, Response

from sparrow.errors import RulesError
from sparrow.rules.loading import PRESETS, load_preset, read_rules
from sparrow.server import limits, thinking
from sparrow.server.house import builder, editor, files
from sparrow.server.house.lookup import compiled, data_of, rules_named, saved
from sparrow.server.house.trial import trial
from sparrow.server.http import keys
from sparrow.server.http.devices import device_of
from sparrow.server.http.links import qr_uri, shared_address
from sparrow.server.http.rations import ration
from sparrow.server.protocol import (
    AskBuilder,
    AskTrial,
    BuiltHand,
    HandTrial,
    HouseEdit,
    HouseKey,
    HouseLinks,
    HouseRules,
    NewHouse,
)
from sparrow.server.storage import house as stored
from sparrow.server.storage.house import StoredRules
from sparrow.server.storage.store import OvertakenError

T = TypeVar("T")

router = APIRouter(prefix="/api/house")

_OVERTAKEN = "Someone else has just changed these rules"


@router.post("", status_code=201)
async def save_new(request: Request, wanted: NewHouse) -> HouseRules:
    store, device = request.state.store, device_of(request)
    text = await _work(request, partial(editor.fit_to_store, wanted))
    rules_id = keys.id_for(request, wanted.id)
    own = [row.id for row in await stored.made_by(store, device, [])]
    if rules_id not in own and len(own) >= limits.MOST_HOUSE_RULES:
        raise RulesError(f"A device keeps {limits.MOST_HOUSE_RULES} sets of rules. Remove one.")
    ration(request, "new")
    key = keys.digest(_key_for(request, rules_id))
    with contextlib.suppress(OvertakenError):  # The same request, sent again.
        await stored.create(store, StoredRules(rules_id, key, device, 0, text))
    # A first save whose answer was lost may be sent again with more changes.
    if (await saved(request, rules_id)).rules != text and not await stored.revise(
        store, rules_id, 0, text
    ):
        raise HTTPException(409, _OVERTAKEN)
    return await show(request, rules_id)


@router.post("/read")
async def read_file(request: Request) -> HouseRules:
    raw = await request.body()
    return await _work(request, lambda: editor.shown(read_rules(raw)))


@router.post("/hand")
async def build_hand(request: Request, asked: AskBuilder) -> BuiltHand:
    return await _work(request, partial(builder.built, asked))


@router.post("/trial")
async def try_hand(request: Request, asked: AskTrial) -> HandTrial:
    return await _work(request, partial(trial, asked), thinking.TRIALS)


@router.get("/{rules_id}")
async def show(request: Request, rules_id: str) -> HouseRules:
    ration(request, "pages")
    if rules_id in PRESETS:
        return await thinking.PAGES.think(partial(editor.shown, load_preset(rules_id)))
    row = await saved(request, rules_id)
    key = _key_for(request, row.id) if row.device == device_of(request) else ""
    shown = await thinking.PAGES.think(partial(editor.shown, await compiled(data_of(row))))
    return shown.model_copy(update={"id": row.id, "revision": row.revision, "key": key})


@router.get("/{rules_id}/rules.toml")
async def download(request: Request, rules_id: str) -> Response:
    ration(request, "drafts")
    rules = await rules_named(request, rules_id)
    text = await thinking.EDITOR.think(partial(files.as_toml, rules))
    headers = {"content-disposition": f'attachment; filename="{files.file_name(rules)}"'}
    return Response(text, media_type="application/toml", headers=headers)


@router.post("/{rules_id}/links")
async def share(request: Request, rules_id: str, given: HouseKey) -> HouseLinks:
    row = await saved(request, rules_id)
    address, local_only = shared_address(request)
    read = f"{address}/rules/{row.id}"
    edit = f"{read}#{given.key}" if keys.opens(given.key, row.key_digest) else ""
    return HouseLinks(
        read=read,
        read_qr=await qr_uri(request, read),
        edit=edit,
        edit_qr=edit and await qr_uri(request, edit),
        local_only=local_only,
    )


@router.post("/{rules_id}/save")
async def save(request: Request, rules_id: str, edit: HouseEdit) -> HouseRules:
    row = await _unlock(request, rules_id, edit.key)
    text = await _work(request, partial(editor.fit_to_store, edit))
    repeat = json.loads(text) == data_of(row)
    if not repeat and not await stored.revise(request.state.store, row.id, edit.revision, text):
        raise HTTPException(409, f"{_OVERTAKEN}, so your changes are not saved yet")
    return await show(request, rules_id)


@router.post("/{rules_id}/remove")
async def remove(request: Request, rules_id: str, given: HouseKey) -> bool:
    row = await _unlock(request, rules_id, given.key)
    if not await stored.remove(request.state.store, row.id, given.revision):
        raise HTTPException(409, f"{_OVERTAKEN}. Reload, and look at them first")
    return True


async def _unlock(request: Request, rules_id: str, key: str) -> StoredRules:
    row = await saved(request, rules_id)
    if not keys.opens(key, row.key_digest):
        raise HTTPException(403, "Only their owner can change these rules. You can make a copy")
    return row


def _key_for(request: Request, rules_id: str) -> str:
    return keys.key_for(request, f"rules {rules_id}")


async def _work(
    request: Request, work: Callable[[], T], thinker: thinking.Thinker = thinking.EDITOR
) -> T:
    ration(request, "drafts")
    return await thinker.think(work)
