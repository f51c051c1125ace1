"""How likely an alternative's tiles are to come by any way, and not only by the shortest.

It supposes that each unseen tile comes with the same small chance, and that all can be kept. So it
gives credit for held tiles that only a longer way could use, and none for those whose partners are
gone. It knows nothing of jokers.
"""

from functools import lru_cache
from math import comb, ldexp, prod

from sparrow.bots.expert.australian.ways import Ways
from sparrow.patterns.family import Family
from sparrow.patterns.knits import Knits
from sparrow.patterns.memo import Memo
from sparrow.patterns.mixed_chows import MixedChows
from sparrow.patterns.search import Search

COMES = 0.08
_FEW = 12  # members: a family with more is judged by its nearest alone
# For so many unseen copies, the chance that at least so many come.
_AT_LEAST = [
    [
        sum(comb(left, n) * COMES**n * (1 - COMES) ** (left - n) for n in range(least, left + 1))
        for least in range(6)
    ]
    for left in range(5)
]
_RANK = 15 | 15 << 36 | 15 << 72  # the first number, in each suit
# A polynomial in knits is packed into one integer, with each chance in fixed point.
_POINT = 30  # bits
_TERM = 2 * _POINT + 2
_TERM_MASK = (1 << _TERM) - 1
_CHANCES = sum((2 << _POINT) - 1 << _TERM * knits for knits in range(8))


class Spread:
    def __init__(self, ways: Ways, unseen: int) -> None:
        self._ways, self._unseen = ways, unseen
        self._of_family = Memo(self._family_chance, 10**6)

    def of(self, search: Search, number: int, counts: int) -> float:
        knits = search.knitted.get(number)
        if isinstance(knits, MixedChows):
            distance = search.look(number, counts).distance
            return min(1.0, self._ways.of(search, number, counts, False) * COMES**distance)
        chance = _knits_chance(knits, counts, self._unseen) if knits else 1.0
        for family, block in search.families(number):
            chance *= self._of_family[family, block.shift, counts >> block.shift & family.support]
        return chance

    def _family_chance(self, key: tuple[Family, int, int]) -> float:
        family, shift, held = key
        members = _few_members(family)
        if not members:
            return min(1.0, self._ways.of_family(*key) * COMES ** family.look[held].lack)
        unseen, none = self._unseen >> shift, 1.0
        for member in members:
            chance = 1.0
            for at, needed in member:
                if (lacking := needed - (held >> at & 15)) > 0:
                    chance *= _AT_LEAST[unseen >> at & 15][lacking]
            none *= 1 - chance
        return 1 - none


@lru_cache(maxsize=1024)
def _few_members(family: Family) -> list[list[tuple[int, int]]]:
    """Each as the shift and the count of its kinds; none if there are too many."""
    members = family.members() if family.pairings <= _FEW else []
    if len(members) > _FEW:
        return []
    return [[(at, m >> at & 15) for at in range(0, 36, 4) if m >> at & 15] for m in members]


def _knits_chance(knits: Knits, counts: int, unseen: int) -> float:
    """Numbers are independent, so their polynomials multiply."""
    suits, mask, enough = knits.suits, _RANK & knits.fields, _TERM * knits.times
    every = bare = 1 << _POINT
    for at in range(0, 36, 4):
        one, one_bare = _RANKS[suits, counts >> at & mask, unseen >> at & mask]
        every = every * one >> _POINT & _CHANCES
        if knits.spare:
            bare = bare * one_bare >> _POINT & _CHANCES
    too_few = (every & (1 << enough) - 1) % _TERM_MASK  # the sum of those terms
    no_spare = bare >> enough & _TERM_MASK if knits.spare else 0
    return max(0.0, 1 - (too_few + no_spare) / (1 << _POINT))


def _of_rank(key: tuple[tuple[int, ...], int, int]) -> tuple[int, int]:
    """Term k is the chance that a number makes just k knits; and of that with no spare knit."""
    suits, held, unseen = key

    def reaching(copies: int) -> list[float]:
        return [
            _AT_LEAST[unseen >> 36 * suit & 15][max(0, copies - (held >> 36 * suit & 15))]
            for suit in suits
        ]

    every = bare = 0
    for knits in range(5):
        more = reaching(knits + 1)
        just = [least - over for least, over in zip(reaching(knits), more, strict=True)]
        one_over = sum(over * prod(just[:at] + just[at + 1 :]) for at, over in enumerate(more))
        every += round(ldexp(prod(reaching(knits)) - prod(more), _POINT)) << _TERM * knits
        bare += round(ldexp(prod(just) + one_over, _POINT)) << _TERM * knits
    return every, bare


_RANKS = Memo(_of_rank, 20_000)
