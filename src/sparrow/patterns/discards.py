"""Which discards keep a hand nearest to winning."""

from collections.abc import Sequence
from typing import NamedTuple

from sparrow.patterns.search import Search
from sparrow.tiles.kinds import JOKER, Tile


class Discard(NamedTuple):
    tile: Tile
    distance: int  # of the hand that is left
    useful: int  # how many unseen tiles would shorten it
    wanted: int  # the full fields of their kinds


def best_discards(search: Search, held: Sequence[Tile], unseen: int) -> list[Discard]:
    """The discards that leave the hand nearest, those with the most useful tiles first.

    `unseen` is in packed counts. A joker is given up only when nothing else is held.
    """
    tiles = search.tiles
    counts = tiles.counts(held)
    distance, numbers = search.nearest(counts)
    kinds = [tile for tile in dict.fromkeys(held) if tile != JOKER]
    kept: dict[Tile, int] = {}
    for number in numbers:
        for tile, wanted in search.keeping(number, counts, kinds):
            kept[tile] = kept.get(tile, 0) | wanted
    if kept:
        left = [(tile, distance, kept[tile]) for tile in kinds if tile in kept]
    else:
        # The nearest hands use every tile held, or there is no way to win.
        left = [(tile, *search.prospects(counts - tiles.unit[tile])) for tile in kinds or [JOKER]]
    tally = tiles.tally(unseen)
    found = [Discard(tile, n, (wanted & tally).bit_count(), wanted) for tile, n, wanted in left]
    found.sort(key=lambda discard: (discard.distance, -discard.useful))
    return [discard for discard in found if discard.distance == found[0].distance]
