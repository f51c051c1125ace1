"""The route that lists the rules a device may choose from: the presets, then house rules."""

import contextlib
from functools import cache, partial
from typing import Any

from fastapi import APIRouter, Request

from sparrow.rules.loading import PRESETS, load_preset
from sparrow.server import limits, thinking
from sparrow.server.house.lookup import data_of
from sparrow.server.http import keys
from sparrow.server.http.devices import device_of
from sparrow.server.http.rations import ration
from sparrow.server.levels import levels
from sparrow.server.protocol import RulesChoice
from sparrow.server.storage import house
from sparrow.server.storage.store import StoreError

router = APIRouter(prefix="/api")


@router.get("/rules")
async def list_rules(request: Request, also: str = "") -> list[RulesChoice]:
    rows = []
    shared = [each for each in also.split(",") if keys.ID.fullmatch(each)]
    with contextlib.suppress(StoreError):  # The presets need no database.
        store, device = request.state.store, device_of(request)
        rows = await house.made_by(store, device, shared[: limits.MOST_HOUSE_RULES])
    if not rows:
        return _presets()
    ration(request, "pages")
    return _presets() + await thinking.PAGES.think(partial(_saved, rows))


def _presets() -> list[RulesChoice]:
    return [_choice(name, _preset_data(name)) for name in PRESETS]


@cache
def _preset_data(name: str) -> dict[str, Any]:
    return load_preset(name).to_data()


def _saved(rows: list[house.StoredRules]) -> list[RulesChoice]:
    choices = []
    for row in rows:
        with contextlib.suppress(ValueError, KeyError, TypeError):  # One is damaged.
            choices.append(_choice(row.id, data_of(row)))
    return choices


def _choice(rules_id: str, data: dict[str, Any]) -> RulesChoice:
    """From the data alone, so that a list compiles nothing."""
    game = load_preset(data["game"])
    return RulesChoice(
        id=rules_id,
        house=rules_id not in PRESETS,
        game=data["game"],
        name=data["name"],
        description=data["description"],
        rounds=data["table"]["rounds"],
        most_rounds=game.most_rounds,
        can_be_strict=game.can_be_strict,
        levels=levels(),
    )
