"""What can still be made after each move: the search's answer, limited by the turns left."""

from collections import Counter

from sparrow.bots.coach.facts import Obstacle
from sparrow.bots.coach.hands import Hands
from sparrow.bots.expert.evaluator import Evaluator, Option, Position
from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.view import hand_left
from sparrow.tiles.kinds import JOKER, Tile, in_order

_OUT_OF_REACH = 99  # as a distance, for sorting


class Prospects:
    def __init__(self, evaluator: Evaluator, hands: Hands) -> None:
        self.evaluator, self.hands = evaluator, hands
        self.view = view = evaluator.view
        self.unseen = Counter(view.unseen())  # with none of a kind that the deal lacks
        self.locked = view.seat is not None and view.seats[view.seat].riichi is not None
        # Each tile in the wall is drawn or leads to a discard, and one more discard may be due.
        another_to_discard = view.phase == "turn" and view.turn != view.seat
        self._most_gains = view.wall + (view.wall > 0 or another_to_discard)

    def obstacle(self, position: Position, key: str, riichi: bool = False) -> Obstacle | None:
        """Why the hand cannot be finished from here, if it cannot."""
        distance = self.hands.distance(position, key)
        if distance is None:
            return "sets" if self.hands.layout(position, key) is None else "tiles"
        return self._too_far(distance, riichi)

    def _too_far(self, distance: int, riichi: bool) -> Obstacle | None:
        if distance > 1 and (riichi or self.locked):
            return "riichi"
        return "turns" if distance > self._most_gains else None

    def no_hand(self, position: Position, riichi: bool = False) -> Obstacle:
        """Why nothing can be finished, given that nothing can."""
        distances = self.hands.distances(position)
        if distances:
            return self._too_far(min(distances.values()), riichi) or "turns"
        return "tiles" if self.hands.any_open(position) else "sets"

    def distance(self, option: Option, key: str) -> int | None:
        """How far the hand is after a move, if it can then be finished."""
        if option.after is None:
            return None
        distance = self.hands.distance(option.after, key)
        riichi = option.action.kind == "riichi"
        return None if distance is None or self._too_far(distance, riichi) else distance

    def helps(self, position: Position, key: str) -> dict[Tile, int]:
        return {tile: self.unseen[tile] for tile in self.hands.helps(position, key)}

    def claims(self) -> list[tuple[Action, Position]]:
        """Each claim that is on offer, with the hand as it would be before its discard."""
        view = self.view
        return [(a, self._declared(a)) for a in view.options if view.offer and a not in (WIN, PASS)]

    def best_for(self, key: str) -> list[Option]:
        """The moves other than going out, best for this hand first: the nearest, then those after
        which most tiles help, and then by the expert's figures."""
        view, now = self.view, self.evaluator.now
        if view.phase == "exchange":
            return [self._exchange_for(key)]
        options = []
        for action in view.options:
            if action == WIN or action.kind in ("swap", "discard"):
                continue
            if view.offer and action.kind in ("pung", "chow"):
                (best, *_) = self._discards_for(key, self._declared(action))
                options.append(best._replace(action=action, then=best.action.tiles[0]))
            else:
                options.append(self.evaluator.option(action))
        if offered := [action.tiles[0] for action in view.options if action.kind == "discard"]:
            options += self._discards_for(key, now, offered)
        return sorted(options, key=lambda option: self._merit(option, key))

    def _merit(self, option: Option, key: str) -> tuple[int, int, float]:
        distance = self.distance(option, key)
        if distance is None or option.after is None:
            return _OUT_OF_REACH, 0, -option.points
        return distance, -sum(self.helps(option.after, key).values()), -option.points

    def _discards_for(
        self, key: str, position: Position, kinds: list[Tile] | None = None
    ) -> list[Option]:
        """The discards that leave the hand nearest, best first. A joker goes only if it must."""
        tied, narrower = self._nearest_discards(key, position, kinds)
        # The expert's figures are slow, so among ties only those that it can spare are weighed.
        spare = [tile for tile in self.evaluator.likely_discards(position) if tile in tied]
        options = [
            self.evaluator.discarding(Action("discard", (tile,)), position, tile)
            for tile in [*(spare or tied), *narrower[:1]]
        ]
        return sorted(options, key=lambda option: self._merit(option, key))

    def _nearest_discards(
        self, key: str, position: Position, kinds: list[Tile] | None = None
    ) -> tuple[list[Tile], list[Tile]]:
        """Those after which most tiles help, and those that are as near but leave fewer."""
        kinds = kinds or list(dict.fromkeys(position.held))
        kinds = [tile for tile in kinds if tile != JOKER] or kinds
        after = {tile: self.hands.distance(position.without(tile), key) for tile in kinds}
        least = min((n for n in after.values() if n is not None), default=None)
        helping = {
            tile: sum(self.helps(position.without(tile), key).values()) if least else 0
            for tile in kinds
            if after[tile] == least
        }
        most = max(helping.values())
        tied = [tile for tile, count in helping.items() if count == most]
        return tied, [tile for tile in helping if tile not in tied]

    def _exchange_for(self, key: str) -> Option:
        """Among ties go the tiles that the hand could best spare at the start."""
        expert, passed = self.evaluator, []
        position = now = expert.now
        spare = expert.likely_discards(now)
        for _ in self.view.options[0].tiles:
            tied = self._nearest_discards(key, position)[0]
            tied = [tile for tile in tied if tile in spare] or tied[:1]
            passed.append(max(tied, key=lambda tile: expert.prospect(now.without(tile)).points))
            position = position.without(passed[-1])
        return expert.option(Action("exchange", in_order(passed)))

    def _declared(self, action: Action) -> Position:
        hand = hand_left(self.view, action)
        return Position(hand.held, hand.melds)
