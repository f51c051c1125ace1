"""Sums that a file gives as shares of the limit, such as `dragon_sets = "100%"`.

Play sees only points. The shares are kept beside them, so that the rules are stored as written.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from sparrow.errors import quoted
from sparrow.rules.schema import Path, SchemaError

Data = Mapping[str, Any]

_MOST_PERCENT = 1000
_SHARE = re.compile(r"\s*([0-9]{1,4})\s*%\s*")
_SUMS = (("payment", "dragon_sets"), ("penalties", "faulty_out"))


def may_be_share(path: Path) -> bool:
    if path[0] == "hands":
        return path[2:] == ("ready",)
    return path in _SUMS or (path[0] == "ready" and len(path) == 2)


def percent_of(written: object) -> int | None:
    """50 for "50%", and None for anything that is not a share."""
    found = _SHARE.fullmatch(written) if isinstance(written, str) else None
    return int(found[1]) if found and int(found[1]) <= _MOST_PERCENT else None


def points_of(percent: int, limit: int) -> int:
    """A share of the limit, rounded down."""
    return percent * limit // 100


def in_points(data: Data) -> tuple[Data, dict[Path, int]]:
    """The rules with each share worked out, and the percentages that were written."""
    payment = data.get("payment")
    limit = payment.get("limit") if isinstance(payment, Mapping) else None
    shares = {}
    for path, text in list(_texts(data)):
        percent = percent_of(text)
        if may_be_share(path):
            if percent is None:
                raise SchemaError(
                    path,
                    "should be points with no quotes, as 500, or a whole percentage of the limit "
                    f'from "0%" to "{_MOST_PERCENT}%", not {quoted(text)}.',
                )
            # A bad limit is reported when the settings are built.
            data = _with(data, path, points_of(percent, limit) if type(limit) is int else 0)
            shares[_as_stored(path)] = percent
        elif percent is not None and path[2:] in (("value",), ("concealed_value",)):
            data = _with(data, path, percent)  # always a percentage, with or without the sign
    return data, shares


def as_written(data: Data, shares: Mapping[Path, int]) -> dict[str, Any]:
    for path, percent in shares.items():
        data = _with(data, path, f"{percent}%")
    return dict(data)


def _as_stored(path: Path) -> Path:
    """The tier `050` is stored as `50`."""
    tier = path[0] == "ready" and path[1].isdecimal() and len(path[1]) < 10
    return ("ready", str(int(path[1]))) if tier else path


def _texts(data: Data, table: Path = ()) -> Iterator[tuple[Path, str]]:
    for key, value in data.items():
        if isinstance(value, str):
            yield (*table, key), value
        elif isinstance(value, Mapping) and len(table) < 2:
            yield from _texts(value, (*table, key))


def _with(data: Data, path: Path, value: object) -> Data:
    key, rest = path[0], path[1:]
    return {**data, key: _with(data[key], rest, value) if rest else value}
