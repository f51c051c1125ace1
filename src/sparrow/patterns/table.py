"""What one block of a hand lacks for every alternative at once, as a byte each in one integer."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from operator import itemgetter

from sparrow.patterns.family import Family, Piece, Spec, family_of
from sparrow.patterns.memo import Memo

# More than any hand can lack, and small enough that a byte holds one for each block and one more.
RULED_OUT = 32


class Layout:
    """The specs that the alternatives ask of one block."""

    def __init__(self, asked: list[Spec], copies: tuple[int, ...], width: int) -> None:
        numbers = {spec: number for number, spec in enumerate(dict.fromkeys(asked))}
        self.specs = list(numbers)
        self.spec_of = [numbers[spec] for spec in asked]
        self.copies = copies
        self.width = width
        # `bytes.translate` spreads a byte a spec over the alternatives, 255 specs at a time.
        self._pages = [
            (first, bytes(n - first if 0 <= n - first < 255 else 255 for n in self.spec_of))
            for first in range(0, len(numbers), 255)
        ]
        self.tables: Memo[tuple[Piece, ...], Table] = Memo(self._table, 400)

    def spread(self, by_spec: bytes) -> int:
        packed = 0
        for first, page in self._pages:
            values = by_spec[first : first + 255].ljust(256, b"\0")
            packed += int.from_bytes(page.translate(values), "little")
        return packed

    def _table(self, declared: tuple[Piece, ...]) -> "Table":
        live = self.tables[declared[:-1]].families if declared else range(len(self.specs))
        families = {n: family_of(self.specs[n], self.copies, self.width, declared) for n in live}
        most = (16_000, 400, 60)[min(len(declared), 2)]
        return Table(self, {n: family for n, family in families.items() if family}, most)


class Table:
    """A layout, given the sets and chows that are declared in its block."""

    def __init__(self, layout: Layout, families: Mapping[int, Family], most: int) -> None:
        self.families = families  # by spec number, without those that are ruled out
        self._layout = layout
        self._distinct = distinct = list(dict.fromkeys(families.values()))
        self._cut = len(layout.copies) // 2 * layout.width

        # A row has a byte for each pairing of each family, and a last one for "ruled out".
        ends = list(accumulate((*(family.pairings for family in distinct), 1), initial=0))
        self._length = ends[-1]
        sizes = [family.size for family in distinct for _ in range(family.pairings)]
        self._sizes = int.from_bytes(bytes([*sizes, RULED_OUT]), "little")
        # The spare item at the end keeps each getter's answer a tuple.
        self._by_family = itemgetter(*(slice(*span) for span in pairwise(ends)), slice(1))
        places = {family: place for place, family in enumerate(distinct)}
        by_spec = [places[families[n]] if n in families else -2 for n in range(len(layout.specs))]
        self._by_spec = itemgetter(*by_spec, 0)

        self._lows = Memo(self._low_row, most)
        self._highs = Memo(self._high_row, most)
        self.lacks = Memo(self._lacks, most)

    def _low_row(self, low: int) -> int:
        shared = [n for family in self._distinct for n in family.low_shared(low)]
        return self._sizes - int.from_bytes(bytes(shared), "little")

    def _high_row(self, high: int) -> int:
        shared = [n for family in self._distinct for n in family.high_shared(high)]
        return int.from_bytes(bytes(shared), "little")

    def _lacks(self, held: int) -> int:
        row = self._lows[held & (1 << self._cut) - 1] - self._highs[held >> self._cut]
        least = list(map(min, self._by_family(row.to_bytes(self._length, "little"))))
        return self._layout.spread(bytes(self._by_spec(least)))
