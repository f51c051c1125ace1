"""How far a hand is from each winning hand, which tiles would help, and how it divides.

Hands are given as the tile set's packed counts, without their declared sets. Alternatives are
known by number.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from sparrow.patterns.binding import Group
from sparrow.patterns.compiler import Alternative
from sparrow.patterns.family import Family, Spec
from sparrow.patterns.finished import Reader, declared_by_block
from sparrow.patterns.finished import Reading as Reading
from sparrow.patterns.knits import tallies_of
from sparrow.patterns.memo import Memo
from sparrow.patterns.table import RULED_OUT, Layout, Table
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


_Laid = tuple[Block, list[int], Table]  # with the spec that each alternative asks of it


class _Open(NamedTuple):
    closed: int  # RULED_OUT in the byte of each alternative that is not open
    targets_of: dict[int, list[Target]]
    numbers_of: dict[Target, list[int]]
    bits: int  # one for each alternative that is open
    specs: dict[Layout, frozenset[int]]  # those that are asked for, whatever the winds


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
        asked: dict[tuple[int, ...], dict[Block, list[Spec]]] = {}
        for place, block in enumerate(tiles.blocks):
            copies = tuple(tiles.copies[tile] for tile in block.kinds)
            asked.setdefault(copies, {})[block] = [each.specs[place] for each in numbers]
        layouts = [Layout(specs, copies, tiles.width) for copies, specs in asked.items()]
        self.layouts = {block: layout for layout in layouts for block in layout.spec_of}
        self.knitted = {number: each.knits for each, number in numbers.items() if each.knits}
        self._reader = Reader(tiles, self.alternatives, self.layouts)
        self._open = Memo(self._find_open, 512)
        self._jokers_read: Memo[object, dict[int, list[Reading]]] = Memo(lambda _: {}, 2)
        self._specs = Memo(self._find_specs, 64)
        self.searches: Memo[Outlook, Search] = Memo(self._search, 512)

    def finished(self, outlook: Outlook, counts: int) -> dict[Target, list[Reading]]:
        """The targets that a full hand is, each with its readings."""
        open_ = self._open_to(outlook)
        if counts >> self.tiles.joker_shift:
            complete = self._read_with_jokers(outlook, counts)
        else:
            complete = list(self._reader.read(counts, outlook.melds, open_.bits))
        found: dict[Target, list[Reading]] = {}
        for number, readings in complete:
            for target in open_.targets_of[number]:
                found.setdefault(target, []).extend(readings)
        return found

    def _read_with_jokers(self, outlook: Outlook, counts: int) -> list[tuple[int, list[Reading]]]:
        """The scorer asks about one hand again and again, under different winds."""
        search, known = self.searches[outlook], self._jokers_read[outlook.melds, counts]
        numbers = search.at(counts, 0)
        known.update({n: list(search.readings(n, counts)) for n in numbers if n not in known})
        return [(number, known[number]) for number in numbers]

    def _search(self, outlook: Outlook) -> "Search":
        return Search(self, outlook.melds, self._open_to(outlook))

    def _open_to(self, outlook: Outlook) -> _Open:
        targets, melds, own_wind, round_wind = outlook
        allowed: tuple[str, ...] = (
            ("any", "concealed-kongs") if melds else ("any", "concealed-kongs", "none")
        )
        if any(meld.claimed for meld in melds):
            allowed = ("any",)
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
        closed, bits = bytearray([RULED_OUT]) * len(self.alternatives), 0
        for number in targets_of:
            closed[number] = 0
            bits |= 1 << number
        specs = self._specs[targets, allowed]
        return _Open(int.from_bytes(closed, "little"), targets_of, numbers_of, bits, specs)

    def _find_specs(
        self, key: tuple[tuple[Target, ...], tuple[str, ...]]
    ) -> dict[Layout, frozenset[int]]:
        targets, allowed = key
        numbers = [n for t in targets if t.declares in allowed for n in self._numbers[t]]
        return {
            layout: frozenset(spec_of[n] for spec_of in layout.spec_of.values() for n in numbers)
            for layout in set(self.layouts.values())
        }


class Search:
    """The index as it stands for one outlook."""

    def __init__(self, index: Index, melds: tuple[Meld, ...], open_: _Open) -> None:
        self.tiles = tiles = index.tiles
        self._closed, self.targets_of, self.numbers_of, _, specs = open_
        self._length = len(index.alternatives)
        declared = declared_by_block(tiles, melds)
        self._blocks: list[_Laid] = []
        for block, pieces in zip(tiles.blocks, declared, strict=True):
            layout = index.layouts[block]
            self._blocks.append((block, layout.spec_of[block], layout.table(pieces, specs[layout])))
        self._lookups = [(table.lacks[b], b.shift, b.mask) for b, _, table in self._blocks]
        self._families = Memo(partial(_families, self._blocks), self._length)
        self._asks = Memo(partial(_asks, self._blocks), self._length)
        self.knitted = {n: knits for n, knits in index.knitted.items() if n in self.targets_of}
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
                with_knits[number] += knits.lack(tallies)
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
        for lack in range(jokers, RULED_OUT):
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

    def look(self, number: int, counts: int) -> tuple[int, int]:
        """The distance from one alternative, and the full fields of the kinds that shorten it."""
        distance, wanted = -(counts >> self.tiles.joker_shift), 0
        for family, shift, support in self._asks[number]:
            lack, helps, _, _ = family.look[counts >> shift & support]
            distance += lack
            wanted |= helps << shift
        if knits := self.knitted.get(number):
            tallies = tallies_of(counts)
            return distance + knits.lack(tallies), wanted | knits.wanted(tallies)
        return distance, wanted

    def uses(self, number: int, counts: int) -> tuple[int, int, int]:
        """For one alternative, the full fields of the kinds that shorten it, of those that cannot
        go without setting it back, and of those that cannot go without perhaps narrowing it."""
        wanted = needed = in_use = 0
        for family, shift, support in self._asks[number]:
            _, helps, needs, uses = family.look[counts >> shift & support]
            wanted |= helps << shift
            needed |= needs << shift
            in_use |= uses << shift
        if knits := self.knitted.get(number):
            tallies = tallies_of(counts)
            wanted |= knits.wanted(tallies)
            needed |= knits.needed(tallies)
            in_use |= knits.fields
        return wanted, needed, in_use

    def wanted(self, number: int, counts: int) -> int:
        """The full fields of the kinds that shorten one alternative."""
        knits = self.knitted.get(number)
        wanted = knits.wanted(tallies_of(counts)) if knits else 0
        for family, shift, support in self._asks[number]:
            wanted |= family.look[counts >> shift & support][1] << shift
        return wanted

    def keeping(self, number: int, counts: int, kinds: Iterable[Tile]) -> list[tuple[Tile, int]]:
        """Of these held kinds, each that can go without setting back an alternative, with the
        full fields of the kinds that would then shorten it. Jokers are not for asking."""
        wanted, needed, in_use = self.uses(number, counts)
        field, unit = self.tiles.field, self.tiles.unit
        return [
            (tile, self.wanted(number, counts - unit[tile]) if field[tile] & in_use else wanted)
            for tile in kinds
            if not field[tile] & needed
        ]

    def prospects(self, counts: int) -> tuple[int, int]:
        """The least distance, and the full fields of the kinds that shorten it."""
        distance, numbers = self.nearest(counts)
        wanted = 0
        for number in numbers:
            wanted |= self.wanted(number, counts)
        return distance, wanted

    def waits(self, counts: int) -> tuple[Tile, ...]:
        """The tiles that would complete a hand that is one tile short."""
        wanted = 0
        for number in self.at(counts, 1):
            wanted |= self.wanted(number, counts)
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
        return self._families[number]


def _families(blocks: list[_Laid], number: int) -> list[tuple[Family, Block]]:
    every = [(table.families[spec_of[number]], block) for block, spec_of, table in blocks]
    return [pair for pair in every if pair[0].size]


def _asks(blocks: list[_Laid], number: int) -> list[tuple[Family, int, int]]:
    """The families as the inner loops want them."""
    return [(family, block.shift, family.support) for family, block in _families(blocks, number)]


def places(lacks: bytes, lack: int) -> list[int]:
    found = []
    place = lacks.find(lack)
    while place >= 0:
        found.append(place)
        place = lacks.find(lack, place + 1)
    return found
