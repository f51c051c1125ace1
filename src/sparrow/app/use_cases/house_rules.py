"""Keeping house rules. Their id lets anyone read and play them; changes take their key."""

import contextlib
import json
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sparrow.app import keys, limits
from sparrow.app.context import App
from sparrow.app.downloads import File
from sparrow.app.errors import ConflictError, ForbiddenError, OvertakenError
from sparrow.app.house_rules import builder, editor, files
from sparrow.app.house_rules.trial import trial
from sparrow.app.links import page_address, qr_uri
from sparrow.app.ports import Caller, Work
from sparrow.app.protocol import (
    AskBuilder,
    AskTrial,
    BuiltHand,
    HandTrial,
    HouseDraft,
    HouseEdit,
    HouseKey,
    HouseLinks,
    HouseRules,
    HouseWarnings,
    NewHouse,
)
from sparrow.app.storage import StoredRules
from sparrow.app.use_cases.rules_lookup import compiled, data_of, rules_named, saved
from sparrow.errors import RulesError
from sparrow.rules.loading import PRESETS, load_preset, read_rules

T = TypeVar("T")


_OVERTAKEN = "Someone else has just changed these rules"


async def create_rules(app: App, caller: Caller, wanted: NewHouse) -> HouseRules:
    device = caller.device
    text = await _work(app, caller, partial(editor.fit_to_store, wanted))
    rules_id = keys.id_for(caller, wanted.id)
    own = [
        row.id for row in await app.store.house_rules.made_by(device, []) if row.device == device
    ]
    if rules_id not in own and len(own) >= limits.MOST_HOUSE_RULES:
        raise RulesError(f"A device keeps {limits.MOST_HOUSE_RULES} sets of rules. Remove one.")
    app.rate_limits.count("new", caller.address)
    key = keys.digest(keys.key_for(caller, "rules", rules_id))
    with contextlib.suppress(OvertakenError):  # The same request, sent again.
        await app.store.house_rules.create(StoredRules(rules_id, key, device, 0, text))
    # A first save whose answer was lost may be sent again with more changes.
    if (await saved(app, rules_id)).rules != text and not await app.store.house_rules.revise(
        rules_id, 0, text
    ):
        raise ConflictError(f"{_OVERTAKEN}.")
    return await show_rules(app, caller, rules_id)


async def read_rules_file(app: App, caller: Caller, file: bytes) -> HouseRules:
    return await _work(app, caller, lambda: editor.view_of_rules(read_rules(file)))


async def check_rules(app: App, caller: Caller, draft: HouseDraft) -> HouseWarnings:
    return await _work(app, caller, partial(editor.warnings_for, draft), "trials")


async def build_hand(app: App, caller: Caller, asked: AskBuilder) -> BuiltHand:
    return await _work(app, caller, partial(builder.built, asked))


async def try_hand(app: App, caller: Caller, asked: AskTrial) -> HandTrial:
    return await _work(app, caller, partial(trial, asked), "trials")


async def show_rules(app: App, caller: Caller, rules_id: str) -> HouseRules:
    app.rate_limits.count("pages", caller.address)
    if rules_id in PRESETS:
        return await app.executor.run("pages", partial(editor.view_of_rules, load_preset(rules_id)))
    row = await saved(app, rules_id)
    own = await app.store.devices.are_linked(caller.device, row.device)
    key = keys.owners_key(keys.key_for(caller, "rules", row.id), row.key_digest) if own else ""
    shown = await app.executor.run(
        "pages", partial(editor.view_of_rules, await compiled(app, data_of(row)))
    )
    return shown.model_copy(update={"id": row.id, "revision": row.revision, "key": key})


async def download_rules(app: App, caller: Caller, rules_id: str) -> File:
    app.rate_limits.count("drafts", caller.address)
    rules = await rules_named(app, rules_id)
    text = await app.executor.run("editor", partial(files.as_toml, rules))
    return File(text.encode(), "application/toml", files.file_name(rules))


async def share_rules(app: App, caller: Caller, rules_id: str, given: HouseKey) -> HouseLinks:
    row = await saved(app, rules_id)
    read, local_only = page_address(caller, f"/rules/{row.id}")
    edit = f"{read}#{given.key}" if keys.opens(given.key, row.key_digest) else ""
    return HouseLinks(
        read=read,
        read_qr=await qr_uri(app, caller, read),
        edit=edit,
        edit_qr=edit and await qr_uri(app, caller, edit),
        local_only=local_only,
    )


async def save_rules(app: App, caller: Caller, rules_id: str, edit: HouseEdit) -> HouseRules:
    row = await _unlock(app, rules_id, edit.key)
    text = await _work(app, caller, partial(editor.fit_to_store, edit))
    repeat = json.loads(text) == data_of(row)
    if not repeat and not await app.store.house_rules.revise(row.id, edit.revision, text):
        raise ConflictError(f"{_OVERTAKEN}, so your changes are not saved yet.")
    return await show_rules(app, caller, rules_id)


async def remove_rules(app: App, caller: Caller, rules_id: str, given: HouseKey) -> bool:
    row = await _unlock(app, rules_id, given.key)
    if not await app.store.house_rules.remove(row.id, given.revision):
        raise ConflictError(f"{_OVERTAKEN}. Reload, and look at them first.")
    return True


async def _unlock(app: App, rules_id: str, key: str) -> StoredRules:
    row = await saved(app, rules_id)
    if not keys.opens(key, row.key_digest):
        raise ForbiddenError("Only their owner can change these rules. You can make a copy.")
    return row


async def _work(app: App, caller: Caller, work: Callable[[], T], kind: Work = "editor") -> T:
    app.rate_limits.count("drafts", caller.address)
    return await app.executor.run(kind, work)
