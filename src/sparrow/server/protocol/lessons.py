"""Lessons, and practice at one hand."""

from typing import Literal

from pydantic import Field

from sparrow.server.protocol.coaching import Move
from sparrow.server.protocol.play import Model, Speed

Sight = Literal["rack", "middle", "laid", "waits", "dora", "score", "payments"]


class NewLesson(Model):
    """The body of `POST /api/lessons`, which answers with a `TableSummary`.

    If the device has this lesson under way, that is the table it is given.
    """

    lesson: str = Field(description="The game that it teaches.")
    name: str = ""
    speed: Speed = "normal"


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
    look: Sight | None = Field(description="The part of the table that it speaks of.")
    move: Move | None = Field(description="The one move allowed. If null, `Read` goes on.")
    nudge: str = Field(description="For a wrong tap.")


class LessonView(Model):
    step: int = Field(description="Counted from 1.")
    steps: int
    page: LessonPage | None = Field(description="Null while the others play.")


class PracticeView(Model):
    rules: str
    hand: str
    name: str
    aim: str | None = Field(description="The id of the hand to pin in the coach.")
    tip: str
    made: bool = Field(description="The deal has been won with it.")


class Read(Model):
    """The learner has read a step that asks for no move."""

    type: Literal["read"]
    step: int
