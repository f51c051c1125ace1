"""The codes with which a club event's tables open their own score sheets."""

import hmac

from sparrow.app import keys
from sparrow.app.context import App
from sparrow.app.errors import ForbiddenError
from sparrow.app.events.table_sheets import sheet_key
from sparrow.app.links import page_address, qr_uri
from sparrow.app.ports import Caller
from sparrow.app.protocol import SheetKey, TableCode, TableCodes, TableOpened
from sparrow.app.storage import StoredSheet
from sparrow.app.use_cases.club_events import find_event, sheets_of, turn_at, unlock_event


async def make_table_codes(
    app: App, caller: Caller, event_id: str, session: int, given: SheetKey
) -> TableCodes:
    row, event = await unlock_event(app, caller, event_id, given.key)
    address, local_only = page_address(caller, f"/events/{event_id}/tables/{session}")
    codes = []
    for table in range(1, len(event.session(session).tables) + 1):
        key = _code(row, session, table)
        link = f"{address}/{table}#{key}"
        qr = await qr_uri(app, caller, link, "events")
        codes.append(TableCode(table=table, key=key, link=link, qr=qr))
    return TableCodes(codes=codes, local_only=local_only)


async def open_event_table(
    app: App, caller: Caller, event_id: str, session: int, table: int, given: SheetKey
) -> TableOpened:
    """The organiser's key opens any table, to correct its sheet."""
    async with turn_at(event_id):
        row, event = await find_event(app, caller, event_id)
        own = hmac.compare_digest(keys.digest(given.key), keys.digest(_code(row, session, table)))
        if not own and not keys.opens(given.key, row.key_digest):
            raise ForbiddenError("This is not the whole of the table's link. Scan its code again.")
        found = event.session(session)
        names = event.names_at(found.table(table))
        sheet = await sheets_of(app, row).open(event, (session, table)) if found.started else None
    return TableOpened(
        title=event.title,
        session=event.number_of(found),
        table=table,
        names=names,
        sheet=sheet,
        key=sheet and sheet_key(row, sheet),
    )


def _code(row: StoredSheet, session: int, table: int) -> str:
    return keys.key_within(row.key_digest, f"table {session} {table}")
