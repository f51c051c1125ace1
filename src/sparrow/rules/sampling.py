"""Filling a shape with tiles at random, which is how each game makes its example hands."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sparrow.patterns.binding import Binding, Group, bind
from sparrow.patterns.language import parse_shape
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile, in_order
from sparrow.tiles.tileset import TileSet

_MOST_DRAWS = 3000


class Example(NamedTuple):
    groups: tuple[tuple[Tile, ...], ...]  # every tile, declared or not, in the shape's order
    hand: Hand
    request: dict[str, object]  # a `score` request that wins as the hand


# How far an example is from ideal, worst fault first.
Faults = tuple[int, ...]


def random_groups(
    shape: str, tiles: TileSet, mixed_suits: bool, rng: Random
) -> Iterator[tuple[Binding, list[Group]]]:
    """Ways to fill the shape at random, within the copies that the game has."""
    bindings = [each for branch in parse_shape(shape) for each in bind(branch, tiles, mixed_suits)]
    for _ in range(_MOST_DRAWS if bindings else 0):
        binding = rng.choice(bindings)
        if groups := _fill(binding, tiles, rng):
            yield binding, groups


def _fill(binding: Binding, tiles: TileSet, rng: Random) -> list[Group] | None:
    left = Counter(tiles.copies)
    chosen: list[list[Group]] = [[] for _ in binding.picks]
    # The parts with the least choice go first, so that the others leave their tiles alone.
    for at, pick in sorted(enumerate(binding.picks), key=lambda each: len(each[1].choices)):
        for _ in range(pick.times):
            fitting = [
                group
                for group in pick.choices
                if all(left[tile] >= group.tiles.count(tile) for tile in group.tiles)
                and not (pick.different and group in chosen[at])
            ]
            fresh = [g for g in fitting if all(left[t] == tiles.copies[t] for t in g.tiles)]
            if not fitting:
                return None
            group = rng.choice(fresh if fresh and rng.random() < 0.8 else fitting)
            left.subtract(group.tiles)
            chosen[at].append(group)
        chosen[at].sort(key=pick.choices.index)
    return [group for groups in chosen for group in groups]


def hand_of(groups: list[Group], claimed: bool) -> Hand:
    """Only kongs are declared, since they have to be."""
    held = in_order(tile for group in groups if group.kind != "kong" for tile in group.tiles)
    return Hand(held, tuple(Meld(g.tiles, claimed) for g in groups if g.kind == "kong"))


def shared_tiles(groups: list[Group]) -> int:
    """How often a tile is in more than one group, which makes a picture harder to read."""
    kinds = [tile for group in groups for tile in set(group.tiles)]
    return len(kinds) - len(set(kinds))
