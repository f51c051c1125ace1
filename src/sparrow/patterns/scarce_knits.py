"""Knitted hands when some tiles have gone. See `knits` for slots, and `reach` for the supply.

Slots are put into *grades*, by how many of their tiles are lacking and how many of those are
beyond the supply. Slots of a grade are as good as each other, so a search need only say how many
to take of each. A later slot of a number is never better than an earlier one, so the best
selections lose nothing by ignoring their order.
"""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from sparrow.patterns.binding import Group
from sparrow.patterns.bits import each_bit
from sparrow.patterns.family import NO_WAY, Gap
from sparrow.patterns.knits import SLOTS, Knits, Tallies, fields_of, tallies_of
from sparrow.tiles.tileset import CHINESE


class _Grade(NamedTuple):
    lack: int
    beyond: int
    slots: int  # as bits


class _Selection(NamedTuple):
    knits: tuple[tuple[_Grade, int], ...]  # so many slots of each of these grades
    spare: _Grade | None  # the spare knit leaves out the worst tile of its slot


def knit_gaps(knits: Knits, counts: int, supply: int, jokers: int) -> tuple[Gap, ...]:
    """The gap with no joker, with one and so on, for as long as more could make a difference."""
    return _gaps(knits, counts & knits.fields, tallies_of(supply), jokers)


@lru_cache(maxsize=4096)
def _gaps(knits: Knits, counts: int, supply: Tallies, jokers: int) -> tuple[Gap, ...]:
    held = tallies_of(counts)
    grades, gaps = _grades(knits, held, supply), []
    unseen = [(suit, supply[suit] & ~held[suit]) for suit in knits.suits]
    live = fields_of(sum([slots << 36 * suit for suit, slots in unseen]))
    ideal = (knits.lack(counts), knits.wanted(counts) & live)
    for share in range(jokers + 1):
        lack, selections = _select(knits, grades, share)
        used = 0
        for whole, spare in selections:
            used |= sum([grade.slots for grade, _ in whole])
            if spare and spare.lack > 1:
                used |= spare.slots
        wanted = fields_of(sum([(used & slots) << 36 * suit for suit, slots in unseen]))
        gaps.append(Gap(lack, wanted))
        if gaps[-1] == ideal:
            break
    return tuple(gaps)


def plentiful_knits(
    knits: Knits, counts: int, unseen: int, share: int, jokers: int
) -> tuple[float, list[Group]]:
    """Of the nearest knits with this share of the jokers, those that could come in most ways."""
    held, supply = tallies_of(counts), tallies_of(counts + unseen)

    def ways(slot: int, suit: int) -> float:
        """A kind's slots multiply to the ways of choosing its missing copies."""
        shift = 36 * suit + slot // 4 * 4
        nth = slot % 4 + 1 - (counts >> shift & 15)
        return ((unseen >> shift & 15) + jokers + 1 - nth) / nth if nth > 0 else 1

    def spare_suits(slot: int) -> list[int]:
        def ease(suit: int) -> tuple[int, int, float]:
            return held[suit] >> slot & 1, supply[suit] >> slot & 1, ways(slot, suit)

        return sorted(sorted(knits.suits, key=ease)[1:])

    selections = _select(knits, _grades(knits, held, supply), share)[1]
    grades = {grade for whole, _ in selections for grade, _ in whole}
    worth = {n: prod([ways(n, s) for s in knits.suits]) for g in grades for n in each_bit(g.slots)}
    ranked = {g: sorted(each_bit(g.slots), key=worth.__getitem__, reverse=True) for g in grades}
    most, best = -1.0, []
    for whole, spare in selections:
        for last in each_bit(spare.slots) if spare else [None]:
            slots = [n for g, times in whole for n in [m for m in ranked[g] if m != last][:times]]
            total = prod([worth[slot] for slot in slots])
            chosen = [(slot, list(knits.suits)) for slot in sorted(slots)]
            if last is not None:
                chosen.append((last, spare_suits(last)))
                total *= prod([ways(last, suit) for suit in chosen[-1][1]])
            if total > most:
                most, best = total, chosen
    return most, [
        Group("knit", tuple([CHINESE.suits[suit][slot // 4] for suit in suits]))
        for slot, suits in best
    ]


def _grades(knits: Knits, held: Tallies, supply: Tallies) -> list[_Grade]:
    """The grades that have slots, with the least lacking first."""
    lacking, gone = _by_absences(knits, held), _by_absences(knits, supply)
    return [
        _Grade(lack, beyond, slots)
        for lack in range(len(lacking))
        for beyond in range(lack + 1)
        if (slots := lacking[lack] & gone[beyond])
    ]


def _by_absences(knits: Knits, tallies: Tallies) -> tuple[int, ...]:
    """Item k has the slots with just k of their tiles absent."""
    one, two, three = knits.filled(tallies)
    return (three, two ^ three, one ^ two, SLOTS ^ one)[3 - len(knits.suits) :]


def _select(knits: Knits, grades: list[_Grade], jokers: int) -> tuple[int, list[_Selection]]:
    """The fewest tiles lacking with so many jokers, and every selection that lacks so few."""
    least = NO_WAY
    found: list[_Selection] = []

    def take(start: int, wanted: int, lack: int, jokers: int, so_far: _Selection) -> None:
        nonlocal least, found
        if not wanted:
            if lack < least:
                least, found = lack, []
            found.append(so_far)
            return
        for place in range(start, len(grades)):
            grade = grades[place]
            if lack + wanted * grade.lack > least:
                break
            most = min(wanted, grade.slots.bit_count() - (grade is so_far.spare))
            if grade.beyond:
                most = min(most, jokers // grade.beyond)
            for n in range(most, 0, -1):
                more = _Selection((*so_far.knits, (grade, n)), so_far.spare)
                if lack + n * grade.lack <= least:
                    left = jokers - n * grade.beyond
                    take(place + 1, wanted - n, lack + n * grade.lack, left, more)

    if not knits.spare:
        take(0, knits.times, 0, jokers, _Selection((), None))
    for spare in grades if knits.spare else ():
        if (left := jokers - max(0, spare.beyond - 1)) >= 0:
            take(0, knits.times, max(0, spare.lack - 1), left, _Selection((), spare))
    return least, found
