"""The score sheets that an event's tables keep for themselves.

They are ordinary sheets, owned by the event and by no device. Nothing of them is in the event's
own row, so tables that save at once never contend. A sheet's id follows from who is at the table.
"""

import contextlib
import secrets
from collections import OrderedDict
from collections.abc import Mapping
from functools import partial

from sparrow.app import keys
from sparrow.app.errors import ConflictError, OvertakenError
from sparrow.app.events.club_event import ClubEvent
from sparrow.app.events.editing import Place
from sparrow.app.ports import Executor
from sparrow.app.protocol import SheetFixture, TableSheet
from sparrow.app.sheets.fixtures import as_shown
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.app.storage import SheetStore, StoredSheet

_MOST_REMEMBERED = 20_000
# By id and revision, so that a view works out only the sheets that have changed.
_results: OrderedDict[tuple[str, int], TableSheet] = OrderedDict()


def owner_of(event_id: str) -> str:
    """It stands where a device would. No device's digest has this form."""
    return f"event {event_id}"


def sheet_ids(event: ClubEvent) -> dict[Place, str]:
    """What each table's sheet is, or would be, called. Only a session that has started has any."""
    return {
        (session.id, number): keys.digest(f"{event.salt} {session.id} {number} {t.players}")[:24]
        for session in event.sessions
        if session.started
        for number, t in enumerate(session.tables, 1)
    }


def sheet_key(event_row: StoredSheet, sheet_id: str) -> str:
    return keys.key_within(event_row.key_digest, f"sheet {sheet_id}")


def fitted(sheet: Sheet | None, event_id: str, event: ClubEvent, place: Place) -> Sheet:
    """The sheet, or a new one, with all that the event sets."""
    session = event.session(place[0])
    fixture = SheetFixture(
        event=event_id,
        session=session.id,
        table=place[1],
        deals=session.deals,
        finished=bool(sheet and sheet.fixture and sheet.fixture.finished),
        overruled=session.table(place[1]).typed is not None,
    )
    return Sheet(
        rules=event.rules,
        title=f"Session {event.number_of(session)}, table {place[1]}",
        names=event.names_at(session.table(place[1])),
        started_at=event.started_at,
        entries=sheet.entries if sheet else {},
        fixture=fixture,
    )


class TableSheets:
    """Those of one event."""

    def __init__(self, store: SheetStore, executor: Executor, event_row: StoredSheet) -> None:
        self._store, self._row = store, event_row
        self._run = partial(executor.run, "events")

    async def revisions(self) -> dict[str, int]:
        return await self._store.revisions_by(owner_of(self._row.id))

    async def results(
        self, event: ClubEvent, revisions: Mapping[str, int]
    ) -> dict[Place, TableSheet]:
        found = {}
        for place, sheet_id in sheet_ids(event).items():
            if sheet_id not in revisions:
                continue
            if known := _results.get((sheet_id, revisions[sheet_id])):
                found[place] = known
            elif row := await self._store.find(sheet_id):
                found[place] = _results[row.id, row.revision] = await self._run(
                    partial(_result, row)
                )
                if len(_results) > _MOST_REMEMBERED:
                    _results.popitem(last=False)
        return found

    async def open(self, event: ClubEvent, place: Place) -> str:
        """The id of the table's sheet, which is made if need be."""
        sheet_id = sheet_ids(event)[place]
        if await self._store.revision_of(sheet_id) is None:
            text = fitted(None, self._row.id, event, place).model_dump_json()
            row = StoredSheet(sheet_id, keys.digest(sheet_key(self._row, sheet_id)), 0, text)
            with contextlib.suppress(OvertakenError):  # Two phones at one table.
                await self._store.create(row, owner_of(self._row.id))
        await self._fit(sheet_id, event, place)
        return sheet_id

    async def withdraw(self, before: Mapping[Place, str], event: ClubEvent) -> None:
        """Closes the sheets of tables that are about to change, so that no deal is stranded."""
        opened, kept = await self.revisions(), set(sheet_ids(event).values())
        closing = [(p, s) for p, s in before.items() if s in opened and s not in kept]
        for (_, number), sheet_id in closing:
            if not await self._close(sheet_id):
                raise ConflictError(f"Table {number} has just saved a deal, so it has begun.")

    async def refit(self, event: ClubEvent, only: tuple[int | None, ...] = ()) -> None:
        """Brings every sheet, or only that of one place, into line with the event."""
        opened = await self.revisions()
        for place, sheet_id in sheet_ids(event).items():
            if sheet_id in opened and only in ((), place):
                await self._fit(sheet_id, event, place)

    async def _close(self, sheet_id: str) -> bool:
        while row := await self._store.find(sheet_id):
            sheet = Sheet.read(row.text)
            if sheet.entries or not sheet.fixture:
                return False
            sheet.fixture.withdrawn = True
            if await self._revise(row, sheet):
                break
        return True

    async def _fit(self, sheet_id: str, event: ClubEvent, place: Place) -> None:
        while row := await self._store.find(sheet_id):
            sheet = await self._run(partial(Sheet.read, row.text))
            wanted = fitted(sheet, self._row.id, event, place)
            if wanted == sheet or await self._revise(row, wanted):
                return

    async def _revise(self, row: StoredSheet, sheet: Sheet) -> bool:
        try:
            await self._store.revise(row, sheet.model_dump_json(), secrets.token_hex(8), "")
        except OvertakenError:
            return False
        return True


def _result(row: StoredSheet) -> TableSheet:
    sheet = Sheet.read(row.text)
    deals = len(sheet.entries)
    finished = bool(sheet.fixture and as_shown(sheet.fixture, deals).finished)
    return TableSheet(id=row.id, deals=deals, finished=finished, points=Ledger(sheet).points)
