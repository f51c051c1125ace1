"""Knitted hands, which tie the suits together and so have a short form of their own.

A *slot* is the first, second, third or fourth knit of a number. In a tally it is one bit of each
suit, and the best hand fills the slots for which the most tiles are already held.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import prod

from sparrow.patterns.binding import Group
from sparrow.patterns.bits import each_bit
from sparrow.patterns.memo import Memo
from sparrow.tiles.kinds import SUITED
from sparrow.tiles.tileset import CHINESE

SLOTS = (1 << 36) - 1
_FIRSTS = CHINESE.counts(SUITED)  # the first slot of each kind
_LOW_THREE = _FIRSTS * 7
# Multiplying by this repeats a set of slots in each of these suits.
_ACROSS: dict[tuple[int, ...], int] = {
    suits: sum(1 << 36 * suit for suit in suits) for suits in ((0, 1), (0, 2), (1, 2), (0, 1, 2))
}
_FIELDS = {suits: SLOTS * across for suits, across in _ACROSS.items()}

_PLENTY = ((4,) * 9,) * 3

Tallies = tuple[int, int, int]  # one for each suit

_TALLIES = Memo(CHINESE.tally, 50_000)


@lru_cache(maxsize=64)  # each knitted alternative asks in turn
def tallies_of(counts: int) -> Tallies:
    return (
        _TALLIES[counts & SLOTS],
        _TALLIES[counts >> 36 & SLOTS],
        _TALLIES[counts >> 72 & SLOTS],
    )


@dataclass(frozen=True, slots=True)
class Knits:
    """So many knits across these suits; with `spare`, one more across any two of the three."""

    suits: tuple[int, ...]
    times: int
    spare: bool = False

    @property
    def fields(self) -> int:
        return _FIELDS[self.suits]

    def lack(self, counts: int) -> int:
        return self.lack_of(tallies_of(counts))

    def lack_of(self, tallies: Tallies) -> int:
        suits, times = self.suits, self.times
        if len(suits) == 2:
            a, b = tallies[suits[0]], tallies[suits[1]]
            one, two = (a | b).bit_count(), (a & b).bit_count()
            return (times - one if one < times else 0) + (times - two if two < times else 0)
        a, b, c = tallies
        one, two = (a | b | c).bit_count(), (a & b | (a | b) & c).bit_count()
        three, knits = (a & b & c).bit_count(), times + self.spare
        return (
            (knits - one if one < knits else 0)
            + (knits - two if two < knits else 0)
            + (times - three if three < times else 0)
        )

    def wanted(self, counts: int) -> int:
        """The kind mask of the tiles that would bring the hand nearer."""
        knits, tallies = self.times + self.spare, tallies_of(counts)
        one, two, three = self.filled(tallies)
        helps = SLOTS ^ one if one.bit_count() < knits else 0
        if two.bit_count() < knits:
            helps |= one ^ two
        if len(self.suits) == 3 and three.bit_count() < self.times:
            helps |= two
        a, b, c = tallies
        held = a | b << 36 | c << 72
        next_copies = (held << 1 | _FIRSTS) & ~held
        return fields_of(next_copies & helps * _ACROSS[self.suits])

    def needed(self, counts: int) -> int:
        """The kind mask of the held tiles whose discard would set the hand back."""
        suits, times, spare, tallies = self.suits, self.times, self.spare, tallies_of(counts)
        one, two, three = self.filled(tallies)
        extra = one ^ two if one.bit_count() > times + spare else 0
        if two.bit_count() > times + spare:
            extra |= two ^ three
        if three.bit_count() > times:
            extra |= three
        held = tallies[0] | tallies[1] << 36 | tallies[2] << 72
        last_copies = held & ~(held >> 1 & _LOW_THREE)
        return fields_of(last_copies & (SLOTS ^ extra) * _ACROSS[suits])

    def groups(self, tallies: Tallies, unseen: Sequence[Sequence[int]] = _PLENTY) -> list[Group]:
        """One of the nearest finished hands, preferring tiles of which more are unseen."""

        def held(suit: int, slot: int) -> int:
            return tallies[suit] >> slot & 1

        def promise(slot: int) -> tuple[int, int]:
            left = [unseen[suit][slot // 4] for suit in self.suits if not held(suit, slot)]
            return -len(left), prod(left) // (1 + slot % 4)

        begun = self.filled(tallies)[0]
        slots = list(each_bit(begun))  # these outrank the empty ones
        enough = len(slots) >= self.times + self.spare
        slots = sorted(slots if enough else range(36), key=promise, reverse=True)
        knits = [(slot, self.suits) for slot in sorted(slots[: self.times])]
        if self.spare:
            last = slots[self.times]
            best = sorted(self.suits, key=lambda s: (-held(s, last), -unseen[s][last // 4]))
            knits.append((last, tuple(sorted(best[:2]))))
        return [
            Group("knit", tuple(CHINESE.suits[suit][slot // 4] for suit in suits))
            for slot, suits in knits
        ]

    def made_of(self, counts: int) -> list[Group] | None:
        """The knits, if the hand has them all."""
        return None if self.lack(counts) else self.groups(tallies_of(counts))

    def every(self) -> Iterator[int]:
        """The counts of every way to make the knits."""
        spares = [(0, 1), (0, 2), (1, 2)] if self.spare else [()]
        for ranks in combinations_with_replacement(range(9), self.times):
            row = sum(1 << 4 * rank for rank in ranks)
            for suits, rank in product(spares, range(9) if self.spare else [0]):
                if max(map(ranks.count, ranks)) <= 4 and ranks.count(rank) + self.spare <= 4:
                    spare = sum(1 << 36 * suit + 4 * rank for suit in suits)
                    yield sum(row << 36 * suit for suit in self.suits) + spare

    def filled(self, tallies: Tallies) -> tuple[int, int, int]:
        """The slots with at least one, two and three tiles."""
        if len(self.suits) == 2:
            a, b = tallies[self.suits[0]], tallies[self.suits[1]]
            return a | b, a & b, 0
        a, b, c = tallies
        return a | b | c, a & b | (a | b) & c, a & b & c


def fields_of(slots: int) -> int:
    """The kind mask of the tiles that have any of these slots, in all three suits."""
    slots |= slots >> 2
    return ((slots | slots >> 1) & _FIRSTS) * 15
