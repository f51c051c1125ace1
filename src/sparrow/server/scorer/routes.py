"""The routes of the scorer and the hand finder. They store nothing."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request

from sparrow.rules.base import Rules
from sparrow.server import thinking
from sparrow.server.house.lookup import rules_named
from sparrow.server.http.rations import ration
from sparrow.server.protocol import AskFinder, AskHand, AskKit, AskScore, Found, Kit, Piece, Scoring
from sparrow.server.scorer import answers
from sparrow.server.scorer.kit import kit_of

T = TypeVar("T")
Asked = TypeVar("Asked", bound=AskKit)

router = APIRouter(prefix="/api")


@router.post("/scorer/kit")
async def show_kit(request: Request, asked: AskKit) -> Kit:
    return await _answer(request, asked, lambda rules, _: kit_of(rules, asked.goulash))


@router.post("/scorer/read")
async def read_hand(request: Request, asked: AskHand) -> list[Piece]:
    return await _answer(request, asked, answers.read)


@router.post("/scorer/score")
async def score_hand(request: Request, asked: AskScore) -> Scoring:
    return await _answer(request, asked, answers.scoring)


@router.post("/finder")
async def find_hands(request: Request, asked: AskFinder) -> Found:
    return await _answer(request, asked, answers.found)


async def _answer(request: Request, asked: Asked, work: Callable[[Rules, Asked], T]) -> T:
    ration(request, "scorings")
    rules = await rules_named(request, asked.rules)
    return await thinking.SCORER.think(partial(work, rules, asked))
