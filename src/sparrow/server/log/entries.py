"""What a table's log holds. A table is its entries, played through in order."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from sparrow.engine.game import FRESH
from sparrow.engine.state import Standing
from sparrow.errors import RulesError, SparrowError
from sparrow.rules.loading import check_version
from sparrow.server.protocol import GameKind, Sight, Speed

VERSION = 1

Seat = Annotated[int, Field(ge=0, le=3)]


class LaterLogError(SparrowError):
    def __init__(self) -> None:
        super().__init__(
            "This game is from a later Sparrow, and has been left as it is. Upgrade to play on."
        )


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Player(Stored):
    name: str
    bot: str | None = None  # the level
    device: str | None = None  # the hash of a person's token
    throw: tuple[int, ...] = ()  # where the dice chose the seats


class LessonStep(Stored):
    text: str
    tiles: tuple[tuple[str, ...], ...] = ()
    look: Sight | None = None
    do: str | None = None  # the move that it waits for, if it is not just to be read


class Lesson(Stored):
    walls: tuple[str, ...]
    steps: tuple[LessonStep, ...]


class Drill(Stored):
    """The hand that a table of one deal was stacked for."""

    rules: str  # as they were asked for
    hand: str
    name: str
    aim: str | None
    tip: str
    call: str | None = None  # the kind of move that the hand depends on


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
    code: str | None = None  # Only a table with friends has one, and it opens as a waiting room.
    host: Seat = 0
    timer: int | None = None
    coach: bool = True
    seats_kept: bool = False  # in a rematch
    lesson: Lesson | None = None
    drill: Drill | None = None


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


class PageTurned(Stored):
    """The learner has read a step of the lesson."""

    type: Literal["page-turned"] = "page-turned"


class SpeedSet(Stored):
    type: Literal["speed"] = "speed"
    speed: Speed


class Undone(Stored):
    """The deal goes back to just before this seat's last decision."""

    type: Literal["undone"] = "undone"
    seat: Seat


class ClockSet(Stored):
    """The timer starts again."""

    type: Literal["clock"] = "clock"
    at: float


class TimedOut(Stored):
    type: Literal["timed-out"] = "timed-out"
    seat: Seat


class Seated(Stored):
    """A seat changes hands."""

    type: Literal["seated"] = "seated"
    seat: Seat
    player: Player
    how: Literal["chosen", "removed", "given", "reclaimed", "moved"]
    agreed: tuple[Seat, ...] = ()


class Started(Stored):
    type: Literal["started"] = "started"
    players: tuple[Player, ...] = Field(min_length=4, max_length=4)


class Present(Stored):
    """The players who are now connected to one server process."""

    type: Literal["present"] = "present"
    process: str
    devices: tuple[str, ...]
    at: float


class Asked(Stored):
    """A watcher asks for a seat."""

    type: Literal["asked"] = "asked"
    device: str
    name: str
    seat: Seat


class Agreed(Stored):
    type: Literal["agreed"] = "agreed"
    request: int
    seat: Seat


class Dropped(Stored):
    """A request for a seat is declined or withdrawn."""

    type: Literal["dropped"] = "dropped"
    request: int
    declined: bool


class Minded(Stored):
    type: Literal["minded"] = "minded"
    seat: Seat
    by: Seat
    mind: bool


class Said(Stored):
    type: Literal["said"] = "said"
    seat: Seat
    phrase: str


class MoveOffered(Stored):
    type: Literal["move-offered"] = "move-offered"
    seat: Seat
    digest: str  # of the secret code
    until: float


class Rematched(Stored):
    type: Literal["rematched"] = "rematched"
    table: str
    seat: Seat
    code: str | None


SeatingEntry = (
    Seated
    | Started
    | Present
    | Asked
    | Agreed
    | Dropped
    | Minded
    | Said
    | TimedOut
    | MoveOffered
    | Rematched
)
PlayEntry = Dealt | Acted | Stepped | Confirmed | PageTurned | SpeedSet | Undone | ClockSet
Entry = Opened | PlayEntry | SeatingEntry
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


def read_entry(text: str) -> Entry:
    """A later Sparrow may play on in an old log, so any entry may give a `version` of its own."""
    try:
        entry = _ENTRY.validate_json(text)
        if isinstance(entry, Opened):
            check_version(entry.rules)
    except RulesError:
        raise LaterLogError from None
    except ValidationError:
        if json.loads(text).get("version", VERSION) > VERSION:
            raise LaterLogError from None
        raise
    return entry


class Summary(Stored):
    """Enough to list a table without playing through its log."""

    model_config = ConfigDict(extra="ignore")  # A later Sparrow's game must not go missing.

    game: GameKind
    rules_name: str
    names: list[str]
    totals: list[int]
    deal: int
    finished: bool
    moved_at: float = 0  # The last move that all saw: the time of a secret pass would be a tell.
    friends: bool = False
    practice: bool = False
    lesson: bool = False
    practising: str | None = None
    progress: list[list[int]] = []
