"""Club days and tournaments. They are "club events" here, since a deal has events of its own.

An event's id lets anyone watch it at `/events/{id}`. The organiser's link is
`/events/{id}/edit#KEY`, and a table's code is `/events/{id}/tables/{session id}/{number}#KEY`.
Players and sessions have ids that never change, and are not their places in any list.
"""

from typing import Annotated, Literal

from pydantic import Field

from sparrow.app.limits import MOST_EVENT_POINTS, MOST_SESSION_DEALS
from sparrow.app.protocol.play import GameKind, Model
from sparrow.app.protocol.sheets import SheetKey, Token

Remainder = Literal["threes", "fives"]
Movement = Literal["mixed", "companion"]
Deals = Annotated[int, Field(ge=1, le=MOST_SESSION_DEALS)]
Points = Annotated[int, Field(ge=-MOST_EVENT_POINTS, le=MOST_EVENT_POINTS)]


class NewEntrant(Model):
    name: str
    stays: bool = Field(False, description="Cannot move, so keeps one table.")


class NewClubEvent(Model):
    id: Token = Field(description="Made up by the client, so that a repeat makes no second event.")
    title: str = ""
    rules: str = Field(description="As for a sheet. An earlier event's `rules` will do.")
    added_points: bool | None = Field(None, description="Left out, it is as the rules have it.")
    players: list[NewEntrant]
    sessions: int
    deals: Deals | None = Field(None, description="In each session; null is until the bell.")
    remainder: Remainder = "threes"
    movement: Movement = "mixed"
    seed: int | None = Field(None, ge=0, le=10**9, description="Left out, it is left to chance.")


class ClubEventSummary(Model):
    """`GET /api/events` lists those that this device started, newest first."""

    id: str
    key: str
    title: str
    rules_name: str
    players: list[NewEntrant] = Field(description="To use the list again.")
    sessions: int
    started_at: str


class NamesReading(Model):
    """One thing that a list may mean. If there are several, the organiser chooses.

    `POST /api/events/names` gives them, likeliest first. Its body is a file, or text as UTF-8.
    """

    label: str
    names: list[str]
    alike: list[list[str]] = Field(description="Names that may be one person's.")
    notes: list[str] = Field(description="What was left out or shortened.")


class Entrant(Model):
    id: int
    name: str
    stays: bool
    left: bool = Field(description="Gone home, so in no session that has yet to start.")
    away: list[int] = Field(description="The ids of sessions that they are to miss.")


class TypedTotals(Model):
    totals: list[Points] = Field(max_length=5, description="In the order of the table's players.")
    counters: bool = Field(False, description="They are counters held, and not gains and losses.")


class TableSheet(Model):
    """The score sheet that a table has opened with its code."""

    id: str
    deals: int
    finished: bool
    points: list[int]


class SessionTable(Model):
    number: int = Field(description="From 1.")
    players: list[int] = Field(description="Ids, from East. A fifth sits out first.")
    names: list[str]
    state: Literal["waiting", "out", "in"] = Field(
        description="Its session has not started; its result is still out; or it is in."
    )
    begun: bool = Field(description="It has a score, so nobody can be moved to it or from it.")
    source: Literal["typed", "sheet"] | None = Field(description="Typed totals outrank a sheet.")
    points: list[int] | None = Field(description="What counts: gains and losses, or points added.")
    out_by: int = Field(description="How far over (or under) typed totals are, kept knowingly.")
    typed: TypedTotals | None
    sheet: TableSheet | None


class Placing(Model):
    player: int
    name: str
    place: int | None = Field(description="Null for someone with no score yet.")
    tied: bool
    total: int
    by_session: list[int | None] = Field(description="Null where there is no score.")
    provisional: bool = Field(description="One of their tables is still out.")


