"""What a table's log holds. A table is its entries, played through in order."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from sparrow.engine.game import FRESH
from sparrow.engine.state import Standing
from sparrow.server.protocol import GameKind, Speed

Seat = Annotated[int, Field(ge=0, le=3)]


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Player(Stored):
    name: str
    bot: str | None = None  # the level
    device: str | None = None  # the hash of a person's token
    throw: tuple[int, ...] = ()  # where the dice chose the seats


class Opened(Stored):
    """The first entry of every log."""

    type: Literal["opened"] = "opened"
    version: Literal[1] = 1
    rules: dict[str, Any]
    rounds: int
    strict: bool
    speed: Speed
    players: tuple[Player, ...] = Field(min_length=4, max_length=4)
    start: Standing = FRESH


class Dealt(Stored):
    type: Literal["dealt"] = "dealt"
    wall: str
    dice: tuple[int, ...]
    salt: str


class Acted(Stored):
    type: Literal["acted"] = "acted"
    seat: Seat
    action: str


class Stepped(Stored):
    """A claim window closed, an exchange was made, or a locked hand discarded."""

    type: Literal["stepped"] = "stepped"


class Confirmed(Stored):
    """A player has seen the scores, and is ready for the next deal."""

    type: Literal["confirmed"] = "confirmed"
    seat: Seat


class SpeedSet(Stored):
    type: Literal["speed"] = "speed"
    speed: Speed


class Undone(Stored):
    """The deal goes back to just before this seat's last decision."""

    type: Literal["undone"] = "undone"
    seat: Seat


Entry = Opened | Dealt | Acted | Stepped | Confirmed | SpeedSet | Undone
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


def read_entry(text: str) -> Entry:
    return _ENTRY.validate_json(text)


class Summary(Stored):
    """Enough to list a table without playing through its log."""

    game: GameKind
    rules_name: str
    names: list[str]
    totals: list[int]
    deal: int
    finished: bool
    friends: bool = False
    practice: bool = False
    progress: list[list[int]] = []
