"""A player's tiles, and how they are written."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sparrow.tiles.kinds import JOKER, MONSTER_TILES, Tile, in_order
from sparrow.tiles.pictures import picture

_CLAIMED = attrgetter("claimed")


class Meld(NamedTuple):
    """A declared set or chow. `tiles` are what it stands for, whatever jokers it holds.

    >>> import sparrow
    >>> hand = sparrow.read_hand("[777s] 123s 555s GdGdGd E 1f")
    >>> hand.melds[0].kind, hand.melds[0].tiles
    ('pung', ('7s', '7s', '7s'))
    """

    tiles: tuple[Tile, ...]
    claimed: bool = True
    jokers: int = 0

    @classmethod
    def of(cls, faces: tuple[Tile, ...], claimed: bool = True) -> "Meld":
        """The meld that shows these faces, given in order."""
        jokers = faces.count(JOKER)
        return cls((faces[0],) * len(faces) if jokers else faces, claimed, jokers)

    @property
    def kind(self) -> str:
        """Which of "chow", "pung" and "kong" it is."""
        if len(self.tiles) == 4:
            return "kong"
        return "pung" if self.tiles[0] == self.tiles[1] else "chow"

    @property
    def faces(self) -> tuple[Tile, ...]:
        """The tiles as they lie on the table."""
        return self.tiles[: -self.jokers] + (JOKER,) * self.jokers if self.jokers else self.tiles

    def __str__(self) -> str:
        text = write_tiles(self.faces)
        return f"[{text}]" if self.claimed else f"({text})"

    def __repr__(self) -> str:
        return f"<Meld {self}>"

    def _repr_html_(self) -> str:
        return picture([self.faces])


class Hand(NamedTuple):
    """A player's tiles: those held, the declared sets, and any flowers and seasons.

    >>> import sparrow
    >>> hand = sparrow.read_hand("[777s] 123s 555s GdGdGd E 1f")
    >>> len(hand.held), hand.flowers, "E" in hand
    (10, ('1f',), True)
    """

    held: tuple[Tile, ...]
    melds: tuple[Meld, ...] = ()
    flowers: tuple[Tile, ...] = ()

    @property
    def size(self) -> int:
        """The number of tiles, with a kong as three and without flowers."""
        return len(self.held) + 3 * len(self.melds)

    @property
    def concealed(self) -> bool:
        """Whether no set or chow was made with a claimed tile."""
        return not any(map(_CLAIMED, self.melds))

    def __contains__(self, tile: object) -> bool:
        return tile in self.held  # a tuple's own answer would always be no

    def __str__(self) -> str:
        parts = [*map(str, self.melds), write_tiles(self.held), write_tiles(self.flowers)]
        return " ".join(filter(None, parts))

    def __repr__(self) -> str:
        return f"<Hand {self}>"

    def _repr_html_(self) -> str:
        return picture([*(meld.faces for meld in self.melds), self.held, self.flowers])


def write_tiles(tiles: Iterable[Tile]) -> str:
    """The tiles in order, in the notation: `123s ESRdRd J`, or `vampire*3 moon`."""
    words = []
    for key, run in groupby(in_order(tiles), _written_with):
        alike = list(run)
        if key in MONSTER_TILES:
            words.append(key if len(alike) == 1 else f"{key}*{len(alike)}")
        elif alike[0][0].isdigit():
            words.append("".join(tile[0] for tile in alike) + key)
        else:
            words.append("".join(alike))
    return " ".join(words)


def _written_with(tile: Tile) -> str:
    if tile[0].isdigit():
        return tile[1]
    return tile if tile == JOKER or tile in MONSTER_TILES else "honours"
