"""The keys of an Australian rules file."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from sparrow.engine.state import Source
from sparrow.rules.settings import Amount, Heading, Rounds

Points = Annotated[int, range(1001)]
Doubles = Annotated[int, range(11)]
Percent = Annotated[int, range(1, 1001)]
Chows = Annotated[int, range(5)]


@dataclass(frozen=True)
class Table:
    starting_points: Amount
    rounds: Rounds
    east_stays: bool
    flowers: bool
    flowers_face_down: bool
    dead_wall: Annotated[int, range(41)]
    mixed_suits: bool


@dataclass(frozen=True)
class Payment:
    limit: Annotated[int, range(10, 100_001)]
    paid: Literal["everyone", "ready", "winner"]
    east_multiple: Annotated[int, range(1, 5)]
    rounding: Annotated[int, range(1, 1001)]
    dragon_sets: Amount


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
    on: bool
    stake: Amount
    jokers: Literal["added", "two-bamboos", "none"]
    exchange: Annotated[int, range(4)]
    most_chows: Chows
    pung_hand: Doubles


@dataclass(frozen=True)
class Penalties:
    faulty_out: Amount
    faulty_claim: Amount


@dataclass(frozen=True, kw_only=True)
class WinningHand:
    name: str
    also: tuple[str, ...] = ()
    shape: str
    on: bool = True
    in_goulash: bool = True
    fully_concealed: bool = False
    one_suit: bool = False  # the suit ban applies, so `table.mixed_suits` lifts it


@dataclass(frozen=True, kw_only=True)
class OrdinaryHand(WinningHand):
    most_chows: Chows | None = None


@dataclass(frozen=True, kw_only=True)
class SpecialHand(WinningHand):
    sets: Literal["any", "none"] = "none"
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
    table: Table
    payment: Payment
    ready: dict[Percent, Amount]
    points: PointTable
    doubles: DoubleTable
    goulash: Goulash
    penalties: Penalties
    ordinary: dict[str, OrdinaryHand]
    hands: dict[str, SpecialHand] = field(default_factory=dict)
    going_out: dict[str, GoingOut] = field(default_factory=dict)

    def mixes_suits(self, hand: WinningHand) -> bool:
        """Whether a lone suit letter in the hand's shape stands for all the suits."""
        return hand.one_suit and self.table.mixed_suits
