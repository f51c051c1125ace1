"""Opening, listing and joining tables, and the body of every HTTP error."""

from pydantic import Field

from sparrow.app.protocol.play import GameKind, Model, Speed


class RulesChoice(Model):
    """`GET /api/rules` gives the presets, this device's house rules, and any in `?also=ID,ID`."""

    id: str
    house: bool
    game: GameKind
    name: str
    description: str
    follows: str = Field("", description="A line on the book that they follow, if they name one.")
    rounds: int = Field(description="The usual length, from 1 to `most_rounds`.")
    most_rounds: int
    can_be_strict: bool
    levels: list[str] = Field(description="The bots' levels. The usual one is `steady`.")
    shared: bool = Field(False, description="House rules that another device made.")
    added_points: bool | None = Field(
        None, description="Whether its score sheets use them. Null if the game has none."
    )


class NewTable(Model):
    """The body of `POST /api/tables`, which answers with a `TableSummary`."""

    rules: str
    name: str = ""
    rounds: int | None = None
    strict: bool = False
    speed: Speed = "normal"
    friends: bool = Field(False, description="Open a waiting room. The host must give a name.")
    timer: int | None = Field(
        None, ge=5, le=600, description="Seconds for each decision; only with friends."
    )
    coach: bool | None = Field(
        None, description="If null, only without friends. A strict table never has the coach."
    )
    bots: list[str] = Field([], max_length=3, description="Each bot's level; `steady` if left out.")


class TableSummary(Model):
    """`GET /api/tables` lists this device's tables, newest first.

    `POST /api/tables/{id}/remove` takes one off that list, and `/restore` puts it back; both answer
    with the list. `GET /api/removed-tables` lists those taken off.

    A table's page is `/table/{id}`, and its WebSocket `/api/tables/{id}/socket`.

    When a game is over, `POST /api/tables/{id}/rematch` answers with the table for the next, the
    same one for every player. With friends it is a waiting room with the seats kept, and whoever
    asked first is its host.
    """

    id: str
    game: GameKind
    rules_name: str
    names: list[str]
    totals: list[int]
    you: int
    friends: bool
    deal: int = Field(description="0 in the waiting room, where free seats have empty names.")
    finished: bool
    practice: bool
    lesson: bool
    lesson_id: str | None = Field(description="Null too for a lesson from before the course.")
    practising: str | None = Field(description="The name of the hand, at a table stacked for it.")
    set_deal: str | None = Field(default=None, description="Its id, if this is a set deal.")
    progress: list[list[int]] = Field(description="The totals at the start and after each deal.")
    played_at: str = Field(description="The time of the last move, in ISO 8601.")


class Invitation(Model):
    """From `GET /api/tables/{id}/invitation`, for a table with friends. It holds no seat."""

    link: str = Field(description="The table's page, at an address that other devices can use.")
    code: str = Field(description="To type at the page `/join`.")
    qr: str = Field(description="The link's picture: `/api/tables/{id}/qr.svg`.")
    local_only: bool = Field(description="The server listens to this computer alone.")


class SeatMove(Model):
    """From `POST /api/tables/{id}/move`, with no body: a secret that moves the asker's seat.

    It works once, and a new one cancels it. The page `/move` reads the code from after the `#`,
    which browsers do not send, and posts it as a `Code` when the player agrees. The old device
    becomes a watcher or, in a game against bots, gets a final `Refusal`.
    """

    link: str = Field(description="The page `/move#CODE`.")
    code: str = Field(description="To type at the page `/join`, such as `K7M4X W29CF`.")
    qr: str = Field(description="The link's picture, as a `data:` address for an `img`.")
    seconds: int = Field(description="How long it lasts.")
    local_only: bool


class Code(Model):
    """The body of `POST /api/join`: a table's code or a `SeatMove`'s, in any case and spacing."""

    code: str


class Joined(Model):
    """The answer to a `Code`. Go on to `/table/{table}`."""

    table: str
    moved: bool = Field(description="A seat has moved to this device.")


class Problem(Model):
    """The body of every HTTP error."""

    error: str
