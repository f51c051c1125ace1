"""The `novice` bot. It knows the rules, and makes a beginner's mistakes."""

import random

from sparrow.bots.steady import Steady
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.discards import best_discards
from sparrow.tiles.kinds import JOKER, Tile

_GRABS = 0.45  # claims a set because it can, whatever that does to the hand
_OVERLOOKS = 0.2  # fails to notice a claim or a Riichi
_TIDIES = 0.3  # throws whatever looks lonely, without a plan


class Novice:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Action:
        sound, luck = Steady().choose(view), self._rng.random()
        if sound == WIN or view.phase == "exchange":
            return sound
        if view.phase == "claims":
            if luck < _GRABS and view.options[0].kind != "chow":
                return view.options[0]
            return PASS if luck > 1 - _OVERLOOKS else sound
        if sound.kind == "riichi":
            return DISCARDS[sound.tiles[0]] if luck < _OVERLOOKS else sound
        if sound.kind != "discard":
            return sound
        held = view.hand.held
        if luck < _TIDIES:
            tiles = [tile for tile in held if tile != JOKER] or [JOKER]
            return DISCARDS[min(tiles, key=lambda t: _company(view, t) + self._rng.random())]
        # It keeps to the nearest hand, but never counts what has already gone.
        return DISCARDS[self._rng.choice(best_discards(view.search(), held, 0)).tile]


def _company(view: View, tile: Tile) -> int:
    """How well a tile seems to fit: copies count most, then neighbours in its suit."""
    place = view.rules.tiles.place
    if tile not in place:
        return 0
    block, rank = place[tile]
    others = [place[each] for each in view.hand.held if each in place]
    near = sum(b == block and abs(r - rank) == 1 for b, r in others) if tile[0].isdigit() else 0
    return 2 * view.hand.held.count(tile) + near
