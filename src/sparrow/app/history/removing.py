"""Taking a game off one player's lists, and putting it back. The game itself is not touched."""

import contextlib

from sparrow.app.errors import OvertakenError
from sparrow.app.storage import Store
from sparrow.errors import SparrowError


async def remove_game(store: Store, device: str, table: str) -> None:
    await _check_own(store, device, table)
    with contextlib.suppress(OvertakenError):  # Another process has just done the same.
        await store.removals.add(table, device)


async def restore_game(store: Store, device: str, table: str) -> None:
    await _check_own(store, device, table)
    await store.removals.drop(table, device)


async def _check_own(store: Store, device: str, table: str) -> None:
    for removed in (False, True):
        if any(each.table == table for each in await store.tables.tables_of(device, removed)):
            return
    raise SparrowError("That game is not one of yours on this device.")
