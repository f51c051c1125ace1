"""Half a block's kinds: so few that every count of them can be numbered, and a set held as bits."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from sparrow.patterns.memo import Memo

# For each kind that is lacking: its rank in the block, the copies held, and the copies needed.
Shortfall = tuple[tuple[int, int, int], ...]

# One copy of each, since the same few turn up everywhere.
_SHARED: Memo[Shortfall, Shortfall] = Memo(tuple, 30_000)


class Half:
    def __init__(self, kinds: int, width: int) -> None:
        self._width = width
        every = list(product(range(width + 1), repeat=kinds))
        self._counts = [sum(n << width * k for k, n in enumerate(each)) for each in every]
        self._bit = {counts: 1 << place for place, counts in enumerate(self._counts)}
        self._all = (1 << len(every)) - 1
        # _more[kind][n] has the members with more than n of the kind.
        self._more = [
            [
                int("".join(["01"[each[kind] > n] for each in reversed(every)]), 2)
                for n in range(width + 1)
            ]
            for kind in range(kinds)
        ]
        self.levels = Memo(self._find_levels, len(every))
        self._shortfalls = Memo(self._find_shortfalls, 30_000)

    def set_of(self, members: Iterable[int]) -> int:
        return sum(map(self._bit.__getitem__, members))

    def members(self, bits: int) -> Iterator[int]:
        while bits:
            lowest = bits & -bits
            yield self._counts[lowest.bit_length() - 1]
            bits ^= lowest

    def shared(self, sets: Iterable[int], held: int) -> list[int]:
        """For each set, the most tiles that one of its members shares with those held."""
        levels = self.levels[held]
        top = len(levels) - 1
        found = []
        for bits in sets:
            level = top
            while not bits & levels[level]:
                level -= 1
            found.append(level)
        return found

    def compare(self, bits: int, held: int) -> tuple[int, int, int]:
        """The full fields of the kinds of which some member has more than are held, of which
        some member has fewer, and of which every member has fewer."""
        width = self._width
        field = full = (1 << width) - 1
        wanted = spare = idle = 0
        for more in self._more:
            count = held & full
            if bits & more[count]:
                wanted |= field
            if count and (using := bits & more[count - 1]) != bits:
                spare |= field
                if not using:
                    idle |= field
            held >>= width
            field <<= width
        return wanted, spare, idle

    def shortfalls(self, bits: int, held: int, first_rank: int) -> tuple[Shortfall, ...]:
        """What each member lacks, without repeats."""
        return self._shortfalls[bits, held, first_rank]

    def _find_shortfalls(self, key: tuple[int, int, int]) -> tuple[Shortfall, ...]:
        bits, held, first_rank = key
        full = (1 << self._width) - 1
        shifts = range(0, self._width * len(self._more), self._width)
        return tuple(
            {
                _SHARED[
                    tuple(
                        (rank, held >> shift & full, member >> shift & full)
                        for rank, shift in enumerate(shifts, first_rank)
                        if member >> shift & full > held >> shift & full
                    )
                ]: None
                for member in self.members(bits)
            }
        )

    def _find_levels(self, held: int) -> list[int]:
        """Item k has the members that share at least k tiles with those held."""
        levels = [self._all]
        for kind, more in enumerate(self._more):
            for has_it in more[: held >> self._width * kind & (1 << self._width) - 1]:
                levels.append(0)
                for k in range(len(levels) - 1, 0, -1):
                    levels[k] |= levels[k - 1] & has_it
        return levels


@cache
def half_of(kinds: int, width: int) -> Half:
    return Half(kinds, width)
