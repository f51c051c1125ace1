"""How far a hand is from each winning hand, when only the unseen tiles can still come.

The *supply* of a kind is the copies held and the copies unseen. A layout may go beyond the supply
only by as many tiles as there are jokers, held or unseen. An alternative has a few *demands*, a
family for each block and perhaps knits or mixed chows, and they are independent but for sharing
those jokers. So each demand says how near it is with no joker, with one and so on, and the best
split is taken.

Gaining a tile leaves the supply as it was, and so leaves the same layouts possible. That is why
the tiles that help are just the unseen ones that some nearest layout lacks.
"""

from collections.abc import Iterator, Sequence
from math import comb, prod
from typing import NamedTuple

from sparrow.patterns.binding import Group, group_in
from sparrow.patterns.distances import RULED_OUT
from sparrow.patterns.family import Family, Gap
from sparrow.patterns.halves import Shortfall
from sparrow.patterns.memo import Memo
from sparrow.patterns.mixed_chows import MixedChows, rejoined
from sparrow.patterns.scarce_chows import chow_gaps, plentiful_chows
from sparrow.patterns.scarce_knits import knit_gaps, plentiful_knits
from sparrow.patterns.search import Reading, Search, Target
from sparrow.tiles.kinds import JOKER, Tile
from sparrow.tiles.tileset import Block

_MOST_CACHED = 20_000


class _Hand(NamedTuple):
    """What is known so far about one set of held tiles."""

    counts: int
    supply: int
    held_jokers: int
    jokers: int  # held or unseen
    bounds: bytes  # what each alternative would lack if no tile had gone
    lacks: dict[int, int]  # what those that have been worked out really lack
    least: dict[Target, int]  # likewise for targets


class _Choice(NamedTuple):
    """The groups that meet one demand, and in how many ways their missing tiles could come."""

    ways: float
    groups: list[Group]


