"""Dealing unseen tiles into hands, some of which are known to be ready, or known not to be."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from sparrow.errors import SparrowError
from sparrow.patterns.search import Search
from sparrow.tiles.kinds import Tile

_SHUFFLES = 400
_SWAPS = 60  # after each shuffle
_AIMLESS = 0.1  # the share of swaps made at random, which get a hand out of a dead end


class Hidden(NamedTuple):
    size: int
    search: Search
    ready: bool | None  # None if it may be either

    def misfit(self, counts: int) -> int:
        """How far these tiles are from what is known of the hand; 0 if they agree with it."""
        if self.ready is None:
            return 0
        distance = self.search.distance(counts)
        ready = distance == 1 and bool(self.search.waits(counts))
        return 0 if ready == self.ready else max(1, distance - 1)


def deal_hidden(
    tiles: Sequence[Tile], hands: Sequence[Hidden], rng: random.Random
) -> list[list[Tile]]:
    """A pile for each hand, and a last one of the tiles left over.

    A ready hand is far too rare to wait for, so one is made from a random hand by swapping tiles.
    """
    for _ in range(_SHUFFLES):
        rest = rng.sample(tiles, len(tiles))
        piles = [*([rest.pop() for _ in range(hand.size)] for hand in hands), rest]
        for _ in range(_SWAPS):
            wrong = [n for n, h in enumerate(hands) if h.misfit(h.search.tiles.counts(piles[n]))]
            if not wrong:
                return piles
            _swap(piles, rng.choice(wrong), hands, rng)
    raise SparrowError("No hands were found that fit this view. Try another seed.")


def _swap(piles: list[list[Tile]], own: int, hands: Sequence[Hidden], rng: random.Random) -> None:
    """Change a tile of one hand for one from another pile, to fit it better if possible."""
    hand, held = hands[own], piles[own]
    tiles = hand.search.tiles
    counts = tiles.counts(held)
    places = [(n, i) for n, pile in enumerate(piles) if n != own for i in range(len(pile))]
    aimed = hand.ready and rng.random() > _AIMLESS
    if aimed:
        wanted = tiles.kinds_in(hand.search.prospects(counts).wanted)
        helpful = [(n, i) for n, i in places if piles[n][i] in wanted]
        spare = [(n, i) for n, i in helpful if n == len(hands) or not hands[n].ready]
        places = spare or helpful or places
    pile, place = rng.choice(places)
    counts += tiles.unit[piles[pile][place]]
    rng.shuffle(held)
    out = 0
    if aimed:
        out = min(range(len(held)), key=lambda i: hand.misfit(counts - tiles.unit[held[i]]))
    held[out], piles[pile][place] = piles[pile][place], held[out]
