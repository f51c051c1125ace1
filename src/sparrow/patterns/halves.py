"""Half a block's kinds: so few that every count of them can be numbered, and a set held as bits."""

from collections.abc import Iterable, Iterator
from functools import cache

from sparrow.patterns.bits import each_bit
from sparrow.patterns.memo import Memo

# For each kind that is lacking: its rank in the block, the copies held, and the copies needed.
Shortfall = tuple[tuple[int, int, int], ...]

# One copy of each, since the same few turn up everywhere.
_SHARED: Memo[Shortfall, Shortfall] = Memo(tuple, 30_000)


class Half:
    """Every way to hold the low kinds of a block, or the high ones, each given a number.

    A *member* here is one such way, as packed counts. An argument named `bits` is a set of
    members, with one bit for each, so a single AND tests them all.
    """

    def __init__(self, kinds: int, width: int) -> None:
        self._width = width
        self.length = kinds * width  # of a member, in bits
        self._counts = [0]
        for kind in range(kinds):
            self._counts = [
                counts + (n << width * kind) for counts in self._counts for n in range(width + 1)
            ]
        self._place = {counts: place for place, counts in enumerate(self._counts)}
        self._all = (1 << len(self._counts)) - 1
        # _more[kind][n] has the members with more than n of the kind. In the order above, a
        # kind's count goes round from 0 to `width`, and stays at each for a run of members.
        self._more = []
        for kind in range(kinds):
            run, rounds = (width + 1) ** (kinds - 1 - kind), (width + 1) ** kind
            one_round = ["1" * run * (width - n) + "0" * run * (n + 1) for n in range(width + 1)]
            self._more.append([int(digits * rounds, 2) for digits in one_round])
        self.levels = Memo(self._find_levels, len(self._counts))
        self.within = Memo(self._find_within, 2_000)
        self._shortfalls = Memo(self._find_shortfalls, 30_000)

    def set_of(self, members: Iterable[int]) -> int:
        """These members as a set of bits. `members` turns it back."""
        return sum([1 << self._place[member] for member in members])

    def members(self, bits: int) -> Iterator[int]:
        return map(self._counts.__getitem__, each_bit(bits))

    def least(self, bits: int) -> int:
        """The least of these members, found without listing them."""
        for more in reversed(self._more):
            for over in more:
                if fewer := bits & ~over:
                    bits = fewer
                    break
        return self._counts[bits.bit_length() - 1]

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

    def wanted(self, bits: int, held: int) -> int:
        """The kind mask of the tiles that would bring `held` nearer to one of these members."""
        width, wanted = self._width, 0
        field = full = (1 << width) - 1
        for more in self._more if bits else ():
            if bits & more[held & full]:
                wanted |= field
            held >>= width
            field <<= width
        return wanted

    def compare(self, bits: int, held: int) -> tuple[int, int, int]:
        """Three kind masks: the tiles that some member has more of than are held, that some
        member has fewer of, and that every member has fewer of."""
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

    def _find_within(self, key: tuple[int, int]) -> list[int]:
        """Item k is the set of members that can be made from the supply and k jokers."""
        supply, jokers = key
        within = [self._all] * (jokers + 1)
        for kind, more in enumerate(self._more):
            for over in more[supply >> self._width * kind & (1 << self._width) - 1 : -1]:
                for k in range(jokers, 0, -1):
                    within[k] = within[k] & ~over | within[k - 1]
                within[0] &= ~over
        return within

    def _find_levels(self, held: int) -> list[int]:
        """Item k has the members that share at least k tiles with those held."""
        levels = [self._all]
        for kind, more in enumerate(self._more):
            for has_it in more[: held >> self._width * kind & (1 << self._width) - 1]:
                levels.append(0)
                for k in range(len(levels) - 1, 0, -1):
                    levels[k] |= levels[k - 1] & has_it
        return levels


def halves_of(kinds: int, width: int) -> tuple[Half, Half]:
    """The low half of a block of so many kinds, and the high."""
    return _half_of(kinds // 2, width), _half_of(kinds - kinds // 2, width)


_half_of = cache(Half)
