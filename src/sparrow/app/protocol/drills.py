"""Drills: short rounds of questions about hands."""

from typing import Literal

from pydantic import Field

from sparrow.app.protocol.play import GameKind, Meanings, Model, ScoreLine
from sparrow.app.protocol.scorer import TileGroup

DrillTopic = Literal["name", "fishing", "score", "discard"]


class DrillKey(Model):
    """Under the same rules, the same key always gives the same question."""

    topic: DrillTopic
    hand: str = Field(max_length=200, description="The id of the hand that it is built from.")
    seed: int = Field(ge=0, lt=2**32)


class AskDrillRound(Model):
    """The body of `POST /api/drills`, which answers with `DrillRound`."""

    rules: str
    seed: int = Field(ge=0, lt=2**32)
    topic: DrillTopic | None = Field(default=None, description="If null, some of each.")
    again: list[DrillKey] = Field(
        default=[], max_length=50, description="To bring back, first to last."
    )


class DrillChoice(Model):
    label: str
    tile: str | None = Field(description="If the choice is a tile.")
    right: bool
    reason: str


class DrillQuestion(Model):
    key: DrillKey
    text: str
    groups: list[TileGroup]
    facts: list[str] = Field(description="All that the answer depends on, besides the tiles.")
    choices: list[DrillChoice]
    needs_all: bool = Field(description="Every right choice must be made. Otherwise one will do.")
    answer: str = Field(description="The right answer, in a sentence.")
    lines: list[ScoreLine] = Field(default=[], description="The working of a score.")
    meanings: Meanings | None = Field(default=None, description="Of the words in `lines`.")
    again: bool = Field(default=False, description="It is one that was asked to be brought back.")


class DrillRound(Model):
    game: GameKind
    questions: list[DrillQuestion]
    gone: list[DrillKey] = Field(description="Those of `again` that these rules no longer allow.")
