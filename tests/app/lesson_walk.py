"""Playing a lesson through on the engine alone, with no table and no pauses."""

from functools import cache

from sparrow.app.lessons.idle_players import LEARNER, lesson_move
from sparrow.app.lessons.loading import load_lesson
from sparrow.app.lessons.table_setup import set_up_lesson
from sparrow.app.protocol import NewLesson
from sparrow.app.table_log.chance import stacked
from sparrow.app.table_log.entries import Acted, Confirmed, Occupant, PageTurned, Stepped
from sparrow.app.table_log.state import TableState


@cache
def walk(name):
    """The table's state as each step is shown."""
    lesson = load_lesson(name)[0]
    opened, begun = set_up_lesson(NewLesson(lesson=name), Occupant(name="You", device="mine"))
    state, shown = TableState(opened).after(begun), []
    for step in lesson.steps:
        while not state.awaited:
            state = state.after([_unaided(state, lesson)])
        shown.append(state)
        if step.do == "next-deal":
            state = state.after([Confirmed(seat=LEARNER)])
        elif step.do:
            state = state.after([Acted(seat=LEARNER, action=step.do)])
        elif not state.finished:
            state = state.after([PageTurned()])
    return shown


def _unaided(state, lesson):
    deal = state.game.deal
    if deal.result:
        return stacked(lesson.walls[len(state.game.deals)])
    for seat in deal.asked:
        return Acted(seat=seat, action=str(lesson_move(deal, seat)))
    return Stepped()
