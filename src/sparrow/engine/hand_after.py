"""What an option would leave in a player's hand, before any tile that it draws or receives."""

from collections import Counter

from sparrow.engine.actions import Action
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import JOKER, Tile, in_order


def hand_after(hand: Hand, option: Action, offered: Tile | None) -> Hand:
    """The option must be a sound one for this hand. A claim is taken to succeed."""
    kind, tiles = option
    held, melds = Counter(hand.held), list(hand.melds)
    held.subtract(tiles)
    if offered and kind != "pass":
        held[offered] += 1
        melds += [Meld.of(tiles)] if tiles else []
    elif kind == "concealed-kong":
        melds.append(Meld.of(tiles, claimed=False))
    elif kind in ("added-kong", "swap"):
        place = next(n for n, meld in enumerate(melds) if meld.tiles[:2] == tiles[:1] * 2)
        old = melds[place]
        if kind == "swap":
            held[JOKER] += 1
            melds[place] = old._replace(jokers=old.jokers - 1)
        else:
            held.update(old.faces)  # the option names them, but they were not in the hand
            melds[place] = Meld.of(tiles)
    return Hand(in_order(held.elements()), tuple(melds), hand.flowers)
