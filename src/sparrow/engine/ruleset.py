"""What a game must supply for the engine to referee it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sparrow.engine.actions import Action
from sparrow.engine.state import Claims, Ending, Payment, Score, Source, Standing, Turn
from sparrow.patterns.search import Search
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import TileSet

if TYPE_CHECKING:
    from sparrow.engine.deal import Deal


class Move(ABC):
    """Something that a player may do on their turn, after drawing, besides discard or win."""

    kind: str
    needs_melds = False  # whether it is only for a player who has declared something

    @abstractmethod
    def options(self, deal: Deal, turn: Turn) -> Iterable[Action]: ...

    @abstractmethod
    def play(self, deal: Deal, turn: Turn, action: Action) -> None: ...

    def resume(self, deal: Deal, claims: Claims, action: Action) -> None:
        """Finish a move that offered its tile to robbers, none of whom came."""
        raise NotImplementedError


class Call(ABC):
    """A way to claim a discard for a set or a chow. The higher rank has the tile."""

    kind: str
    rank: int
    alike = 0  # the fewest copies of the tile, jokers included, that a caller can hold

    def open_to(self, deal: Deal, claims: Claims, seat: int) -> bool:
        """Whether the seat may make the call at all, whatever it holds."""
        return True

    @abstractmethod
    def options(self, deal: Deal, claims: Claims, seat: int) -> Sequence[Action]: ...

    def follow(self, deal: Deal, seat: int) -> None:
        """Go on, once the set is on the table."""
        deal.begin_turn(Turn(seat, None, None))


class RuleSet(ABC):
    """The rules of a game. It never changes, so any number of games can share one."""

    game: str
    name: str
    description: str
    hand_names: Mapping[str, str]  # of every hand and yaku, by id
    tiles: TileSet
    hand_size: int  # between turns
    starting_points: int
    rounds: int
    moves: Mapping[str, Move]
    calls: Mapping[str, Call]
    words: Mapping[str, str]  # what is called out, by kind of action; "claimed-win" too
    most_rounds = 4
    dead_wall = 0
    pooled_discards = False
    flowers_face_down = False
    round_winds = False
    seats_by_dice = False
    can_be_strict = False

    @abstractmethod
    def to_data(self) -> dict[str, Any]:
        """The rules in full, as a record stores them."""

    @abstractmethod
    def wall_tiles(self, goulash: bool = False) -> tuple[Tile, ...]:
        """Every tile of a deal, in order."""

    @abstractmethod
    def search(
        self, melds: tuple[Meld, ...], wind: Tile, round_wind: Tile, goulash: bool
    ) -> Search:
        """The search over the winning hands that a player can aim for."""

    @abstractmethod
    def open_deal(self, deal: Deal) -> None:
        """Deal the tiles, and begin the first turn or exchange."""

    def widens_wins(self, deal: Deal, tile: Tile | None, source: Source) -> bool:
        """Whether a tile that comes so might win with a hand that `search` does not hold."""
        return False

    @abstractmethod
    def score_win(self, deal: Deal, seat: int, tile: Tile | None, source: Source) -> Score | None:
        """The seat's score for going out, if it can. A claimed tile is not yet in the hand."""

    def win_rank(self, deal: Deal, claims: Claims, seat: int) -> int:
        """Among players going out on one tile, the highest has it."""
        return 0

    @abstractmethod
    def settle_win(
        self, deal: Deal, seat: int, giver: int | None, score: Score
    ) -> tuple[tuple[Score, ...], tuple[Payment, ...]]:
        """Every seat's score, and the payments."""

    def settle_faulty_out(self, dealer: int, seat: int) -> tuple[Payment, ...]:
        """Only rules that can be strict are asked."""
        raise NotImplementedError

    @abstractmethod
    def next_standing(self, standing: Standing, ending: Ending, seat: int | None) -> Standing:
        """Where the game stands after a deal that this seat won or spoiled."""

    def wall_counts(self, goulash: bool = False) -> int:
        """The tiles of a deal as packed counts, flowers aside."""
        return self._wall_counts[goulash]

    @cached_property
    def _wall_counts(self) -> list[int]:
        unit = self.tiles.unit
        return [sum(unit.get(t, 0) for t in self.wall_tiles(goulash)) for goulash in (False, True)]

    def word(self, kind: str, claimed: bool = False) -> str:
        return self.words["claimed-win" if kind == "win" and claimed else kind]

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"
