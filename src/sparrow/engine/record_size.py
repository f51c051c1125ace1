"""How much a record can hold, and when a game has filled it."""

import json
from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from sparrow.engine.deal import Deal
from sparrow.engine.ruleset import RuleSet

LARGEST_RECORD = 2_000_000  # bytes
_SPARE = 50_000  # for the heading and one more deal, which is under 15 KB even at a strict table

_sizes: WeakKeyDictionary[Deal | RuleSet, int] = WeakKeyDictionary()


def deal_data(deal: Deal) -> dict[str, Any]:
    return {
        "wall": " ".join(deal.shuffle.wall),
        "dice": deal.shuffle.dice,
        "salt": deal.shuffle.salt,
        "actions": [f"{deal.winds[seat]} {action}" for seat, action in deal.actions],
    }


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def is_full(rules: RuleSet, finished: Sequence[Deal]) -> bool:
    """Whether another deal might make the record too large to open."""
    room = LARGEST_RECORD - _SPARE - _size(rules)
    # Measuring a deal means writing it out, so a game too short to matter is not measured.
    return len(finished) * _SPARE > room and sum(map(_size, finished)) > room


def _size(part: Deal | RuleSet) -> int:
    if (size := _sizes.get(part)) is None:
        data = deal_data(part) if isinstance(part, Deal) else part.to_data()
        size = _sizes[part] = len(compact(data)) + 1  # with its comma
    return size
