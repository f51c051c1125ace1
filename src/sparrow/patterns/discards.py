"""Which discards keep a hand nearest to winning."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from sparrow.patterns.search import Search
from sparrow.tiles.kinds import JOKER, Tile


class Discard(NamedTuple):
    tile: Tile
    distance: int  # of the hand that is left
    useful: int  # how many unseen tiles would shorten it
    wanted: int  # the kind mask of those tiles


_USEFUL = attrgetter("useful")


def best_discard(search: Search, held: Sequence[Tile], unseen: Callable[[], int]) -> Tile:
    """The first of `best_discards`, without working out those that cannot be it.

    A discard can only narrow what an alternative wants, so what is wanted now bounds its worth.
    `unseen` is called only if there is a choice to make.
    """
    tiles = search.tiles
    counts = tiles.counts(held)
    nearest, needed_by_all, used_by_any = [], -1, 0
    for number in search.nearest(counts)[1]:
        wanted, needed, in_use = search.uses(number, counts)
        nearest.append((number, wanted, needed, in_use))
        needed_by_all &= needed
        used_by_any |= in_use
    field, spare = tiles.field, []
    for tile in held:
        if tile != JOKER and not field[tile] & needed_by_all and tile not in spare:
            spare.append(tile)
            if not field[tile] & used_by_any:
                break  # it costs nothing, so no later tile can do better
    if len(spare) < 2:
        return spare[0] if spare else best_discards(search, held, unseen())[0].tile

    tally, bounds = tiles.tally(unseen()), []
    for place, tile in enumerate(spare):
        here, at_most = field[tile], 0
        for _, wanted, needed, _ in nearest:
            if not here & needed:
                at_most |= wanted
        bounds.append(((at_most & tally).bit_count(), -place))
    bounds.sort(reverse=True)
    best = (-1, 0)  # like a bound: the useful tiles, then minus the place, so the earlier wins ties
    for bound in bounds:
        if bound < best:
            break
        tile = spare[-bound[1]]
        here, left, kept = field[tile], counts - tiles.unit[tile], 0
        for _, wanted, _, in_use in nearest:
            if not here & in_use:
                kept |= wanted
        for number, wanted, needed, _ in nearest:
            if not here & needed and wanted & ~kept:
                kept |= search.wanted(number, left)
        if (found := ((kept & tally).bit_count(), bound[1])) > best:
            best = found
    return spare[-best[1]]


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
