"""What a game supplies to the application: one module for each protocol here, and its lessons.

A function that takes `rules` is only ever given those of its own game.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from sparrow.app.games.options import Section
from sparrow.app.protocol import (
    Shape,
    SheetAward,
    SheetEntry,
    SheetMark,
    SheetSeat,
    SheetSpecial,
    SheetStanding,
)
from sparrow.app.protocol.sheets import Paid
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.state import Result, Transfer
from sparrow.engine.view import View
from sparrow.rules.base import Rules, Value
from sparrow.rules.sampling import Example
from sparrow.tiles.kinds import Tile

R_contra = TypeVar("R_contra", bound=Rules, contravariant=True)

MOST_RULED = 9_999_999  # the highest score that a club may rule to stand
LAST_TILE_TIP = (
    "Most of the wall has been played for you. Claim nothing, and wait for its last tile."
)


class Settled(NamedTuple):
    """A deal on a score sheet, worked out. Its seats count from the dealer."""

    summary: str
    scores: Sequence[int | None] = ()
    payments: Sequence[Transfer] = ()
    awards: Sequence[int] = ()  # added points, which nobody pays


class WinCondition(NamedTuple):
    """How the last tile must come for a hand or yaku to count, and what to tell the player."""

    tip: str = ""
    short: int = 3  # tiles
    source: str = "wall"
    last: bool = False  # the wall's last tile
    at_once: bool = False  # a needed tile comes on every turn but the first
    call: str | None = None  # the kind of move that the hand depends on
    tile: str | None = None  # that must be the winning one
    possible: bool = True  # to set up


class SheetAdapter(Protocol[R_contra]):
    """How a score sheet settles and checks a deal."""

    ROUND_HEADING: str  # the spreadsheet's columns
    DEALER_HEADING: str
    SCORE_HEADING: str

    def specials(self, rules: R_contra, /) -> list[SheetSpecial]:
        """The hands with a fixed score, which can be picked by name."""

    def paid(self, rules: R_contra, /) -> Paid:
        """Whose scores count."""

    def adds_points(self, data: Mapping[str, Any], /) -> bool | None:
        """Whether sheets under these rules are of added points. None if the game has none."""

    def with_added_points(self, data: Mapping[str, Any], on: bool, /) -> Mapping[str, Any]:
        """The rules, with added points switched on or off."""

    def awards(self, rules: R_contra, /) -> list[SheetAward]:
        """The added points for each value of hand. Empty where the players pay one another."""

    def settle_win(
        self,
        rules: R_contra,
        entry: SheetEntry,
        names: Sequence[str],
        seats: Sequence[int],
        winner: int,
        stake: int,
        /,
    ) -> Settled:
        """`seats` are the players at the table, from the dealer, and `winner` is one of them."""

    def why_impossible(self, rules: R_contra, score: int, won: bool, /) -> str:
        """Why no hand could make this score. Empty if one might."""

    def recount_answers(
        self, entry: SheetEntry, standing: SheetStanding, seat: SheetSeat, /
    ) -> dict[str, Value] | None:
        """The scorer's answers that the deal itself gives. None if these tiles are not counted."""

    def recount_replaces(self, mark: SheetMark, seat: SheetSeat, /) -> bool:
        """Whether a fresh count of the tiles takes the place of the score as entered."""

    def recount_note(self, entry: SheetEntry, name: str, score: int, was: int, /) -> str:
        """What the sheet says when that changes the score."""


class PracticeAdapter(Protocol[R_contra]):
    """How a wall is stacked for one hand, and how the practice is judged."""

    def win_condition(self, rules: R_contra, hand_id: str, model: Example, /) -> WinCondition:
        """How this example of the hand must be won."""

    def aim(self, rules: R_contra, hand_id: str, model: Example, /) -> str | None:
        """The coach's key for the example's tiles, or None if the coach has no picture of them."""

    def can_make(self, rules: R_contra, view: View, aim: str, tiles: list[Tile], /) -> bool:
        """Whether the aim can be picked out of these tiles and the viewer's declared sets."""

    def also_won_as(self, rules: R_contra, deal: Deal, result: Result, hand_id: str, /) -> bool:
        """Whether the winning hand is this one too, though its score does not name it."""

    def collected(self, hands: Sequence[str], /) -> Sequence[str]:
        """What a win adds to a collection, given the hand it is known by and all that it fits."""

    def why_forfeited(
        self,
        rules: R_contra,
        deal: Deal,
        seat: int,
        hand_id: str,
        played: Action,
        advised: Action,
        /,
    ) -> str | None:
        """Why a move loses a hand that depends on how it is played. None if it does not."""


class EditorAdapter(Protocol):
    """The options of house rules, in a club player's words."""

    SETTINGS: type  # the dataclass of a rules file, whose annotations bound each number
    HAND_TABLE: str  # where a club's own hands go
    HAND_NUMBERS: Mapping[str, tuple[type, str]]  # each builder's field, by what bounds it
    OPEN_TABLES: tuple[str, ...]  # tables of options to which a club may add keys

    def sections(self, data: Mapping[str, Any], /) -> Iterator[Section]:
        """The options of these rules, which are given in full."""

    def describe_amount(self, written: object, data: Mapping[str, Any], /) -> object:
        """An amount as the list of differences tells it."""


class ScorerAdapter(Protocol[R_contra]):
    """What the scorer offers to tap, and what it says of a score."""

    def tile_rows(self, rules: R_contra, /) -> list[list[Tile]]:
        """The tile picker's rows. Tiles that the rules lack are dropped afterwards."""

    def set_shapes(self, rules: R_contra, /) -> list[Shape]:
        """The kinds of set, without pairs and singles."""

    def payment_note(self, view: View, result: Result, seat: int, /) -> str:
        """Under a seat's score at the end of a deal, why a payment differs from it, or ""."""


@dataclass(frozen=True)
class GameAdapter(Generic[R_contra]):
    """All that the application needs of one game, beyond what its `Rules` can say."""

    sheet: SheetAdapter[R_contra]
    practice: PracticeAdapter[R_contra]
    editor: EditorAdapter
    scorer: ScorerAdapter[R_contra]
    package: str  # that holds the game's `lessons` folder


def alike(rules: Rules, name: str, count: int) -> Shape:
    """The scorer's shape for so many copies of one tile."""
    tiles = {tile: [tile] * count for tile in rules.tiles.kinds}
    return Shape(name=name, tiles=tiles, claimable=count > 2, declared=count == 4)
