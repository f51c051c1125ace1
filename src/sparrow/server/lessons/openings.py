"""The first entries of a lesson's table, and of a practice table."""

from random import Random
from typing import Any

from sparrow.engine.state import Standing
from sparrow.rules.base import Rules
from sparrow.rules.loading import load_preset
from sparrow.server.lessons.course import PARTNERS, load_lesson
from sparrow.server.lessons.partners import run_up
from sparrow.server.lessons.practice import arrange
from sparrow.server.lessons.rehearsal import rehearse
from sparrow.server.levels import USUAL_LEVEL
from sparrow.server.log.chance import stacked
from sparrow.server.log.entries import Drill, Entry, Opened, Player
from sparrow.server.log.sitting import Sitting
from sparrow.server.protocol import NewLesson, NewPractice

Opening = tuple[Opened, list[Entry]]

_TRIES = 30
_NO_PROMISE = "This one will take some luck as well."


def lesson_opening(wanted: NewLesson, learner: Player) -> Opening:
    lesson, dealer = load_lesson(wanted.lesson)
    rules = load_preset(wanted.lesson)
    opened = _opened(
        rules, learner, Standing(dealer), speed=wanted.speed, lesson=lesson, coach=False
    )
    return _dealt(opened, lesson.walls[0], len(lesson.walls[0].split()))


def practice_opening(rules: Rules, wanted: NewPractice, learner: Player, rng: Random) -> Opening:
    """The first arrangement that a rehearsal wins. Failing that, the last, and it says so."""
    for _ in range(_TRIES):
        plan = arrange(rules, wanted.hand, rng)
        name, tip = rules.hand_names[wanted.hand], plan.occasion.tip
        drill = Drill(
            rules=wanted.rules,
            hand=wanted.hand,
            name=name,
            aim=plan.aim,
            tip=tip,
            call=plan.occasion.call,
        )
        opened = _opened(rules, learner, plan.start, speed=wanted.speed, drill=drill)
        opened, begun = _dealt(opened, " ".join(plan.wall), plan.wall_left)
        if not (plan.occasion.possible and plan.aim) or rehearse(
            Sitting(opened).after(begun).game.deal, drill
        ):
            return opened, begun
    drill = drill.model_copy(update={"tip": f"{tip} {_NO_PROMISE}".strip()})
    return opened.model_copy(update={"drill": drill}), begun


def _opened(rules: Rules, learner: Player, start: Standing, **more: Any) -> Opened:
    return Opened(
        rules=rules.to_data(),
        rounds=start.passes // 4 + 1,
        strict=False,
        players=(learner, *(Player(name=name, bot=USUAL_LEVEL) for name in PARTNERS)),
        start=start,
        **more,
    )


def _dealt(opened: Opened, wall: str, wall_left: int | None) -> Opening:
    dealt = stacked(wall)
    deal = Sitting(opened).after([dealt]).game.deal
    return opened, [dealt, *([] if wall_left is None else run_up(deal, wall_left))]
