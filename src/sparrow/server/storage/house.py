"""House rules in the database. The revision orders the saves, whichever process makes them."""

import time
from typing import NamedTuple

from sqlalchemy import select

from sparrow.server.storage.layout import house_rules
from sparrow.server.storage.store import Store

_COLUMNS = house_rules.c
_STORED = select(
    _COLUMNS.id, _COLUMNS.key_digest, _COLUMNS.device, _COLUMNS.revision, _COLUMNS.rules
)


class StoredRules(NamedTuple):
    id: str
    key_digest: str
    device: str
    revision: int
    rules: str  # in full, as JSON, with their version


async def create(store: Store, row: StoredRules) -> None:
    """Raises OvertakenError if there are rules of that id."""
    statement = house_rules.insert().values(**row._asdict(), made_at=time.time())
    await store.transact(lambda connection: connection.execute(statement).close())


async def find(store: Store, rules_id: str) -> StoredRules | None:
    rows = await store.read(_STORED.where(_COLUMNS.id == rules_id))
    return StoredRules._make(rows[0]) if rows else None


async def made_by(store: Store, device: str, also: list[str]) -> list[StoredRules]:
    """The device's own, and those of these ids, newest first."""
    wanted = _STORED.where((_COLUMNS.device == device) | _COLUMNS.id.in_(also))
    rows = await store.read(wanted.order_by(_COLUMNS.made_at.desc()))
    return [StoredRules._make(row) for row in rows]


async def revise(store: Store, rules_id: str, revision: int, rules: str) -> bool:
    """False, with nothing changed, unless `revision` is still the latest."""
    statement = (
        house_rules.update()
        .where(_COLUMNS.id == rules_id, _COLUMNS.revision == revision)
        .values(revision=revision + 1, rules=rules)
    )
    return bool(await store.transact(lambda connection: connection.execute(statement).rowcount))


async def remove(store: Store, rules_id: str, revision: int) -> bool:
    """False, with nothing changed, unless `revision` is still the latest."""
    statement = house_rules.delete().where(_COLUMNS.id == rules_id, _COLUMNS.revision == revision)
    return bool(await store.transact(lambda connection: connection.execute(statement).rowcount))
