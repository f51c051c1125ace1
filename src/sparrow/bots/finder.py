"""The nearest form of a hand that a player asks for by name."""

from collections import Counter
from itertools import combinations_with_replacement

from sparrow.bots import coach
from sparrow.engine.view import View
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.monster.scoring import Win
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import in_order


def aim_at(view: View, key: str) -> coach.Aim | None:
    """None if no tiles that the rack could gain would earn it."""
    if isinstance(view.rules, MonsterRules):
        plan = _nearest_sets(view.rules, view.hand, key)
        aim = _pinned(view, plan) if plan else None
        return aim and aim._replace(name=f"{view.rules.hand_names[key]}: {aim.name}")
    return _pinned(view, key)


def _pinned(view: View, plan: str) -> coach.Aim | None:
    return next((aim for aim in coach.aims(view, plan) if aim.id == plan), None)


def _nearest_sets(rules: MonsterRules, hand: Hand, yaku: str) -> str | None:
    """The id of the nearest plan that earns a yaku. The coach knows a plan by its three sets."""
    declared = [meld.tiles[0] for meld in hand.melds]
    held, tiles = Counter(hand.held), rules.tiles
    every = combinations_with_replacement(tiles.kinds, 3 - len(declared))
    for sets in sorted(every, key=lambda sets: (Counter(sets * 3) - held).total()):
        whole = in_order([*declared, *sets])
        if sets and all(3 * whole.count(tile) <= tiles.copies[tile] for tile in sets):
            finished = Hand(in_order(sets * 3), hand.melds)
            score = rules.scorer.score(finished, Win(sets[0], self_drawn=False))
            if score and yaku in (*score.hands, "ordinary"):
                return "+".join(whole)
    return None
