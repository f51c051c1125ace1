"""Which discards keep a hand nearest to winning."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from sparrow.patterns.search import Search
from sparrow.tiles.kinds import JOKER, Tile


class Discard(NamedTuple):
    tile: Tile
    distance: int  # of the hand that is left
    useful: int  # how many unseen tiles would shorten it
    wanted: int  # the full fields of their kinds


_USEFUL = attrgetter("useful")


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
        left = [(tile, kept[tile]) for tile in kinds if tile in kept]
    else:
        # The nearest hands use every tile held, or there is no way to win.
        after = {tile: search.prospects(counts - tiles.unit[tile]) for tile in kinds or [JOKER]}
        distance = min(after.values())[0]
        left = [(tile, wanted) for tile, (n, wanted) in after.items() if n == distance]
    tally = tiles.tally(unseen)
    found = [Discard(t, distance, (wanted & tally).bit_count(), wanted) for t, wanted in left]
    return sorted(found, key=_USEFUL, reverse=True)
