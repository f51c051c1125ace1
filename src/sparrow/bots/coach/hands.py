"""What the coach must know of a game's winning hands. All of it counts only unseen tiles."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from sparrow.bots.coach.facts import LoserScore, ValueIs
from sparrow.bots.expert.evaluator import Position
from sparrow.engine.state import Score
from sparrow.engine.view import View
from sparrow.patterns.search import Reading
from sparrow.tiles.kinds import Tile


class Worth(NamedTuple):
    value: int
    value_is: ValueIs


class Hands(ABC):
    """It works from one view. A hand is known by a key, and a layout leaves out declared sets."""

    aim_hint = ""  # follows the message that a hand cannot be aimed for

    def __init__(self, view: View, unseen: int) -> None:
        self.view, self.unseen, self.tiles = view, unseen, view.rules.tiles

    @property
    @abstractmethod
    def big_hand(self) -> int:
        """The scale of the rules' payments. It is 1,000 in the presets."""

    @abstractmethod
    def name_of(self, key: str) -> str | None:
        """None if no hand that can be aimed for has this key."""

    @abstractmethod
    def distance(self, position: Position, key: str) -> int | None:
        """The fewest tiles still to gain; None if it can no longer be made."""

    @abstractmethod
    def distances(self, position: Position) -> dict[str, int]:
        """Of every hand that can still be made, the more promising first among equals."""

    @abstractmethod
    def layout(self, position: Position, key: str) -> Reading | None:
        """A finished hand at that distance. If its tiles have gone, one that needs them; and None
        only if the declared sets rule it out."""

    @abstractmethod
    def helps(self, position: Position, key: str) -> tuple[Tile, ...]:
        """The unseen kinds that would bring it nearer."""

    @abstractmethod
    def worth(self, position: Position, key: str, riichi: bool) -> Worth:
        """What its layout would score."""

    @abstractmethod
    def won_with(self, position: Position, score: Score) -> list[str]:
        """The hands that a winning position goes out with, the one that it scores as first."""

    @abstractmethod
    def any_open(self, position: Position) -> bool:
        """Whether some winning hand has these declared sets."""

    def must_draw(self, key: str) -> bool:
        """Whether the last tile has to be self-drawn."""
        return False

    def loser_score(self, position: Position) -> LoserScore | None:
        """None if a loser would be paid nothing."""
        return None

    def ready_score(self, position: Position, key: str) -> int:
        """The fixed sum, if any, for a loser who is ready for the hand, whatever is claimed."""
        return 0

    def riichi_tai(self) -> int:
        """What declaring Riichi now is sure to add to a win."""
        return 0

    def nearest_earning(self, position: Position, hand_id: str) -> str | None:
        """The key of the nearest hand that earns something in the rulebook, such as a yaku."""
        return hand_id if self.name_of(hand_id) else None

    def depends_on_play(self, hand_id: str) -> bool:
        """Whether something in the rulebook that has no key is earned by how the deal goes."""
        return True

    def key_for(self, text: str) -> str | None:
        """The key that a player's own words spell out, where keys are not the rulebook's ids."""
        return None
