"""Which devices are linked, the codes that link them, and the values that each keeps."""

import time
from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, String, bindparam, func, select, text

from sparrow.app.storage import StoredValue, TooManyLinkedError
from sparrow.server.storage.connections import Connections
from sparrow.server.storage.layout import device_links, device_values, link_codes, seats
from sparrow.server.storage.linked import among

_ALONE = text(
    "INSERT INTO device_links (device, owner) VALUES (:device, :device) ON CONFLICT DO NOTHING"
)
_PUT = text(
    "INSERT INTO device_values (device, name, value, changed_at)"
    " VALUES (:device, :name, :value, :now) ON CONFLICT (device, name)"
    " DO UPDATE SET value = excluded.value, changed_at = excluded.changed_at"
)

# Every request about a table asks this, and making a query costs more than running it.
_SEATED = (
    select(seats.c.device)
    .where(seats.c.table_id == bindparam("table"))
    .where(among(seats.c.device, bindparam("device", type_=String)))
    .order_by(seats.c.seat)
)


class SqlDevices:
    def __init__(self, database: Connections) -> None:
        self._database = database

    async def link(self, one: str, other: str, most: int) -> None:
        await self._database.transact(lambda connection: _link(connection, one, other, most))

    async def are_linked(self, one: str, other: str) -> bool:
        column = device_links.c.device
        query = select(column).where(column == other, among(column, one))
        return one == other or bool(await self._database.read(query))

    async def seated_at(self, table: str, device: str) -> list[str]:
        rows = await self._database.read(_SEATED, table=table, device=device)
        return [row.device for row in rows]

    async def offer_code(self, device: str, digest: str, seconds: float) -> None:
        def offer(connection: Connection) -> None:
            now, codes = time.time(), link_codes.c
            stale = (codes.expires_at < now) | (codes.device == device)
            connection.execute(link_codes.delete().where(stale))
            row = {"digest": digest, "device": device, "expires_at": now + seconds}
            connection.execute(link_codes.insert(), row)

        await self._database.transact(offer)

    async def offered_by(self, digest: str) -> str | None:
        rows = await self._database.read(select(link_codes.c.device).where(_live(digest)))
        return rows[0].device if rows else None

    async def link_by_code(self, digest: str, one: str, other: str, most: int) -> bool:
        def use(connection: Connection) -> bool:
            if not connection.execute(link_codes.delete().where(_live(digest))).rowcount:
                return False
            _link(connection, one, other, most)
            return True

        return await self._database.transact(use)

    async def values_of(self, device: str) -> list[StoredValue]:
        values = device_values.c
        query = select(values.device, values.name, values.value).where(among(values.device, device))
        rows = await self._database.read(query.order_by(values.changed_at, values.name))
        return [StoredValue._make(row) for row in rows]

    async def put_values(self, device: str, changes: Mapping[str, str], most: int) -> None:
        await self._database.transact(
            lambda connection: put_values(connection, device, changes, most)
        )


def _link(connection: Connection, one: str, other: str, most: int) -> None:
    links = device_links.c
    # Writes first: a SQLite transaction that has read does not wait for its turn to write.
    connection.execute(_ALONE, [{"device": device} for device in sorted({one, other})])
    pair = select(links.owner).where(links.device.in_([one, other])).order_by(links.device)
    owners = connection.scalars(pair.with_for_update()).all()
    both = links.owner.in_(owners)
    if (connection.scalar(select(func.count()).where(both)) or 0) > most:
        raise TooManyLinkedError
    connection.execute(device_links.update().where(both).values(owner=min(owners)))


def _live(digest: str) -> ColumnElement[bool]:
    return (link_codes.c.digest == digest) & (link_codes.c.expires_at > time.time())


def put_values(connection: Connection, device: str, changes: Mapping[str, str], most: int) -> None:
    values, now = device_values.c, time.time()
    rows = [
        {"device": device, "name": name, "value": value, "now": now + place / 1e6}
        for place, (name, value) in enumerate(changes.items())
    ]
    connection.execute(_PUT, rows)
    own = values.device == device
    dearest = (values.name.contains("/"), values.changed_at.desc())
    kept = select(values.name).where(own).order_by(*dearest).limit(most)
    connection.execute(device_values.delete().where(own, values.name.not_in(kept)))
