"""The tiles of one game, and a packed form of a hand that makes counting quick.

*Counts* are one integer with a field for each kind, holding how many of it there are. Jokers have
the field above the last kind. A *tally* has the same fields, each with one bit set for each copy,
so that `(a & b).bit_count()` is the number of tiles that two hands share. A *kind mask* is a set of
kinds in the same layout: a kind's field is all ones if it is in the set, so `counts & mask` keeps
just those kinds.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sparrow.tiles import kinds
from sparrow.tiles.kinds import JOKER, Tile


class Block(NamedTuple):
    """A suit, or the honours. No set or chow spans two blocks."""

    kinds: tuple[Tile, ...]
    shift: int
    mask: int


class TileSet:
    def __init__(
        self,
        suits: Sequence[tuple[Tile, ...]],
        honours: tuple[Tile, ...],
        copies: Mapping[Tile, int],
        classes: Mapping[str, tuple[Tile, ...]],
    ) -> None:
        self.suits = tuple(suits)
        self.kinds = (*(tile for suit in suits for tile in suit), *honours)
        self.copies = dict(copies)
        self.classes = {**classes, "any": self.kinds}
        self.numbered = self.kinds[0][0].isdigit()

        self.width = width = max(4, *copies.values())
        self.unit = {tile: 1 << width * i for i, tile in enumerate((*self.kinds, JOKER))}
        self.field = {tile: self.unit[tile] * ((1 << width) - 1) for tile in self.kinds}
        self.joker_shift = width * len(self.kinds)
        self.blocks = tuple(
            Block(block, width * self.kinds.index(block[0]), (1 << width * len(block)) - 1)
            for block in (*suits, honours)
        )
        self.place = {
            tile: (number, rank)
            for number, block in enumerate(self.blocks)
            for rank, tile in enumerate(block.kinds)
        }
        ones = sum(self.unit[tile] for tile in self.kinds)
        self._tops = ones << width - 1
        self._steps = [(self._tops - ones * n, width - n) for n in range(1, width + 1)]

    def counts(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.unit.__getitem__, tiles))

    def copies_in(self, block: Block) -> tuple[int, ...]:
        return tuple(self.copies[tile] for tile in block.kinds)

    def count(self, counts: int, tile: Tile) -> int:
        return (counts & self.field[tile]) // self.unit[tile]

    def tally(self, counts: int) -> int:
        # A field keeps its top bit for as many subtractions as it has copies.
        tops, tally = self._tops, 0
        for rest, drop in self._steps:
            tally |= (counts + rest & tops) >> drop
        return tally

    def kinds_in(self, fields: int) -> tuple[Tile, ...]:
        """The kinds whose field is not empty, in order."""
        return tuple([tile for tile, field in self.field.items() if fields & field])


CHINESE = TileSet(
    suits=tuple(kinds.SUITS.values()),
    honours=kinds.HONOURS,
    copies=dict.fromkeys((*kinds.SUITED, *kinds.HONOURS), 4),
    classes={
        **{name: kinds.SUITS[letter] for letter, name in kinds.SUIT_NAMES.items()},
        "suits": kinds.SUITED,
        "winds": kinds.WINDS,
        "dragons": kinds.DRAGONS,
        "honours": kinds.HONOURS,
        "terminals": kinds.TERMINALS,
        "simples": tuple(tile for tile in kinds.SUITED if tile not in kinds.TERMINALS),
        "green-bamboos": ("2s", "3s", "4s", "6s", "8s"),
        "red-bamboos": ("1s", "5s", "7s", "9s"),
    },
)


def monster_tiles(copies: Mapping[Tile, int]) -> TileSet:
    """Monster Mahjong's tiles. The five colours are its suits, and the reds its honours."""
    colours = kinds.MONSTER_COLOURS
    return TileSet(
        suits=tuple(colours.values()),
        honours=kinds.MONSTER_REDS,
        copies=copies,
        classes={
            **colours,
            "red": kinds.MONSTER_REDS,
            "monsters": tuple(monster for monster, _ in colours.values()),
            "weapons": tuple(weapon for _, weapon in colours.values()),
        },
    )
