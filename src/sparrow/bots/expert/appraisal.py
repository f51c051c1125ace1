"""Putting a figure on each option: the points that the deal is then expected to bring."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from sparrow.bots.steady import declaring
from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.search import Reading
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import JOKER, Tile, in_order

# A kong brings a tile at once, which adds this share to the hope of going out.
_SUPPLEMENT = 0.08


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
    wanted: int  # the full fields of the kinds that would bring it nearer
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


class Appraiser(ABC):
    """It works from one view, and keeps what it has worked out for that view."""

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
    def plan_for(self, position: Position, key: str) -> Plan | None:
        """The plan for a known hand, however far off, unless the declared sets rule it out."""

    @abstractmethod
    def name_of(self, key: str) -> str | None:
        """None if no plan can have this id."""

    @abstractmethod
    def picture(self, position: Position, key: str) -> Reading:
        """A plan's likeliest form, without the declared sets."""

    @abstractmethod
    def winnings(self) -> float:
        """The net points for going out now."""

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
            return Option(action, self.winnings(), None, 1.0)
        if action.kind == "discard":
            return self.discarding(action, self.now, action.tiles[0])
        if action.kind == "exchange":
            after = self.now
            for tile in action.tiles:
                after = after.without(tile)
            return self._reaching(action, after)
        if action == PASS:
            return self._reaching(action, self.now)
        held, melds = declaring(self.view, action)
        after = Position(in_order(held), melds)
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

    def _exchange(self) -> Option:
        position, passed = self.now, []
        for _ in self.view.options[0].tiles:
            passed.append(self.best_discard(position).action.tiles[0])
            position = position.without(passed[-1])
        return self._reaching(Action("exchange", in_order(passed)), position)
