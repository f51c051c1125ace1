"""Score sheets for real tables. Players are numbered from 0, as they joined the sheet.

A sheet is watched at `/sheets/{id}` and edited at `/sheets/{id}/edit#KEY`.
"""

from typing import Annotated, Literal

from pydantic import Field

from sparrow.app.protocol.hands import HandFiling
from sparrow.app.protocol.play import GameKind, Model, PaymentView, Wind

Paid = Literal["everyone", "ready", "winner"]
MOST_NAMES = 8  # on one sheet, counting those who have gone home
PlayerIndex = Annotated[int, Field(ge=0, lt=MOST_NAMES)]
Present = Annotated[list[PlayerIndex], Field(max_length=MOST_NAMES)]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,32}$")]
Words = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


class SheetTiles(Model):
    """A hand as the scorer had it, so that it can be reopened and counted again."""

    hand: Words
    answers: dict[Words, Words | bool] = Field({}, max_length=20, description="As `AskScore`.")


class SheetMark(Model):
    """What one player scored in a deal."""

    score: int | None = Field(None, ge=0, description="Points; in Monster Mahjong, Tai.")
    special: Words | None = Field(None, description="In place of a score: won, or fishing for.")
    value: int | None = Field(
        None, ge=0, le=1000, description="With added points, the `value` of an award."
    )
    concealed: bool = False
    faulty_claims: int = Field(0, ge=0, le=99)
    title: Words | None = Field(None, description="The scorer's name for the hand.")
    counted_for: Words | None = Field(None, description="The seat's `place`, if the scorer asked.")
    tiles: SheetTiles | None = None
    ruling: bool = Field(False, description="The score is to stand, though it was queried.")


class SheetEntry(Model):
    """What happened in a deal. It is by player, so it stays true when the winds are reworked."""

    ending: Literal["win", "drawn", "faulty-out"]
    player: PlayerIndex | None = Field(None, description="The winner, or the offender.")
    marks: list[SheetMark] = Field([], max_length=MOST_NAMES, description="For a win, by player.")
    giver: PlayerIndex | None = Field(
        None, description="Monster: the discarder; for Tsumo, the winner."
    )
    dealer: PlayerIndex | None = Field(None, description="It counts only where the dice choose.")
    out: PlayerIndex | None = Field(None, description="Who sat out, of five.")
    present: Present | None = Field(
        None, description="Who was there, in the order of play. Left out, the sheet fills it in."
    )
    careless: PlayerIndex | None = Field(
        None, description="A discarder who pays for the winning hand in place of the others."
    )


class SheetSeat(Model):
    player: int
    wind: Wind
    place: str = Field(description="All that a hand's count depends on, besides the hand.")


class SheetStanding(Model):
    """How a deal begins."""

    dealer: int | None = Field(description="Null until the dice have chosen.")
    by_dice: bool
    seats: list[SheetSeat] = Field(description="From the dealer; empty until there is one.")
    present: list[int] = Field(description="In the order of play, with anyone who sits out.")
    out: int | None
    round: int = Field(description="From 1.")
    round_wind: Wind
    goulash: bool
    pool: int


class SheetDeal(Model):
    """A deal, worked out. Its lists are by player."""

    id: str
    entry: SheetEntry
    standing: SheetStanding
    summary: str
    scores: list[int | None]
    payments: list[PaymentView]
    net: list[int]
    totals: list[int]
    recounted: str = Field(description="Which scores are not as entered, and why; or nothing.")
    doubt: str = Field(description="What to check; or nothing.")


class SheetSpecial(Model):
    """A hand that can be picked by name."""

    id: str
    name: str
    also: list[str]
    concealed: bool
    in_goulash: bool
    won: int
    ready: int = Field(description="0 if fishing for it earns no fixed sum.")
    filing: HandFiling | None = None


class SheetAward(Model):
    """What a hand of one value adds, on a sheet of added points."""

    value: int = Field(description="A percentage of the limit; 0 is an ordinary hand.")
    name: str
    won: int
    fishing: int | None = Field(description="Null if no such hand can be fished for.")


class SheetFixture(Model):
    """Where a sheet stands in a club event, which sets its title, players and number of deals."""

    event: str
    session: int = Field(description="Its id.")
    table: int
    deals: int | None = Field(description="It takes no more than these. Null is until the bell.")
    finished: bool = Field(False, description="By the `finish` edit, or by its last deal.")
    withdrawn: bool = Field(
        default=False, description="The table has changed: scan its code again."
    )
    overruled: bool = Field(default=False, description="Typed totals count in its place.")


class SheetView(Model):
    """From `GET /api/sheets/{id}`. `GET /api/sheets/{id}/revision` is the cheap way to watch."""

    id: str
    revision: int
    title: str
    started_at: str
    rules: str = Field(description="For the scorer: the rules that the sheet began with.")
    rules_name: str
    game: GameKind
    names: list[str]
    starting_points: int
    deals: list[SheetDeal]
    next: SheetStanding
    full_game: bool = Field(description="Every round has been played. The sheet may go on.")
    specials: list[SheetSpecial]
    paid: Paid = Field(description="Who scores in a deal that is won.")
    awards: list[SheetAward] = Field(description="Empty unless the sheet is of added points.")
    fixture: SheetFixture | None = Field(
        None, description="If it has one, it cannot be renamed, reseated or deleted."
    )


class NewSheet(Model):
    """The body of `POST /api/sheets`, which answers with a `SheetSummary`."""

    id: Token = Field(description="Made up by the client, so that a repeat makes no second sheet.")
    rules: str
    title: str = ""
    names: list[str] = Field(description="In the order of play, from the first East.")
    added_points: bool | None = Field(None, description="Left out, it is as the rules have it.")


class SheetSummary(Model):
    """`GET /api/sheets` lists those that this device started, newest first."""

    id: str
    key: str
    title: str
    rules_name: str
    names: list[str]
    deals: int
    started_at: str


class SheetDraft(Model):
    """The body of `POST /api/sheets/{id}/preview`, which answers with a `SheetPreview`."""

    deal: Token | None = Field(None, description="The deal being corrected; null for a new one.")
    entry: SheetEntry


class SheetQuery(Model):
    """A score that needs confirming as a ruling."""

    player: int
    reason: str


class SheetPreview(Model):
    queries: list[SheetQuery]
    standing: SheetStanding
    deal: SheetDeal | None
    lacking: str = Field(description="Why there is no deal yet.")


class SheetKey(Model):
    """The body of `POST /api/sheets/{id}/links`, which answers with `SheetLinks`."""

    key: Words


class SheetRemoval(SheetKey):
    """The body of `POST /api/sheets/{id}/remove`. A stale revision gets 409."""

    revision: int


class SheetLinks(Model):
    watch: str
    watch_qr: str
    edit: str
    edit_qr: str
    local_only: bool


class SheetEdit(SheetKey):
    """The body of `POST /api/sheets/{id}/edits`, which answers with the `SheetView`.

    An edit made on an old revision gets 409. One sent twice is made once.
    """

    id: Token = Field(description="Made up by the client. A new deal takes it as its own.")
    revision: int
    action: Literal["add", "correct", "remove", "rename", "seat", "finish", "resume"]
    deal: Token | None = None
    entry: SheetEntry | None = None
    title: str = ""
    names: list[str] = Field([], description="For `rename`; for `seat`, newcomers last.")
    present: Present = Field([], description="For `seat`: who is here now, in the order of play.")