class SessionView(Model):
    id: int
    number: int = Field(description="From 1.")
    deals: int | None = Field(description="Null is until the bell.")
    state: Literal["waiting", "playing", "finished"] = Field(
        description="Only a session that is waiting is ever drawn again."
    )
    tables: list[SessionTable] = Field(description="None if fewer than three can play.")
    note: str = Field(description="Why the tables are not of the sizes chosen; or nothing.")
    standings: list[Placing] = Field(description="Of those with a score in it, best first.")


class ClubEventView(Model):
    """`GET /api/events/{id}/stamp` is the cheap way to watch: fetch this when `stamp` differs."""

    id: str
    revision: int = Field(description="For edits.")
    stamp: str = Field(description="It changes with the event, and with any table's sheet.")
    title: str
    started_at: str
    rules: str = Field(description="Names the event's rules, wherever rules are asked for.")
    rules_name: str
    game: GameKind
    added_points: bool = Field(description="If so, a table's totals need not add up to anything.")
    starting_points: int = Field(description="Each player's counters, as a session starts.")
    remainder: Remainder
    movement: Movement
    seed: int = Field(description="With it, `sparrow draw` gives a new event's draw.")
    players: list[Entrant]
    alike: list[list[str]] = Field(description="Names that may be one person's.")
    sessions: list[SessionView]
    current: int = Field(description="The id of the latest session in play, or else the next.")
    repeats: int = Field(description="How often two people share a table, having done so before.")
    standings: list[Placing] = Field(description="Best first.")
    standings_rules: list[str] = Field(description="Totals, ties, short tables, missed sessions.")


class ClubEventEdit(SheetKey):
    """The body of `POST /api/events/{id}/edits`, which answers with the `ClubEventView`.

    One sent twice is made once. It gets 409 only if what it concerns has changed since `revision`,
    so two devices can type different tables' totals at once. Each action reads these fields:

    - `retitle`: title. `rename`: player, name. `stays`: player, on.
    - `arrive`: players. `leave`: player, on (false if they come back). `away`: player, session, on.
      `remove`: player, who has sat in no session that has started. These redraw what is waiting.
    - `swap`: session, player, other; at tables that have not begun.
    - `seat`: session, player, table (null takes them off theirs); at tables that have not begun.
      It is how someone joins or drops out of a session that has started.
    - `redraw`: remainder and movement, if they are to change.
    - `add-session`: deals. `drop-session`: session, with no scores. `set-deals`: session, deals.
    - `start`: session, on (false takes it back, if it has no scores). Tables' codes then open.
    - `score`: session, table, typed (null clears them), keep. It starts the next session too.
    """

    id: Token = Field(description="Made up by the client.")
    revision: int
    action: Literal[
        "retitle", "rename", "stays", "arrive", "leave", "away", "remove", "swap", "seat",
        "redraw", "add-session", "drop-session", "set-deals", "start", "score",
    ]  # fmt: skip
    title: str = ""
    name: str = ""
    players: list[NewEntrant] = Field([], description="Newcomers.")
    player: int | None = None
    other: int | None = None
    session: int | None = Field(None, description="Its id.")
    table: int | None = Field(None, description="Its number.")
    on: bool = True
    deals: Deals | None = None
    remainder: Remainder | None = None
    movement: Movement | None = None
    typed: TypedTotals | None = None
    keep: bool = Field(False, description="The totals are to stand, though they do not add up.")


class ClubEventRemoval(SheetKey):
    """The body of `POST /api/events/{id}/remove`. A stale stamp gets 409."""

    stamp: str


class TableCode(Model):
    """`POST /api/events/{id}/sessions/{session}/codes` gives one for each table.

    A code is for a table's number in one session, so it stays good if that is drawn again.
    """

    table: int
    key: str
    link: str
    qr: str


class TableCodes(Model):
    codes: list[TableCode]
    local_only: bool


class TableOpened(Model):
    """From `POST /api/events/{id}/sessions/{session}/tables/{table}`, given the code's key."""

    title: str
    session: int = Field(description="Its number.")
    table: int
    names: list[str]
    sheet: str | None = Field(description="The sheet's id. Null until the session has started.")
    key: str | None = Field(description="With which to edit the sheet.")
