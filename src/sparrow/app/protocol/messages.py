"""What passes over `/api/tables/{id}/socket`.

Anyone with the link to a table with friends may connect, and watches until they have a seat. The
viewer's seat (`you`) can change while connected. A game alone against bots has no watchers.
"""

from typing import Annotated, Literal

from pydantic import Field

from sparrow.app.protocol.lessons import LessonView, PracticeView, TurnPage
from sparrow.app.protocol.play import Event, GameKind, Model, Prompt, Speed, TableView
from sparrow.app.protocol.seats import (
    CheckPresence,
    ConfirmPresence,
    Consent,
    FreeSeat,
    MindSeat,
    Say,
    SeatingView,
    SetBot,
    Sit,
    Stand,
    Start,
)


class Update(Model):
    """Sent on connecting and after every change that the viewer can see."""

    type: Literal["update"] = "update"
    seq: int
    events: list[Event]
    view: TableView
    prompt: Prompt | None
    company: SeatingView | None = Field(description="Null in a game alone against bots.")
    coach: bool = Field(description="The coach is allowed.")
    lesson: LessonView | None
    practising: PracticeView | None
    seconds_left: int | None = Field(
        description="On the timer, as this is sent. It is the same for all, whoever is deciding, "
        "and null when no timer is running."
    )


class Room(Model):
    """The waiting room. It is sent in place of `Update` until the host starts the game."""

    type: Literal["room"] = "room"
    seq: int
    events: list[Event]
    game: GameKind
    rules_name: str
    differences: list[str] = Field(description="From the nearest preset, if these are house rules.")
    rounds: int
    strict: bool
    coach: bool
    you: int | None
    levels: list[str] = Field(description="For `SetBot`.")
    company: SeatingView


class Pong(Model):
    type: Literal["pong"] = "pong"


class Ping(Model):
    """Answered by `Pong`, so that a browser can tell when its connection has died."""

    type: Literal["ping"]


class Refusal(Model):
    """Why a message was not carried out, or a connection not accepted."""

    type: Literal["refusal"] = "refusal"
    message: str
    final: bool = Field(description="Connecting again will not help.")


class Answer(Model):
    """A move: the id of the `Prompt` that it answers, and the chosen `Option`'s action."""

    type: Literal["answer"]
    prompt: str
    action: str


class SetSpeed(Model):
    type: Literal["speed"]
    speed: Speed


class Undo(Model):
    type: Literal["undo"]
    decision: str = Field(description="The view's `undo`, so that a repeated tap is harmless.")


SeatingMessage = (
    Sit
    | Stand
    | FreeSeat
    | SetBot
    | Start
    | Consent
    | MindSeat
    | CheckPresence
    | ConfirmPresence
    | Say
)
ServerMessage = Annotated[Update | Room | Refusal | Pong, Field(discriminator="type")]
ClientMessage = Annotated[
    Answer | SetSpeed | Undo | TurnPage | Ping | SeatingMessage, Field(discriminator="type")
]
