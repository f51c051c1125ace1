"""Building a wall from the tiles that matter, with odd tiles for the rest."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random

from sparrow.engine.state import SEATS
from sparrow.rules.base import Rules
from sparrow.tiles.kinds import BONUS, JOKER, Tile


class Stock:
    """The tiles that have no place yet, shuffled, with flowers, seasons and jokers apart."""

    def __init__(
        self, rules: Rules, placed: Iterable[Tile], rng: Random, goulash: bool = False
    ) -> None:
        left = list((Counter(rules.wall_tiles(goulash)) - Counter(placed)).elements())
        rng.shuffle(left)
        self.tiles = [tile for tile in left if tile not in BONUS and tile != JOKER]
        self.flowers = [tile for tile in left if tile in BONUS]
        self.jokers = [tile for tile in left if tile == JOKER]

    def odd(self, count: int, avoid: Collection[Tile] = ()) -> list[Tile]:
        """So many tiles: as far as can be, none of those to avoid and no two alike."""
        taken: list[Tile] = []
        for _ in range(count):
            tile = min(self.tiles, key=lambda tile: (tile in avoid, taken.count(tile)))
            self.tiles.remove(tile)
            taken.append(tile)
        return taken


def dealt_size(rules: Rules, seat: int, dealer: int) -> int:
    """Where there is no dora, the dealer's first tile comes with the deal."""
    return rules.hand_size + (seat == dealer and not rules.has_dora)


def in_dealing_order(hands: Mapping[int, Sequence[Tile]], dealer: int) -> list[Tile]:
    return [tile for offset in SEATS for tile in hands[(dealer + offset) % 4]]
