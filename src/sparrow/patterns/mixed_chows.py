"""Hands of several mixed chows, which tie the suits together in far too many ways to list as
alternatives, and so have a short form of their own.

A *member* is one way to hold the chows, as packed counts. A set of members is an integer with a bit
for each, so one AND tests them all. The knit that may go with the chows is no part of a member:
it is made from the tiles that a member leaves over.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import combinations, permutations
from typing import NamedTuple

from sparrow.patterns.binding import Group
from sparrow.patterns.language import MIXED_CHOW
from sparrow.patterns.memo import Memo
from sparrow.tiles.kinds import SUITED
from sparrow.tiles.tileset import CHINESE

SUITED_FIELDS = (1 << 108) - 1
KINDS = range(27)  # the suit tiles, by their place in packed counts
KNITS = [pair for rank in range(9) for pair in combinations(KINDS[rank::9], 2)]
_SUIT = (1 << 36) - 1
_ONES = SUITED_FIELDS // 15
_PARTNERS = [sum(15 << 4 * other for other in KINDS[k % 9 :: 9] if other != k) for k in KINDS]
_STRETCH = 4096  # members
_BYTES = 14  # of a member
_SOME_BITS = re.compile(b"[^\0]")
_BITS_OF = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]


class Members:
    """Every way to hold so many of these chows."""

    def __init__(self, chows: tuple[int, ...], times: int) -> None:
        found = {0}
        for _ in range(times):
            found = {member + chow for member in found for chow in chows}
        self.listed = sorted(found)
        self.all = (1 << len(found)) - 1
        packed = b"".join([member.to_bytes(_BYTES, "little") for member in reversed(self.listed)])
        digits = [
            [bytes(b"01"[byte >> shift & 15 > n] for byte in range(256)) for n in range(4)]
            for shift in (0, 4)
        ]
        # more[kind][n] has the members with more than n of the kind, and at_most has the others.
        self.more = [
            [*(int(packed[k // 2 :: _BYTES].translate(each), 2) for each in digits[k % 2]), 0]
            for k in KINDS
        ]
        self.at_most = [[self.all ^ bits for bits in more] for more in self.more]
        mask = (1 << _STRETCH) - 1
        self._stretches = [
            (start, (1 << start) - 1, [[b >> start & mask for b in more] for more in self.more])
            for start in range(0, len(found), _STRETCH)
        ]
        self.shared = Memo(self._shared, 100)

    def _shared(self, held: int) -> list[int]:
        """How many held tiles each member uses, in binary: item n is the set with digit n."""
        # In play a hand is one tile more or less than one that has just been asked about.
        known, kinds = self.shared, kinds_of(held)
        for kind, count in kinds:
            if digits := known.get(held - (1 << 4 * kind)):
                return _plus(digits, self.more[kind][count - 1])
        for kind in KINDS:
            if digits := known.get(held + (1 << 4 * kind)):
                return _minus(digits, self.more[kind][held >> 4 * kind & 15])
        return reduce(_plus, [bits for k, count in kinds for bits in self.more[k][:count]], [0] * 4)

    def most_shared(self, held: int, among: int) -> tuple[int, int]:
        """The most held tiles that one of these members uses, and those that use so many."""
        most = 0
        for digit in reversed(self.shared[held]):
            most *= 2
            if better := among & digit:
                most, among = most + 1, better
        return most, among

    def sharing(self, held: int, count: int, among: int) -> int:
        """Those of these members that use just so many held tiles."""
        digits = self.shared[held]
        if count >> len(digits):
            return 0
        for place in reversed(range(len(digits))):
            among = among & digits[place] if count >> place & 1 else among ^ among & digits[place]
        return among

    def wanted(self, bits: int, held: int) -> int:
        """The kind mask of the tiles of which one of these members has more than are held."""
        wanted, asking = 0, [(kind, held >> 4 * kind & 15) for kind in KINDS]
        while bits:
            # The nearest members lie in a few short stretches, and the rest need not be looked at.
            start, below, more = self._stretches[(bits.bit_length() - 1) // _STRETCH]
            part, bits = bits >> start, bits & below
            for kind, count in asking[:]:
                if part & more[kind][count]:
                    wanted |= 15 << 4 * kind
                    asking.remove((kind, count))
        return wanted

    def some(self, bits: int, step: int) -> list[int]:
        """The members of a set or, with a step above 1, about one in so many."""
        raw = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
        places = [found.start() for found in _SOME_BITS.finditer(raw)]
        return [self.listed[8 * at + bit] for at in places[::step] for bit in _BITS_OF[raw[at]]]


def _plus(digits: list[int], bits: int) -> list[int]:
    """Binary numbers, with one added to those of these members."""
    found = []
    for digit in digits:
        found.append(digit ^ bits if bits else digit)
        bits &= digit
    return found


def _minus(digits: list[int], bits: int) -> list[int]:
    found = []
    for digit in digits:
        found.append(digit ^ bits if bits else digit)
        bits &= found[-1]
    return found


members_of = lru_cache(maxsize=4)(Members)


class _Nearest(NamedTuple):
    """The members of the nearest finished hands, by what their knit holds."""

    used: int  # how many held tiles those hands use
    whole: int  # both tiles of the knit, or there is no knit to make
    half: int  # one tile
    bare: int  # none


@dataclass(frozen=True)
class MixedChows:
    """So many of these chows; with `spare`, also a knit across any two suits.

    `chows` are packed counts, lowest first. `held` is a hand's counts of suit tiles only.
    """

    chows: tuple[int, ...]
    times: int
    spare: bool = False

    suits = (0, 1, 2)
    fields = SUITED_FIELDS

    @cached_property
    def members(self) -> Members:
        return members_of(self.chows, self.times)

    @cached_property
    def size(self) -> int:
        return 3 * self.times + 2 * self.spare

    @cached_property
    def _nearest(self) -> Memo[int, _Nearest]:
        return Memo(self._find_nearest, 64)

    def lack(self, counts: int) -> int:
        return self.size - self._nearest[counts & SUITED_FIELDS].used

    def wanted(self, counts: int) -> int:
        """The kind mask of the tiles that would bring the hand nearer."""
        held, members = counts & SUITED_FIELDS, self.members
        _, whole, half, bare = self._nearest[held]
        wanted = SUITED_FIELDS if bare else members.wanted(whole | half, held)
        for kind, count in kinds_of(held) if half else ():
            if _PARTNERS[kind] & ~wanted and half & members.at_most[kind][count - 1]:
                wanted |= _PARTNERS[kind]
        return wanted & ~((held >> 2 & _ONES) * 15)  # never a fifth copy

    def needed(self, counts: int) -> int:
        """The kind mask of the held tiles whose discard would set the hand back."""
        held, at_most = counts & SUITED_FIELDS, self.members.at_most
        used, whole, half, _ = self._nearest[held]
        kinds = kinds_of(held)
        if used == sum([count for _, count in kinds]):
            return sum([15 << 4 * kind for kind, _ in kinds])
        either = whole | half
        left = {kind: bits for kind, n in kinds if (bits := either & at_most[kind][n - 1])}
        knits = [
            (pair, bits)
            for pair in (KNITS if self.spare else ())
            if pair[0] in left and pair[1] in left and (bits := left[pair[0]] & left[pair[1]])
        ]

        def can_go(kind: int, count: int) -> bool:
            over = left[kind]
            return bool(
                not self.spare
                or over & half
                or (count > 1 and over & at_most[kind][count - 2])
                or any(kind not in pair and over & bits for pair, bits in knits)
            )

        return sum([15 << 4 * k for k, n in kinds if k not in left or not can_go(k, n)])

    def _find_nearest(self, held: int) -> _Nearest:
        members = self.members
        most, best = members.most_shared(held, members.all)
        if not self.spare:
            return _Nearest(most, best, 0, 0)
        kinds = kinds_of(held)
        left = {kind: members.at_most[kind][count - 1] for kind, count in kinds}
        knitting = 0  # the members that leave both tiles of a knit over
        for a, b in KNITS:
            if a in left and b in left:
                knitting |= left[a] & left[b]
        if whole := best & knitting:
            return _Nearest(most + 2, whole, 0, 0)
        whole = members.sharing(held, most - 1, knitting)
        if most < sum([count for _, count in kinds]):
            return _Nearest(most + 1, whole, best, 0)
        whole = members.sharing(held, most - 2, knitting)
        return _Nearest(most, whole, members.sharing(held, most - 1, members.all), best)

    def made_of(self, counts: int) -> list[Group] | None:
        """Just these suit tiles as the chows and their knit, if they are."""
        held = counts & SUITED_FIELDS
        # The sum of a suit's fields, as in casting out nines.
        extra = [(held >> 36 * suit & _SUIT) % 15 - self.times for suit in self.suits]
        if sorted(extra) != [0, self.spare, self.spare]:
            return None
        if not self.spare:
            return divided(held, self.chows)
        for a, b in KNITS:
            if extra[a // 9] and extra[b // 9] and held >> 4 * a & 15 and held >> 4 * b & 15:
                chows = divided(held - counts_of((a, b)), self.chows)
                if chows is not None:
                    return [*chows, Group("knit", (SUITED[a], SUITED[b]))]
        return None

    def every(self) -> Iterator[int]:
        """The counts of every way to make it."""
        knits = [counts_of(knit) for knit in KNITS] if self.spare else [0]
        hands = (member + knit for member in self.members.listed for knit in knits)
        return (hand for hand in hands if not hand + 3 * _ONES & 8 * _ONES)


mixed_chows = lru_cache(maxsize=8)(MixedChows)  # so that hands share what has been worked out


def kinds_of(held: int) -> list[tuple[int, int]]:
    """Each kind that is held, with its count."""
    return [
        *_KINDS_OF[held & _SUIT],
        *_KINDS_OF[held & _SUIT << 36],
        *_KINDS_OF[held & _SUIT << 72],
    ]


_KINDS_OF: Memo[int, list[tuple[int, int]]] = Memo(
    lambda held: [(kind, count) for kind in KINDS if (count := held >> 4 * kind & 15)], 20_000
)


def counts_of(kinds: Iterable[int]) -> int:
    return sum([1 << 4 * kind for kind in kinds])


def divided(held: int, chows: Sequence[int]) -> list[Group] | None:
    """Just these tiles as mixed chows, lowest first, if they are. `chows` must be in that order."""
    if not held:
        return []
    lowest = min(kind % 9 for kind, _ in kinds_of(held))
    starts = counts_of(KINDS[lowest::9])
    for place, chow in enumerate(chows):
        if chow & starts and (held | 8 * _ONES) - chow & 8 * _ONES == 8 * _ONES:
            rest = divided(held - chow, chows[place:])
            if rest is not None:
                return [Group(MIXED_CHOW, tuple(sorted(CHINESE.kinds_in(chow)))), *rest]
    return None


def rejoined(reading: Sequence[Group]) -> tuple[Group, ...]:
    """The reading with its mixed chows whole, where each suit gave its own tile of them."""
    apart = [group for group in reading if group.kind == MIXED_CHOW and len(group.tiles) == 1]
    if not apart:
        return tuple(reading)
    whole = divided(CHINESE.counts(group.tiles[0] for group in apart), _EVERY_CHOW)
    return (*(whole or apart), *(group for group in reading if group not in apart))


_EVERY_CHOW = [
    counts_of(9 * suit + rank for rank, suit in enumerate(suits, low))
    for low in range(7)
    for suits in permutations(range(3))
]
