"""Reading a lesson from its file. The table's log then keeps it whole, walls and words."""

import tomllib
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import SEATS
from sparrow.errors import SparrowError, did_you_mean, quoted
from sparrow.rules.loading import load_preset
from sparrow.server.lessons.partners import LEARNER
from sparrow.server.lessons.stacking import Stock, dealt_size, in_dealing_order
from sparrow.server.log.entries import Lesson, LessonStep

LESSONS = ("australian", "monster")  # each named after the preset that it teaches
PARTNERS = ("Robin", "Wren", "Finch")  # right, opposite, left


@cache
def load_lesson(name: str) -> tuple[Lesson, int]:
    """The lesson, and the seat that deals first."""
    if name not in LESSONS:
        raise SparrowError(f"There is no lesson {quoted(name)}.{did_you_mean(name, LESSONS)}")
    text = files(__package__).joinpath(f"{name}.toml").read_text("utf-8")
    deals = tomllib.loads(text)["deals"]
    lesson = Lesson(
        walls=tuple(_wall(load_preset(name), deal) for deal in deals),
        steps=tuple(_step(**step) for deal in deals for step in deal["steps"]),
    )
    return lesson, deals[0]["dealer"]


def _step(tiles: str = "", **step: Any) -> LessonStep:
    groups = tuple(tuple(group.split()) for group in tiles.split(",") if group)
    return LessonStep(tiles=groups, **step)


def _wall(rules: RuleSet, deal: dict[str, Any]) -> str:
    rack, dora, draws, supplements = (
        deal.get(key, "").split() for key in ("rack", "dora", "draws", "supplements")
    )
    stock = Stock(rules, [*rack, *dora, *draws, *supplements], Random(0))
    hands = {
        seat: rack if seat == LEARNER else stock.odd(dealt_size(rules, seat, deal["dealer"]), rack)
        for seat in SEATS
    }
    front = [*in_dealing_order(hands, deal["dealer"]), *dora, *draws]
    return " ".join([*front, *stock.flowers, *stock.tiles, *reversed(supplements)])
