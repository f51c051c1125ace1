"""The routes that open a lesson, or a table for practising a hand."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request

from sparrow.server import thinking
from sparrow.server.house.lookup import rules_named
from sparrow.server.http.devices import device_of
from sparrow.server.http.rations import ration
from sparrow.server.lessons.openings import lesson_opening, practice_opening
from sparrow.server.log.entries import Player
from sparrow.server.names import tidy_name
from sparrow.server.protocol import NewLesson, NewPractice, TableSummary
from sparrow.server.tables.lobby import lobby_of

router = APIRouter(prefix="/api")


@router.post("/lessons")
async def begin_lesson(request: Request, wanted: NewLesson) -> TableSummary:
    lobby, device = lobby_of(request), device_of(request)
    for table in await lobby.tables_of(device):
        if table.lesson and table.game == wanted.lesson and not table.finished:
            return table
    ration(request, "new")
    opening = await asyncio.to_thread(lesson_opening, wanted, _learner(request, wanted.name))
    return await lobby.open_stacked(device, *opening)


@router.post("/practice", status_code=201)
async def begin_practice(request: Request, wanted: NewPractice) -> TableSummary:
    ration(request, "new")
    lobby, rules = lobby_of(request), await rules_named(request, wanted.rules)
    learner = _learner(request, wanted.name)
    opening = await thinking.PRACTICE.think(
        partial(practice_opening, rules, wanted, learner, lobby.rng)
    )
    return await lobby.open_stacked(device_of(request), *opening)


def _learner(request: Request, name: str) -> Player:
    return Player(name=tidy_name(name) or "You", device=device_of(request))
