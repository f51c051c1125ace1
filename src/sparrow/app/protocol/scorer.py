"""The scorer and the hand finder, which serve tables with real tiles."""

from typing import Annotated, Literal

from pydantic import Field

from sparrow.app.protocol.coaching import Aim, Move
from sparrow.app.protocol.hands import ListedHand
from sparrow.app.protocol.play import GameKind, Meanings, Model, ScoreLine, Wind

ScorerQuery = Annotated[str, Field(max_length=1000, pattern=r"^\?[A-Za-z0-9%&=+*._-]*$")]


class AskKit(Model):
    """The body of `POST /api/scorer/kit`, which answers with `Kit`."""

    rules: str
    goulash: bool = False


class Shape(Model):
    """A way to enter several tiles with one tap."""

    name: str
    tiles: dict[str, list[str]] = Field(description="What a tap on each tile enters.")
    claimable: bool
    declared: bool = Field(description="It lies on the table even when it is not claimed.")


class Kit(Model):
    """What there is to tap."""

    game: GameKind
    hand_size: int = Field(description="Between turns. A winning hand has one more.")
    has_goulash: bool
    copies: dict[str, int]
    rows: list[list[str]]
    flowers: list[str]
    shapes: list[Shape]
    hands: list[ListedHand]


class AskHand(AskKit):
    """The body of `POST /api/scorer/read`, which answers with a list of `TileGroup`."""

    hand: str


class TileGroup(Model):
    """Tiles that lie together."""

    tiles: list[str]
    lies: Literal["held", "claimed", "declared", "aside"]


class AskScore(AskHand):
    """The body of `POST /api/scorer/score`, which answers with `Scoring`."""

    winner: bool | None = Field(None, description="If null, the number of tiles tells.")
    self_drawn: bool | None = None
    answers: dict[str, str | bool] = Field(
        {},
        max_length=20,
        description="By `Question.field`. `made` is the claimed set that `win` completed, if any.",
    )


class Choice(Model):
    value: str
    label: str


class Question(Model):
    field: str = Field(description="As in a `score` request.")
    text: str
    choices: list[Choice] = Field(description="Empty for a question of yes or no.")
    answer: str | bool = Field(description="As given, or else as assumed.")


class Scoring(Model):
    hand: str = Field(description="As understood.")
    state: Literal["unfinished", "loser", "winner", "no-win"]
    score: int
    tai: int | None
    title: str | None
    lines: list[ScoreLine]
    meanings: Meanings
    waits: list[str]
    reason: str = Field(description="Why it does not win.")
    nearest: list[Aim] = Field(description="For a hand that does not win.")
    answers: dict[str, str | bool] = Field(description="Those given that stood.")
    questions: list[Question] = Field(description="Only those that can change the score.")


class AskLink(Model):
    """The body of `POST /api/scorer/link`, which answers with `HandLink`."""

    query: ScorerQuery


class HandLink(Model):
    link: str
    qr: str
    local_only: bool


class AskFinder(AskHand):
    """The body of `POST /api/finder`, which answers with `FinderAnswer`."""

    seat: Wind = "E"
    round: Wind = "E"
    wanted: str = Field("", max_length=200, description="The name of a hand to show first.")
    among: list[str] | None = Field(
        None, max_length=1000, description="The ids of the only hands to rank, if not all."
    )


class FinderAnswer(Model):
    aims: list[Aim] = Field(description="The wanted hand, then the nearest first.")
    best: str | None = Field(description="The id of the hand that the coach would go for.")
    move: Move | None = Field(description="For a rack that holds its drawn tile.")
    reasons: str
    note: str = Field(description="Why the wanted hand is not shown.")
