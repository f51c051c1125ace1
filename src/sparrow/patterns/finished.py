"""Reading a hand that has all its tiles and no jokers. That needs no distances, and so none of a
search's tables: each block's tiles either are what an alternative asks for, or are not."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

from sparrow.patterns.binding import Group, group_in
from sparrow.patterns.bits import each_bit
from sparrow.patterns.compiler import Alternative
from sparrow.patterns.distances import Layout
from sparrow.patterns.family import family_of
from sparrow.patterns.memo import Memo
from sparrow.patterns.specs import (
    Piece,
    Spec,
    Steps,
    divide,
    kongs_as_threes,
    remaining,
    size_of,
    steps_of,
)
from sparrow.tiles.hand import Meld
from sparrow.tiles.tileset import Block, TileSet

Reading = tuple[Group, ...]


class Reader:
    """Sets of alternatives are integers here, with a bit for each."""

    def __init__(
        self, tiles: TileSet, alternatives: Sequence[Alternative], layouts: Mapping[Block, Layout]
    ) -> None:
        self._tiles = tiles
        self._alternatives = alternatives
        specs = {layout: _SpecReader(layout) for layout in set(layouts.values())}
        self._blocks = [
            _BlockReader(block, place, specs[layouts[block]], alternatives)
            for place, block in enumerate(tiles.blocks)
        ]

    def read(
        self, counts: int, melds: tuple[Meld, ...], among: int
    ) -> Iterator[tuple[int, list[Reading]]]:
        """Each of these alternatives that the hand is, with its readings as a search gives them."""
        tiles, whole = self._tiles, counts
        for meld in melds:
            whole += _PIECES[tiles, meld][2]
        for meld in melds:
            if meld.jokers and meld.kind == "kong":
                tile = meld.tiles[0]
                if tiles.count(whole, tile) >= tiles.copies[tile]:
                    return  # its joker would be a fifth copy
        for block in reversed(self._blocks):  # the honours turn most hands away
            among &= block.candidates(whole)
            if not among:
                return
        declared = declared_by_block(tiles, melds)
        asked = [
            (block, pieces)
            for block, pieces in zip(self._blocks, declared, strict=True)
            if whole & block.fields
        ]
        for number in each_bit(among):
            readings: list[Reading] = [()]
            rest = counts
            if knits := self._alternatives[number].knits:
                if not (groups := knits.made_of(counts)):
                    continue
                readings, rest = [tuple(groups)], counts & ~knits.fields
            for block, pieces in asked:
                readings = block.extend(readings, number, pieces, rest)
            if readings:
                yield number, readings


class _SpecReader:
    """Which of a layout's specs some tiles are, and how. The suits share one."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._nines = (1 << layout.width) - 1
        self._by_size = Memo(self._of_size, 32)
        self._remaining = Memo(self._remains, 8000)
        self.divided = Memo(self._divided, 16_000)

    def specs(self, held: int) -> int:
        """A bit for each spec that these tiles are, with kongs as threes."""
        size = held % self._nines  # the sum of its fields, as in casting out nines
        return self._by_size[size].get(held, 0)

    def _of_size(self, size: int) -> dict[int, int]:
        layout = self.layout
        found: dict[int, int] = {}
        for number, plain in enumerate(self._plain):
            if size_of(plain) % self._nines == size:
                family = family_of(plain, layout.copies, layout.width)
                for member in family.members() if family else ():
                    found[member] = found.get(member, 0) | 1 << number
        return found

    @cached_property
    def _plain(self) -> list[Spec]:
        return [kongs_as_threes(spec) for spec in self.layout.specs]

    def _divided(self, key: tuple[int, tuple[Piece, ...], int]) -> tuple[tuple[Piece, ...], ...]:
        spec, declared, held = key
        return divide(self._remaining[spec, declared], held, self.layout.width)

    def _remains(self, key: tuple[int, tuple[Piece, ...]]) -> Steps:
        return steps_of(remaining(self.layout.specs[key[0]], key[1]), self.layout.width)


class _BlockReader:
    def __init__(
        self, block: Block, place: int, specs: _SpecReader, alternatives: Sequence[Alternative]
    ) -> None:
        self._shift, self._mask = block.shift, block.mask
        self.fields = block.mask << block.shift
        self._specs = specs
        self._spec_of = specs.layout.spec_of[block]
        self._knitted = sum(
            1 << number
            for number, each in enumerate(alternatives)
            if each.knits and place in each.knits.suits
        )
        self._asking = [0] * len(specs.layout.specs)
        for number, spec in enumerate(self._spec_of):
            self._asking[spec] |= 1 << number
        self._askers = Memo(self._find_askers, 4000)
        self._groups = Memo(partial(group_in, block), 1000)

    def candidates(self, whole: int) -> int:
        """The alternatives that these tiles might be, with declared sets among them as threes."""
        return self._askers[self._specs.specs(whole >> self._shift & self._mask)]

    def extend(
        self, readings: list[Reading], number: int, declared: tuple[Piece, ...], counts: int
    ) -> list[Reading]:
        """Each reading, with each way in which the tiles held here suit an alternative."""
        ways = self._specs.divided[
            self._spec_of[number], declared, counts >> self._shift & self._mask
        ]
        group = self._groups.__getitem__
        return [(*reading, *map(group, pieces)) for reading in readings for pieces in ways]

    def _find_askers(self, specs: int) -> int:
        askers = self._knitted
        for number in each_bit(specs):
            askers |= self._asking[number]
        return askers


def declared_by_block(tiles: TileSet, melds: tuple[Meld, ...]) -> list[tuple[Piece, ...]]:
    """Each block's declared sets and chows, in order."""
    declared: list[tuple[Piece, ...]] = [()] * len(tiles.blocks)
    for meld in melds:
        block, piece, _ = _PIECES[tiles, meld]
        declared[block] = tuple(sorted((*declared[block], piece))) if declared[block] else (piece,)
    return declared


def _piece_of(key: tuple[TileSet, Meld]) -> tuple[int, Piece, int]:
    """A meld's block, its piece, and its counts with a kong as three."""
    tiles, meld = key
    ranks = tuple([tiles.place[tile][1] for tile in meld.tiles])
    return tiles.place[meld.tiles[0]][0], Piece(meld.kind, ranks), tiles.counts(meld.tiles[:3])


_PIECES = Memo(_piece_of, 2000)
