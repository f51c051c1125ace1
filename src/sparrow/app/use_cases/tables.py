"""Listing and opening tables."""

from sparrow.app.context import App
from sparrow.app.ports import Caller
from sparrow.app.protocol import NewTable, TableSummary
from sparrow.app.use_cases.rules_lookup import rules_named


async def list_tables(app: App, caller: Caller) -> list[TableSummary]:
    return await app.lobby.tables_of(caller.device)


async def open_table(app: App, caller: Caller, wanted: NewTable) -> TableSummary:
    app.rate_limits.count("new", caller.address)
    rules = await rules_named(app, wanted.rules)
    return await app.lobby.open(caller.device, wanted, rules)
