"""Counting the ways in which unseen tiles could finish an alternative in the fewest steps.

A way is a choice of actual tiles, so a kind with none left gives no ways, and a hand that many
kinds would finish gives many. With jokers in the hand a count is a polynomial, whose term k is for
ways that use k of them. It is packed into one integer, so that products come out by themselves.
"""

from functools import partial
from math import comb, prod

from sparrow.patterns.binding import Group
from sparrow.patterns.family import Family
from sparrow.patterns.halves import Shortfall
from sparrow.patterns.knits import Knits, tallies_of
from sparrow.patterns.memo import Memo
from sparrow.patterns.mixed_chows import MixedChows
from sparrow.patterns.scarce_chows import Lacking, likeliest_chows, shortfalls
from sparrow.patterns.search import Reading, Search
from sparrow.tiles.tileset import Block, TileSet

_TERM = 96  # bits
# The last tile of a set can also be claimed from three others, if the hand allows it.
_CLAIMABLE = 3
_SLOT_LISTS: Memo[int, list[int]] = Memo(lambda bits: [n for n in range(36) if bits >> n & 1], 9999)


class Ways:
    def __init__(self, tiles: TileSet, unseen: int, jokers: int) -> None:
        self._tiles = tiles
        self._jokers = jokers
        self._joker = 1 << _TERM if jokers else 0
        self._left = {
            block.shift: [tiles.count(unseen, tile) for tile in block.kinds]
            for block in tiles.blocks
        }
        self._weights = {
            (shift, claims): Memo(partial(self._weigh, shift, claims), 10**6)
            for shift in self._left
            for claims in (False, True)
        }
        self._of_family = Memo(self._count_family, 10**6)
        self._of_chows = Memo(self._count_chows, 10**6)

    def of(self, search: Search, number: int, counts: int, claims: bool) -> int:
        ways = 1
        for family, block in search.families(number):
            held = counts >> block.shift & family.support
            ways *= self._of_family[family, block.shift, held, claims]
        knits = search.knitted.get(number)
        if isinstance(knits, MixedChows):
            ways *= self._of_chows[knits, counts & knits.fields]
        elif knits:
            ways *= self._of_knits(knits, counts)
        return ways >> _TERM * self._jokers & (1 << _TERM) - 1

    def of_family(self, family: Family, shift: int, held: int) -> int:
        """For one block, of a hand with no joker."""
        return self._of_family[family, shift, held, False]

    def likeliest(self, search: Search, number: int, counts: int) -> Reading:
        """The nearest finished hand that can come in the most ways."""
        knits = search.knitted.get(number)
        if isinstance(knits, MixedChows):
            groups = likeliest_chows(knits, counts, self._weigh_across)[1]
        else:
            groups = knits.groups(tallies_of(counts), self._left_of_suits()) if knits else []
        for family, block in search.families(number):
            member = self._likeliest(family, block, counts >> block.shift & family.support)
            for kind, ranks in family.divisions(member)[0]:
                groups.append(Group(kind, tuple([block.kinds[rank] for rank in ranks])))
        return tuple(groups)

    def _likeliest(self, family: Family, block: Block, held: int) -> int:
        weigh, width = self._weights[block.shift, True].__getitem__, self._tiles.width
        pairs = [(max(a, key=weigh), max(b, key=weigh)) for a, b in family.shortfalls[held]]
        low, high = max(pairs, key=lambda pair: weigh(pair[0]) * weigh(pair[1]))
        gained = sum([needed - has << width * rank for rank, has, needed in low + high])
        return next(family.nearest(held + gained))

    def _left_of_suits(self) -> list[list[int]]:
        return list(self._left.values())[:3]

    def _weigh(self, shift: int, claims: bool, shortfall: Shortfall) -> int:
        ways, left = 1, self._left[shift]
        for rank, has, needed in shortfall:
            boost = _CLAIMABLE if claims and has < 3 <= needed else 1
            gap = needed - has
            term = comb(left[rank], gap) * boost
            for used in range(1, min(gap, self._jokers) + 1):
                term += comb(left[rank], gap - used) * (boost if used < gap else 1) << _TERM * used
            ways *= term
        return ways

    def _weigh_across(self, lacking: Lacking) -> int:
        weights = self._weights
        return prod([weights[k // 9 * 36, False][((k % 9, 0, n),)] for k, n in lacking])

    def _count_chows(self, key: tuple[MixedChows, int]) -> int:
        lacking, each_stands_for = shortfalls(*key)
        return sum(map(self._weigh_across, lacking)) * each_stands_for

    def _count_family(self, key: tuple[Family, int, int, bool]) -> int:
        family, shift, held, claims = key
        weigh = self._weights[shift, claims].__getitem__
        return sum([sum(map(weigh, a)) * sum(map(weigh, b)) for a, b in family.shortfalls[held]])

    def _of_knits(self, knits: Knits, counts: int) -> int:
        """Fuller slots are taken first. Among equally full ones, any that are needed will do."""
        tallies = tallies_of(counts)
        one, two, three = knits.filled(tallies)
        left = self._left_of_suits()
        wanted, ways = knits.times + knits.spare - three.bit_count(), 1
        first_empty = (one << 1 | 0x111111111) & ~one & 0xFFFFFFFFF
        for slots in (two ^ three, one ^ two, first_empty):
            if wanted <= 0:
                break
            # whole[k] and short[k] count k of these slots filled, without and with the spare one.
            whole, short = [1] + [0] * wanted, [0] * (wanted + 1)
            size = slots.bit_count()
            for slot in _SLOT_LISTS[slots]:
                full, but_one = 1, 0
                for suit in knits.suits:
                    if not tallies[suit] >> slot & 1:
                        each = left[suit][slot >> 2] + self._joker
                        full, but_one = full * each, but_one * each + full
                for k in range(wanted, 0, -1):
                    short[k] += short[k - 1] * full + whole[k - 1] * but_one
                    whole[k] += whole[k - 1] * full
            taken = min(size, wanted)
            wanted -= taken
            ways *= short[taken] if knits.spare and not wanted else whole[taken]
        return ways
