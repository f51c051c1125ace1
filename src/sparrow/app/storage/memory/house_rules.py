"""House rules.

house_rules   by id   key_digest, device, revision, rules, made_at
"""

from collections.abc import Iterator

from sparrow.app.errors import OvertakenError
from sparrow.app.storage.memory.devices import group_of
from sparrow.app.storage.memory.journal import Change, Collections, Row
from sparrow.app.storage.rows import StoredRules


class MemoryHouseRules:
    def __init__(self, data: Collections) -> None:
        self._data = data

    async def create(self, row: StoredRules) -> None:
        await self._data.write(lambda: creating_rules(self._data, row))

    async def find(self, rules_id: str) -> StoredRules | None:
        row = self._data["house_rules"].get(rules_id)
        return _stored(rules_id, row) if row else None

    async def made_by(self, device: str, also: list[str]) -> list[StoredRules]:
        group = group_of(self._data, device)
        newest = sorted(self._data["house_rules"].items(), key=lambda it: -it[1]["made_at"])
        return [_stored(key, row) for key, row in newest if row["device"] in group or key in also]

    async def revise(self, rules_id: str, revision: int, rules: str) -> bool:
        def changes() -> Iterator[Change]:
            if row := self._if_latest(rules_id, revision):
                revised = {**row, "revision": revision + 1, "rules": rules}
                yield Change("house_rules", rules_id, revised)

        return await self._data.write(changes)

    async def remove(self, rules_id: str, revision: int) -> bool:
        def changes() -> Iterator[Change]:
            if self._if_latest(rules_id, revision):
                yield Change("house_rules", rules_id, None)

        return await self._data.write(changes)

    def _if_latest(self, rules_id: str, revision: int) -> Row | None:
        row = self._data["house_rules"].get(rules_id)
        return row if row and row["revision"] == revision else None


def _stored(rules_id: str, row: Row) -> StoredRules:
    return StoredRules(rules_id, row["key_digest"], row["device"], row["revision"], row["rules"])


def creating_rules(data: Collections, row: StoredRules) -> Iterator[Change]:
    if row.id in data["house_rules"]:
        raise OvertakenError
    kept = {
        "key_digest": row.key_digest,
        "device": row.device,
        "revision": row.revision,
        "rules": row.rules,
        "made_at": data.stamp(),
    }
    yield Change("house_rules", row.id, kept)
