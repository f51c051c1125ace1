"""The plain values of which a game is made. Seats are 0-3 in the order of play."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sparrow.engine.actions import Action
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import WINDS, Tile, in_order

SEATS = range(4)
Source = Literal["wall", "supplement", "dealt", "discard", "first-discard", "robbed"]
SELF_DRAWN = ("wall", "supplement", "dealt")
Ending = Literal["win", "drawn", "faulty-out"]


class Standing(NamedTuple):
    """Where the game has got to between deals."""

    dealer: int | None = None  # None: the dice will choose
    passes: int = 0  # how many times the deal has passed
    goulash: bool = False
    stake: int = 0  # what each player has in the Goulash pool
    stays: int = 0  # how many wins have kept the deal with this dealer, where that is limited

    @property
    def round_wind(self) -> Tile:
        return WINDS[self.passes // 4 % 4]


class Shuffle(NamedTuple):
    """All the chance in a deal. The dice count only when they are to choose the dealer."""

    wall: tuple[Tile, ...]
    dice: tuple[int, ...] = (2, 3)
    salt: str = ""

    @classmethod
    def of(cls, tiles: Sequence[Tile], rng: random.Random) -> "Shuffle":
        wall = list(tiles)
        rng.shuffle(wall)
        return cls(tuple(wall), throw_dice(rng), f"{rng.getrandbits(128):032x}")


def throw_dice(rng: random.Random) -> tuple[int, int]:
    return rng.randint(1, 6), rng.randint(1, 6)


class Riichi(NamedTuple):
    place: int  # among the player's discards on the table
    discarded: int  # how many discards the player had made, the declaring one included
    double: bool


@dataclass(slots=True)
class Player:
    held: list[Tile]
    melds: tuple[Meld, ...] = ()
    flowers: tuple[Tile, ...] = ()
    discards: tuple[Tile, ...] = ()  # those that nobody claimed
    discarded: int = 0
    riichi: Riichi | None = None
    first_discard_set: bool = False
    faulty_claims: int = 0
    fishing: bool = False  # as of the player's last discard, and only where the rules show it
    # Kept so that most discards need no search: the tiles that might win, or None if they must be
    # found again, and the fewest tiles that the hand can be short.
    might_win: tuple[Tile, ...] | None = None
    short_by: int = 0

    def hand(self, *more: Tile) -> Hand:
        flowers = in_order(self.flowers) if len(self.flowers) > 1 else self.flowers
        return Hand(in_order((*self.held, *more) if more else self.held), self.melds, flowers)


class Line(NamedTuple):
    """An item of a score. A `value` stands alone as the score; a `note` has no amount.

    >>> import sparrow
    >>> line = sparrow.score("[777s] 123s 555s GdGdGd E 1f", seat="S").lines[0]
    >>> line.label, line.amount, line.unit
    ('Claimed pung of 7 bamboos', 2, 'points')
    """

    label: str
    amount: int
    unit: Literal["points", "doubles", "tai", "value", "note"]
    tiles: tuple[Tile, ...] = ()

    @property
    def worth(self) -> str:
        """The amount in words, such as "2 points". It is empty for a note."""
        if self.unit == "note":
            return ""
        if self.unit == "tai":
            return f"{self.amount} Tai"
        unit = "double" if self.unit == "doubles" else "point"
        return f"{self.amount:,} {unit}{'' if self.amount == 1 else 's'}"


class Score(NamedTuple):
    """A hand's score, before the dealer's extras and rounding."""

    value: int
    lines: tuple[Line, ...] = ()
    groups: tuple[tuple[Tile, ...], ...] = ()  # the held tiles, as they were scored
    title: str | None = None
    tile: Tile | None = None  # the winning tile
    hands: tuple[str, ...] = ()  # ids of the hands or yaku that it fits, best first
    waits: tuple[Tile, ...] = ()
    best_hand: str = "ordinary"  # the id of the hand or yaku that a win is known by


class Transfer(NamedTuple):
    """Points that pass from one seat to another when a deal is settled."""

    payer: int
    payee: int
    amount: int
    reason: str
    working: str = ""  # how a score became this amount, where they differ

    @property
    def explained(self) -> str:
        return f"{self.reason}: {self.working}" if self.working else self.reason


def net_of(payments: Sequence[Transfer]) -> tuple[int, ...]:
    net = [0, 0, 0, 0]
    for payment in payments:
        net[payment.payer] -= payment.amount
        net[payment.payee] += payment.amount
    return tuple(net)


class Turn(NamedTuple):
    seat: int
    drawn: Tile | None
    source: Source | None  # None after a claimed pung or chow, when the player must discard


class Claims(NamedTuple):
    """A tile on offer. `kong` is the action that waits on it, if it is being added to a pung."""

    seat: int
    tile: Tile
    source: Source
    kong: Action | None = None
    answers: tuple[tuple[int, Action], ...] = ()


class Exchange(NamedTuple):
    """`swaps` has, for this exchange and those to come, each seat's partner."""

    number: int
    swaps: tuple[tuple[int, ...], ...]
    size: int
    answers: tuple[tuple[int, Action], ...] = ()


class Result(NamedTuple):
    """How a deal ended, with every hand laid open."""

    ending: Ending
    seat: int | None  # the winner or the offender
    giver: int | None
    tile: Tile | None
    hands: tuple[Hand, ...]
    scores: tuple[Score, ...]
    payments: tuple[Transfer, ...]

    @property
    def net(self) -> tuple[int, ...]:
        return net_of(self.payments)


Phase = Turn | Claims | Exchange | Result
