"""Listing the score sheets or the club events that a device started."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from sparrow.app.context import App
from sparrow.app.ports import Caller
from sparrow.app.storage import SheetStore, StoredSheet

T = TypeVar("T")


async def list_started(
    app: App,
    caller: Caller,
    kind: Literal["sheets", "events"],
    store: SheetStore,
    summarise: Callable[[Caller, StoredSheet], T],
) -> list[T]:
    """Each batch that is read counts against the caller's rate limit."""
    app.rate_limits.count(kind, caller.address)
    listed = []
    async for rows in store.started_by(caller.device):
        app.rate_limits.count(kind, caller.address)
        listed += await app.executor.run(
            kind, partial(_summaries, partial(summarise, caller), rows)
        )
    return listed


def _summaries(summarise: Callable[[StoredSheet], T], rows: list[StoredSheet]) -> list[T]:
    listed = []
    for row in rows:
        with contextlib.suppress(ValueError, KeyError):  # A damaged one must not hide the rest.
            listed.append(summarise(row))
    return listed
