"""Making a lesson from its file. The table's log then keeps it whole, walls and words.

The learner is seat 0. The others throw what they draw, and go out if they can. Each deal has:

- `dealer`, a seat, and `goulash` if the lesson opens with one.
- `rack`, and any of `robin`, `wren` and `finch`: the tiles dealt. Odd tiles fill out the others'
  hands, and stand for each `?`. In an exchange they pass their tiles in this order.
- `dora`, `draws` and `supplements`, in the order that they are taken.
- `steps`. One with `do` waits for that move, and any other for Next. `tiles` is a picture, in
  groups. A word of the game is put in “quotes” where it is explained, before any result uses it.
"""

from functools import cache
from random import Random
from typing import Any

from sparrow.app.lessons.course import scripts
from sparrow.app.lessons.stacking import Stock, dealt_size, in_dealing_order
from sparrow.app.table_log.entries import Lesson, LessonStep
from sparrow.engine.state import Standing
from sparrow.errors import SparrowError, did_you_mean, quoted
from sparrow.rules.base import Rules
from sparrow.rules.loading import load_preset

OPPONENTS = ("Robin", "Wren", "Finch")  # right, opposite, left
_ANY = "?"


@cache
def load_lesson(name: str) -> tuple[Lesson, Rules, Standing]:
    """The lesson, its rules, and where its game starts."""
    if not (script := scripts().get(name)):
        hint = did_you_mean(name, tuple(scripts()))
        raise SparrowError(f"There is no lesson {quoted(name)}.{hint}")
    rules, first = load_preset(script.game), script.deals[0]
    lesson = Lesson(
        id=name,
        walls=tuple(_wall(rules, deal) for deal in script.deals),
        steps=tuple(_step(**step) for deal in script.deals for step in deal["steps"]),
    )
    start = Standing(first["dealer"])
    if first.get("goulash"):
        start = rules.next_standing(start, "drawn", None, 4)
    return lesson, rules, start


def _step(tiles: str = "", **step: Any) -> LessonStep:
    groups = tuple(tuple(group.split()) for group in tiles.split(",") if group)
    return LessonStep(tiles=groups, **step)


def _wall(rules: Rules, deal: dict[str, Any]) -> str:
    dealt = [deal.get(key.lower(), "").split() for key in ("rack", *OPPONENTS)]
    dora, draws, supplements = (
        deal.get(key, "").split() for key in ("dora", "draws", "supplements")
    )
    placed = [tile for part in (*dealt, dora, draws, supplements) for tile in part if tile != _ANY]
    stock = Stock(rules, placed, Random(0), deal.get("goulash", False))
    hands = {}
    for seat, given in enumerate(dealt):
        places = given + [_ANY] * (dealt_size(rules, seat, deal["dealer"]) - len(given))
        odd = iter(stock.odd(places.count(_ANY), [*dealt[0], *given]))
        hands[seat] = [next(odd) if tile == _ANY else tile for tile in places]
    front = [*in_dealing_order(hands, deal["dealer"]), *dora, *draws]
    return " ".join([*front, *stock.flowers, *stock.jokers, *stock.tiles, *reversed(supplements)])
