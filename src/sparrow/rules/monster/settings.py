"""The keys of a Monster Mahjong rules file."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sparrow.rules.settings import Amount, Heading, Rounds

Tai = Annotated[int, range(101)]
Circumstance = Literal["riichi", "w-riichi", "ippatsu", "self-drawn", "closed", "last-tile"]


@dataclass(frozen=True)
class TableSettings:
    starting_points: Amount
    rounds: Rounds


@dataclass(frozen=True)
class PaymentSettings:
    base: Amount
    per_tai: Amount
    most_tai: Tai
    dealer_tai: Tai
    dealer_ron: Literal["all", "discarder"]


@dataclass(frozen=True)
class OrdinaryHand:
    name: str
    shape: str


@dataclass(frozen=True)
class Yaku:
    name: str
    tai: Tai
    also: tuple[str, ...] = ()
    shape: str | None = None
    each_set: str | None = None  # a tile, or "dora"
    when: Circumstance | None = None
    on: bool = True


@dataclass(frozen=True, kw_only=True)
class Settings(Heading):
    table: TableSettings
    copies: dict[str, Annotated[int, range(13)]]
    payment: PaymentSettings
    grades: dict[Tai, str]
    ordinary: dict[Literal["ordinary"], OrdinaryHand]
    yaku: dict[str, Yaku]
