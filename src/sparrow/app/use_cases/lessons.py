"""The course, and opening a table for a lesson, or for practice at one hand."""

from functools import partial

from sparrow.app.context import App
from sparrow.app.lessons.course import progress, tables_for
from sparrow.app.lessons.table_setup import set_up_lesson, set_up_practice
from sparrow.app.locks import lock_for
from sparrow.app.player_names import tidy_name
from sparrow.app.ports import Caller
from sparrow.app.protocol import CourseLesson, NewLesson, NewPractice, TableSummary
from sparrow.app.table_log.entries import Occupant
from sparrow.app.use_cases.rules_lookup import rules_named


async def show_course(app: App, caller: Caller) -> list[CourseLesson]:
    lobby, device = app.lobby, caller.device
    return progress(await lobby.tables_of(device), await lobby.tables_of(device, removed=True))


async def begin_lesson(app: App, caller: Caller, wanted: NewLesson) -> TableSummary:
    lobby, device = app.lobby, caller.device
    async with lock_for("opening", caller.device):  # A second tap finds the first one's table.
        for table in tables_for(wanted.lesson, await lobby.tables_of(device)):
            if not table.finished:
                return table
        app.rate_limits.count("new", caller.address)
        learner = _learner(caller, wanted.name)
        opening = await app.executor.run("tables", partial(set_up_lesson, wanted, learner))
        return await lobby.open_stacked(device, *opening)


async def begin_practice(app: App, caller: Caller, wanted: NewPractice) -> TableSummary:
    app.rate_limits.count("new", caller.address)
    lobby, rules = app.lobby, await rules_named(app, wanted.rules)
    learner = _learner(caller, wanted.name)
    opening = await app.executor.run(
        "practice", partial(set_up_practice, rules, wanted, learner, lobby.rng)
    )
    return await lobby.open_stacked(caller.device, *opening)


def _learner(caller: Caller, name: str) -> Occupant:
    return Occupant(name=tidy_name(name) or "You", device=caller.device)
