"""Finding the rules that a request names, without compiling them on the event loop."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any, cast

from sparrow.app import keys
from sparrow.app.context import App
from sparrow.app.copies.contents import read_copy
from sparrow.app.copies.packing import PACKED
from sparrow.app.events.club_event import RULES_OF_EVENT, ClubEvent
from sparrow.app.sheets.sheet import RULES_OF, Sheet
from sparrow.app.storage import StoredRules
from sparrow.errors import RulesError
from sparrow.rules.base import Rules
from sparrow.rules.loading import check_version, load_preset, rules_from_data

_OF_TABLE = "table-"
_GONE = "There are no house rules at this link. They may have been removed, or the link cut short."


async def rules_named(app: App, name: str) -> Rules:
    """A preset's name, house rules' id, `sheet-ID`, `event-ID`, `table-ID` or a packed copy.

    Never a file.
    """
    if PACKED.fullmatch(name):
        return await app.executor.run("editor", lambda: read_copy(name).compiled())
    if name.startswith(_OF_TABLE):
        table = await app.lobby.find(name.removeprefix(_OF_TABLE))
        return cast(Rules, table.state.game.rules)
    if keys.ID.fullmatch(name):
        return await compiled(app, data_of(await saved(app, name)))
    if keys.ID.fullmatch(sheet_id := name.removeprefix(RULES_OF)):
        if row := await app.store.sheets.find(sheet_id):
            return await app.executor.run(
                "rules", lambda: rules_from_data(Sheet.read(row.text).rules)
            )
        raise RulesError("The score sheet that had these rules is not here.")
    if keys.ID.fullmatch(event_id := name.removeprefix(RULES_OF_EVENT)):
        if stored := await app.store.club_events.find(event_id):
            event = await app.executor.run("events", partial(ClubEvent.read, stored.text))
            return await compiled(app, event.rules)
        raise RulesError("The event that had these rules is not here.")
    return load_preset(name)


async def saved(app: App, rules_id: str) -> StoredRules:
    if keys.ID.fullmatch(rules_id) and (row := await app.store.house_rules.find(rules_id)):
        check_version(data_of(row))  # Later rules are not even replaced or removed.
        return row
    raise RulesError(_GONE)


def data_of(row: StoredRules) -> dict[str, Any]:
    try:
        return {**json.loads(row.rules)}
    except (ValueError, TypeError):
        raise RulesError("These house rules are damaged, and cannot be read.") from None


async def compiled(app: App, data: Mapping[str, Any]) -> Rules:
    """For rules that were stored, and so are known to be within the limits."""
    return await app.executor.run("rules", partial(rules_from_data, data))
