"""A family: all the ways in which one block can give what an alternative asks of it.

Each way is a *member*: the family "one chow" has seven, from 123 to 789. Kinds are ranks within the
block here, so the three suits share their families. Each member is cut into a low and a high half.
A *pairing* is some lows and some highs of which any low with any high is a member. The best match
for a hand is then the best, over a few pairings, of two cached look-ups. docs/architecture.md works
through an example.
"""

import operator
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import combinations
from math import inf
from typing import NamedTuple

from sparrow.errors import RulesError
from sparrow.patterns.halves import Shortfall, halves_of
from sparrow.patterns.memo import Budget, SharedMemo
from sparrow.patterns.specs import Piece, Spec, counts_of, divisions, remaining, size_of

MOST_MEMBERS = 20_000
_BUDGET = Budget(300_000)  # about 60 MB
_GAPS_BUDGET = Budget(40_000)  # about 12 MB

# What the nearest members lack: for each pairing, any of these lows with any of these highs.
Shortfalls = list[tuple[tuple[Shortfall, ...], tuple[Shortfall, ...]]]
Pairings = dict[int, int]  # the set of lows that goes with each set of highs
NO_WAY = 99  # the tiles lacking when nothing can be made


class Look(NamedTuple):
    """How one block's tiles stand to a family. All but `lack` are kind masks."""

    lack: int  # how many tiles the nearest members need
    wanted: int  # drawing one of these brings the hand nearer
    needed: int  # discarding one of these sets it back
    in_use: int  # discarding one of these loses at least one of the nearest members


class Gap(NamedTuple):
    """How far a hand is from the nearest members that the remaining tiles can still make."""

    lack: int  # how many tiles they need, or NO_WAY
    wanted: int  # the kind mask of those tiles


class Family:
    """The members, with caches that say how near a block's held tiles are to them."""

    def __init__(self, specs: tuple[Spec, ...], pairings: Pairings, kinds: int, width: int) -> None:
        self.size = size_of(specs[0])
        self._specs = specs
        self._width = width
        self._low, self._high = halves_of(kinds, width)
        self._cut = cut = self._low.length
        self._low_mask = (1 << cut) - 1
        self.lows, self.highs = list(pairings.values()), list(pairings)
        self.pairings = len(pairings)

        # Kinds that no member has make no difference, and leaving them out of a key saves misses.
        self.support = self._low.wanted(reduce(operator.or_, self.lows), 0)
        self.support |= self._high.wanted(reduce(operator.or_, self.highs), 0) << cut
        # For each pairing, the most tiles that it shares with this half of a hand.
        self.low_shared = SharedMemo(self._low_shared, _BUDGET)
        self.high_shared = SharedMemo(self._high_shared, _BUDGET)
        self.look = SharedMemo(self._look, _BUDGET)
        self.shortfalls = SharedMemo(self._shortfalls, _BUDGET)
        self.gaps = SharedMemo(self._gaps, _GAPS_BUDGET)

    def _low_shared(self, low: int) -> bytes:
        return bytes(self._low.shared(self.lows, low))

    def _high_shared(self, high: int) -> bytes:
        return bytes(self._high.shared(self.highs, high))

    def members(self) -> list[int]:
        found = []
        for lows, highs in zip(self.lows, self.highs, strict=True):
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
        return self._shortfalls_of(self._best(held)[1], held)

    def shortfalls_within(self, held: int, supply: int, jokers: int) -> Shortfalls:
        """What the nearest members lack, of those that the supply and the jokers can make."""
        return self._shortfalls_of(self._best_within(held, supply, jokers)[1], held)

    def _shortfalls_of(self, best: list[tuple[int, int]], held: int) -> Shortfalls:
        low, high = held & self._low_mask, held >> self._cut
        first_high = self._cut // self._width
        return [
            (self._low.shortfalls(lows, low, 0), self._high.shortfalls(highs, high, first_high))
            for lows, highs in best
        ]

    def divisions(self, member: int) -> tuple[tuple[Piece, ...], ...]:
        """The ways to divide a member into its pieces."""
        return divisions(self._specs, member, self._width)

    def _best(self, held: int) -> tuple[int, list[tuple[int, int]]]:
        """How many tiles the nearest members lack, and those members as (lows, highs) sets."""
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
            lows = self.lows[place] & low_levels[in_lows[place]]
            best.append((lows, self.highs[place] & high_levels[in_highs[place]]))
            place = shared.find(most, place + 1)
        return self.size - most, best

    def _best_within(
        self, held: int, supply: int, jokers: int
    ) -> tuple[int, list[tuple[int, int]]]:
        """As `_best`, of the members that go beyond the supply by no more than the jokers."""
        low, high = held & self._low_mask, held >> self._cut
        in_lows, in_highs = self.low_shared[low], self.high_shared[high]
        low_levels, high_levels = self._low.levels[low], self._high.levels[high]
        low_within = self._low.within[supply & self._low_mask, jokers]
        high_within = self._high.within[supply >> self._cut, jokers][::-1]
        bounds = list(map(operator.add, in_lows, in_highs))
        most = 0
        best: list[tuple[int, int]] = []
        for place in sorted(range(self.pairings), key=bounds.__getitem__, reverse=True):
            if bounds[place] < most:
                break
            for lows, highs in zip(low_within, high_within, strict=True):  # each split of jokers
                if (lows := lows & self.lows[place]) and (highs := highs & self.highs[place]):
                    in_low, in_high = in_lows[place], in_highs[place]
                    while not lows & low_levels[in_low]:
                        in_low -= 1
                    while not highs & high_levels[in_high]:
                        in_high -= 1
                    if in_low + in_high > most:
                        most, best = in_low + in_high, []
                    if in_low + in_high == most:
                        best.append((lows & low_levels[in_low], highs & high_levels[in_high]))
        return self.size - most if best else NO_WAY, best

    def _gaps(self, key: tuple[int, int, int]) -> tuple[Gap, ...]:
        """Item k is the gap if k jokers may be used. It ends once more jokers would not help."""
        held, supply, jokers = key
        gaps = []
        for share in range(jokers + 1):
            lack, best = self._best_within(held, supply, share)
            all_lows, all_highs = _together(best)
            wanted = self._low.wanted(all_lows, held & self._low_mask)
            wanted |= self._high.wanted(all_highs, held >> self._cut) << self._cut
            gaps.append(Gap(lack, wanted))
            if share < jokers:
                ideal = self.look[held]
                if lack == ideal.lack and not ideal.wanted & ~wanted & supply - held:
                    break
        return tuple(gaps)

    def _look(self, held: int) -> Look:
        lack, best = self._best(held)
        all_lows, all_highs = _together(best)
        cut = self._cut
        wanted, spare, idle = self._low.compare(all_lows, held & self._low_mask)
        high_wanted, high_spare, high_idle = self._high.compare(all_highs, held >> cut)
        needed = self.support & ~(spare | high_spare << cut)
        in_use = self.support & ~(idle | high_idle << cut)
        return Look(lack, wanted | high_wanted << cut, needed, in_use)


