"""Linked devices, and their values.

device_links    by device        owner, which is one device of the group, the same for all
link_codes      by digest        device, expires_at
device_values   by device/name   device, name, value, changed_at
"""

import time
from collections.abc import Iterator, Mapping

from sparrow.app.errors import OvertakenError
from sparrow.app.storage.memory.journal import Change, Collections
from sparrow.app.storage.protocols import TooManyLinkedError
from sparrow.app.storage.rows import StoredValue


def group_of(data: Collections, device: str) -> set[str]:
    """The device, and those that are linked to it."""
    links = data["device_links"]
    if device not in links:
        return {device}
    return {other for other, row in links.items() if row["owner"] == links[device]["owner"]}


class MemoryDevices:
    def __init__(self, data: Collections) -> None:
        self._data = data

    async def link(self, one: str, other: str, most: int) -> None:
        await self._data.write(lambda: self._linking(one, other, most))

    async def are_linked(self, one: str, other: str) -> bool:
        return other in group_of(self._data, one)

    async def seated_at(self, table: str, device: str) -> list[str]:
        group, seats = (
            group_of(self._data, device),
            self._data["tables"].get(table, {}).get("seats", ()),
        )
        return [sitter for _, sitter in seats if sitter in group]

    async def offer_code(self, device: str, digest: str, seconds: float) -> None:
        def changes() -> Iterator[Change]:
            if self._offerer(digest) not in (None, device):
                raise OvertakenError
            now = time.time()
            for stale, row in self._data["link_codes"].items():
                if row["expires_at"] < now or row["device"] == device:
                    yield Change("link_codes", stale, None)
            yield Change("link_codes", digest, {"device": device, "expires_at": now + seconds})

        await self._data.write(changes)

    async def offered_by(self, digest: str) -> str | None:
        return self._offerer(digest)

    async def link_by_code(self, digest: str, one: str, other: str, most: int) -> bool:
        def changes() -> Iterator[Change]:
            if self._offerer(digest) is not None:
                yield Change("link_codes", digest, None)
                yield from self._linking(one, other, most)

        return await self._data.write(changes)

    async def values_of(self, device: str) -> list[StoredValue]:
        group = group_of(self._data, device)
        rows = [row for row in self._data["device_values"].values() if row["device"] in group]
        rows.sort(key=lambda row: (row["changed_at"], row["name"]))
        return [StoredValue(row["device"], row["name"], row["value"]) for row in rows]

    async def put_values(self, device: str, changes: Mapping[str, str], most: int) -> None:
        await self._data.write(lambda: putting_values(self._data, device, changes, most))

    def _offerer(self, digest: str) -> str | None:
        row = self._data["link_codes"].get(digest)
        return row["device"] if row and row["expires_at"] > time.time() else None

    def _linking(self, one: str, other: str, most: int) -> list[Change]:
        group = sorted(group_of(self._data, one) | group_of(self._data, other))
        if len(group) > most:
            raise TooManyLinkedError
        return [Change("device_links", device, {"owner": group[0]}) for device in group]


def putting_values(
    data: Collections, device: str, changes: Mapping[str, str], most: int
) -> Iterator[Change]:
    values = data["device_values"]
    own = {key: row for key, row in values.items() if row["device"] == device}
    for name, value in changes.items():
        key, now = f"{device}/{name}", data.stamp()
        own[key] = {"device": device, "name": name, "value": value, "changed_at": now}
        yield Change("device_values", key, own[key])
    dearest = sorted(own, key=lambda key: ("/" in own[key]["name"], -own[key]["changed_at"]))
    for key in dearest[most:]:
        yield Change("device_values", key, None)
