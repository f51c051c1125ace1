"""The scorer and the hand finder. They store nothing."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sparrow.app.context import App
from sparrow.app.links import page_address, qr_uri
from sparrow.app.ports import Caller
from sparrow.app.protocol import (
    AskFinder,
    AskHand,
    AskKit,
    AskLink,
    AskScore,
    FinderAnswer,
    HandLink,
    Kit,
    Scoring,
    TileGroup,
)
from sparrow.app.scorer import answers, finder
from sparrow.app.scorer.kit import kit_of
from sparrow.app.use_cases.rules_lookup import rules_named
from sparrow.rules.base import Rules

T = TypeVar("T")
Asked = TypeVar("Asked", bound=AskKit)


async def show_kit(app: App, caller: Caller, asked: AskKit) -> Kit:
    return await _answer(app, caller, asked, lambda rules, _: kit_of(rules, asked.goulash))


async def read_hand(app: App, caller: Caller, asked: AskHand) -> list[TileGroup]:
    return await _answer(app, caller, asked, answers.read)


async def score_hand(app: App, caller: Caller, asked: AskScore) -> Scoring:
    return await _answer(app, caller, asked, answers.scoring)


async def share_hand(app: App, caller: Caller, asked: AskLink) -> HandLink:
    link, local_only = page_address(caller, f"/scorer{asked.query}")
    return HandLink(link=link, qr=await qr_uri(app, caller, link), local_only=local_only)


async def find_hands(app: App, caller: Caller, asked: AskFinder) -> FinderAnswer:
    return await _answer(app, caller, asked, finder.found)


async def _answer(app: App, caller: Caller, asked: Asked, work: Callable[[Rules, Asked], T]) -> T:
    app.rate_limits.count("scorings", caller.address)
    rules = await rules_named(app, asked.rules)
    return await app.executor.run("scorer", partial(work, rules, asked))
