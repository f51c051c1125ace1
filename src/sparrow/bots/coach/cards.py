"""Drawing a card: a finished hand, with each of its tiles marked as held, on offer or needed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sparrow.bots.coach.facts import Slot
from sparrow.tiles.kinds import JOKER, Tile, in_order


class Picture(NamedTuple):
    groups: tuple[tuple[Slot, ...], ...]
    needed: dict[Tile, int]  # how many of each are unseen
    distance: int


def picture(
    layout: Iterable[tuple[Tile, ...]], held: Iterable[Tile], unseen: Mapping[Tile, int]
) -> Picture:
    """Held jokers stand in for the scarcest tiles, and unseen ones for any that have run out."""
    layout, left = list(layout), Counter(held)
    gaps = Counter(tile for group in layout for tile in group) - left
    covered: Counter[Tile] = Counter()
    for _ in range(min(left[JOKER], gaps.total())):
        scarcest = min(gaps, key=lambda tile: unseen[tile] - gaps[tile])
        covered[scarcest] += 1
        gaps -= Counter([scarcest])
    run_out = gaps - Counter(unseen)
    if run_out.total() > unseen.get(JOKER, 0):  # the hand is dead, so show what it lacks
        run_out.clear()

    def slot(tile: Tile) -> Slot:
        for supply, found in (
            (left, Slot(tile, tile)),
            (covered, Slot(tile, JOKER)),
            (run_out, Slot(JOKER, None)),
        ):
            if supply[tile]:
                supply[tile] -= 1
                return found
        return Slot(tile, None)

    groups = tuple(tuple(map(slot, group)) for group in layout)
    needed = in_order(each.tile for group in groups for each in group if not each.held_as)
    return Picture(groups, {tile: unseen[tile] for tile in needed}, len(needed))


def with_offer(groups: tuple[tuple[Slot, ...], ...], tile: Tile) -> tuple[tuple[Slot, ...], ...]:
    """The groups, with the first slot that holds this tile marked as the one on offer."""
    row = next(at for at, group in enumerate(groups) if Slot(tile, tile) in group)
    group = list(groups[row])
    group[group.index(Slot(tile, tile))] = Slot(tile, tile, offered=True)
    return (*groups[:row], tuple(group), *groups[row + 1 :])
