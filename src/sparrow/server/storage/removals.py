"""Which tables a device has taken off its lists."""

from sqlalchemy import exists, literal, select

from sparrow.server.storage.connections import Connections
from sparrow.server.storage.layout import removals
from sparrow.server.storage.linked import among


class SqlRemovals:
    def __init__(self, database: Connections) -> None:
        self._database = database

    async def add(self, table: str, device: str) -> None:
        there = exists().where(removals.c.table_id == table, removals.c.device == device)
        row = select(literal(table), literal(device)).where(~there)
        statement = removals.insert().from_select(["table_id", "device"], row)
        await self._database.transact(lambda connection: connection.execute(statement).close())

    async def drop(self, table: str, device: str) -> None:
        mine = among(removals.c.device, device)
        statement = removals.delete().where(removals.c.table_id == table, mine)
        await self._database.transact(lambda connection: connection.execute(statement).close())