def _together(pairings: list[tuple[int, int]]) -> tuple[int, int]:
    """Every low of these pairings, and every high."""
    all_lows = all_highs = 0
    for lows, highs in pairings:
        all_lows |= lows
        all_highs |= highs
    return all_lows, all_highs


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
    most = _most_used(specs, len(copies))
    usable = tuple(map(min, copies, most))
    if not declared:
        return _family(specs, usable, width)
    return _family_within(specs, usable, tuple(map(min, left, most)), width)


@lru_cache(maxsize=4096)
def _family(specs: tuple[Spec, ...], copies: tuple[int, ...], width: int) -> Family | None:
    pairings = _pairings_of(specs, copies, width, MOST_MEMBERS)
    return Family(specs, pairings, len(copies), width) if pairings else None


@lru_cache(maxsize=4096)
def _family_within(
    specs: tuple[Spec, ...], copies: tuple[int, ...], left: tuple[int, ...], width: int
) -> Family | None:
    """The members that the copies left can make. Sifting the halves is quicker than listing."""
    low, high = halves_of(len(copies), width)
    supply = sum(n << width * rank for rank, n in enumerate(left))
    [low_within] = low.within[supply & (1 << low.length) - 1, 0]
    [high_within] = high.within[supply >> low.length, 0]
    sifted: Pairings = {}
    for highs, lows in _pairings_of(specs, copies, width, inf).items():
        if (highs := highs & high_within) and (lows := lows & low_within):
            sifted[highs] = sifted.get(highs, 0) | lows
    in_order = sorted(sifted.items(), key=lambda pair: (high.least(pair[0]), low.least(pair[1])))
    return Family(specs, dict(in_order), len(copies), width) if sifted else None


@lru_cache(maxsize=1024)
def _pairings_of(
    specs: tuple[Spec, ...], copies: tuple[int, ...], width: int, most_members: float
) -> Pairings:
    """They come in the order of their least members, which decides the order of readings."""
    low, high = halves_of(len(copies), width)
    members = set().union(*(_members_of(spec, copies, width, most_members) for spec in specs))
    cut, highs_of = low.length, defaultdict(list)
    low_mask = (1 << cut) - 1
    for member in sorted(members):
        highs_of[member & low_mask].append(member >> cut)
    lows_of = defaultdict(list)
    for each, highs in highs_of.items():
        lows_of[tuple(highs)].append(each)
    return {high.set_of(highs): low.set_of(lows) for highs, lows in lows_of.items()}


@lru_cache(maxsize=4096)
def _most_used(specs: tuple[Spec, ...], kinds: int) -> list[int]:
    def most(spec: Spec, rank: int) -> int:
        return sum(part.times * max(p.ranks.count(rank) for p in part.pieces) for part in spec)

    return [max(most(spec, rank) for spec in specs) for rank in range(kinds)]


def _members_of(spec: Spec, copies: tuple[int, ...], width: int, most: float) -> set[int]:
    # With this much added, a field's top bit is set just when it has too many copies.
    room = sum((1 << width - 1) - 1 - n << width * rank for rank, n in enumerate(copies))
    tops = sum(1 << width * rank + width - 1 for rank in range(len(copies)))

    def grow(members: set[int], steps: list[int]) -> set[int]:
        grown = {m + step for m in members for step in steps if not (m + step + room) & tops}
        if len(grown) > most:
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
