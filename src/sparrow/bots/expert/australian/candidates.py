"""The Australian hands that a position could aim for, each with its value and its traits."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple, cast

from sparrow.bots.expert.appraisal import Position
from sparrow.bots.expert.australian.odds import Traits
from sparrow.bots.expert.australian.ways import Ways
from sparrow.engine.view import View
from sparrow.patterns.search import Reading, Search, Target, places
from sparrow.patterns.table import RULED_OUT
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.count import chows_in
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import SpecialHand
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import HONOURS, JOKER, Tile

# Plans more than this much farther than the nearest, or past this many, count only as "others".
_SPREAD = 2
_MOST_PLANS = 8
_MOST_TIED = 30  # house rules may hold any number of hands that are equally near
_MOST_ALTERNATIVES = 12
_FAIR_WAIT = 4  # tiles: a wait this wide wins about half as often as the widest

_Aim = tuple[Target, int, list[int]]  # with its distance, and its alternatives at that distance


class Candidate(NamedTuple):
    id: str
    wanted: int
    value: int
    ready_value: int
    traits: Traits


class _Stock(NamedTuple):
    """What is left of some kinds."""

    kinds: tuple[Tile, ...]
    copies: int
    supply: float
    honours: float


class Candidates:
    """It works from one view, and keeps what it has worked out for that view."""

    def __init__(self, view: View, unseen: int, supply: dict[Tile, float], place: Place) -> None:
        self._view, self._place = view, place
        self._rules = cast(AustralianRules, view.rules)
        self._tiles = tiles = view.rules.tiles
        self._limit = self._rules.settings.payment.limit
        self._tally = tiles.tally(unseen)
        self._wild = unseen >> tiles.joker_shift
        self._supply = supply
        self._ways = cache(lambda jokers: Ways(tiles, unseen, jokers))
        self._stocks: dict[int, _Stock] = {}
        self._shortlists: dict[tuple[Meld, ...], set[Target]] = {}
        self._counted: dict[tuple[object, ...], tuple[int, int]] = {}

    def of(self, position: Position, everything: bool = False) -> list[Candidate]:
        return self._describe(position, self._targets(position, everything))

    def detour(self, position: Position, plan: Candidate) -> Traits | None:
        """A near plan whose tiles are gone, as it is without a held tile that waits for them."""
        search, distance = self._view.search(position.melds), plan.traits.distance + 1
        found = []
        for tile in self._tiles.kinds_in(plan.wanted & ~self._tally) if distance <= 3 else ():
            if tile in position.held:
                without = position.without(tile)
                numbers = [
                    (target, number)
                    for number in search.at(self._tiles.counts(without.held), distance)
                    for target in search.targets_of[number]
                    if target.id == plan.id
                ]
                if numbers:
                    aim = (numbers[0][0], distance, [number for _, number in numbers])
                    found += [each.traits for each in self._describe(without, [aim])]
        return max((each for each in found if each.ways), key=lambda t: t.ways, default=None)

    def _describe(self, position: Position, aims: Iterable[_Aim]) -> list[Candidate]:
        search, counts = self._view.search(position.melds), self._tiles.counts(position.held)
        ways, tally = self._ways(position.held.count(JOKER)), self._tiles.tally(counts)
        hand = Hand(position.held, position.melds, self._view.hand.flowers)
        found = []
        for target, distance, numbers in aims:
            each = self._rules.catalogue.hands[target.id]
            claims = target.declares == "any"
            total = most = wanted = 0
            best, live = numbers[0], []
            for number in numbers[:_MOST_ALTERNATIVES]:
                count = ways.of(search, number, counts, claims and distance > 1)
                total += count
                if count > most:
                    most, best = count, number
                if count or not most:
                    wanted |= search.look(number, counts)[1]
                    live.append(number)
            if isinstance(each, SpecialHand):
                # A hand that is still some way off will probably claim, if it may.
                concealed = hand.concealed and distance < 3
                value = each.percent(concealed) * self._limit // 100
                ready = self._rules.loser.ready_value(each, concealed)
            else:
                value, ready = self._count(search, best, hand, counts, each.fully_concealed)
            stock = self._stock(wanted)
            pairs = [t for t in stock.kinds if claims and position.held.count(t) == 2]
            fitting = (tally & _support(search, best)).bit_count() + position.held.count(JOKER)
            traits = Traits(
                distance,
                total * (stock.supply / stock.copies if stock.copies else 1) ** distance,
                stock.supply + self._wild,
                sum([self._supply[tile] for tile in pairs]) if distance > 1 else 0.0,
                self._waits(search, live, counts, stock) if distance == 2 else 0.0,
                len(stock.kinds),
                stock.honours,
                max(0, fitting + distance - len(position.held) - 1),
                value / self._limit,
                claims,
                each.fully_concealed,
                best in search.knitted,
                not isinstance(each, SpecialHand),
            )
            found.append(Candidate(target.id, wanted, value, ready, traits))
        return found

    def picture(self, position: Position, key: str) -> Reading:
        search, counts = self._view.search(position.melds), self._tiles.counts(position.held)
        lacks, ways = search.lacks(counts), self._ways(position.held.count(JOKER))
        numbers = next(found for target, found in search.numbers_of.items() if target.id == key)
        numbers = sorted((n for n in numbers if lacks[n] < RULED_OUT), key=lacks.__getitem__)
        # The nearest form that the unseen tiles can still make, or else the nearest.
        best = numbers[0]
        for _, level in groupby(numbers, lacks.__getitem__):
            count, number = max((ways.of(search, n, counts, True), -n) for n in level)
            if count:
                best = -number
                break
        return ways.likeliest(search, best, counts)

    def _stock(self, wanted: int) -> _Stock:
        if wanted not in self._stocks:
            left = wanted & self._tally
            kinds = self._tiles.kinds_in(left)
            total = sum([self._supply[tile] for tile in kinds])
            honours = sum([self._supply[tile] for tile in kinds if tile in HONOURS])
            self._stocks[wanted] = _Stock(kinds, left.bit_count(), total, honours / (total or 1))
        return self._stocks[wanted]

    def _waits(self, search: Search, numbers: list[int], counts: int, first: _Stock) -> float:
        """Each useful tile is tried, for the wait that it would leave. Wide waits do not make up
        for narrow ones, so it is their chances that are averaged."""
        chance = 0.0
        for tile in first.kinds:
            after, wanted = counts + self._tiles.unit[tile], 0
            for number in numbers:
                distance, waits = search.look(number, after)
                if distance == 1:
                    wanted |= waits
            width = self._stock(wanted).supply + self._wild
            if field := wanted & self._tiles.field[tile]:  # one copy has just been drawn
                width -= self._supply[tile] / self._stock(field).copies
            chance += self._supply[tile] / first.supply * width / (width + _FAIR_WAIT)
        return max(self._wild, _FAIR_WAIT * chance / (1 - chance))

    def _targets(self, position: Position, everything: bool) -> Iterable[_Aim]:
        """Every discard is judged on the same targets: those nearest to the hand before it.
        Otherwise a discard could look better just by bringing more far-off hands into the count."""
        search, counts = self._view.search(position.melds), self._tiles.counts(position.held)
        found = _by_distance(search, counts, position.held.count(JOKER))
        if everything:
            return found
        if position.melds not in self._shortlists:
            hand = self._view.hand
            held = hand.held if position.melds == hand.melds else position.held
            listed: set[Target] = set()
            nearest = last = 0
            before = _by_distance(search, self._tiles.counts(held), held.count(JOKER))
            for target, distance, _ in before:
                nearest = nearest or distance
                if distance > nearest + _SPREAD or (distance > last and len(listed) >= _MOST_PLANS):
                    break
                if len(listed) == _MOST_TIED:
                    break
                listed.add(target)
                last = distance
            self._shortlists[position.melds] = listed
        listed = self._shortlists[position.melds]
        return islice((each for each in found if each[0] in listed), len(listed))

    def _count(
        self, search: Search, number: int, hand: Hand, counts: int, fully_concealed: bool
    ) -> tuple[int, int]:
        """The count of an ordinary hand's likeliest form, for a winner and for a ready loser."""
        reading = self._ways(hand.held.count(JOKER)).likeliest(search, number, counts)
        key = (reading, hand.melds, fully_concealed)
        if key not in self._counted:
            count, place = self._rules.count, self._place
            tiles = count.on_table(hand, place) + count.of_groups(reading, place)
            out = count.going_out("wall" if fully_concealed else "discard", False)
            won = count.whole_hand(hand, reading, place, fully_concealed)
            ready = won
            if fully_concealed and chows_in(hand, reading) <= self._rules.catalogue.open_chows:
                ready = count.whole_hand(hand, reading, place, False)
            self._counted[key] = (
                min(self._limit, count.total(tiles + won + out)),
                min(self._limit, count.total(tiles + ready)),
            )
        return self._counted[key]


def _support(search: Search, number: int) -> int:
    """The full fields of the kinds that an alternative could use."""
    knits = search.knitted.get(number)
    fields = sum([family.support << block.shift for family, block in search.families(number)])
    return fields | knits.fields if knits else fields


def _by_distance(search: Search, counts: int, jokers: int) -> Iterator[_Aim]:
    """Every target, nearest first."""
    lacks = search.lacks(counts)
    seen: set[Target] = set()
    for lack in range(jokers + 1, RULED_OUT):
        level: dict[Target, list[int]] = {}
        for number in places(lacks, lack):
            for target in search.targets_of[number]:
                if target not in seen:
                    level.setdefault(target, []).append(number)
        seen.update(level)
        yield from ((target, lack - jokers, numbers) for target, numbers in level.items())
