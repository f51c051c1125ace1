"""How far a hand is from each winning hand, which tiles would help, and how it divides.

Hands are given as the tile set's packed counts, without their declared sets. Alternatives are
known by number. A *kind mask* is a set of kinds of tile: `TileSet.kinds_in` lists them.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from sparrow.patterns.binding import group_in
from sparrow.patterns.compiler import Across, Alternative
from sparrow.patterns.distances import RULED_OUT, DistanceTable, Layout
from sparrow.patterns.family import Family, Look
from sparrow.patterns.finished import Reading as Reading
from sparrow.patterns.finished import declared_by_block
from sparrow.patterns.knits import Knits, tallies_of
from sparrow.patterns.memo import Memo
from sparrow.patterns.mixed_chows import MixedChows
from sparrow.patterns.scarce_chows import likeliest_chows
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import Block, TileSet


class Target:
    """A winning hand to search for. `declares` is "any", "concealed-kongs" or "none"."""

    def __init__(
        self, key: str, alternatives: Sequence[Alternative], declares: str = "any"
    ) -> None:
        self.id = key
        self.alternatives = alternatives
        self.declares = declares

    def __repr__(self) -> str:
        return f"Target({self.id!r})"


# A block, the spec that each alternative asks of it, and its table.
_BlockTable = tuple[Block, list[int], DistanceTable]


class OpenAlternatives(NamedTuple):
    """The alternatives that a player's winds and declared sets leave open."""

    closed: bytes  # RULED_OUT in the byte of each alternative that is not open
    targets_of: dict[int, list[Target]]
    numbers_of: dict[Target, list[int]]
    bits: int  # one for each alternative that is open
    specs: dict[Layout, frozenset[int]]  # those that are asked for, whatever the winds


class Progress(NamedTuple):
    """How near a hand is to winning, and what would bring it nearer."""

    distance: int  # how many tiles short it is
    wanted: int  # the kind mask of the tiles that would shorten that


class Uses(NamedTuple):
    """What each kind of tile means to one alternative, as kind masks."""

    wanted: int  # drawing one brings the hand nearer
    needed: int  # discarding one sets it back
    in_use: int  # discarding one may leave fewer kinds wanted


