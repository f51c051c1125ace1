"""A family: all the ways in which one block can give what an alternative asks of it.

Kinds are ranks within the block here, so the three suits share their families. Each member is cut
into a low and a high half, and members that take the same high halves form a *pairing*. The best
match for a hand is then the best, over a few pairings, of two cached look-ups.
"""

import operator
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations

from sparrow.errors import RulesError
from sparrow.patterns.halves import Shortfall, half_of
from sparrow.patterns.memo import Budget, SharedMemo
from sparrow.patterns.specs import Piece, Spec, counts_of, divisions, remaining, size_of

MOST_MEMBERS = 20_000
_BUDGET = Budget(300_000)  # about 60 MB

# The tiles lacking; then, as full fields, the kinds that would help, those of which no copy can go
# without setting the hand back, and those of which no copy can go without narrowing it.
Look = tuple[int, int, int, int]
# What the nearest members lack: for each pairing, any of these lows with any of these highs.
Shortfalls = list[tuple[tuple[Shortfall, ...], tuple[Shortfall, ...]]]


class Family:
    def __init__(self, specs: tuple[Spec, ...], members: set[int], kinds: int, width: int) -> None:
        self.size = size_of(specs[0])
        self._specs = specs
        self._width = width
        self._low, self._high = half_of(kinds // 2, width), half_of(kinds - kinds // 2, width)
        self._cut = cut = kinds // 2 * width
        self._low_mask = low_mask = (1 << cut) - 1

        highs_of: dict[int, list[int]] = {}
        for member in sorted(members):
            highs_of.setdefault(member & low_mask, []).append(member >> cut)
        lows_of: dict[int, list[int]] = {}
        for low, highs in highs_of.items():
            lows_of.setdefault(self._high.set_of(highs), []).append(low)
        self._highs = list(lows_of)
        self._lows = [self._low.set_of(lows) for lows in lows_of.values()]
        self.pairings = len(lows_of)

        used = reduce(operator.or_, members)
        fields = [((1 << width) - 1) << width * rank for rank in range(kinds)]
        # Kinds that no member has make no difference, and leaving them out of a key saves misses.
        self.support = sum(field for field in fields if used & field)
        self.low_support, self.high_support = self.support & low_mask, self.support >> cut
        # For each pairing, the most tiles that it shares with this half of a hand.
        self.low_shared = SharedMemo(self._low_shared, _BUDGET)
        self.high_shared = SharedMemo(self._high_shared, _BUDGET)
        self.look = SharedMemo(self._look, _BUDGET)
        self.shortfalls = SharedMemo(self._shortfalls, _BUDGET)

    def _low_shared(self, low: int) -> bytes:
        return bytes(self._low.shared(self._lows, low))

    def _high_shared(self, high: int) -> bytes:
        return bytes(self._high.shared(self._highs, high))

    def members(self) -> list[int]:
        found = []
        for lows, highs in zip(self._lows, self._highs, strict=True):
            shifted = [high << self._cut for high in self._high.members(highs)]
            found += [low | high for low in self._low.members(lows) for high in shifted]
        return found

    def nearest(self, held: int) -> Iterator[int]:
        """The members that lack the fewest tiles."""
        for lows, highs in self._best(held)[1]:
            for low in self._low.members(lows):
                for high in self._high.members(highs):
                    yield low | high << self._cut

    def _shortfalls(self, held: int) -> Shortfalls:
        low, high = held & self._low_mask, held >> self._cut
        first_high = self._cut // self._width
        return [
            (self._low.shortfalls(lows, low, 0), self._high.shortfalls(highs, high, first_high))
            for lows, highs in self._best(held)[1]
        ]

    def divisions(self, member: int) -> tuple[tuple[Piece, ...], ...]:
        """The ways to divide a member into its pieces."""
        return divisions(self._specs, member, self._width)

    def _best(self, held: int) -> tuple[int, list[tuple[int, int]]]:
        low, high = held & self._low_mask, held >> self._cut
        in_lows, in_highs = self.low_shared[low], self.high_shared[high]
        # No byte overflows, so adding them as two numbers adds each pairing's halves.
        total = int.from_bytes(in_lows, "little") + int.from_bytes(in_highs, "little")
        shared = total.to_bytes(self.pairings, "little")
        low_levels, high_levels = self._low.levels[low], self._high.levels[high]
        most = len(low_levels) + len(high_levels) - 2  # every tile held
        while most not in shared:
            most -= 1
        place, best = shared.find(most), []
        while place >= 0:
            lows = self._lows[place] & low_levels[in_lows[place]]
            best.append((lows, self._highs[place] & high_levels[in_highs[place]]))
            place = shared.find(most, place + 1)
        return self.size - most, best

    def _look(self, held: int) -> Look:
        lack, best = self._best(held)
        all_lows = all_highs = 0
        for lows, highs in best:
            all_lows |= lows
            all_highs |= highs
        cut = self._cut
        wanted, spare, idle = self._low.compare(all_lows, held & self._low_mask)
        high_wanted, high_spare, high_idle = self._high.compare(all_highs, held >> cut)
        needed = self.support & ~(spare | high_spare << cut)
        in_use = self.support & ~(idle | high_idle << cut)
        return lack, wanted | high_wanted << cut, needed, in_use


def family_of(
    spec: Spec, copies: tuple[int, ...], width: int, declared: tuple[Piece, ...] = ()
) -> Family | None:
    """What the spec still asks for beside the declared pieces; None if it cannot be met."""
    specs = remaining(spec, declared)
    if not specs:
        return None
    left = list(copies)
    for piece in declared:
        for rank in piece.ranks:
            left[rank] -= 1
    # Copies that no member could use make no difference, so those families are one.
    most = [max(n) for n in zip(*(_most_used(each, len(left)) for each in specs), strict=True)]
    return _family(specs, tuple(map(min, left, most)), width)


@lru_cache(maxsize=4096)
def _family(specs: tuple[Spec, ...], copies: tuple[int, ...], width: int) -> Family | None:
    members = set().union(*(_members_of(spec, copies, width) for spec in specs))
    return Family(specs, members, len(copies), width) if members else None


@lru_cache(maxsize=4096)
def _most_used(spec: Spec, kinds: int) -> list[int]:
    return [
        sum(part.times * max(piece.ranks.count(rank) for piece in part.pieces) for part in spec)
        for rank in range(kinds)
    ]


@lru_cache(maxsize=32)  # the suits ask for the same ones in turn
def _members_of(spec: Spec, copies: tuple[int, ...], width: int) -> set[int]:
    # With this much added, a field's top bit is set just when it has too many copies.
    room = sum((1 << width - 1) - 1 - n << width * rank for rank, n in enumerate(copies))
    tops = sum(1 << width * rank + width - 1 for rank in range(len(copies)))

    def grow(members: set[int], steps: list[int]) -> set[int]:
        grown = {m + step for m in members for step in steps if not (m + step + room) & tops}
        if len(grown) > MOST_MEMBERS:
            raise RulesError("The shape can be made in too many ways within one suit.")
        return grown

    members = {0}
    for part in spec:
        fits = [p for p in part.pieces if all(p.ranks.count(r) <= copies[r] for r in p.ranks)]
        steps = [counts_of(piece, width) for piece in fits]
        if part.different:
            sums = map(sum, combinations(steps, part.times))
            members = grow(members, list({s for s in sums if not (s + room) & tops}))
        else:
            for _ in range(part.times):
                members = grow(members, steps)
    return members
