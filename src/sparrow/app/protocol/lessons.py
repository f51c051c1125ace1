"""Lessons, and practice at one hand."""

from typing import Literal

from pydantic import Field

from sparrow.app.protocol.coaching import Move
from sparrow.app.protocol.play import GameKind, Model, Speed

TableArea = Literal["rack", "middle", "laid", "waits", "dora", "score", "payments"]


class NewLesson(Model):
    """The body of `POST /api/lessons`, which answers with a `TableSummary`.

    If the device has this lesson under way, that is the table it is given.
    """

    lesson: str = Field(description="Its id. A game's name is the id of its first hand.")
    name: str = ""
    speed: Speed = "normal"


class CourseLesson(Model):
    """From `GET /api/course`, which lists every lesson in order, with this device's progress."""

    id: str
    game: GameKind
    title: str
    about: str
    tile: str = Field(description="The tile that stands for it in the list.")
    done: bool
    under_way: bool


class NewPractice(Model):
    """The body of `POST /api/practice`, which answers with a `TableSummary`."""

    rules: str
    hand: str = Field(description="The id of a hand or yaku.")
    name: str = ""
    speed: Speed = "normal"


class LessonPage(Model):
    """What the teacher is saying."""

    text: str
    tiles: list[list[str]] = Field(description="A picture, in groups.")
    look: TableArea | None = Field(description="The part of the table that it speaks of.")
    move: Move | None = Field(description="The one move allowed. If null, `TurnPage` goes on.")
    nudge: str = Field(description="For a wrong tap.")


class LessonView(Model):
    step: int = Field(description="Counted from 1.")
    steps: int
    page: LessonPage | None = Field(description="Null while the others play.")
    next: str | None = Field(description="The id of the lesson that follows in the course.")


class PracticeView(Model):
    rules: str
    hand: str
    name: str
    aim: str | None = Field(description="The id of the hand to pin in the coach.")
    tip: str
    hint: str = Field(description="The tip, or else whether the stacked tiles are still to come.")
    made: bool = Field(description="The deal has been won with it.")


class TurnPage(Model):
    """The learner has read a step that asks for no move."""

    type: Literal["read"]
    step: int
