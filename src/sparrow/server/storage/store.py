"""The application's `Store`, on SQLite or PostgreSQL. `sparrow.app.storage` has the contract."""

from sqlalchemy import Connection, Engine

from sparrow.app.storage import Batch
from sparrow.server.storage.batches import write_beside_logs
from sparrow.server.storage.connections import Connections
from sparrow.server.storage.devices import SqlDevices
from sparrow.server.storage.directory import SqlDirectory
from sparrow.server.storage.house import SqlHouseRules
from sparrow.server.storage.pins import SqlPins
from sparrow.server.storage.removals import SqlRemovals
from sparrow.server.storage.sheets import CLUB_EVENTS, SHEETS, SqlSheets
from sparrow.server.storage.tables import SqlTables


class SqlStore:
    """Make it on the event loop that will use it. Closing it disposes of the engine."""

    def __init__(self, engine: Engine) -> None:
        self._database = database = Connections(engine)
        self.tables = SqlTables(database)
        self.directory = SqlDirectory(database)
        self.sheets = SqlSheets(database, SHEETS)
        self.club_events = SqlSheets(database, CLUB_EVENTS)
        self.house_rules = SqlHouseRules(database)
        self.pins = SqlPins(database)
        self.removals = SqlRemovals(database)
        self.devices = SqlDevices(database)

    async def write_batch(self, batch: Batch, most_values: int) -> None:
        def write(connection: Connection) -> None:
            self.tables.write_within(connection, batch.appends)
            write_beside_logs(connection, batch, most_values)

        await self._database.transact(write)
        for append in batch.appends:
            self.tables.announce(append.table)

    async def check(self) -> None:
        await self.tables.check()

    async def close(self) -> None:
        await self.tables.close()
        self._database.close()
