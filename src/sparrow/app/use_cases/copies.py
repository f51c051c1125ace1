"""Sharing with no server: the link or file holds the thing itself. Opening one stores nothing."""

import contextlib
import re
import secrets
from functools import partial
from urllib.parse import parse_qsl, urlencode

from sparrow.app import limits
from sparrow.app.context import App
from sparrow.app.copies.contents import (
    HandCopy,
    RulesCopy,
    SheetCopy,
    briefly,
    preset_of,
    read_copy,
)
from sparrow.app.downloads import File
from sparrow.app.house_rules.editor import view_of_rules
from sparrow.app.links import copy_address, qr_uri
from sparrow.app.ports import Caller
from sparrow.app.protocol import (
    CopyLink,
    HouseRules,
    NewHouse,
    OpenedCopy,
    OpenedHand,
    OpenedRules,
    OpenedSheet,
)
from sparrow.app.protocol.copies import CopyKind
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.use_cases.house_rules import create_rules, show_rules
from sparrow.app.use_cases.rules_lookup import data_of, rules_named
from sparrow.app.use_cases.sheets import find_sheet
from sparrow.errors import RulesError, SparrowError
from sparrow.rules.base import Rules
from sparrow.rules.loading import DEFAULT_PRESET

_HOW_TO_OPEN = 'To open this file, choose "Open a shared copy" on Sparrow\'s home page.'


async def share_copy(app: App, caller: Caller, kind: CopyKind, source: str) -> CopyLink:
    """`source` is the id of the rules or the sheet, or for a hand the scorer's query."""
    packed, _ = await _packed(app, caller, kind, source)
    link, local_only = copy_address(caller, packed)
    return CopyLink(
        link=link if len(link) <= limits.LONGEST_LINK else "",
        qr=await qr_uri(app, caller, link) if len(link) <= limits.LONGEST_QR else "",
        local_only=local_only,
    )


async def download_copy(app: App, caller: Caller, kind: CopyKind, source: str) -> File:
    packed, title = await _packed(app, caller, kind, source)
    name = "-".join(["sparrow", kind, *re.findall("[a-z0-9]+", title.lower())])[:70]
    return File(f"{_HOW_TO_OPEN}\n\n{packed}\n".encode(), "text/plain", f"{name}.txt")


async def open_copy(app: App, caller: Caller, sent: bytes) -> OpenedCopy:
    app.rate_limits.count("drafts", caller.address)
    copy = await app.executor.run("editor", partial(read_copy, sent.decode(errors="replace")))
    if isinstance(copy, SheetCopy):
        view = await app.executor.run("editor", lambda: Ledger(copy.whole()).view("", 0))
        return OpenedCopy(copy_of=OpenedSheet(sheet=view, as_of=copy.as_of.isoformat()))
    rules = await app.executor.run("editor", copy.compiled)
    kept, namesake = await _already_here(app, caller, rules)
    carried = await app.executor.run("editor", RulesCopy(rules=copy.rules).packed)
    if isinstance(copy, HandCopy):
        fields = dict(parse_qsl(copy.query[1:])) | {"rules": kept or carried}
        return OpenedCopy(copy_of=OpenedHand(query=f"?{urlencode(fields)}"))
    shown = await app.executor.run("editor", partial(view_of_rules, rules))
    opened = OpenedRules(rules=shown, carried=carried, kept=kept, namesake=namesake)
    return OpenedCopy(copy_of=opened)


async def keep_copied_rules(app: App, caller: Caller, sent: bytes) -> HouseRules:
    """Rules that are already here are not added a second time."""
    app.rate_limits.count("drafts", caller.address)
    text = sent.decode(errors="replace")
    rules = await app.executor.run("editor", lambda: read_copy(text).compiled())
    kept, _ = await _already_here(app, caller, rules)
    if kept:
        return await show_rules(app, caller, kept)
    return await create_rules(app, caller, NewHouse(id=secrets.token_hex(8), data=rules.to_data()))


async def _packed(app: App, caller: Caller, kind: CopyKind, source: str) -> tuple[str, str]:
    """The copy, and a title for its file."""
    app.rate_limits.count("drafts", caller.address)
    if kind == "sheet":
        _, sheet = await find_sheet(app, caller, source)
        return await app.executor.run("editor", lambda: SheetCopy.of(sheet).packed()), sheet.title
    if kind == "rules":
        rules = await rules_named(app, source)
        brief = await app.executor.run("editor", partial(briefly, rules))
        return RulesCopy(rules=brief).packed(), rules.name
    fields = dict(parse_qsl(source.removeprefix("?")))
    rules = await rules_named(app, fields.pop("rules", DEFAULT_PRESET))
    brief = await app.executor.run("editor", partial(briefly, rules))
    try:
        hand = HandCopy(rules=brief, query=f"?{urlencode(fields)}")
    except ValueError:
        raise SparrowError("That is too long to be a hand, or has a stray character.") from None
    return hand.packed(), ""


async def _already_here(app: App, caller: Caller, rules: Rules) -> tuple[str, bool]:
    """The name of the same rules on this device, and whether it has others of their name."""
    if preset := preset_of(rules):
        return preset, False
    data, namesake = rules.to_data(), False
    for row in await app.store.house_rules.made_by(caller.device, []) if caller.known else []:
        with contextlib.suppress(RulesError):  # One is damaged.
            own = data_of(row)
            if own == data:
                return row.id, False
            namesake = namesake or own.get("name") == rules.name
    return "", namesake
