"""How far a hand is from each winning hand, which tiles would help, and how it divides.

Hands are given as the tile set's packed counts, without their declared sets. Alternatives are
known by number.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from sparrow.patterns.binding import Group
from sparrow.patterns.compiler import Alternative
from sparrow.patterns.family import Family
from sparrow.patterns.finished import Reader, declared_by_block
from sparrow.patterns.finished import Reading as Reading
from sparrow.patterns.knits import SUITED_FIELDS, tallies_of
from sparrow.patterns.memo import Memo
from sparrow.patterns.table import RULED_OUT, Layout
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


class Outlook(NamedTuple):
    """All that decides which alternatives are open to a hand."""

    targets: tuple[Target, ...]
    melds: tuple[Meld, ...] = ()
    own_wind: Tile = "E"
    round_wind: Tile = "E"


class _Open(NamedTuple):
    closed: int  # RULED_OUT in the byte of each alternative that is not open
    targets_of: dict[int, list[Target]]
    numbers_of: dict[Target, list[int]]
    bits: int  # one for each alternative that is open


class Index:
    """The alternatives of all a rule set's targets. Targets share those they have in common."""

    def __init__(self, tiles: TileSet, targets: Iterable[Target]) -> None:
        self.tiles = tiles
        numbers: dict[Alternative, int] = {}
        self._numbers = {
            target: [numbers.setdefault(each, len(numbers)) for each in target.alternatives]
            for target in targets
        }
        self.alternatives = list(numbers)
        self.layouts = [
            Layout(
                [alternative.specs[place] for alternative in numbers],
                tuple(tiles.copies[tile] for tile in block.kinds),
                tiles.width,
            )
            for place, block in enumerate(tiles.blocks)
        ]
        self.knitted = {number: each.knits for each, number in numbers.items() if each.knits}
        self._reader = Reader(tiles, self.alternatives)
        self._open = Memo(self._find_open, 512)
        self.searches: Memo[Outlook, Search] = Memo(self._search, 512)

    def finished(self, outlook: Outlook, counts: int) -> dict[Target, list[Reading]]:
        """The targets that a full hand is, each with its readings."""
        open_ = self._open_to(outlook)
        if counts >> self.tiles.joker_shift:
            search = self.searches[outlook]
            complete = [(n, list(search.readings(n, counts))) for n in search.at(counts, 0)]
        else:
            complete = list(self._reader.read(counts, outlook.melds, open_.bits))
        found: dict[Target, list[Reading]] = {}
        for number, readings in complete:
            for target in open_.targets_of[number]:
                found.setdefault(target, []).extend(readings)
        return found

    def _search(self, outlook: Outlook) -> "Search":
        return Search(self, outlook.melds, self._open_to(outlook))

    def _open_to(self, outlook: Outlook) -> _Open:
        targets, melds, own_wind, round_wind = outlook
        allowed: tuple[str, ...] = ("any",)
        if not any(meld.claimed for meld in melds):
            allowed += ("concealed-kongs",) if melds else ("concealed-kongs", "none")
        return self._open[targets, allowed, own_wind, round_wind]

    def _find_open(self, key: tuple[tuple[Target, ...], tuple[str, ...], Tile, Tile]) -> _Open:
        targets, allowed, own_wind, round_wind = key
        targets_of: dict[int, list[Target]] = {}
        numbers_of: dict[Target, list[int]] = {}
        for target in targets:
            for number in self._numbers[target] if target.declares in allowed else ():
                each = self.alternatives[number]
                if each.own_wind in (None, own_wind) and each.round_wind in (None, round_wind):
                    targets_of.setdefault(number, []).append(target)
                    numbers_of.setdefault(target, []).append(number)
        closed = bytes(0 if n in targets_of else RULED_OUT for n in range(len(self.alternatives)))
        bits = sum(1 << number for number in targets_of)
        return _Open(int.from_bytes(closed, "little"), targets_of, numbers_of, bits)


