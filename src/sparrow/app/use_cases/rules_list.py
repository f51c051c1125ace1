"""The use case that lists the rules a device may choose from: the presets, then house rules."""

import contextlib
from functools import cache, partial
from typing import Any

from sparrow.app import keys, limits
from sparrow.app.bot_levels import levels
from sparrow.app.context import App
from sparrow.app.copies.packing import PACKED
from sparrow.app.errors import StoreError
from sparrow.app.games import ADAPTERS
from sparrow.app.ports import Caller
from sparrow.app.protocol import RulesChoice
from sparrow.app.storage import StoredRules
from sparrow.app.use_cases.rules_lookup import data_of, rules_named
from sparrow.errors import SparrowError
from sparrow.rulebook.sources import follows
from sparrow.rules.loading import PRESETS, load_preset, preset_data


async def list_rules(app: App, caller: Caller, also: str = "") -> list[RulesChoice]:
    return await _stored(app, caller, also) + await _carried(app, caller, also)


async def _carried(app: App, caller: Caller, also: str) -> list[RulesChoice]:
    """The rules that came in a link and are not kept, if `also` names some."""
    if name := next(filter(PACKED.fullmatch, also.split(",")), None):
        app.rate_limits.count("drafts", caller.address)
        with contextlib.suppress(SparrowError):
            return [_choice(name, (await rules_named(app, name)).to_data(), shared=True)]
    return []


async def _stored(app: App, caller: Caller, also: str) -> list[RulesChoice]:
    rows = []
    shared = [each for each in also.split(",") if keys.ID.fullmatch(each)]
    with contextlib.suppress(StoreError):  # The presets need no database.
        device = caller.device
        rows = await app.store.house_rules.made_by(device, shared[: limits.MOST_HOUSE_RULES])
    if not rows:
        return preset_choices()
    app.rate_limits.count("pages", caller.address)
    return preset_choices() + await app.executor.run("pages", partial(_saved, rows, device))


def preset_choices() -> list[RulesChoice]:
    return [_choice(name, _preset_data(name)) for name in PRESETS]


_preset_data = cache(preset_data)


def _saved(rows: list[StoredRules], device: str | None) -> list[RulesChoice]:
    choices = []
    for row in rows:
        with contextlib.suppress(ValueError, KeyError, TypeError):  # One is damaged.
            choices.append(_choice(row.id, data_of(row), shared=row.device != device))
    return choices


def _choice(rules_id: str, data: dict[str, Any], shared: bool = False) -> RulesChoice:
    """From the data alone, so that a list compiles nothing."""
    game = load_preset(data["game"])
    return RulesChoice(
        id=rules_id,
        house=rules_id not in PRESETS,
        game=data["game"],
        name=data["name"],
        description=data["description"],
        follows=follows(data.get("follows"), rules_id),
        rounds=data["table"]["rounds"],
        most_rounds=game.most_rounds,
        can_be_strict=game.can_be_strict,
        levels=levels(),
        shared=shared,
        added_points=ADAPTERS[data["game"]].sheet.adds_points(data),
    )
