"""Reading a hand that has all its tiles and no jokers. That needs no distances, and so none of a
search's tables: each block's tiles either are what an alternative asks for, or are not."""

from collections.abc import Iterator, Sequence
from itertools import product

from sparrow.patterns.binding import Group
from sparrow.patterns.compiler import Alternative
from sparrow.patterns.family import Piece, Spec, divisions, members_of, remaining, size_of
from sparrow.patterns.knits import tallies_of
from sparrow.patterns.memo import Memo
from sparrow.tiles.hand import Meld
from sparrow.tiles.tileset import Block, TileSet

Reading = tuple[Group, ...]


class Reader:
    """Sets of alternatives are integers here, with a bit for each."""

    def __init__(self, tiles: TileSet, alternatives: Sequence[Alternative]) -> None:
        self._tiles = tiles
        self._alternatives = alternatives
        self._blocks = [_BlockReader(tiles, n, alternatives) for n in range(len(tiles.blocks))]

    def read(
        self, counts: int, melds: tuple[Meld, ...], among: int
    ) -> Iterator[tuple[int, list[Reading]]]:
        """Each of these alternatives that the hand is, with its readings as a search gives them."""
        tiles, whole = self._tiles, counts
        for meld in melds:
            whole += tiles.counts(meld.tiles[:3])
        for tile in [meld.tiles[0] for meld in melds if meld.jokers and meld.kind == "kong"]:
            if tiles.count(whole, tile) >= tiles.copies[tile]:
                return  # its joker would be a fifth copy
        for block in self._blocks:
            among &= block.candidates(whole)
        if not among:
            return
        declared = declared_by_block(tiles, melds)
        while among:
            number = (among & -among).bit_length() - 1
            among &= among - 1
            knits, rest = self._alternatives[number].knits, counts
            knitted: list[Group] = []
            if knits:
                if knits.lack(tallies_of(counts)):
                    continue
                knitted, rest = knits.groups(tallies_of(counts)), counts & ~knits.fields
            by_block = [
                block.divided[block.spec_of[number], pieces, rest >> block.shift & block.mask]
                for block, pieces in zip(self._blocks, declared, strict=True)
            ]
            if all(by_block):
                yield number, [sum(chosen, tuple(knitted)) for chosen in product(*by_block)]


class _BlockReader:
    def __init__(self, tiles: TileSet, place: int, alternatives: Sequence[Alternative]) -> None:
        block: Block = tiles.blocks[place]
        self._kinds, self.shift, self.mask = block
        self._width = tiles.width
        self._copies = tuple(tiles.copies[tile] for tile in block.kinds)
        numbers: dict[Spec, int] = {}
        self.spec_of = [numbers.setdefault(a.specs[place], len(numbers)) for a in alternatives]
        self._specs = list(numbers)
        self._askers = [0] * len(numbers)
        self._knitted = 0
        for number, each in enumerate(alternatives):
            self._askers[self.spec_of[number]] |= 1 << number
            if each.knits and place in each.knits.suits:
                self._knitted |= 1 << number
        self._by_size = Memo(self._of_size, 32)
        self._remaining = Memo(self._remains, 4000)
        self._groups = Memo(self._group, 1000)
        self.divided = Memo(self._divided, 8000)

    def candidates(self, whole: int) -> int:
        """The alternatives that these tiles might be, with declared sets among them as threes."""
        here = whole >> self.shift & self.mask
        size = here % ((1 << self._width) - 1)  # the sum of its fields, as in casting out nines
        return self._by_size[size].get(here, 0) | self._knitted

    def _of_size(self, size: int) -> dict[int, int]:
        found: dict[int, int] = {}
        shared: dict[int, int] = {}  # the same few sets serve thousands of members
        for spec, askers in zip(self._specs, self._askers, strict=True):
            plain = _kongs_as_threes(spec)
            if size_of(plain) % ((1 << self._width) - 1) == size:
                for member in members_of(plain, self._copies, self._width):
                    both = found.get(member, 0) | askers
                    found[member] = shared.setdefault(both, both)
        return found

    def _divided(self, key: tuple[int, tuple[Piece, ...], int]) -> tuple[Reading, ...]:
        spec, declared, held = key
        ways = divisions(self._remaining[spec, declared], held, self._width)
        return tuple([tuple(map(self._groups.__getitem__, pieces)) for pieces in ways])

    def _remains(self, key: tuple[int, tuple[Piece, ...]]) -> tuple[Spec, ...]:
        return remaining(self._specs[key[0]], key[1])

    def _group(self, piece: Piece) -> Group:
        return Group(piece.kind, tuple([self._kinds[rank] for rank in piece.ranks]))


def declared_by_block(tiles: TileSet, melds: tuple[Meld, ...]) -> list[tuple[Piece, ...]]:
    """Each block's declared sets and chows, in order."""
    declared: list[tuple[Piece, ...]] = [()] * len(tiles.blocks)
    for meld in melds:
        block, piece = _PIECES[tiles, meld]
        declared[block] = tuple(sorted((*declared[block], piece)))
    return declared


def _piece_of(key: tuple[TileSet, Meld]) -> tuple[int, Piece]:
    tiles, meld = key
    ranks = tuple([tiles.place[tile][1] for tile in meld.tiles])
    return tiles.place[meld.tiles[0]][0], Piece(meld.kind, ranks)


_PIECES = Memo(_piece_of, 2000)


def _kongs_as_threes(spec: Spec) -> Spec:
    return tuple(
        part._replace(pieces=tuple(Piece("pung", piece.ranks[:3]) for piece in part.pieces))
        if part.pieces[0].kind == "kong"
        else part
        for part in spec
    )
