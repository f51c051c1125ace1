"""Monster hands, for the coach. A hand's key is its three sets, as in `vampire+tooth+moon`."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from typing import cast

from sparrow.bots.coach.hands import Hands, Worth
from sparrow.bots.expert.evaluator import Position
from sparrow.engine.state import Score
from sparrow.engine.view import View
from sparrow.patterns.binding import Group
from sparrow.patterns.search import Reading
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.monster.scoring import Win
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import Tile, in_order, tile_name
from sparrow.tiles.notation import read_tile


class MonsterHands(Hands):
    aim_hint = ' Name the three sets that you want, as in "vampire+tooth+moon".'

    def __init__(self, view: View, unseen: int) -> None:
        super().__init__(view, unseen)
        self._rules = cast(MonsterRules, view.rules)
        self._left = {tile: self.tiles.count(unseen, tile) for tile in self.tiles.kinds}

    @property
    def big_hand(self) -> int:
        return self._rules.scorer.value(5)

    def name_of(self, key: str) -> str | None:
        sets = key.split("+")
        if len(sets) != 3 or any(3 * sets.count(t) > self.tiles.copies.get(t, 0) for t in sets):
            return None
        return "{}, {} and {}".format(*map(tile_name, sets)) if _key(sets) == key else None

    def distance(self, position: Position, key: str) -> int | None:
        sets = _undeclared(position, key)
        needed = None if sets is None else _needed(position, sets)
        if needed is None or any(count > self._left[tile] for tile, count in needed.items()):
            return None
        return sum(needed.values())

    def distances(self, position: Position) -> dict[str, int]:
        declared = [meld.tiles[0] for meld in position.melds]
        kinds = [t for t, left in self._left.items() if left + position.held.count(t) >= 3]
        found = []
        for sets in combinations_with_replacement(kinds, 3 - len(declared)):
            needed = _needed(position, sets)
            if ways := prod([comb(self._left[tile], count) for tile, count in needed.items()]):
                found.append((-ways, sets, sum(needed.values())))
        return {_key([*declared, *sets]): distance for _, sets, distance in sorted(found)}

    def layout(self, position: Position, key: str) -> Reading | None:
        sets = _undeclared(position, key)
        return None if sets is None else tuple(Group("set", (tile,) * 3) for tile in sets)

    def helps(self, position: Position, key: str) -> tuple[Tile, ...]:
        return in_order(_needed(position, _undeclared(position, key) or ()))

    def worth(self, position: Position, key: str, riichi: bool) -> Worth:
        score = self._score(position, key, riichi)
        return Worth(score.value if score else 0, "about")

    def won_with(self, position: Position, score: Score) -> list[str]:
        return [_key([*(meld.tiles[0] for meld in position.melds), *position.held[::3]])]

    def any_open(self, position: Position) -> bool:
        return True

    def riichi_tai(self) -> int:
        every = self._rules.settings.yaku.values()
        return sum(yaku.tai for yaku in every if yaku.on and yaku.when == "riichi")

    def nearest_earning(self, position: Position, hand_id: str) -> str | None:
        if self.name_of(hand_id):
            return hand_id
        distances = self.distances(position)
        for key in sorted(distances, key=distances.__getitem__):
            score = self._score(position, key, riichi=False)
            if score and hand_id in (*score.hands, "ordinary"):
                return key
        return None

    def key_for(self, text: str) -> str | None:
        if "+" not in text:
            return None
        return _key([read_tile(part, self.tiles) for part in text.split("+")])

    def _score(self, position: Position, key: str, riichi: bool) -> Score | None:
        """By Ron, with no further Pon."""
        held = in_order((_undeclared(position, key) or ()) * 3)
        if not held:
            return None
        win = Win(held[0], self_drawn=False, riichi=riichi, dora=self.view.dora)
        return self._rules.scorer.score(Hand(held, position.melds), win)


def _key(sets: list[Tile]) -> str:
    return "+".join(in_order(sets))


def _undeclared(position: Position, key: str) -> tuple[Tile, ...] | None:
    """The sets that are still to make; None if one that is declared does not belong."""
    sets = Counter(key.split("+"))
    sets.subtract(meld.tiles[0] for meld in position.melds)
    return None if min(sets.values()) < 0 else tuple(sets.elements())


def _needed(position: Position, sets: tuple[Tile, ...]) -> dict[Tile, int]:
    gaps = {tile: 3 * sets.count(tile) - position.held.count(tile) for tile in sets}
    return {tile: gap for tile, gap in gaps.items() if gap > 0}
