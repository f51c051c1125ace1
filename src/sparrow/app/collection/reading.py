"""Gathering a device's outcomes from its games' summaries, so that no log need be played through.

A summary from before there were outcomes gets them the first time that they are wanted.
"""

import contextlib
import json
import time
from dataclasses import dataclass, field
from functools import partial

from pydantic import ValidationError

from sparrow.app.errors import StoreError
from sparrow.app.ports import Executor
from sparrow.app.storage import Listed, Store
from sparrow.app.table_log.damage import damage_explained
from sparrow.app.table_log.entries import Outcome, Summary
from sparrow.app.table_log.state import TableState
from sparrow.errors import SparrowError

CATCHING_UP = 0.5  # seconds that one request spends on older games


@dataclass
class Gathered:
    """Sets, so that a game counts once though a restored backup has left two copies of it."""

    own: set[Outcome] = field(default_factory=set)
    others: set[Outcome] = field(default_factory=set)
    unread: int = 0
    unreadable: int = 0

    def add(self, outcomes: list[Outcome], seat: int) -> None:
        for each in outcomes:
            if each.seat != seat:
                self.others.add(each.model_copy(update={"bot": True}))
            elif not each.bot:
                self.own.add(each)


async def gather(store: Store, executor: Executor, device: str, game: str) -> Gathered:
    """From every game of that kind, whether or not it has been taken off the lists."""
    tables = [each for gone in (False, True) for each in await store.tables.tables_of(device, gone)]
    found, older = await executor.run("pages", partial(_from_summaries, tables, game))
    until = time.monotonic() + CATCHING_UP
    for done, listed in enumerate(older, 1):
        log = await store.tables.entries(listed.table)
        outcomes = await executor.run("replays", partial(_from_log, log))
        if outcomes is None:
            found.unreadable += 1
            continue
        found.add(outcomes, listed.seat)
        summary = json.loads(listed.summary) | {"outcomes": [o.model_dump() for o in outcomes]}
        # Where nothing can be kept, asking again would get no further, so it reads on.
        with contextlib.suppress(StoreError):
            await store.tables.amend_summary(listed.table, listed.summary, json.dumps(summary))
            if time.monotonic() >= until:
                found.unread = len(older) - done
                break
    return found


def _from_summaries(tables: list[Listed], game: str) -> tuple[Gathered, list[Listed]]:
    found, older = Gathered(), []
    for listed in tables:
        try:
            summary = Summary.model_validate_json(listed.summary)
        except ValidationError:
            found.unreadable += 1
            continue
        if summary.game != game:
            continue
        if summary.outcomes is None:
            older.append(listed)
        else:
            found.add(summary.outcomes, listed.seat)
    return found, older


def _from_log(log: list[tuple[int, str]]) -> list[Outcome] | None:
    with contextlib.suppress(SparrowError), damage_explained():
        return TableState.replay(log).outcomes
    return None
