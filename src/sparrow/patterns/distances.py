"""What one block of a hand lacks for every alternative at once, as a byte each in one integer."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import accumulate
from operator import itemgetter

from sparrow.patterns.family import Family, family_of
from sparrow.patterns.halves import Half, halves_of
from sparrow.patterns.memo import Budget, Memo, SharedMemo
from sparrow.patterns.specs import Piece, Spec
from sparrow.tiles.tileset import Block

# More than any hand can lack, and small enough that a byte holds one for each block and one more.
RULED_OUT = 32
_BUDGET = Budget(70_000)  # about 45 MB


class Layout:
    """The specs that the alternatives ask of some blocks that are alike, such as the suits."""

    def __init__(
        self, asked: Mapping[Block, list[Spec]], copies: tuple[int, ...], width: int
    ) -> None:
        self.specs = list(dict.fromkeys(spec for specs in asked.values() for spec in specs))
        numbers = {spec: number for number, spec in enumerate(self.specs)}
        self.spec_of = {block: [numbers[spec] for spec in asked[block]] for block in asked}
        self.copies = copies
        self.width = width
        self.tables: Memo[tuple[tuple[Piece, ...], frozenset[int]], DistanceTable] = Memo(
            self._table, 600
        )

    def table(self, declared: tuple[Piece, ...], asked: frozenset[int]) -> "DistanceTable":
        """A table of at least these specs. With nothing declared, one table serves everybody."""
        return self.tables[declared, asked if declared else frozenset()]

    def _table(self, key: tuple[tuple[Piece, ...], frozenset[int]]) -> "DistanceTable":
        declared, asked = key
        live: Iterable[int] = range(len(self.specs))
        if declared:
            live = [n for n in self.table(declared[:-1], asked).families if n in asked]
        families = {n: family_of(self.specs[n], self.copies, self.width, declared) for n in live}
        return DistanceTable(self, {n: family for n, family in families.items() if family})


class DistanceTable:
    """What one block lacks for every alternative, given the sets declared in that block.

    `lacks[block][held]` is an integer whose byte n is the number of tiles that alternative n
    lacks there. Adding those of all the blocks gives every distance at once.
    """

    def __init__(self, layout: Layout, families: Mapping[int, Family]) -> None:
        self.families = families  # by spec number, without those that are ruled out
        low, high = halves_of(len(layout.copies), layout.width)
        self._cut = low.length
        distinct = list(dict.fromkeys(families.values()))

        # A row has a byte for each pairing of each family, and a last one for "ruled out".
        spans = [family.pairings for family in distinct]
        sizes = b"".join([bytes([family.size]) * family.pairings for family in distinct])
        self._length = len(sizes) + 1
        self._sizes = int.from_bytes(sizes + bytes([RULED_OUT]), "little")
        self._tops = int.from_bytes(b"\x80" * self._length, "little")
        self._folds = _folds(spans)
        self._firsts = itemgetter(*accumulate(spans, initial=0), -1)
        places = {family: place for place, family in enumerate(distinct)}
        by_spec = [len(distinct)] * len(layout.specs)
        for number, family in families.items():
            by_spec[number] = places[family]

        self._lows = _rows(low, [lows for family in distinct for lows in family.lows])
        self._highs = _rows(high, [highs for family in distinct for highs in family.highs])
        self._by_family = SharedMemo(self._least, _BUDGET)
        self.lacks = {
            block: SharedMemo(partial(self._spread, _pages([by_spec[n] for n in specs])), _BUDGET)
            for block, specs in layout.spec_of.items()
        }

    def _least(self, held: int) -> bytes:
        """What each family lacks: the least of its pairings, found for all families at once."""
        row = self._sizes - self._lows[held & (1 << self._cut) - 1] - self._highs[held >> self._cut]
        for shift, paired in self._folds:
            # A byte keeps its top bit if it is no less than its partner, and then drops to that.
            excess = (row | self._tops) - (row >> shift)
            greater = excess & paired
            row -= excess & greater - (greater >> 7)
        return bytes(self._firsts(row.to_bytes(self._length, "little")))

    def _spread(self, pages: list[tuple[int, bytes]], held: int) -> int:
        by_family = self._by_family[held]
        packed = 0
        for first, page in pages:
            values = by_family[first : first + 255].ljust(256, b"\0")
            packed += int.from_bytes(page.translate(values), "little")
        return packed


def _rows(half: Half, sets: list[int]) -> SharedMemo[int, int]:
    """For each way to hold a half, the most tiles that it shares with each set, as a byte each.

    Many pairings have the same set, which is compared only once.
    """
    numbers: dict[int, int] = {}
    places = [numbers.setdefault(bits, len(numbers)) for bits in sets]

    def row(held: int) -> int:
        shared = half.shared(numbers, held)
        return int.from_bytes(bytes([shared[place] for place in places]), "little")

    return SharedMemo(row, _BUDGET)


def _folds(spans: list[int]) -> list[tuple[int, int]]:
    """The steps that bring each span's least byte to its front: how many bits along a byte's
    partner lies, and the top bits of the bytes whose partner is in the same span."""
    folds = []
    for power in range((max(spans, default=1) - 1).bit_length()):
        step = 1 << power
        paired = b"".join([(b"\x80" * (span - step)).ljust(span, b"\0") for span in spans])
        folds.append((8 * step, int.from_bytes(paired, "little")))
    return folds


def _pages(places: list[int]) -> list[tuple[int, bytes]]:
    """`bytes.translate` spreads a byte a family over the alternatives, 255 families at a time."""
    if max(places) < 255:
        return [(0, bytes(places))]
    return [
        (first, bytes([n - first if 0 <= n - first < 255 else 255 for n in places]))
        for first in range(0, max(places) + 1, 255)
    ]
