"""Knitted hands, which tie the suits together and so have a short form of their own.

A *slot* is the first, second, third or fourth knit of a number. In a tally it is one bit of each
suit, and the best hand fills the slots for which the most tiles are already held.
"""

from typing import NamedTuple

from sparrow.patterns.binding import Group
from sparrow.tiles.kinds import SUITS

_SUITS = tuple(SUITS.values())
_SHIFTS = (0, 36, 72)
_SLOTS = (1 << 36) - 1
_FIRSTS = _SLOTS // 15


class Knits(NamedTuple):
    """So many knits across these suits; with `spare`, one more across any two of the three."""

    suits: tuple[int, ...]
    times: int
    spare: bool = False

    def lack(self, tally: int) -> int:
        one, two, three = self._filled(tally)
        knits = self.times + self.spare
        lack = max(0, knits - one.bit_count()) + max(0, knits - two.bit_count())
        return lack + max(0, self.times - three.bit_count()) if len(self.suits) == 3 else lack

    def wanted(self, tally: int) -> int:
        """The full fields of the kinds that would bring the hand nearer."""
        one, two, three = self._filled(tally)
        knits = self.times + self.spare
        helps = 0
        if one.bit_count() < knits:
            helps |= ~one
        if two.bit_count() < knits:
            helps |= one & ~two
        if len(self.suits) == 3 and three.bit_count() < self.times:
            helps |= two
        wanted = 0
        for suit in self.suits:
            held = tally >> _SHIFTS[suit] & _SLOTS
            slots = (held << 1 | _FIRSTS) & ~held & helps & _SLOTS
            slots |= slots >> 2 & _FIRSTS * 3
            wanted |= ((slots | slots >> 1) & _FIRSTS) * 15 << _SHIFTS[suit]
        return wanted

    def groups(self, tally: int) -> list[Group]:
        """One of the nearest finished hands."""

        def held(suit: int, slot: int) -> int:
            return tally >> _SHIFTS[suit] + slot & 1

        slots = sorted(range(36), key=lambda slot: -sum(held(suit, slot) for suit in self.suits))
        knits = [(slot, self.suits) for slot in sorted(slots[: self.times])]
        if self.spare:
            last = slots[self.times]
            best = sorted(self.suits, key=lambda suit: -held(suit, last))
            knits.append((last, tuple(sorted(best[:2]))))
        return [
            Group("knit", tuple(_SUITS[suit][slot // 4] for suit in suits)) for slot, suits in knits
        ]

    def _filled(self, tally: int) -> tuple[int, int, int]:
        """The slots with at least one, two and three tiles."""
        suits = self.suits
        a = tally >> _SHIFTS[suits[0]] & _SLOTS
        b = tally >> _SHIFTS[suits[1]] & _SLOTS
        c = tally >> 72 & _SLOTS if len(suits) == 3 else 0
        return a | b | c, a & b | (a | b) & c, a & b & c
