"""The keys of an Australian rules file."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from sparrow.engine.state import Source
from sparrow.rules.settings import Amount, Heading, Rounds

Points = Annotated[int, range(1001)]
Doubles = Annotated[int, range(11)]
Percent = Annotated[int, range(1, 1001), "It is a percentage of the limit, not points."]
Chows = Annotated[int, range(5)]
Awarded = Annotated[int, range(100_001)]

# Options that version 1 of the file lacks, by table. They are written only where they are used.
SINCE_VERSION_2 = {
    "table": ("nearest_wins", "show_fishing", "east_stays_at_most"),
    "payment": ("round_half", "added_points", "ordinary_award"),
    "goulash": ("east_keeps_deal", "first_deal", "last_deal"),
}
TABLES_SINCE_VERSION_2 = ("won_award", "fishing_award")


@dataclass(frozen=True)
class TableSettings:
    starting_points: Amount
    rounds: Rounds
    east_stays: bool
    flowers: bool
    flowers_face_down: bool
    dead_wall: Annotated[int, range(41)]
    mixed_suits: bool
    nearest_wins: bool = False
    show_fishing: bool = False
    east_stays_at_most: Annotated[int, range(21)] = 0  # 0: no limit


@dataclass(frozen=True)
class PaymentSettings:
    limit: Annotated[int, range(10, 100_001)]
    paid: Literal["everyone", "ready", "winner"]
    east_multiple: Annotated[int, range(1, 5)]
    rounding: Annotated[int, range(1, 1001)]
    dragon_sets: Amount
    round_half: Literal["up", "down"] = "up"
    added_points: bool = False  # on a score sheet only
    ordinary_award: Awarded = 10


@dataclass(frozen=True)
class PointTable:
    claimed_pung: Points
    concealed_pung: Points
    claimed_kong: Points
    concealed_kong: Points
    major_claimed_pung: Points
    major_concealed_pung: Points
    major_claimed_kong: Points
    major_concealed_kong: Points
    dragon_pair: Points
    own_wind_pair: Points
    round_wind_pair: Points
    flower: Points
    first_discard: Points
    chow_hand: Points
    going_out: Points
    self_drawn: Points
    one_chance_chow: Points
    completing_pair: Points


@dataclass(frozen=True)
class DoubleTable:
    dragon_set: Doubles
    own_wind_set: Doubles
    round_wind_set: Doubles
    own_flower: Doubles
    all_flowers: Doubles
    fully_concealed: Doubles
    pung_hand: Doubles
    terminals_and_honours: Doubles
    one_suit_with_honours: Doubles
    one_suit_only: Doubles
    last_tile: Doubles
    supplement: Doubles
    robbed: Doubles


@dataclass(frozen=True)
class Goulash:
    on: bool  # after a drawn deal
    stake: Amount
    jokers: Literal["added", "two-bamboos", "none"]
    exchange: Annotated[int, range(4)]
    most_chows: Chows
    pung_hand: Doubles
    east_keeps_deal: bool = False
    first_deal: bool = False
    last_deal: bool = False

    @property
    def played(self) -> bool:
        """Whether any deal can be a Goulash."""
        return self.on or self.first_deal or self.last_deal


@dataclass(frozen=True)
class Penalties:
    faulty_out: Amount
    faulty_claim: Amount


@dataclass(frozen=True, kw_only=True)
class WinningHand:
    name: str
    also: tuple[str, ...] = ()
    shape: str
    wording: str | None = None  # its tiles, in place of the description made from its shape
    page: Annotated[int, range(1, 10_000)] | None = None  # in the book that the rules follow
    on: bool = True
    in_goulash: bool = True
    fully_concealed: bool = False
    one_suit: bool = False  # the suit ban applies, so `table.mixed_suits` lifts it


@dataclass(frozen=True, kw_only=True)
class OrdinaryHand(WinningHand):
    most_chows: Chows | None = None


@dataclass(frozen=True, kw_only=True)
class SpecialHand(WinningHand):
    sets: Literal["any", "kongs", "none"] = "none"
    value: Percent
    concealed_value: Percent | None = None
    ready: Amount | None = None
    ready_doubles: Doubles | None = None

    def percent(self, concealed: bool) -> int:
        return (self.concealed_value or self.value) if concealed else self.value


@dataclass(frozen=True, kw_only=True)
class GoingOut(WinningHand):
    one_suit: bool = True
    sources: tuple[Source, ...]
    tile: str | None = None
    last: bool = False
    value: Percent


@dataclass(frozen=True, kw_only=True)
class Settings(Heading):
    one_suit_only_name: str | None = None  # what a score calls that double
    table: TableSettings
    payment: PaymentSettings
    ready: dict[Percent, Amount]
    points: PointTable
    doubles: DoubleTable
    goulash: Goulash
    penalties: Penalties
    ordinary: dict[str, OrdinaryHand]
    hands: dict[str, SpecialHand] = field(default_factory=dict)
    going_out: dict[str, GoingOut] = field(default_factory=dict)
    # Added points by the hand's value, where they differ from the usual scale.
    won_award: dict[Percent, Awarded] = field(default_factory=dict)
    fishing_award: dict[Percent, Awarded] = field(default_factory=dict)

    @property
    def one_suit_only(self) -> str:
        return self.one_suit_only_name or "One suit only"

    def mixes_suits(self, hand: WinningHand) -> bool:
        """Whether a lone suit letter in the hand's shape stands for all the suits."""
        return hand.one_suit and self.table.mixed_suits
