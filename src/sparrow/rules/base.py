"""What both rule sets offer beyond refereeing: answers to questions about hands and payments."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Payment, Score
from sparrow.errors import HandError, RulesError
from sparrow.patterns.compiler import Alternative, compile_shape
from sparrow.patterns.cost import Allowance
from sparrow.rules.schema import Path, SchemaError, unbuild
from sparrow.rules.settings import Heading, check_name
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import Tile, tile_name
from sparrow.tiles.notation import read_tile

Wind = Literal["E", "S", "W", "N"]


class Verdict(NamedTuple):
    """A hand as understood, and its score. With no score, `reason` says why it does not win."""

    hand: Hand
    wins: bool | None  # None for a loser's hand
    score: Score | None
    reason: str = ""


class Rules(RuleSet):
    def __init__(self, settings: Heading) -> None:
        self.game = settings.game
        self.name = settings.name
        self.description = settings.description
        self._settings = settings
        self._allowance = Allowance()
        check_name(("name",), settings.name)

    def to_data(self, defaults: bool = True) -> dict[str, Any]:
        return dict(unbuild(self._settings, defaults))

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
    def settle(self, request: Mapping[str, object]) -> Sequence[Payment]:
        """The payments of a `settle` request, with East as seat 0."""

    @abstractmethod
    def read_hand(self, text: str, goulash: bool = False) -> Hand:
        """The hand, if these rules allow its tiles and sets."""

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
            aside = ", with a kong as three and flowers aside" if self.tiles.numbered else ""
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
