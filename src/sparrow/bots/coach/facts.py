"""All that the coach can state. Its sentences are made of these and nothing else.

A fact in advice holds for the hand as it would be once the advised move is made. A hand is named
by its id. Chances, risks and expected points are the expert's estimates, and the rest is exact.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sparrow.engine.actions import Action
from sparrow.tiles.kinds import Tile

# What a hand's value promises: that very score; that score if no set is claimed; or a count that
# depends on how the hand is finished. Tiles that also make a better hand score that instead.
ValueIs = Literal["exact", "concealed", "about"]
# Why a hand is crossed out.
Obstacle = Literal["tiles", "turns", "sets", "riichi"]


class Slot(NamedTuple):
    tile: Tile  # a joker, if it is still needed and no real one is left
    held_as: Tile | None  # the tile or a joker; None while it is still needed
    offered: bool = False  # it is the tile on offer


class Aim(NamedTuple):
    """A card: a hand to aim for, in its likeliest form and without the declared sets."""

    id: str
    name: str
    # If its tiles have gone, this is the form that it would have taken.
    groups: tuple[tuple[Slot, ...], ...]
    needed: dict[Tile, int]  # how many of each are unseen
    distance: int
    value: int
    chance: float  # of going out with it, when following the coach
    value_is: ValueIs = "exact"
    obstacle: Obstacle | None = None

    @property
    def possible(self) -> bool:
        return self.obstacle is None


@dataclass(frozen=True)
class Payout:
    """What going out now is paid. It is a floor where the winning tile is not known."""

    points: int
    at_least: bool = False


@dataclass(frozen=True)
class Short:
    """How far a hand is, and the tiles that would bring it nearer, with how many are unseen."""

    hand: str
    distance: int
    helps: dict[Tile, int]
    value: int | None  # None where the move changes it from what the card shows
    value_is: ValueIs
    must_draw: bool  # the last tile may not be a discard


@dataclass(frozen=True)
class LongShot:
    """The best hand could be finished, but hardly with so little of the wall left."""

    hand: str
    distance: int
    wall: int


@dataclass(frozen=True)
class NoHand:
    """No hand can be finished."""

    obstacle: Obstacle


@dataclass(frozen=True)
class LoserScore:
    """What the hand scores if another player goes out."""

    points: int
    ready: bool


@dataclass(frozen=True)
class ReadyScore:
    """What being ready for a hand would score at least, if another player went out."""

    hand: str
    points: int


@dataclass(frozen=True)
class Safety:
    """What is left to play for. `risk` is the chance that another wins on the discard, if any."""

    risk: float | None


@dataclass(frozen=True)
class Safer:
    """There is little left to play for, and this tile is clearly safer than the advised one."""

    tile: Tile
    risk: float
    than: float


@dataclass(frozen=True)
class JokerBack:
    """A joker returns to the hand."""


@dataclass(frozen=True)
class PinLost:
    """The pinned hand cannot be finished, whatever is played."""

    hand: str
    obstacle: Obstacle


@dataclass(frozen=True)
class PinSetBack:
    """The move gives up a tile of the pinned hand, as every move must. None is out of reach."""

    hand: str
    distance: int | None


@dataclass(frozen=True)
class PinGivenUp:
    """The advice is to go out with another hand. Playing on is expected to cost this much."""

    hand: str
    cost: float


@dataclass(frozen=True)
class WouldSwitch:
    """Left to itself the coach would not play for the pinned hand, but make this move."""

    action: Action
    hand: str | None  # that it would play for
    cost: float  # in expected points, of making the advised move and not that one


@dataclass(frozen=True)
class PlayOn:
    """Going out is paid this, but playing on is expected to bring more."""

    payout: Payout
    points: float
    chance: float


@dataclass(frozen=True)
class NoRiichi:
    """The same discard without Riichi forgoes this many Tai, unless Riichi is declared later."""

    tai: int


@dataclass(frozen=True)
class Farther:
    """The hand that the advice names would be this many short. None is out of reach."""

    hand: str
    distance: int | None


@dataclass(frozen=True)
class Narrower:
    """The hand that the advice names would be as near, but fewer unseen tiles would help."""

    hand: str
    helping: int


@dataclass(frozen=True)
class Riskier:
    risk: float
    than: float


@dataclass(frozen=True)
class LessLikely:
    chance: float
    than: float


@dataclass(frozen=True)
class FewerPoints:
    points: float


Outcome = PlayOn | NoRiichi | Farther | Narrower | Riskier | LessLikely | FewerPoints


@dataclass(frozen=True)
class Instead:
    """What another move would lead to. `then` is the discard that would follow a claim."""

    action: Action
    then: Tile | None
    outcome: Outcome


HandStatus = Payout | Short | LongShot | NoHand | JokerBack
Remark = (
    LoserScore
    | ReadyScore
    | Safety
    | Safer
    | PinLost
    | PinSetBack
    | PinGivenUp
    | WouldSwitch
    | Instead
)
Fact = HandStatus | Remark


class Suggestion(NamedTuple):
    action: Action
    reasons: str
    facts: tuple[Fact, ...] = ()
    then: Tile | None = None  # the discard that follows a claim
    named: str | None = None  # the hand that it plays for
