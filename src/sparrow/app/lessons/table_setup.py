"""The first entries of a lesson's table, and of a practice table."""

from random import Random
from typing import Any

from sparrow.app.bot_levels import USUAL_LEVEL
from sparrow.app.lessons.idle_players import fast_forward
from sparrow.app.lessons.loading import OPPONENTS, load_lesson
from sparrow.app.lessons.practice import arrange
from sparrow.app.lessons.practice_advice import play_by_advice
from sparrow.app.protocol import NewLesson, NewPractice
from sparrow.app.table_log.chance import stacked
from sparrow.app.table_log.entries import Entry, Occupant, Opened, PracticeHand
from sparrow.app.table_log.state import TableState
from sparrow.engine.state import Standing
from sparrow.rules.base import Rules

TableSetup = tuple[Opened, list[Entry]]

_TRIES = 30
_NO_PROMISE = "This one will take some luck as well."


def set_up_lesson(wanted: NewLesson, learner: Occupant) -> TableSetup:
    lesson, rules, start = load_lesson(wanted.lesson)
    opened = _opened(
        rules, learner, start, version=2, speed=wanted.speed, lesson=lesson, coach=False
    )
    wall = lesson.walls[0]
    # A lesson opens on the learner's first choice, which in a Goulash comes before any turn.
    return _dealt(opened, wall, None if start.goulash else len(wall.split()))


def set_up_practice(
    rules: Rules, wanted: NewPractice, learner: Occupant, rng: Random
) -> TableSetup:
    """The first arrangement that following the advice wins. Else the last, with a warning."""
    for _ in range(_TRIES):
        plan = arrange(rules, wanted.hand, rng)
        name, tip = rules.hand_names[wanted.hand], plan.condition.tip
        drill = PracticeHand(
            rules=wanted.rules,
            hand=wanted.hand,
            name=name,
            aim=plan.aim,
            tip=tip,
            call=plan.condition.call,
        )
        opened = _opened(rules, learner, plan.start, speed=wanted.speed, drill=drill)
        opened, begun = _dealt(opened, " ".join(plan.wall), plan.wall_left)
        if not (plan.condition.possible and plan.aim) or play_by_advice(
            TableState(opened).after(begun).game.deal, drill
        ):
            return opened, begun
    drill = drill.model_copy(update={"tip": f"{tip} {_NO_PROMISE}".strip()})
    return opened.model_copy(update={"drill": drill}), begun


def _opened(rules: Rules, learner: Occupant, start: Standing, **more: Any) -> Opened:
    return Opened(
        rules=rules.to_data(),
        rounds=start.passes // 4 + 1,
        strict=False,
        players=(learner, *(Occupant(name=name, bot=USUAL_LEVEL) for name in OPPONENTS)),
        start=start,
        **more,
    )


def _dealt(opened: Opened, wall: str, wall_left: int | None) -> TableSetup:
    dealt = stacked(wall)
    deal = TableState(opened).after([dealt]).game.deal
    return opened, [dealt, *([] if wall_left is None else fast_forward(deal, wall_left))]
