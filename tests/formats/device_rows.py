"""A sample of the rows that the browser edition keeps in IndexedDB."""

import asyncio
import json

from tests.browser_host.device import Seat, ask, running
from tests.support.browser_database import FakeDatabase


def made():
    """The rows, and what was shown of them."""
    return asyncio.run(_made())


async def shown(host):
    tables = [each["id"] for each in await ask(host, "list_tables")]
    return {
        "views": {table: (await Seat(host, table).asked())["view"] for table in tables},
        "removed": [each["id"] for each in await ask(host, "list_removed_tables")],
        "sheets": [[each["id"], each["key"]] for each in await ask(host, "list_sheets")],
        "events": [[each["id"], each["key"]] for each in await ask(host, "list_events")],
        "house": [each["name"] for each in await ask(host, "list_rules") if each["house"]],
        "values": await host.kept_values(),
    }


def shape(rows):
    """The fields of each collection."""
    return {name: sorted(json.loads(text)) for name, _, text in rows}


async def _made():
    database = FakeDatabase()
    async with running(database) as host:
        for game in ("australian", "monster"):
            table = (await ask(host, "open_table", {"rules": game}))["id"]
            seat = Seat(host, table)
            seat.answer(await seat.asked())
            await seat.asked()
        await host.app.store.pins.add(table, 1, 0, 0, "")
        removed = await ask(host, "open_table", {"rules": "monster"})
        await ask(host, "remove_table", {}, table_id=removed["id"])
        names = ["Ada", "Bo", "Cy", "Zoë"]
        sheet = await ask(host, "start_sheet", {"rules": "monster", "names": names, "id": "s" * 24})
        sheets = host.app.store.sheets
        stored = await sheets.find(sheet["id"])
        await sheets.revise(stored, stored.text, "an-edit", "{}")
        players = [{"name": name} for name in names]
        wanted = {"rules": "monster", "players": players, "sessions": 2, "id": "e" * 24}
        event = await ask(host, "start_event", wanted)
        edit = {"id": "e" * 24, "key": event["key"], "revision": 0, "action": "score"}
        edit |= {"session": 1, "table": 1, "typed": {"totals": [300, -100, -100, -100]}}
        await ask(host, "edit_event", edit, event_id=event["id"])
        read = await ask(host, "read_rules_file", b'extends = "monster"\nname = "Kitchen"')
        await ask(host, "create_rules", {"data": read["data"], "id": "r" * 24})
        await ask(host, "keep_values", {"values": {"settings": '{"largeText":true}'}})
        return {"shown": await shown(host), "rows": database.rows()}
