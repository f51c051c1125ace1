"""The hands that were pinned when the coach was asked, kept for its review."""

from sqlalchemy import exists, func, literal, select

from sparrow.app.storage import MOST_PINS
from sparrow.server.storage.connections import Connections
from sparrow.server.storage.layout import pins


class SqlPins:
    def __init__(self, database: Connections) -> None:
        self._database = database

    async def add(self, table: str, deal: int, seat: int, decision: int, aim: str) -> None:
        place = {"table_id": table, "deal": deal, "seat": seat, "decision": decision}
        here = [pins.c[column] == value for column, value in place.items()]
        row = select(*map(literal, (*place.values(), aim))).where(
            ~exists().where(*here, pins.c.aim == aim),
            select(func.count()).where(*here).scalar_subquery() < MOST_PINS,
        )
        # One statement: a SQLite transaction that has read does not wait for its turn to write.
        statement = pins.insert().from_select([*place, "aim"], row)
        await self._database.transact(lambda connection: connection.execute(statement).close())

    async def of_deal(self, table: str, deal: int, seat: int) -> dict[int, list[str]]:
        rows = await self._database.read(
            select(pins.c.decision, pins.c.aim)
            .where(pins.c.table_id == table, pins.c.deal == deal, pins.c.seat == seat)
            .order_by(pins.c.decision, pins.c.aim)
        )
        found: dict[int, list[str]] = {}
        for row in rows:
            found.setdefault(row.decision, []).append(row.aim)
        return found

    async def of_seat(self, table: str, seat: int) -> list[tuple[int, int, str]]:
        columns = (pins.c.deal, pins.c.decision, pins.c.aim)
        query = select(*columns).where(pins.c.table_id == table, pins.c.seat == seat)
        rows = await self._database.read(query.order_by(*columns))
        return [(row.deal, row.decision, row.aim) for row in rows]