class Search:
    """The index as it stands for one outlook."""

    def __init__(self, index: Index, melds: tuple[Meld, ...], open_: _Open) -> None:
        self.tiles = tiles = index.tiles
        self._closed, self.targets_of, self.numbers_of, _ = open_
        self._length = len(index.alternatives)
        declared = declared_by_block(tiles, melds)
        self._blocks = [
            (block, layout.spec_of, layout.tables[pieces])
            for block, layout, pieces in zip(tiles.blocks, index.layouts, declared, strict=True)
        ]
        self._lookups = [(table.lacks, b.shift, b.mask) for b, _, table in self._blocks]
        self.knitted = {n: knits for n, knits in index.knitted.items() if n in self.targets_of}
        self._families: dict[int, list[tuple[Family, Block]]] = {}

    def lacks(self, counts: int) -> bytes | bytearray:
        """For each alternative, the tiles that the hand lacks. Jokers are not counted."""
        packed = self._closed
        for lacks, shift, mask in self._lookups:
            packed += lacks[counts >> shift & mask]
        found = packed.to_bytes(self._length, "little")
        if not self.knitted:
            return found
        with_knits = bytearray(found)
        tallies = tallies_of(counts)
        for number, knits in self.knitted.items():
            with_knits[number] += knits.lack(tallies)
        return with_knits

    def missing(self, counts: int) -> dict[Target, int]:
        """The fewest tiles that the hand must gain to become each target that is open to it."""
        lacks, jokers = self.lacks(counts), counts >> self.tiles.joker_shift
        least = {t: min(map(lacks.__getitem__, numbers)) for t, numbers in self.numbers_of.items()}
        return {target: max(0, lack - jokers) for target, lack in least.items() if lack < RULED_OUT}

    def at(self, counts: int, distance: int) -> list[int]:
        """The alternatives from which the hand is just so many tiles short."""
        return places(self.lacks(counts), distance + (counts >> self.tiles.joker_shift))

    def nearest(self, counts: int) -> tuple[int, list[int]]:
        """The least distance and the alternatives at it; RULED_OUT if there is no way to win."""
        lacks, jokers = self.lacks(counts), counts >> self.tiles.joker_shift
        for lack in range(jokers, RULED_OUT):
            if lack in lacks:
                return lack - jokers, places(lacks, lack)
        return RULED_OUT, []

    def look(self, number: int, counts: int) -> tuple[int, int]:
        """The distance from one alternative, and the full fields of the kinds that shorten it."""
        distance, wanted = -(counts >> self.tiles.joker_shift), 0
        for family, block in self.families(number):
            lack, helps, _, _ = family.look[counts >> block.shift & family.support]
            distance += lack
            wanted |= helps << block.shift
        if knits := self.knitted.get(number):
            tallies = tallies_of(counts)
            return distance + knits.lack(tallies), wanted | knits.wanted(tallies)
        return distance, wanted

    def keeping(self, number: int, counts: int, kinds: Iterable[Tile]) -> list[tuple[Tile, int]]:
        """Of these held kinds, each that can go without setting back an alternative, with the
        full fields of the kinds that would then shorten it. Jokers are not for asking."""
        wanted = needed = in_use = 0
        for family, block in self.families(number):
            support, shift = family.support, block.shift
            _, helps, spare, idle = family.look[counts >> shift & support]
            wanted |= helps << shift
            needed |= (support ^ spare) << shift
            in_use |= (support ^ idle) << shift
        field, unit = self.tiles.field, self.tiles.unit
        knitted, beside_knits = 0, wanted
        if knits := self.knitted.get(number):
            tallies, knitted = tallies_of(counts), knits.fields
            wanted |= knits.wanted(tallies)
            needed |= SUITED_FIELDS & ~knits.unneeded(tallies)
        found = []
        for tile in kinds:
            here = field[tile]
            if here & needed:
                continue
            if knits and here & knitted:
                found.append((tile, beside_knits | knits.wanted(tallies_of(counts - unit[tile]))))
            elif here & in_use:
                found.append((tile, self.look(number, counts - unit[tile])[1]))
            else:
                found.append((tile, wanted))
        return found

    def prospects(self, counts: int) -> tuple[int, int]:
        """The least distance, and the full fields of the kinds that shorten it."""
        distance, numbers = self.nearest(counts)
        wanted = 0
        for number in numbers:
            wanted |= self.look(number, counts)[1]
        return distance, wanted

    def waits(self, counts: int) -> tuple[Tile, ...]:
        """The tiles that would complete a hand that is one tile short."""
        wanted = 0
        for number in self.at(counts, 1):
            wanted |= self.look(number, counts)[1]
        return self.tiles.kinds_in(wanted) if wanted else ()

    def readings(self, number: int, counts: int) -> Iterator[Reading]:
        """The nearest finished hands of an alternative, in groups, without the declared sets.

        For a complete hand these are all its readings, with jokers as what they stand for.
        Knits come in one reading only, since nothing is counted in them.
        """
        knits = self.knitted.get(number)
        knitted = knits.groups(tallies_of(counts)) if knits else []
        by_block = [
            [
                [
                    Group(kind, tuple([block.kinds[rank] for rank in ranks]))
                    for kind, ranks in pieces
                ]
                for member in family.nearest(counts >> block.shift & block.mask)
                for pieces in family.divisions(member)
            ]
            for family, block in self.families(number)
        ]
        for chosen in product(*by_block):
            yield (*knitted, *[group for groups in chosen for group in groups])

    def families(self, number: int) -> list[tuple[Family, Block]]:
        """What an open alternative still asks of each block, where it asks anything."""
        found = self._families.get(number)
        if found is None:
            every = ((table.families[spec_of[number]], b) for b, spec_of, table in self._blocks)
            found = self._families[number] = [pair for pair in every if pair[0].size]
        return found


def places(lacks: bytes | bytearray, lack: int) -> list[int]:
    found = []
    place = lacks.find(lack)
    while place >= 0:
        found.append(place)
        place = lacks.find(lack, place + 1)
    return found
