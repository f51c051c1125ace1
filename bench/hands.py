"""Winning hands for the scorers to be timed on. No two have the same tiles and declared sets."""

import random

from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.winner import Win
from sparrow.rules.loading import load_rules
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import BONUS, WINDS, in_order
from sparrow.tiles.tileset import CHINESE

SPECIAL, CLAIMED, KONG, SELF_DRAWN, FLOWER = 0.25, 0.5, 0.1, 0.3, 0.15


def winning_hands(number, seed, special=SPECIAL):
    """So many (hand, win, place). Each is a nearest finish to 14 random tiles, of an ordinary
    hand or of a special hand picked evenly, with some groups then declared."""
    rules, rng, found = load_rules(), random.Random(seed), {}
    while len(found) < number:
        place = Place(rng.choice(WINDS), rng.choice(WINDS))
        search = rules.search((), place.seat, place.round, False)
        ordinary = rng.random() >= special
        targets = [t for t in search.numbers_of if (t.id in rules.settings.ordinary) == ordinary]
        target = rng.choice(targets)
        counts = CHINESE.counts(rng.sample(CHINESE.kinds * 4, 14))
        nearest = min(search.numbers_of[target], key=search.lacks(counts).__getitem__)
        reading = rng.choice(list(search.readings(nearest, counts)))
        hand = _lay_out(reading, target.declares == "any", rng)
        win = Win(rng.choice(hand.held), "wall" if rng.random() < SELF_DRAWN else "discard")
        if hand.size == 14 and rules.winner.score(hand, win, place):
            found.setdefault((hand.held, frozenset(hand.melds)), (hand, win, place))
    return list(found.values())


def _lay_out(reading, may_declare, rng):
    every = [tile for group in reading for tile in group.tiles]
    held, melds = [], []
    for kind, tiles in reading:
        fourth_is_free = kind == "set" and every.count(tiles[0]) == 3
        if kind == "kong" or (may_declare and fourth_is_free and rng.random() < KONG):
            melds.append(Meld(tiles[:1] * 4, claimed=may_declare and rng.random() < CLAIMED))
        elif may_declare and kind in ("set", "pung", "chow") and rng.random() < CLAIMED:
            melds.append(Meld(tiles))
        else:
            held += tiles
    flowers = [tile for tile in in_order(BONUS) if rng.random() < FLOWER]
    return Hand(in_order(held), tuple(melds), tuple(flowers))
