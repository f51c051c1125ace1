"""The memory store, put together. Each member's module says which collections it keeps."""

from collections.abc import Iterable

from sparrow.app.errors import StoreError
from sparrow.app.storage.memory.batches import writing_batch
from sparrow.app.storage.memory.devices import MemoryDevices
from sparrow.app.storage.memory.directory import MemoryDirectory
from sparrow.app.storage.memory.house_rules import MemoryHouseRules
from sparrow.app.storage.memory.journal import Change, Collections, Fetch, Journal
from sparrow.app.storage.memory.sheets import CLUB_EVENTS, SHEETS, MemorySheets
from sparrow.app.storage.memory.tables import MemoryPins, MemoryRemovals, MemoryTables
from sparrow.app.storage.rows import Batch


class MemoryStore:
    """It starts from `rows`: the last change that the journal took for each key.

    Given `fetch`, they may leave out `entries`, and each table's are fetched when first read.
    """

    def __init__(
        self,
        journal: Journal | None = None,
        rows: Iterable[Change] = (),
        fetch: Fetch | None = None,
    ) -> None:
        self._data = data = Collections(journal, rows, fetch)
        self.tables = MemoryTables(data)
        self.directory = MemoryDirectory(data)
        self.sheets = MemorySheets(data, SHEETS)
        self.club_events = MemorySheets(data, CLUB_EVENTS)
        self.house_rules = MemoryHouseRules(data)
        self.pins = MemoryPins(data)
        self.removals = MemoryRemovals(data)
        self.devices = MemoryDevices(data)

    async def write_batch(self, batch: Batch, most_values: int) -> None:
        await self._data.write(lambda: writing_batch(self._data, batch, most_values))
        for append in batch.appends:
            self.tables.announce(append.table)

    async def check(self) -> None:
        if self._data.failure:
            raise StoreError(str(self._data.failure))

    async def close(self) -> None:
        await self._data.finish()