class Reach:
    """A search that knows which tiles are unseen. Keep it for as long as those stay the same.

    Both `unseen` and each hand's `counts` are packed counts, with jokers in their field.
    """

    def __init__(self, search: Search, unseen: int) -> None:
        self.search = search
        self.unseen = unseen
        self._tiles = search.tiles
        self._hands = Memo(self._hand, _MOST_CACHED)
        self._choices = Memo(self._choose, _MOST_CACHED)

    def distance(self, target: Target, counts: int) -> int | None:
        """The fewest tiles that the hand must still gain; None if it can no longer be made."""
        hand = self._hands[counts]
        lack = self._least(target, hand)
        return max(0, lack - hand.held_jokers) if lack < RULED_OUT else None

    def missing(self, counts: int) -> dict[Target, int]:
        """The distance from each open target that can still be made."""
        every = ((target, self.distance(target, counts)) for target in self.search.numbers_of)
        return {target: distance for target, distance in every if distance is not None}

    def layout(self, target: Target, counts: int) -> tuple[int, Reading] | None:
        """The number of an alternative, and a nearest finished hand of it that can be made.

        The declared sets are left out, and jokers are shown as what they stand for. Of equally
        near hands, it is the one whose missing tiles could come in the most ways; or, of
        the thousands that mixed chows may have, the best of a sample.
        """
        hand = self._hands[counts]
        best, most = None, -1.0
        for number, split, _ in self._nearest(target, hand):
            choices = self._choices_for(number, hand, split)
            ways = prod([choice.ways for choice in choices])
            if ways > most:
                best, most = (number, rejoined([g for c in choices for g in c.groups])), ways
        return best

    def helps(self, target: Target, counts: int) -> tuple[Tile, ...]:
        """The unseen kinds that would bring the hand nearer, in order, with a joker last."""
        if not self.distance(target, counts):
            return ()
        wanted = 0
        for _, _, fields in self._nearest(target, self._hands[counts]):
            wanted |= fields
        kinds = self._tiles.kinds_in(wanted & self.unseen)
        return (*kinds, JOKER) if self.unseen >> self._tiles.joker_shift else kinds

    def _hand(self, counts: int) -> _Hand:
        supply, shift = counts + self.unseen, self._tiles.joker_shift
        bounds = self.search.lacks(counts)
        return _Hand(counts, supply, counts >> shift, supply >> shift, bounds, {}, {})

    def _least(self, target: Target, hand: _Hand) -> int:
        """The fewest tiles that a target lacks, jokers aside; RULED_OUT if it cannot be made."""
        least = hand.least.get(target)
        if least is None:
            least, bounds = RULED_OUT, hand.bounds
            for number in sorted(self.search.numbers_of.get(target, ()), key=bounds.__getitem__):
                if bounds[number] >= least:
                    break
                least = min(least, self._lack(number, hand))
            hand.least[target] = least
        return least

    def _lack(self, number: int, hand: _Hand) -> int:
        lack = hand.lacks.get(number)
        if lack is None:
            lack = hand.bounds[number]
            if lack > hand.jokers:  # or else jokers could be every tile that is lacking
                gaps = self._gaps(number, hand)
                if sum(map(len, gaps)) - len(gaps) <= hand.jokers:  # each has all it can use
                    lack = sum([each[-1].lack for each in gaps])
                else:
                    lack = min([lack for _, lack, _ in _splits(gaps, hand.jokers)])
            hand.lacks[number] = lack
        return lack

    def _gaps(self, number: int, hand: _Hand) -> list[Sequence[Gap]]:
        """For each demand, its gap with each number of jokers. Knits come first."""
        counts, supply, jokers = hand.counts, hand.supply, hand.jokers
        knits = self.search.knitted.get(number)
        gaps: list[Sequence[Gap]] = []
        if isinstance(knits, MixedChows):
            gaps.append(chow_gaps(knits, counts, supply, jokers))
        elif knits:
            gaps.append(knit_gaps(knits, counts, supply, jokers))
        for family, block in self.search.families(number):
            shift, support = block.shift, family.support
            gaps.append(family.gaps[counts >> shift & support, supply >> shift & support, jokers])
        return gaps

    def _nearest(self, target: Target, hand: _Hand) -> Iterator[tuple[int, tuple[int, ...], int]]:
        """Each nearest alternative and split of the jokers, with the kind mask that it wants."""
        least = self._least(target, hand)
        if least == RULED_OUT:
            return
        for number in self.search.numbers_of[target]:
            if hand.bounds[number] > least or self._lack(number, hand) > least:
                continue
            shifts = [0] * (number in self.search.knitted)
            shifts += [block.shift for _, block in self.search.families(number)]
            for split, lack, fields in _splits(self._gaps(number, hand), hand.jokers):
                if lack == least:
                    yield number, split, sum(map(int.__lshift__, fields, shifts))

    def _choices_for(self, number: int, hand: _Hand, split: tuple[int, ...]) -> list[_Choice]:
        shares, choices = iter(split), []
        if knits := self.search.knitted.get(number):
            asked = (hand.counts, self.unseen, next(shares), hand.jokers)
            if isinstance(knits, MixedChows):
                choices.append(_Choice(*plentiful_chows(knits, *asked)))
            else:
                choices.append(_Choice(*plentiful_knits(knits, *asked)))
        for (family, block), share in zip(self.search.families(number), shares, strict=True):
            held = hand.counts >> block.shift & family.support
            choices.append(self._choices[family, block, held, share, hand.jokers])
        return choices

    def _choose(self, key: tuple[Family, Block, int, int, int]) -> _Choice:
        """The most plentiful of a family's nearest members, given its share of the jokers."""
        family, block, held, share, jokers = key
        width, unseen = self._tiles.width, self.unseen >> block.shift & family.support
        full = (1 << width) - 1
        # A joker is as good as one more copy of each kind.
        left = [(unseen >> width * rank & full) + jokers for rank in range(len(block.kinds))]

        def ways(shortfall: Shortfall) -> int:
            return prod([comb(left[rank], needed - has) for rank, has, needed in shortfall])

        shortfalls = family.shortfalls_within(held, held + unseen, share)
        best = max([max(low, key=ways) + max(high, key=ways) for low, high in shortfalls], key=ways)
        gained = sum([needed - has << width * rank for rank, has, needed in best])
        pieces = family.divisions(next(family.nearest(held + gained)))[0]
        return _Choice(ways(best), [group_in(block, piece) for piece in pieces])


class _Split(NamedTuple):
    """One way to share the jokers among an alternative's demands."""

    shares: tuple[int, ...]
    lack: int  # in all
    wanted: tuple[int, ...]  # by each demand, as a kind mask


def _splits(gaps: list[Sequence[Gap]], jokers: int) -> list[_Split]:
    splits = [_Split((), 0, ())]
    for each in gaps:
        splits = [
            _Split((*shares, share), so_far + lack, (*fields, wanted))
            for shares, so_far, fields in splits
            for share, (lack, wanted) in enumerate(each[: jokers - sum(shares) + 1])
        ]
    return splits
