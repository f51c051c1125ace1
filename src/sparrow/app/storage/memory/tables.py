"""The tables' logs, and what is kept beside each.

tables     by table              length, summary, played_at, seats as [seat, device] in order
entries    by table/number       entry
pins       by table/deal/seat    pins as [decision, aim] in order
removals   by table              devices
"""

from collections.abc import Callable, Iterator
from typing import Any

from sparrow.app.errors import OvertakenError
from sparrow.app.storage.memory.devices import group_of
from sparrow.app.storage.memory.journal import Change, Collections
from sparrow.app.storage.protocols import MOST_PINS
from sparrow.app.storage.rows import Append, Listed


class MemoryTables:
    notifies = True  # The only other writer is a batch.

    def __init__(self, data: Collections) -> None:
        self._data = data
        self._watchers: list[Callable[[str | None], object]] = []

    def watch(self, callback: Callable[[str | None], object]) -> None:
        self._watchers.append(callback)

    def announce(self, table: str) -> None:
        for watcher in self._watchers:
            watcher(table)

    async def append(self, append: Append) -> None:
        await self._data.write(lambda: appending(self._data, append))

    async def entries(self, table: str, first: int = 0) -> list[tuple[int, str]]:
        await self._data.load("entries", f"{table}/")
        found = self._data["tables"].get(table)
        return [
            (number, row["entry"])
            for number in range(first, found["length"] if found else 0)
            if (row := self._data["entries"].get(f"{table}/{number}"))
        ]

    async def amend_summary(self, table: str, old: str, new: str) -> None:
        def changes() -> Iterator[Change]:
            if (row := self._data["tables"].get(table)) and row["summary"] == old:
                yield Change("tables", table, {**row, "summary": new})

        await self._data.write(changes)

    async def tables_of(self, device: str, removed: bool = False) -> list[Listed]:
        group = group_of(self._data, device)
        listed = []
        for table, row in sorted(self._data["tables"].items(), key=lambda it: -it[1]["played_at"]):
            seats = [(sitter != device, seat) for seat, sitter in row["seats"] if sitter in group]
            if seats and removed == bool(group & _removers(self._data, table)):
                listed.append(Listed(table, min(seats)[1], row["summary"]))
        return listed


class MemoryPins:
    def __init__(self, data: Collections) -> None:
        self._data = data

    async def add(self, table: str, deal: int, seat: int, decision: int, aim: str) -> None:
        key = f"{table}/{deal}/{seat}"

        def changes() -> Iterator[Change]:
            _require_table(self._data, table)
            pins = self._pins(key)
            aims = [pinned for at, pinned in pins if at == decision]
            if aim not in aims and len(aims) < MOST_PINS:
                yield Change("pins", key, {"pins": sorted([*pins, [decision, aim]])})

        await self._data.write(changes)

    async def of_deal(self, table: str, deal: int, seat: int) -> dict[int, list[str]]:
        found: dict[int, list[str]] = {}
        for decision, aim in self._pins(f"{table}/{deal}/{seat}"):
            found.setdefault(decision, []).append(aim)
        return found

    async def of_seat(self, table: str, seat: int) -> list[tuple[int, int, str]]:
        places = (key.rsplit("/", 2) for key in self._data["pins"])
        deals = sorted(int(deal) for at, deal, who in places if (at, who) == (table, str(seat)))
        return [
            (deal, decision, aim)
            for deal in deals
            for decision, aim in self._pins(f"{table}/{deal}/{seat}")
        ]

    def _pins(self, key: str) -> list[Any]:
        return list(self._data["pins"].get(key, {}).get("pins", ()))


class MemoryRemovals:
    def __init__(self, data: Collections) -> None:
        self._data = data

    async def add(self, table: str, device: str) -> None:
        def changes() -> Iterator[Change]:
            _require_table(self._data, table)
            if device not in (removers := _removers(self._data, table)):
                yield Change("removals", table, {"devices": sorted({*removers, device})})

        await self._data.write(changes)

    async def drop(self, table: str, device: str) -> None:
        def changes() -> Iterator[Change]:
            removers = _removers(self._data, table)
            if (others := removers - group_of(self._data, device)) != removers:
                yield Change("removals", table, {"devices": sorted(others)} if others else None)

        await self._data.write(changes)


def _removers(data: Collections, table: str) -> set[str]:
    return set(data["removals"].get(table, {}).get("devices", ()))


def _require_table(data: Collections, table: str) -> None:
    if table not in data["tables"]:
        raise OvertakenError("there is no such table")


def appending(data: Collections, append: Append) -> Iterator[Change]:
    old = data["tables"].get(append.table)
    if append.first != (old["length"] if old else 0):
        raise OvertakenError
    for number, entry in enumerate(append.entries, append.first):
        yield Change("entries", f"{append.table}/{number}", {"entry": entry})
    seats = old["seats"] if old else []
    if append.devices is not None:
        seats = [[seat, device] for seat, device in sorted(append.devices.items())]
    row = {
        "length": append.first + len(append.entries),
        "summary": append.summary,
        "played_at": data.stamp(),
        "seats": seats,
    }
    yield Change("tables", append.table, row)
