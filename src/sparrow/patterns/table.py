"""What one block of a hand lacks for every alternative at once, as a byte each in one integer."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from sparrow.patterns.family import Family, Piece, Spec, family_of
from sparrow.patterns.memo import Budget, Memo, SharedMemo

# More than any hand can lack, and small enough that a byte holds one for each block and one more.
RULED_OUT = 32
_BUDGET = Budget(70_000)  # about 45 MB


class Layout:
    """The specs that the alternatives ask of one block."""

    def __init__(self, asked: list[Spec], copies: tuple[int, ...], width: int) -> None:
        numbers = {spec: number for number, spec in enumerate(dict.fromkeys(asked))}
        self.specs = list(numbers)
        self.spec_of = [numbers[spec] for spec in asked]
        self.copies = copies
        self.width = width
        self.tables: Memo[tuple[Piece, ...], Table] = Memo(self._table, 400)

    def _table(self, declared: tuple[Piece, ...]) -> "Table":
        live = self.tables[declared[:-1]].families if declared else range(len(self.specs))
        families = {n: family_of(self.specs[n], self.copies, self.width, declared) for n in live}
        return Table(self, {n: family for n, family in families.items() if family})


class Table:
    """A layout, given the sets and chows that are declared in its block."""

    def __init__(self, layout: Layout, families: Mapping[int, Family]) -> None:
        self.families = families  # by spec number, without those that are ruled out
        self._cut = len(layout.copies) // 2 * layout.width
        # Families with one pairing have no least to find, and come last.
        self._distinct = distinct = sorted(set(families.values()), key=lambda f: -f.pairings)

        # A row has a byte for each pairing of each family, and a last one for "ruled out".
        sizes = b"".join([bytes([family.size]) * family.pairings for family in distinct])
        self._length = len(sizes) + 1
        self._sizes = int.from_bytes(sizes + bytes([RULED_OUT]), "little")
        ends = list(accumulate([f.pairings for f in distinct if f.pairings > 1], initial=0))
        self._spans = [slice(*span) for span in pairwise(ends)]
        self._singles = ends[-1]
        places = {family: place for place, family in enumerate(distinct)}
        by_spec = [len(distinct)] * len(layout.specs)
        for number, family in families.items():
            by_spec[number] = places[family]
        self._pages = _pages(list(map(by_spec.__getitem__, layout.spec_of)))

        self._lows = SharedMemo(self._low_row, _BUDGET)
        self._highs = SharedMemo(self._high_row, _BUDGET)
        self.lacks = SharedMemo(self._lacks, _BUDGET)

    def _low_row(self, low: int) -> int:
        shared = [family.low_shared[low & family.low_support] for family in self._distinct]
        return self._sizes - int.from_bytes(b"".join(shared), "little")

    def _high_row(self, high: int) -> int:
        shared = [family.high_shared[high & family.high_support] for family in self._distinct]
        return int.from_bytes(b"".join(shared), "little")

    def _lacks(self, held: int) -> int:
        lacking = self._lows[held & (1 << self._cut) - 1] - self._highs[held >> self._cut]
        row = lacking.to_bytes(self._length, "little")
        by_family = bytes([min(row[span]) for span in self._spans]) + row[self._singles :]
        packed = 0
        for first, page in self._pages:
            values = by_family[first : first + 255].ljust(256, b"\0")
            packed += int.from_bytes(page.translate(values), "little")
        return packed


def _pages(places: list[int]) -> list[tuple[int, bytes]]:
    """`bytes.translate` spreads a byte a family over the alternatives, 255 families at a time."""
    if max(places) < 255:
        return [(0, bytes(places))]
    return [
        (first, bytes([n - first if 0 <= n - first < 255 else 255 for n in places]))
        for first in range(0, max(places) + 1, 255)
    ]
