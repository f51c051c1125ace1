"""What a table's log holds. A table is its entries, played through in order."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, TypeAdapter, ValidationError

from sparrow.app.protocol import GameKind, Speed, TableArea
from sparrow.app.versions import LaterVersionError
from sparrow.engine.game import FRESH
from sparrow.engine.state import Standing
from sparrow.errors import RulesError
from sparrow.rules.loading import check_version

VERSION = 2  # the latest that any entry gives

Seat = Annotated[int, Field(ge=0, le=3)]


class LaterLogError(LaterVersionError):
    def __init__(self) -> None:
        super().__init__(
            "This game is from a later Sparrow, and has been left as it is. Upgrade to play on."
        )


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Occupant(Stored):
    """The person or bot in a seat."""

    name: str
    bot: str | None = None  # the level
    device: str | None = None  # the hash of a person's token
    throw: tuple[int, ...] = ()  # where the dice chose the seats


class LessonStep(Stored):
    text: str
    tiles: tuple[tuple[str, ...], ...] = ()
    look: TableArea | None = None
    do: str | None = None  # the move that it waits for, if it is not just to be read


class Lesson(Stored):
    id: str | None = None  # Since version 2. Before it, each game had one lesson.
    walls: tuple[str, ...]
    steps: tuple[LessonStep, ...]


class PracticeHand(Stored):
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
    version: Literal[1, 2] = 1
    rules: dict[str, Any]
    rounds: int
    strict: bool
    speed: Speed
    players: tuple[Occupant, ...] = Field(min_length=4, max_length=4)
    # No dealer has kept the deal when a table opens, so `stays` is not stored.
    start: Annotated[Standing, PlainSerializer(lambda start: start[:4])] = FRESH
    code: str | None = None  # Only a table with friends has one, and it opens as a waiting room.
    host: Seat = 0
    timer: int | None = None
    coach: bool = True
    seats_kept: bool = False  # in a rematch
    lesson: Lesson | None = None
    drill: PracticeHand | None = None
    # The id from which a table of one deal took its wall, from version 2.
    set_deal: str | None = Field(default=None, pattern=r"^[0-9a-z-]{1,40}$")


class Dealt(Stored):
    type: Literal["dealt"] = "dealt"
    wall: str
    dice: tuple[int, ...]
    salt: str


class Acted(Stored):
    """A seat's move, such as `discard 5p` or `pass`."""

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
    version: Literal[1, 2] = 1
    speed: Speed
    seat: Seat | None = None  # who set it, from version 2


class Undone(Stored):
    """The deal goes back to just before this seat's last decision."""

    type: Literal["undone"] = "undone"
    seat: Seat


class StoodIn(Stored):
    """In a backup, which drops who sat where: a bot called this seat's win in this deal."""

    type: Literal["stood-in"] = "stood-in"
    version: Literal[2] = 2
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
    player: Occupant
    how: Literal["chosen", "removed", "given", "reclaimed", "moved"]
    agreed: tuple[Seat, ...] = ()


class Started(Stored):
    """The waiting room closes, with the players in their seats for the game."""

    type: Literal["started"] = "started"
    players: tuple[Occupant, ...] = Field(min_length=4, max_length=4)


class Present(Stored):
    """The players who are now connected to one server process."""

    type: Literal["present"] = "present"
    process: str
    devices: tuple[str, ...]
    at: float


class Asked(Stored):
    """A watcher asks for a seat."""

    type: Literal["asked"] = "asked"
    version: Literal[1, 2] = 1  # In version 1, a request ends with its asker's connection.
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
    """A bot begins, or stops, playing for someone who is away."""

    type: Literal["minded"] = "minded"
    seat: Seat
    by: Seat
    mind: bool


class Checked(Stored):
    """A player who is connected is asked whether they are still there."""

    type: Literal["checked"] = "checked"
    version: Literal[2] = 2
    seat: Seat
    until: float


class Unanswered(Stored):
    """They did not say so in time, and count as away although their page is open."""

    type: Literal["unanswered"] = "unanswered"
    version: Literal[2] = 2
    seat: Seat


class Answered(Stored):
    """They say that they are there, in time or later."""

    type: Literal["answered"] = "answered"
    version: Literal[2] = 2
    seat: Seat


class Said(Stored):
    type: Literal["said"] = "said"
    seat: Seat
    phrase: str


class MoveOffered(Stored):
    """A player has made a code that moves their seat to another device."""

    type: Literal["move-offered"] = "move-offered"
    seat: Seat
    digest: str  # of the secret code
    until: float


class Rematched(Stored):
    """Names the table for the next game, just before it is made."""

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
    | Checked
    | Unanswered
    | Answered
    | Said
    | TimedOut
    | MoveOffered
    | Rematched
)
PlayEntry = (
    Dealt | Acted | Stepped | Confirmed | PageTurned | SpeedSet | Undone | StoodIn | ClockSet
)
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


class Outcome(Stored):
    """A hand that a seat won with, or played a deal of practice at."""

    model_config = ConfigDict(extra="ignore")

    deal: str  # the same in every copy of the game
    seat: Seat
    hands: tuple[str, ...]  # the id that the win is known by, and then any others that it fits
    bot: bool = False
    practice: bool = False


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
    lesson_id: str | None = None
    practising: str | None = None
    set_deal: str | None = None
    progress: list[list[int]] = []
    outcomes: list[Outcome] | None = None  # None in an older summary
