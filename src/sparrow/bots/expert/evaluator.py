"""Putting a figure on each option: the points that the deal is then expected to bring."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.view import View, hand_left
from sparrow.patterns.search import Reading
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import JOKER, Tile, in_order

# A kong brings a tile at once, which adds this share to the hope of going out.
_SUPPLEMENT = 0.08
_RUNNERS_UP = 5  # tiles that stay in the running for an exchange


class Position(NamedTuple):
    """A hand between turns."""

    held: tuple[Tile, ...]
    melds: tuple[Meld, ...]

    def without(self, tile: Tile) -> "Position":
        at = self.held.index(tile)
        return Position(self.held[:at] + self.held[at + 1 :], self.melds)


class Plan(NamedTuple):
    """A winning hand to aim for."""

    id: str
    distance: int
    value: int  # its likely score
    chance: float  # of going out with it, when playing as the expert does


class Prospect(NamedTuple):
    points: float  # expected, net
    chance: float  # of going out
    hope: float  # the part of `points` that comes from going out


class Option(NamedTuple):
    action: Action
    points: float
    after: Position | None  # None for going out
    chance: float
    then: Tile | None = None  # the discard that follows a claim
    risk: float = 0.0  # that another wins on the discard


class Evaluator(ABC):
    """Estimates what each option is worth in points, for the expert and the coach.

    It works from one view, and keeps what it has worked out for that view.
    """

    # A win in hand is given up only for a clear gain, since playing on is only an estimate.
    margin_to_play_on = 1.15

    def __init__(self, view: View) -> None:
        self.view = view
        self.tiles = view.rules.tiles
        self.unseen = view.unseen_counts()
        self.now = Position(view.hand.held, view.hand.melds)

    @abstractmethod
    def prospect(self, position: Position) -> Prospect: ...

    @abstractmethod
    def plans(self, position: Position) -> list[Plan]:
        """The hands worth a thought, best first."""

    @abstractmethod
    def chance_for(self, option: Option, key: str, layout: Reading) -> float:
        """The chance of going out with one hand after a move, for a player who goes for no other.

        `layout` is its nearest form that can be made.
        """

    @abstractmethod
    def spare(self, position: Position, kinds: list[Tile]) -> list[Tile]:
        """Of these held kinds, those that there could be a reason to discard."""

    def likely_discards(self, position: Position) -> list[Tile]:
        offered = [action.tiles[0] for action in self.view.options if action.kind == "discard"]
        if len(offered) == 1 and position == self.now:  # a locked hand
            return offered
        kinds = [tile for tile in dict.fromkeys(position.held) if tile != JOKER]
        return self.spare(position, kinds) or kinds or [JOKER]

    def fine(self, call: Action) -> int:
        """What a faulty call costs, where a table can be strict."""
        return 0

    def ranked(self) -> list[Option]:
        """Every option that is worth a figure, best first."""
        view = self.view
        if view.phase == "exchange":
            return [self._exchange()]
        # A joker in the hand is never worse than a tile.
        swap = next((action for action in view.options if action.kind == "swap"), None)
        likely = self.likely_discards(self.now) if view.phase == "turn" else ()
        options = [
            self.option(action)
            for action in view.options
            if action.kind != "swap" and (action.kind != "discard" or action.tiles[0] in likely)
        ]
        options.sort(key=lambda option: -option.points)
        if WIN in view.options:
            win = next(option for option in options if option.action == WIN)
            if options[0].points < self.margin_to_play_on * win.points:
                options.insert(0, options.pop(options.index(win)))
        if swap and options[0].action != WIN:
            options.insert(0, options[0]._replace(action=swap))
        return options

    def option(self, action: Action) -> Option:
        if action == WIN:
            return Option(action, self.view.win.points if self.view.win else 0, None, 1.0)
        if action.kind == "discard":
            return self.discarding(action, self.now, action.tiles[0])
        if action.kind == "exchange":
            after = self.now
            for tile in action.tiles:
                after = after.without(tile)
            return self._reaching(action, after)
        if action == PASS:
            return self._reaching(action, self.now)
        hand = hand_left(self.view, action)
        after = Position(hand.held, hand.melds)
        if action.kind.endswith("kong"):
            return self._reaching(action, after, _SUPPLEMENT)
        best = self.best_discard(after)
        return best._replace(action=action, then=best.action.tiles[0])

    def best_discard(self, position: Position) -> Option:
        tiles = self.likely_discards(position)
        options = (self.discarding(Action("discard", (t,)), position, t) for t in tiles)
        return max(options, key=lambda option: option.points)

    def _reaching(self, action: Action, after: Position, bonus: float = 0.0) -> Option:
        points, chance, hope = self.prospect(after)
        points += bonus * hope * (1 - chance)
        return Option(action, points, after, chance)

    def discarding(self, action: Action, position: Position, tile: Tile) -> Option:
        return self._reaching(action, position.without(tile))

    def risk(self, position: Position, tile: Tile) -> float:
        """The chance that another player wins on this discard."""
        return self.discarding(Action("discard", (tile,)), position, tile).risk

    def _exchange(self) -> Option:
        """One tile after another. Those that were far from being passed are not weighed again."""
        position, passed, tiles = self.now, [], self.likely_discards(self.now)
        for _ in self.view.options[0].tiles:
            tiles = [t for t in tiles if t in position.held] or self.likely_discards(position)
            points = {tile: self.prospect(position.without(tile)).points for tile in tiles}
            tiles = sorted(tiles, key=lambda tile: -points[tile])[:_RUNNERS_UP]
            passed.append(tiles[0])
            position = position.without(passed[-1])
        return self._reaching(Action("exchange", in_order(passed)), position)
