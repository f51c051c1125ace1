"""The game, as one viewer is shown it."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

GameKind = Literal["australian", "monster"]
Wind = Literal["E", "S", "W", "N"]
Speed = Literal["slow", "normal", "fast"]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


class Meld(Model):
    """A declared set or chow. Jokers show as `J`."""

    tiles: list[str]
    claimed: bool


class SeatView(Model):
    """What everyone can see of one seat."""

    name: str
    bot: str | None = Field(description="The bot's level, or null for a person.")
    wind: Wind
    total: int
    held: int = Field(description="How many tiles are in the hand.")
    melds: list[Meld]
    flower_count: int
    flowers: list[str] = Field(description="The faces, only where the viewer may see them.")
    discards: list[str] = Field(description="In order; empty where discards share a pool.")
    riichi: int | None = Field(description="Where among the discards Riichi was declared.")
    fishing: bool = Field(False, description="As of the last discard, if the rules show it.")


class PoolTile(Model):
    tile: str
    slot: int = Field(description="A fixed random place, below `pool_slots`.")


class Offer(Model):
    """The tile that can be claimed. It is not yet in the pool or among the discards."""

    tile: str
    seat: int
    robbing: bool = Field(description="It is being added to a pung, not discarded.")


class Wait(Model):
    tile: str
    unseen: int


class Term(Model):
    name: str
    meaning: str
    see: list[int] = Field(description="The other terms that its meaning uses.")


class Meanings(Model):
    """What the words of a result or a score mean. A term is known by its place in `terms`."""

    terms: list[Term]
    of: dict[str, list[int]] = Field(
        description="By a line's label, a title or a payment's reason; and by `#score`, `#waits`, "
        "`#ending` and `#next` for what the page puts in its own words."
    )


class ScoreLine(Model):
    label: str
    tiles: list[str]
    amount: int
    unit: Literal["points", "doubles", "tai", "value", "note"] = Field(
        description="A `value` stands alone as the score; a `note` has no amount."
    )


class ResultHand(Model):
    """One seat's hand, laid open after the deal."""

    groups: list[list[str]] = Field(description="The held tiles, grouped as they were scored.")
    melds: list[Meld]
    flowers: list[str]
    score: int
    title: str | None = Field(description="A named hand or grade, such as Windy Chows or Mangan.")
    lines: list[ScoreLine]
    waits: list[str]
    paid_as: str = Field("", description="Why a payment for the hand differs from its score.")


class PaymentView(Model):
    payer: int
    payee: int
    amount: int
    reason: str


class Result(Model):
    """How a deal ended, and who paid whom."""

    ending: Literal["win", "drawn", "faulty-out"]
    seat: int | None = Field(description="The winner or the offender.")
    giver: int | None = Field(description="Who discarded the winning tile, or was robbed of it.")
    tile: str | None
    hands: list[ResultHand]
    payments: list[PaymentView]
    net: list[int]
    goulash_next: bool
    meanings: Meanings


class Seal(Model):
    """Proof that the wall was fixed before play."""

    hash: str = Field(description="SHA-256, in hex, of the salt, a space and the wall.")
    salt: str | None = Field(description="Null until the deal has ended.")
    wall: str | None = Field(description="Its tiles, with spaces between; null like the salt.")


class TableView(Model):
    """All that one viewer may see."""

    game: GameKind
    rules_name: str
    strict: bool
    speed: Speed
    you: int | None = Field(description="The viewer's seat, or null for a watcher.")
    seats: list[SeatView]
    hand: list[str] = Field(description="The viewer's held tiles, sorted, the drawn one included.")
    drawn: str | None
    waits: list[Wait] = Field(description="Empty unless the viewer is ready; never when strict.")
    deal: int = Field(description="Counted from 1.")
    round: int = Field(description="The round or circuit, counted from 1.")
    rounds: int
    round_wind: Wind | None
    dealer: int
    dice: list[int] = Field(description="The throw that last chose the dealer.")
    wall: int = Field(description="Tiles left to draw.")
    wall_size: int = Field(description="Tiles in the whole wall, before any were dealt.")
    dora: str | None
    goulash: bool
    goulash_pool: int
    about_goulash: list[str] = Field(description="This Goulash, explained. Otherwise empty.")
    wild_tile: str | None = Field(description="The tile whose copies are this deal's jokers.")
    pool: list[PoolTile]
    pool_slots: int = Field(description="0 where each seat keeps its own discards.")
    phase: Literal["exchange", "turn", "claims", "deal-over", "game-over"]
    turn: int | None = Field(description="Whose turn it is; during claims, whose it was.")
    offer: Offer | None
    exchange: int | None = Field(description="Which of the exchanges this is, counted from 1.")
    partners: list[int] = Field(description="During an exchange, whom each seat swaps with.")
    result: Result | None
    places: list[int] = Field(description="When the game is over, each seat's place; ties share.")
    seal: Seal
    practice: bool = Field(description="A move has been taken back, or the wall is stacked.")
    stacked: bool = Field(description="The wall was arranged for a lesson or practice.")
    set_deal: str | None = Field(default=None, description="Its id, if this is a set deal.")
    undo: str | None = Field(description="The id of the decision that the viewer could take back.")
    undo_move: str | None = Field(None, description="Its name, such as `discard of 5 circles`.")


class Option(Model):
    """One thing that the player may do."""

    action: str = Field(description="Sent back as it stands, such as `discard 5p`.")
    kind: Literal[
        "discard", "riichi", "win", "chow", "pung", "kong", "concealed-kong", "added-kong",
        "swap", "pass", "next-deal",
    ]  # fmt: skip
    label: str = Field(description="The game's own word: Pung or Pon, Mah Jong, Ron or Tsumo.")
    tiles: list[str] = Field(
        description="The tile to discard, or the whole set to be made. At a strict table a call "
        "may have none, and its button must look no different."
    )
    warning: str | None = Field(description="A reason to ask before doing it.")


class Prompt(Model):
    """The decision that the viewer has to make."""

    id: str
    options: list[Option]
    choose: int = Field(
        description="In an exchange, how many tiles to pick; answer `exchange 1m 5p N`. Else 0."
    )
    choose_from: list[str]


class Event(Model):
    """Something that just happened. Tiles that the viewer may not see are left out.

    A `chat` has its phrase as `call`. A `notice` tells of a seat changing hands, or the timer.
    """

    kind: Literal[
        "dice", "deal", "dora", "draw", "supplement", "flower", "discard", "riichi", "chow", "pung",
        "kong", "concealed-kong", "added-kong", "swap", "gave", "received", "outranked",
        "faulty-claim", "win", "drawn", "faulty-out", "undo", "chat", "notice", "fishing",
        "not-fishing",
    ]  # fmt: skip
    seat: int | None
    other: int | None = Field(description="The discarder, the partner, or whose claim won.")
    tiles: list[str]
    call: str | None = Field(description="The word called out, to show beside the caller.")
    text: str = Field(description="A sentence for this viewer; empty if not worth saying.")
