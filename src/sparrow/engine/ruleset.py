"""What a game must supply for the engine to referee it, and what it may ask of a deal."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol

from sparrow.engine.actions import Action, Choices, Event, HistoryEntry
from sparrow.engine.state import (
    Claims,
    Ending,
    Phase,
    Player,
    Score,
    Source,
    Standing,
    Transfer,
    Turn,
    net_of,
)
from sparrow.errors import SparrowError
from sparrow.patterns.search import Search
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import TileSet


class DealInPlay(Protocol):
    """What the rules, the claim window and the exchanges may see of a deal, and do to it.

    `Deal` supplies it. Taking the players' answers and stepping on are left to the deal itself.
    """

    rules: RuleSet
    standing: Standing
    strict: bool
    dealer: int
    goulash: bool
    round_wind: Tile
    winds: tuple[Tile, ...]
    wall: list[Tile]
    pool: list[Tile]
    players: list[Player]
    history: list[HistoryEntry]
    discarded: int
    dora: Tile | None
    phase: Phase
    asked: dict[int, Choices]

    @property
    def wall_left(self) -> int: ...
    def search(self, seat: int) -> Search: ...
    def seats_from(self, first: int) -> list[int]: ...

    def announce(self, event: Event) -> None: ...
    def announce_face_down(self, event: Event) -> None: ...
    def whisper(self, event: Event) -> None: ...

    def deal_out(self, dealer_extra: int = 0) -> None: ...
    def replace_flowers(self, seat: int) -> None: ...
    def draw(self, seat: int, source: Source = "wall") -> None: ...
    def begin_turn(self, turn: Turn) -> None: ...
    def remove(self, seat: int, tiles: Iterable[Tile]) -> None: ...
    def discard(self, seat: int, tile: Tile) -> None: ...
    def add_to_pool(self, tile: Tile) -> None: ...
    def win(self, seat: int, giver: int | None, score: Score) -> None: ...
    def faulty_out(self, seat: int, giver: int | None, tile: Tile | None) -> None: ...


class Move(ABC):
    """Something that a player may do on their turn, after drawing, besides discard or win."""

    kind: str
    needs_melds = False  # whether it is only for a player who has declared something

    @abstractmethod
    def options(self, deal: DealInPlay, turn: Turn) -> Iterable[Action]: ...

    @abstractmethod
    def play(self, deal: DealInPlay, turn: Turn, action: Action) -> None: ...

    def resume(self, deal: DealInPlay, claims: Claims, action: Action) -> None:
        """Finish a move that offered its tile to robbers, none of whom came."""
        raise NotImplementedError


class Call(ABC):
    """A way to claim a discard for a set or a chow. The higher rank has the tile."""

    kind: str
    rank: int
    alike = 0  # the fewest copies of the tile, jokers included, that a caller can hold

    def open_to(self, deal: DealInPlay, claims: Claims, seat: int) -> bool:
        """Whether the seat may make the call at all, whatever it holds."""
        return True

    @abstractmethod
    def options(self, deal: DealInPlay, claims: Claims, seat: int) -> Sequence[Action]: ...

    def follow(self, deal: DealInPlay, seat: int) -> None:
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
    ready_word = "ready"  # what players call being one tile short
    most_rounds = 4
    dead_wall = 0
    pooled_discards = False
    flowers_face_down = False
    shows_fishing = False
    has_goulash = False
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
    def open_deal(self, deal: DealInPlay) -> None:
        """Deal the tiles, and begin the first turn or exchange."""

    def widens_wins(self, deal: DealInPlay, tile: Tile | None, source: Source) -> bool:
        """Whether a tile that comes so might win with a hand that `search` does not hold."""
        return False

    @abstractmethod
    def score_win(
        self, deal: DealInPlay, seat: int, tile: Tile | None, source: Source
    ) -> Score | None:
        """The seat's score for going out, if it can. A claimed tile is not yet in the hand."""

    def win_rank(self, deal: DealInPlay, claims: Claims, seat: int) -> int:
        """Among players going out on one tile, the highest has it."""
        return 0

    @abstractmethod
    def settle_win(
        self, deal: DealInPlay, seat: int, giver: int | None, score: Score
    ) -> tuple[tuple[Score, ...], tuple[Transfer, ...]]:
        """Every seat's score, and the payments."""

    def winnings(self, deal: DealInPlay, seat: int, giver: int | None, score: Score) -> int:
        """What the winner is paid in all, which depends on nothing that the winner cannot see."""
        return net_of(self.settle_win(deal, seat, giver, score)[1])[seat]

    def settle_faulty_out(self, dealer: int, seat: int) -> tuple[Transfer, ...]:
        """Only rules that can be strict are asked."""
        raise NotImplementedError

    def first_standing(self) -> Standing:
        """Where a new game stands."""
        return Standing()

    @abstractmethod
    def next_standing(
        self, standing: Standing, ending: Ending, seat: int | None, length: int = 0
    ) -> Standing:
        """Where the game stands after a deal that this seat won or spoiled.

        The game ends when the deal has passed `length` times. With 0, no end is in sight.
        """

    def goulash_after_draw(self, standing: Standing) -> Standing:
        """The standing with its deal made a Goulash, staked as after one drawn deal."""
        if not self.has_goulash:
            raise SparrowError(f"{self.name} has no Goulash.")
        return self.next_standing(standing._replace(goulash=True), "drawn", None)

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
