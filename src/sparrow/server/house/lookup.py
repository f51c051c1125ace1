"""Finding the rules that a request names, without compiling them on the event loop."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any, cast

from starlette.requests import HTTPConnection

from sparrow.errors import RulesError
from sparrow.rules.base import Rules
from sparrow.rules.loading import check_version, load_preset, rules_from_data
from sparrow.server import thinking
from sparrow.server.http import keys
from sparrow.server.sheets.sheet import RULES_OF, Sheet
from sparrow.server.storage import house, sheets
from sparrow.server.storage.house import StoredRules

_OF_TABLE = "table-"
_GONE = "There are no house rules at this link. They may have been removed, or the link cut short."


async def rules_named(request: HTTPConnection, name: str) -> Rules:
    """A preset's name, house rules' id, `sheet-ID` or `table-ID`. Never a file."""
    if name.startswith(_OF_TABLE):
        table = await request.state.lobby.find(name.removeprefix(_OF_TABLE))
        return cast(Rules, table.sitting.game.rules)
    if keys.ID.fullmatch(name):
        return await compiled(data_of(await saved(request, name)))
    if keys.ID.fullmatch(sheet_id := name.removeprefix(RULES_OF)):
        if row := await sheets.find(request.state.store, sheet_id):
            return await thinking.RULES.think(lambda: rules_from_data(Sheet.read(row.text).rules))
        raise RulesError("The score sheet that had these rules is not here.")
    return load_preset(name)


async def saved(request: HTTPConnection, rules_id: str) -> StoredRules:
    if keys.ID.fullmatch(rules_id) and (row := await house.find(request.state.store, rules_id)):
        check_version(data_of(row))  # Later rules are not even replaced or removed.
        return row
    raise RulesError(_GONE)


def data_of(row: StoredRules) -> dict[str, Any]:
    try:
        return {**json.loads(row.rules)}
    except (ValueError, TypeError):
        raise RulesError("These house rules are damaged, and cannot be read.") from None


async def compiled(data: Mapping[str, Any]) -> Rules:
    """For rules that were stored, and so are known to be within the limits."""
    return await thinking.RULES.think(partial(rules_from_data, data))
