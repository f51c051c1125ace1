"""What every rule set offers beyond refereeing: answers to questions about hands and payments."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Score, Standing, Transfer
from sparrow.errors import HandError, RulesError
from sparrow.patterns.compiler import Alternative, compile_shape
from sparrow.patterns.cost import CompileBudget
from sparrow.rules.extending import cites_a_book
from sparrow.rules.sampling import Example, Faults
from sparrow.rules.schema import Path, SchemaError, unbuild
from sparrow.rules.settings import Heading, check_name
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import Tile, tile_name
from sparrow.tiles.notation import read_tile

Wind = Literal["E", "S", "W", "N"]
Value: TypeAlias = str | bool | None  # of a field in a `score` request
YES_OR_NO = (False, True)


class Verdict(NamedTuple):
    """A hand as understood, and its score. With no score, `reason` says why it does not win."""

    hand: Hand
    wins: bool | None  # None for a loser's hand
    score: Score | None
    reason: str = ""


class Overlap(NamedTuple):
    """How one hand's tiles stand to another's."""

    kind: Literal["same", "hides", "hidden"]
    other: str  # the other hand's id
    message: str


class Rules(RuleSet):
    """A preset or house rules, ready to play and score by. `load_rules` gives one.

    >>> import sparrow
    >>> sparrow.load_rules("australian").hand_names["windy-chows"]
    'Windy Chows'
    """

    game_title: ClassVar[str]
    # Fields of a request that show that this game was meant, for a hint when it fails.
    hinted_fields: ClassVar[tuple[str, ...]] = ()
    has_dora = False  # a tile is turned up after the deal, and the dealer then draws
    has_kongs = False

    def __init__(self, settings: Heading) -> None:
        self.game = settings.game
        self.name = settings.name
        self.description = settings.description
        self.follows = settings.follows
        self._settings = settings
        self._allowance = CompileBudget()
        check_name(("name",), settings.name)

    def to_data(self, defaults: bool = True) -> dict[str, Any]:
        """In the earliest version that can say them, so that an earlier Sparrow may read them."""
        data = unbuild(self._settings, defaults)
        return {**data, "version": 2 if cites_a_book(data) else 1}

    @abstractmethod
    def judge(self, request: Mapping[str, object]) -> Verdict:
        """Score the hand of a `score` request."""

    @abstractmethod
    def so_far(self, request: Mapping[str, object]) -> Verdict:
        """What the tiles of a `score` request have earned, however few they are."""

    @abstractmethod
    def score_fields(self, verdict: Verdict, score: Score) -> dict[str, Any]:
        """The fields of a `score` answer that only this game has."""

    @abstractmethod
    def settle(self, request: Mapping[str, object]) -> Sequence[Transfer]:
        """The payments of a `settle` request, with East as seat 0."""

    @abstractmethod
    def read_hand(self, text: str, goulash: bool = False) -> Hand:
        """The hand, if these rules allow its tiles and sets."""

    @abstractmethod
    def score_choices(self, hand: Hand, went_out: bool) -> dict[str, tuple[Value, ...]]:
        """What a scorer might ask about this hand: each field of a `score` request, and its values.

        The first value is assumed. Of two answers that clash, the earlier field's stands.
        """

    @abstractmethod
    def example_candidates(self, hand_id: str, rng: Random) -> Iterator[tuple[Faults, Example]]:
        """Random hands that win as this one, from which `examples.example` picks the plainest."""

    @abstractmethod
    def overlaps(self, hand_id: str) -> Iterator[Overlap]:
        """The other hands that repeat this one, hide it or are hidden by it. It must be in play."""

    def closing_goulash(self, standing: Standing) -> Standing | None:
        """This deal as the Goulash that ends a game, if these rules have one."""
        return None

    def mixes_suits(self, hand_id: str) -> bool:
        """Whether the parts of this hand's shape that share a suit may be of different suits."""
        return False

    def why_left_out(self, hand_id: str) -> str:
        """Why a hand that is switched on is not in play. Empty for any other hand."""
        return ""

    def value_warnings(self, hand_id: str) -> list[str]:
        """What seems mistaken in what this hand is worth."""
        return []

    def payment_warnings(self, hand_id: str | None = None) -> list[str]:
        """Where a loser scores more than a winner would: with this hand, or else with any."""
        return []

    def compile(
        self, path: Path, shape: str, most_chows: int | None = None, mixed_suits: bool = False
    ) -> tuple[Alternative, ...]:
        size = self.hand_size + 1
        try:
            return compile_shape(shape, self.tiles, size, most_chows, mixed_suits, self._allowance)
        except RulesError as error:
            raise SchemaError((*path, "shape"), f"cannot be used. {error}") from error

    def winning_tile(self, hand: Hand, win: str | None) -> Tile | None:
        """The request's winning tile, once the hand is found to be of the right size for it."""
        wanted = self.hand_size + (win is not None)
        if hand.size != wanted:
            whose = "A loser's" if win is None else "A winning"
            aside = ", with a kong as three and flowers aside" if self.has_kongs else ""
            message = f"{whose} hand has {wanted} tiles{aside}, but this has {hand.size}."
            if win is None and hand.size == wanted + 1:
                message += " If it went out, name the winning tile."
            raise HandError(message)
        if win is None:
            return None
        tile = read_tile(win, self.tiles)
        if tile in hand.flowers:
            raise HandError("A flower or season cannot be the winning tile.")
        if tile not in hand.held:
            raise HandError(
                f"The winning tile, {tile_name(tile)}, must be in the hand, outside brackets."
            )
        return tile


def tiles_short(count: int) -> str:
    return "1 tile short" if count == 1 else f"{count} tiles short"
