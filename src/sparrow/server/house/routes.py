"""The routes of house rules. Their id lets anyone read and play them; changes take their key."""

import contextlib
import json
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, HTTPException, Request, Response

from sparrow.errors import RulesError
from sparrow.rules.base import Rules
from sparrow.rules.loading import LARGEST_FILE, PRESETS, load_preset, read_rules, rules_from_data
from sparrow.server import limits, thinking
from sparrow.server.house import builder, files
from sparrow.server.house.differences import differences, nearest_preset
from sparrow.server.house.lookup import compiled, data_of, rules_named, saved, thought
from sparrow.server.house.options import Option, bounds, sections
from sparrow.server.http import keys
from sparrow.server.http.devices import device_of
from sparrow.server.protocol import (
    AskBuilder,
    AskTrial,
    BuiltHand,
    Choice,
    HandTrial,
    HouseDraft,
    HouseEdit,
    HouseKey,
    HouseLinks,
    HouseOption,
    HouseRules,
    HouseSection,
    NewHouse,
)
from sparrow.server.storage import house as stored
from sparrow.server.storage.house import StoredRules
from sparrow.server.storage.store import OvertakenError
from sparrow.server.tables.invitations import shared_address
from sparrow.server.tables.lobby import count_new_table

T = TypeVar("T")

router = APIRouter(prefix="/api/house")

_OVERTAKEN = "Someone else has just changed these rules"


def limiters() -> dict[str, limits.Limiter]:
    """For the application's state."""
    return {"drafts": limits.Limiter(limits.DRAFTS)}


@router.post("", status_code=201)
async def save_new(request: Request, wanted: NewHouse) -> HouseRules:
    store, device = request.state.store, device_of(request)
    text = await _work(request, partial(_fit_to_store, wanted))
    rules_id = keys.id_for(request, wanted.id)
    own = [row.id for row in await stored.made_by(store, device, [])]
    if rules_id not in own and len(own) >= limits.MOST_HOUSE_RULES:
        raise RulesError(f"A device keeps {limits.MOST_HOUSE_RULES} sets of rules. Remove one.")
    count_new_table(request)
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
    return await _work(request, lambda: _shown(read_rules(raw)))


@router.post("/hand")
async def build_hand(request: Request, asked: AskBuilder) -> BuiltHand:
    return await _work(request, partial(builder.built, asked))


@router.post("/trial")
async def try_hand(request: Request, asked: AskTrial) -> HandTrial:
    return await _work(request, partial(builder.trial, asked), thinking.TRIALS)


@router.get("/{rules_id}")
async def show(request: Request, rules_id: str) -> HouseRules:
    if rules_id in PRESETS:
        return _shown(load_preset(rules_id))
    row = await saved(request, rules_id)
    key = _key_for(request, row.id) if row.device == device_of(request) else ""
    shown = _shown(await compiled(data_of(row)))
    return shown.model_copy(update={"id": row.id, "revision": row.revision, "key": key})


@router.get("/{rules_id}/rules.toml")
async def download(request: Request, rules_id: str) -> Response:
    rules = await rules_named(request, rules_id)
    text = await _work(request, partial(files.as_toml, rules))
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
        read_qr=keys.qr(read),
        edit=edit,
        edit_qr=edit and keys.qr(edit),
        local_only=local_only,
    )


@router.post("/{rules_id}/save")
async def save(request: Request, rules_id: str, edit: HouseEdit) -> HouseRules:
    row = await _unlock(request, rules_id, edit.key)
    text = await _work(request, partial(_fit_to_store, edit))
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
    if not request.state.drafts.allow(limits.client_of(request)):
        raise HTTPException(429, "That is a lot of changes at once. Try again in a moment")
    return await thought(thinker, work)


def _fit_to_store(draft: HouseDraft) -> str:
    if not str(draft.data.get("name", "")).strip():
        raise RulesError("Give the rules a name, at the top of the page.")
    rules = rules_from_data(draft.data)
    if len(rules.name) > limits.LONGEST_TITLE:
        raise RulesError(f"The rules' name has at most {limits.LONGEST_TITLE} letters.")
    text = json.dumps(rules.to_data())
    if len(text) > LARGEST_FILE:
        raise RulesError(f"Rules are at most {LARGEST_FILE // 1000} KB. Remove some hands.")
    return text


def _shown(rules: Rules) -> HouseRules:
    data, preset = rules.to_data(), load_preset(nearest_preset(rules))
    return HouseRules(
        id="",
        revision=0,
        key="",
        data=data,
        preset_name=preset.name,
        usual=preset.to_data(),
        differences=differences(rules),
        sections=[
            HouseSection(title=title, options=[_option(rules.game, each) for each in options])
            for title, options, _ in sections(data)
        ],
    )


def _option(game: str, option: Option) -> HouseOption:
    allowed = bounds(game, option)
    choices = [Choice(value=value, label=label) for value, label in option.choices.items()]
    return HouseOption(
        table=option.table,
        key=option.key,
        label=option.label,
        hint=option.hint,
        choices=choices,
        least=allowed[0] if allowed else None,
        most=allowed[-1] if allowed else None,
    )
