"""House rules in the database. The revision orders the saves, whichever process makes them."""

import time

from sqlalchemy import select

from sparrow.app.storage import StoredRules
from sparrow.server.storage.connections import Connections
from sparrow.server.storage.layout import house_rules
from sparrow.server.storage.linked import among

_COLUMNS = house_rules.c
_STORED = select(
    _COLUMNS.id, _COLUMNS.key_digest, _COLUMNS.device, _COLUMNS.revision, _COLUMNS.rules
)


class SqlHouseRules:
    def __init__(self, database: Connections) -> None:
        self._database = database

    async def create(self, row: StoredRules) -> None:
        statement = house_rules.insert().values(**row._asdict(), made_at=time.time())
        await self._database.transact(lambda connection: connection.execute(statement).close())

    async def find(self, rules_id: str) -> StoredRules | None:
        rows = await self._database.read(_STORED.where(_COLUMNS.id == rules_id))
        return StoredRules._make(rows[0]) if rows else None

    async def made_by(self, device: str, also: list[str]) -> list[StoredRules]:
        wanted = _STORED.where(among(_COLUMNS.device, device) | _COLUMNS.id.in_(also))
        rows = await self._database.read(wanted.order_by(_COLUMNS.made_at.desc()))
        return [StoredRules._make(row) for row in rows]

    async def revise(self, rules_id: str, revision: int, rules: str) -> bool:
        statement = (
            house_rules.update()
            .where(_COLUMNS.id == rules_id, _COLUMNS.revision == revision)
            .values(revision=revision + 1, rules=rules)
        )
        return bool(
            await self._database.transact(lambda connection: connection.execute(statement).rowcount)
        )

    async def remove(self, rules_id: str, revision: int) -> bool:
        statement = house_rules.delete().where(
            _COLUMNS.id == rules_id, _COLUMNS.revision == revision
        )
        return bool(
            await self._database.transact(lambda connection: connection.execute(statement).rowcount)
        )
