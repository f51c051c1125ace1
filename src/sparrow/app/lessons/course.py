"""Each game's course: the files in its `lessons` folder, in the order of their names."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, cast

from sparrow.app.games import ADAPTERS
from sparrow.app.protocol import CourseLesson, GameKind, TableSummary


class Script(NamedTuple):
    """A lesson as its file has it."""

    game: GameKind  # It teaches the preset of this name.
    id: str
    title: str
    about: str
    tile: str
    deals: list[dict[str, Any]]


@cache
def scripts() -> dict[str, Script]:
    found = [
        Script(cast(GameKind, game), **tomllib.loads(file.read_text("utf-8")))
        for game, adapter in ADAPTERS.items()
        for file in sorted(files(adapter.package).joinpath("lessons").iterdir(), key=str)
        if file.name.endswith(".toml")
    ]
    return {script.id: script for script in found}


def lesson_after(lesson: str, game: GameKind) -> str | None:
    course = [script.id for script in scripts().values() if script.game == game]
    return course[course.index(lesson) + 1] if lesson in course[:-1] else None


def tables_for(lesson: str, tables: Sequence[TableSummary]) -> list[TableSummary]:
    """A table from when each game had one lesson names none. That lesson has the game's id."""
    return [table for table in tables if table.lesson and (table.lesson_id or table.game) == lesson]


def progress(tables: Sequence[TableSummary], removed: Sequence[TableSummary]) -> list[CourseLesson]:
    """A lesson stays done when its table is taken off the device's lists."""
    return [
        CourseLesson(
            id=script.id,
            game=script.game,
            title=script.title,
            about=script.about,
            tile=script.tile,
            done=any(table.finished for table in tables_for(script.id, [*tables, *removed])),
            under_way=any(not table.finished for table in tables_for(script.id, tables)),
        )
        for script in scripts().values()
    ]