class Search:
    """The winning hands as they stand for one player. An `Index` makes and keeps these."""

    def __init__(
        self,
        tiles: TileSet,
        layouts: Mapping[Block, Layout],
        knitted: Mapping[int, Across],
        melds: tuple[Meld, ...],
        open_: OpenAlternatives,
    ) -> None:
        self.tiles = tiles
        closed, self.targets_of, self.numbers_of, _, specs = open_
        self._closed, self._length = int.from_bytes(closed, "little"), len(closed)
        declared = declared_by_block(tiles, melds)
        self._blocks: list[_BlockTable] = []
        for block, pieces in zip(tiles.blocks, declared, strict=True):
            layout = layouts[block]
            self._blocks.append((block, layout.spec_of[block], layout.table(pieces, specs[layout])))
        self._lookups = [(table.lacks[b], b.shift, b.mask) for b, _, table in self._blocks]
        self._families = Memo(partial(_families, self._blocks), self._length)
        self._family_lookups = Memo(partial(_family_lookups, self._blocks), self._length)
        self.knitted = {n: knits for n, knits in knitted.items() if n in self.targets_of}
        self._latest = (-1, b"")

    def lacks(self, counts: int) -> bytes:
        """For each alternative, the tiles that the hand lacks. Jokers are not counted."""
        latest, found = self._latest  # a bot and the referee ask about one hand in turn
        if counts == latest:
            return found
        packed = self._closed
        for lacks, shift, mask in self._lookups:
            packed += lacks[counts >> shift & mask]
        found = packed.to_bytes(self._length, "little")
        if self.knitted:
            with_knits, tallies = bytearray(found), tallies_of(counts)
            for number, knits in self.knitted.items():
                lack = knits.lack_of(tallies) if isinstance(knits, Knits) else knits.lack(counts)
                with_knits[number] += lack
            found = bytes(with_knits)
        self._latest = counts, found
        return found

    def missing(self, counts: int) -> dict[Target, int]:
        """The fewest tiles that the hand must gain to become each target that is open to it."""
        lacks, jokers = self.lacks(counts), counts >> self.tiles.joker_shift
        least = {t: min(map(lacks.__getitem__, numbers)) for t, numbers in self.numbers_of.items()}
        return {target: max(0, lack - jokers) for target, lack in least.items() if lack < RULED_OUT}

    def at(self, counts: int, distance: int) -> list[int]:
        """The alternatives from which the hand is just so many tiles short."""
        return places(self.lacks(counts), distance + (counts >> self.tiles.joker_shift))

    def distance(self, counts: int) -> int:
        """The fewest tiles that the hand is short; RULED_OUT if there is no way to win."""
        lacks, jokers = self.lacks(counts), counts >> self.tiles.joker_shift
        for lack in range(jokers, RULED_OUT):  # as `nearest`, without the cost of listing them
            if lack in lacks:
                return lack - jokers
        return RULED_OUT

    def nearest(self, counts: int) -> tuple[int, list[int]]:
        """The least distance and the alternatives at it; RULED_OUT if there is no way to win."""
        lacks, jokers = self.lacks(counts), counts >> self.tiles.joker_shift
        for lack in range(jokers, RULED_OUT):
            if lack in lacks:
                return lack - jokers, places(lacks, lack)
        return RULED_OUT, []

    def look(self, number: int, counts: int) -> Progress:
        """How near the hand is to one alternative, and which tiles would bring it nearer."""
        distance, wanted = -(counts >> self.tiles.joker_shift), 0
        for looks, shift, support in self._family_lookups[number]:
            look = looks[counts >> shift & support]
            distance += look.lack
            wanted |= look.wanted << shift
        if knits := self.knitted.get(number):
            return Progress(distance + knits.lack(counts), wanted | knits.wanted(counts))
        return Progress(distance, wanted)

    def uses(self, number: int, counts: int) -> Uses:
        """Which tiles would help one alternative, and which held tiles it relies on."""
        wanted = needed = in_use = 0
        for looks, shift, support in self._family_lookups[number]:
            look = looks[counts >> shift & support]
            wanted |= look.wanted << shift
            needed |= look.needed << shift
            in_use |= look.in_use << shift
        if knits := self.knitted.get(number):
            wanted |= knits.wanted(counts)
            needed |= knits.needed(counts)
            in_use |= knits.fields
        return Uses(wanted, needed, in_use)

    def wanted(self, number: int, counts: int) -> int:
        """The kind mask of the tiles that would bring the hand nearer to one alternative."""
        knits = self.knitted.get(number)
        wanted = knits.wanted(counts) if knits else 0
        for looks, shift, support in self._family_lookups[number]:
            wanted |= looks[counts >> shift & support].wanted << shift
        return wanted

    def keeping(self, number: int, counts: int, kinds: Iterable[Tile]) -> list[tuple[Tile, int]]:
        """The discards among `kinds` that leave the hand as near to one alternative.

        Each comes with the kind mask of the tiles that would then help. `kinds` must be held,
        and must not include the joker.
        """
        wanted, needed, in_use = self.uses(number, counts)
        field, unit = self.tiles.field, self.tiles.unit
        return [
            (tile, self.wanted(number, counts - unit[tile]) if field[tile] & in_use else wanted)
            for tile in kinds
            if not field[tile] & needed
        ]

    def prospects(self, counts: int) -> Progress:
        """How near the hand is to any win, and which tiles would bring it nearer."""
        distance, numbers = self.nearest(counts)
        wanted = 0
        for number in numbers:
            wanted |= self.wanted(number, counts)
        return Progress(distance, wanted)

    def waits(self, counts: int) -> tuple[Tile, ...]:
        """The tiles that would complete a hand that is one tile short."""
        wanted = 0
        for number in self.at(counts, 1):
            wanted |= self.wanted(number, counts)
        return self.tiles.kinds_in(wanted) if wanted else ()

    def readings(self, number: int, counts: int) -> Iterator[Reading]:
        """The nearest finished hands of an alternative, in groups, without the declared sets.

        For a complete hand these are all its readings, with jokers as what they stand for.
        Knits and mixed chows come in one reading only, since nothing is counted in them.
        """
        knits = self.knitted.get(number)
        if isinstance(knits, MixedChows):
            knitted = likeliest_chows(knits, counts)[1]
        else:
            knitted = knits.groups(tallies_of(counts)) if knits else []
        by_block = [
            [
                [group_in(block, piece) for piece in pieces]
                for member in family.nearest(counts >> block.shift & block.mask)
                for pieces in family.divisions(member)
            ]
            for family, block in self.families(number)
        ]
        for chosen in product(*by_block):
            yield (*knitted, *[group for groups in chosen for group in groups])

    def families(self, number: int) -> list[tuple[Family, Block]]:
        """What an open alternative still asks of each block, where it asks anything."""
        return self._families[number]


def _families(blocks: list[_BlockTable], number: int) -> list[tuple[Family, Block]]:
    return [
        (family, block)
        for block, spec_of, table in blocks
        if (family := table.families[spec_of[number]]).size
    ]


def _family_lookups(
    blocks: list[_BlockTable], number: int
) -> list[tuple[Mapping[int, Look], int, int]]:
    """Each family's looks, with the shift and mask that cut its kinds out of a hand's counts."""
    return [(each.look, block.shift, each.support) for each, block in _families(blocks, number)]


def places(lacks: bytes, lack: int) -> list[int]:
    """The numbers of the alternatives that lack just so many tiles."""
    found = []
    place = lacks.find(lack)
    while place >= 0:
        found.append(place)
        place = lacks.find(lack, place + 1)
    return found
