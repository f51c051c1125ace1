"""Mixed chows when some tiles have gone. See `mixed_chows` for members, and `reach` for supply."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import comb, prod

from sparrow.patterns.binding import Group
from sparrow.patterns.family import NO_WAY, Gap
from sparrow.patterns.mixed_chows import (
    KINDS,
    KNITS,
    SUITED_FIELDS,
    Members,
    MixedChows,
    counts_of,
    kinds_of,
)

_PLENTY = 4 * counts_of(KINDS)
# A far hand has many thousands of nearest layouts, and then only so many are weighed.
_MOST_WEIGHED = 100

# Each knit, or no knit, with the members that make a nearest finished hand with it.
_Layouts = list[tuple[tuple[int, ...], int]]
# What a layout lacks: each kind, with how many copies.
Lacking = list[tuple[int, int]]


def chow_gaps(chows: MixedChows, counts: int, supply: int, jokers: int) -> tuple[Gap, ...]:
    """The gap with no joker, with one and so on, for as long as more could make a difference."""
    return _gaps(chows, counts & SUITED_FIELDS, supply & SUITED_FIELDS, jokers)


@lru_cache(maxsize=1024)
def _gaps(chows: MixedChows, held: int, supply: int, jokers: int) -> tuple[Gap, ...]:
    members, gaps = chows.members, []
    for share in range(jokers + 1):
        lack, layouts = _nearest(chows, held, supply, share)
        every = wanted = 0
        for knit, bits in layouts:
            every |= bits
            for kind in knit:
                count = held >> 4 * kind & 15
                if not count or bits & members.more[kind][count - 1]:
                    wanted |= 15 << 4 * kind
        wanted |= members.wanted(every, held)
        gaps.append(Gap(lack, wanted))
        if lack == chows.lack(held) and not chows.wanted(held) & ~wanted & supply - held:
            break
    return tuple(gaps)


def plentiful_chows(
    chows: MixedChows, counts: int, unseen: int, share: int, jokers: int
) -> tuple[float, list[Group]]:
    """Of the nearest hands with this share of the jokers, one that could come in most ways."""

    def ways(lacking: Lacking) -> int:
        return prod([comb((unseen >> 4 * kind & 15) + jokers, n) for kind, n in lacking])

    return likeliest_chows(chows, counts, ways, counts + unseen, share)


def likeliest_chows(
    chows: MixedChows,
    counts: int,
    ways: Callable[[Lacking], int] = len,
    supply: int = _PLENTY,
    jokers: int = 0,
) -> tuple[int, list[Group]]:
    """The nearest finished hand with the most ways, and how many it has."""
    held = counts & SUITED_FIELDS
    if groups := chows.made_of(held):
        return ways([]), groups
    hands, _ = _weighed(chows, held, supply & SUITED_FIELDS, jokers)
    best = max(hands, key=lambda hand: ways(_lacking(hand, held)))
    return ways(_lacking(best, held)), chows.made_of(best) or []


def shortfalls(chows: MixedChows, counts: int) -> tuple[list[Lacking], int]:
    """What the nearest hands lack, and how many hands each stands for if they are only a sample."""
    held = counts & SUITED_FIELDS
    hands, step = _weighed(chows, held, _PLENTY, 0)
    return [kinds_of(each) for each in dict.fromkeys(_beyond(hand, held) for hand in hands)], step


@lru_cache(maxsize=256)
def _weighed(chows: MixedChows, held: int, supply: int, jokers: int) -> tuple[list[int], int]:
    layouts = _nearest(chows, held, supply, jokers)[1]
    step = 1 + sum([bits.bit_count() for _, bits in layouts]) // _MOST_WEIGHED
    hands = [
        member + counts_of(knit)
        for knit, bits in layouts
        for member in chows.members.some(bits, step)
    ]
    return list(dict.fromkeys(hands)), step


def _beyond(hand: int, held: int) -> int:
    """The counts of the tiles that a hand has more of."""
    tops = 2 * _PLENTY
    excess = (hand | tops) - held  # a field keeps its top bit unless more are held
    return excess & ((excess & tops) >> 3) * 7


def _lacking(hand: int, held: int) -> Lacking:
    return kinds_of(_beyond(hand, held))


@lru_cache(maxsize=16)
def _nearest(chows: MixedChows, held: int, supply: int, jokers: int) -> tuple[int, _Layouts]:
    """The fewest tiles lacking when so many may be beyond the supply, and the layouts."""
    members = chows.members
    within = _within(members, supply, jokers)
    if not within[-1]:
        return NO_WAY, []
    most, best = members.most_shared(held, within[-1])
    if not chows.spare:
        return chows.size - most, [((), best)]
    sources = [list(_sources(members, kind, held, supply)) for kind in KINDS]
    for used in range(min(most + 2, chows.size - chows.lack(held)), -1, -1):
        # By how many tiles the knit holds, then by how many jokers it takes.
        fitting = [
            [members.sharing(held, used - has, bits) for bits in within[::-1][:3]] + [0, 0]
            for has in range(3)
        ]
        layouts: _Layouts = []
        for a, b in KNITS:
            found = 0
            for has, wild, bits in sources[a]:
                for also, more_wild, others in sources[b]:
                    found |= fitting[has + also][wild + more_wild] & bits & others
            if found:
                layouts.append(((a, b), found))
        if layouts:
            return chows.size - used, layouts
    return NO_WAY, []


def _sources(members: Members, kind: int, held: int, supply: int) -> Iterator[tuple[int, int, int]]:
    """Where a knit's tile can come from: whether it is held, whether it is a joker, and the members
    that leave such a copy. A worse source than the best that a member leaves never comes nearer."""
    has, can_have = held >> 4 * kind & 15, supply >> 4 * kind & 15
    if has:
        yield 1, 0, members.at_most[kind][has - 1]
    if can_have > has:
        yield 0, 0, members.at_most[kind][can_have - 1]
    if can_have < 4:
        yield 0, 1, members.at_most[kind][3]


def _within(members: Members, supply: int, jokers: int) -> list[int]:
    """Item k is the set of members that can be made from the supply and k jokers."""
    within = [members.all] * (jokers + 1)
    for kind in KINDS:
        for fits in members.at_most[kind][supply >> 4 * kind & 15 : 4][: jokers + 1]:
            for k in range(jokers, 0, -1):
                within[k] = within[k] & fits | within[k - 1]
            within[0] &= fits
    return within
