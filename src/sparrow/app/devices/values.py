"""A copy of what matters in a browser's storage, which Safari clears after a week unvisited.

The client chooses the names. An entry in a list, such as `sheets/ID`, is a value of its own, so
that two linked devices can each add to a list without undoing the other.
"""

import json
import re
from collections.abc import Mapping, Sequence

from sparrow.app import limits
from sparrow.app.storage import Store, StoredValue
from sparrow.errors import SparrowError, quoted

_NAME = re.compile(r"[A-Za-z0-9./_-]{1,64}")
_REMOVED = "null"
_SETTINGS = "settings"


async def keep(store: Store, device: str, values: Mapping[str, str]) -> None:
    changes = {name: checked(name, value) for name, value in values.items()}
    if changes:
        await store.devices.put_values(device, changes, limits.MOST_KEPT)


async def kept(store: Store, device: str) -> dict[str, str]:
    return combined(await store.devices.values_of(device), device)


def combined(rows: Sequence[StoredValue], device: str) -> dict[str, str]:
    """The newest of each name wins, but never costs a device an edit key or its own settings."""
    values: dict[str, str] = {}
    for row in rows:
        old = values.pop(row.name, _REMOVED)
        loses_key = row.value != _REMOVED and _has_key(old) and not _has_key(row.value)
        values[row.name] = old if loses_key else row.value
    own = {row.name: row.value for row in rows if (row.device, row.name) == (device, _SETTINGS)}
    return values | own


def _has_key(text: str) -> bool:
    value = json.loads(text)
    return isinstance(value, dict) and bool(value.get("key"))


def checked(name: str, text: str) -> str:
    if not _NAME.fullmatch(name):
        raise SparrowError(f"{quoted(name)} cannot name something that a device keeps.")
    if len(text.encode(errors="replace")) > limits.LARGEST_KEPT:
        raise SparrowError(f"{quoted(name)} is over {limits.LARGEST_KEPT:,} bytes long.")
    try:
        text.encode()
        return _REMOVED if json.loads(text) is None else text
    except (ValueError, RecursionError):
        raise SparrowError(f"The value of {quoted(name)} is not JSON.") from None
