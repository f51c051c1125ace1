"""Stacked walls: say who holds what and what comes next, and the rest is filled in.

    shuffle = stack(rules, E="123456789p EEE 5s 9s", S="55s", draws="1m 2m", supplements="Rd")

Hands are named by wind and padded with odd tiles. The dice make seat 0 the dealer.
"""

import random
from collections import Counter

from sparrow.engine.state import Shuffle
from sparrow.tiles.kinds import BONUS, JOKER, WINDS, in_order
from sparrow.tiles.notation import read_hand

SEAT_0_DEALS = (2, 3)
_QUIET_DRAWS = 16


def tiles_of(rules, text):
    """The tiles of the text, word by word in the order written."""
    hands = (read_hand(word, rules.tiles) for word in text.split())
    return [tile for hand in hands for tile in (*in_order(hand.held), *hand.flowers)]


def stack(
    rules, *, draws="", supplements="", last="", dora="", goulash=False, dice=SEAT_0_DEALS, **hands
):
    """A wall for one deal.

    `draws` and `supplements` come first from their ends of the wall, in the order written. `last`
    are the final draws of a deal that uses every named supplement and makes no other kong.
    Flowers and jokers that are not named lie well down the wall.
    """
    assert set(hands) <= set(WINDS), f"Hands are named E, S, W and N, not {list(hands)}."
    dealt = [tiles_of(rules, hands.get(wind, "")) for wind in WINDS]
    front, back, final, turned = (tiles_of(rules, t) for t in (draws, supplements, last, dora))
    named = Counter(tile for part in (*dealt, front, back, final, turned) for tile in part)
    wall = Counter(rules.wall_tiles(goulash))
    assert not named - wall, f"The game has too few of {list(named - wall)}."

    left = in_order((wall - named).elements())
    wild = [tile for tile in left if tile in BONUS or tile == JOKER]
    spare = [tile for tile in left if tile not in wild]
    random.Random(0).shuffle(spare)

    def pad(tiles, size):
        assert len(tiles) <= size, f"{tiles} is more than {size} tiles."
        while len(tiles) < size:
            tile = min(spare, key=lambda tile: (tiles.count(tile), tile in named))
            spare.remove(tile)
            tiles.append(tile)

    monster = rules.game == "monster"
    for wind, hand in zip(WINDS, dealt, strict=True):
        pad(hand, rules.hand_size + (wind == "E" and not monster))
    pad(turned, int(monster))
    replacements = [spare.pop() for tile in wild if tile in BONUS]
    middle = [*spare[:_QUIET_DRAWS], *wild, *spare[_QUIET_DRAWS:]]
    parts = (*dealt, turned, front, middle, final, replacements, back[::-1])
    return Shuffle(tuple(tile for part in parts for tile in part), dice)
