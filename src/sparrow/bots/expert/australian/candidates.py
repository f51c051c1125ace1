"""The Australian hands that a position could aim for, each with its value and its traits."""

from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple, cast

from sparrow.bots.expert.australian.counted import Counted
from sparrow.bots.expert.australian.forms import Form, forms_of
from sparrow.bots.expert.australian.odds import Traits
from sparrow.bots.expert.australian.spread import COMES, Spread
from sparrow.bots.expert.australian.supply import Stock, Stocks
from sparrow.bots.expert.australian.ways import Ways
from sparrow.bots.expert.evaluator import Position
from sparrow.engine.view import View
from sparrow.patterns.distances import RULED_OUT
from sparrow.patterns.reach import Reach
from sparrow.patterns.search import Search, Target, places
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import SpecialHand
from sparrow.rules.australian.shares import points_of
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import JOKER, Tile

# Plans more than this much farther than the nearest, or past this many, count only as "others".
_FARTHER = 2
_MOST_PLANS = 7
_MOST_TIED = 30  # house rules may hold any number of hands that are equally near
_MOST_ALTERNATIVES = 12
_FEW_ALTERNATIVES = 3  # so few that the next nearest are weighed too
_SEARCHED = (2, 3)  # the distances at which each useful draw is tried
_EXACT_DETOUR = 4  # tiles short; a longer one is only estimated
_FAIR_WAIT = 4  # tiles: a wait this wide wins about half as often as the widest
_FADE = 0.45  # what is left of a lesser plan's worth for each tile that it loses


class Candidate(NamedTuple):
    """A plan whose nearest layouts are gone may come twice: as it is, since a loser is paid for
    fishing on a dead wait; and as a detour, by the nearest layouts that can still be made."""

    target: Target
    numbers: list[int]  # its nearest alternatives
    wanted: int  # kind masks: the tiles that would bring it nearer,
    needed: int  # those whose discard would set it back,
    support: int  # and those that make any difference to it
    value: int
    ready_value: int
    traits: Traits
    possible: bool
    fishing: bool = False  # on a dead wait, which it keeps until it has a live one
    fade: float = 1.0  # below 1 if it has lost tiles since its traits were worked out


class Candidates:
    """It works from one view, and keeps what it has worked out for that view."""

    def __init__(self, view: View, unseen: int, supply: dict[Tile, float], place: Place) -> None:
        self._view, self._place = view, place
        self._rules = cast(AustralianRules, view.rules)
        self._tiles = tiles = view.rules.tiles
        self._limit = self._rules.settings.payment.limit
        self._wild = unseen >> tiles.joker_shift
        self._supply = supply
        self._stocks = Stocks(tiles, unseen, supply)
        self._search = cache(view.search)
        self._ways = ways = cache(lambda jokers: Ways(tiles, unseen, jokers))
        self._reach = cache(lambda search: Reach(search, unseen))
        self._spread = Spread(ways(0), unseen)
        self._counted = Counted(self._rules, place, unseen, supply)
        self._forms = forms = forms_of(self._rules, view.goulash)
        self._form_search = cache(lambda melds: forms.search(melds, place.seat, place.round))

    def of(self, position: Position) -> list[Candidate]:
        """The nearest few."""
        search, counts = self._search(position.melds), self._tiles.counts(position.held)
        found: list[Candidate] = []
        richer: list[Candidate] = []
        farthest, last = RULED_OUT, 0
        for target, distance in _by_distance(search, counts, position.held.count(JOKER)):
            enough = _MOST_PLANS if distance > last else _MOST_TIED
            if distance > farthest or len(found) >= enough:
                break
            last = distance
            # A last tile that must be drawn is as slow to come as two that need not be.
            slower = self._rules.catalogue.hands[target.id].fully_concealed
            if distance + slower > farthest:
                continue
            if distance:
                plans = self._plans(position, counts, target, detour=distance < farthest)
                richer += self._richer(position, counts, target, distance)
            else:  # Any discard leaves a complete hand ready, and each must be tried.
                less = position.without(position.held[0])
                fewer = self._tiles.counts(less.held)
                plans = self._plans(less, fewer, target) + self._richer(less, fewer, target, 1)
                plans = [plan._replace(needed=0, support=-1) for plan in plans]
            found += plans
            live = [plan.traits.distance + slower + _FARTHER for plan in plans if plan.possible]
            farthest = min([farthest, *live])
        return found + richer

    def left_of(
        self, plans: list[Candidate], leading: Container[Target], position: Position, lost: int
    ) -> list[Candidate]:
        """What becomes of some plans when the kinds in `lost` leave the hand, to give `position`.

        Every discard is judged on the same plans, or one could look better just by bringing more
        far-off hands into the count. Only the leading plans are worked out again.
        """
        counts = self._tiles.counts(position.held)
        jokers = position.held.count(JOKER)
        found, redone = [], set()
        for plan in plans:
            if not plan.support & lost:
                found.append(plan)
            elif plan.target not in leading:
                lacks = self._search_for(plan.target, position).lacks(counts)
                steps = min([lacks[n] for n in plan.numbers]) - jokers - plan.traits.distance
                found.append(plan._replace(fade=_FADE**steps) if steps > 0 else plan)
            elif plan.target not in redone:
                redone.add(plan.target)
                found += self._plans(position, counts, plan.target)
        return found

    def traits_for(self, position: Position, key: str) -> Traits:
        """Of any hand that can be made, however far off."""
        search, counts = self._search(position.melds), self._tiles.counts(position.held)
        target = next(target for target in search.numbers_of if target.id == key)
        return self._plans(position, counts, target)[-1].traits

    def _search_for(self, target: Target, position: Position) -> Search:
        return (self._form_search if isinstance(target, Form) else self._search)(position.melds)

    def _richer(
        self, position: Position, counts: int, whole: Target, distance: int
    ) -> list[Candidate]:
        """Plans for those of a hand's richer forms that are not much farther than it is."""
        if whole not in self._forms.of:
            return []
        search = self._form_search(position.melds)
        jokers = position.held.count(JOKER)
        return [
            plan
            for form in self._forms.of[whole]
            if _least(search, form, counts) - jokers <= min(distance + _FARTHER, form.farthest)
            for plan in self._plans(position, counts, form)
        ]

    def _plans(
        self, position: Position, counts: int, target: Target, detour: bool = True
    ) -> list[Candidate]:
        plan = self._describe(position, counts, target)
        if plan.possible:
            return [plan]
        if isinstance(target, Form):
            return []
        found = [plan] if plan.traits.distance <= 2 else []
        reach = self._reach(self._search(position.melds))
        if not (detour and (distance := reach.distance(target, counts))):
            return found
        live = self._unstuck(position, counts, plan, distance)
        if live and (plan.traits.distance, distance) == (1, 2):  # One tile would mend the wait.
            return [live._replace(ready_value=plan.ready_value, fishing=True)]
        return [*found, live or self._rough(plan, distance, reach.helps(target, counts))]

    def _unstuck(
        self, position: Position, counts: int, dead: Candidate, distance: int
    ) -> Candidate | None:
        """The plan as it would be without a held tile whose partners are gone, if one will do."""
        if distance > min(dead.traits.distance + 1, _EXACT_DETOUR):
            return None
        tiles, reach = self._tiles, self._reach(self._search(position.melds))
        for tile in tiles.kinds_in(dead.needed & tiles.tally(counts)):
            less = counts - tiles.unit[tile]
            if reach.distance(dead.target, less) == distance:
                plan = self._describe(position.without(tile), less, dead.target)
                if plan.possible:
                    return plan._replace(needed=plan.needed & ~tiles.field[tile])
        return None

    def _rough(self, dead: Candidate, distance: int, helps: Iterable[Tile]) -> Candidate:
        wanted = sum([self._tiles.field[tile] for tile in helps])
        stock = self._stocks[wanted]
        traits = dead.traits._replace(
            distance=distance,
            ways=(stock.supply / distance) ** distance,  # as if evenly shared among its steps
            useful=stock.supply,
            claimable=0.0,
            then=0.0,
            kinds=len(stock.kinds),
            honours=stock.honours,
            detour=True,
        )
        return dead._replace(wanted=wanted, needed=0, traits=traits, possible=True)

    def _describe(self, position: Position, counts: int, target: Target) -> Candidate:
        search, jokers = self._search_for(target, position), position.held.count(JOKER)
        lacks, every = search.lacks(counts), search.numbers_of[target]
        least = min([lacks[number] for number in every])
        numbers = [number for number in every if lacks[number] == least][:_MOST_ALTERNATIVES]
        distance, claims, ways = (
            max(1, least - jokers),
            target.declares == "any",
            self._ways(jokers),
        )
        counted = {n: ways.of(search, n, counts, claims and distance > 1) for n in numbers}
        total, best = sum(counted.values()), max(numbers, key=counted.__getitem__)
        live = [number for number in numbers if counted[number]] or numbers
        wanted, needed = 0, -1
        for number in live:
            uses = search.uses(number, counts)
            wanted, needed = wanted | uses.wanted, needed & uses.needed

        weighed = numbers
        if len(every) <= _FEW_ALTERNATIVES:
            weighed = [number for number in every if lacks[number] <= least + 1]
        support = 15 << self._tiles.joker_shift
        for number in weighed:
            support |= _support(search, number)
        if jokers:
            spread = total * COMES**distance
        else:
            spread = sum([self._spread.of(search, number, counts) for number in weighed])

        each = self._rules.catalogue.hands[target.id]
        hand = Hand(position.held, position.melds, self._view.hand.flowers)
        stock, growth = self._stocks[wanted], 1.0
        if isinstance(each, SpecialHand):
            # A hand that is still some way off will probably claim, if it may.
            concealed = hand.concealed and distance < 3
            value = points_of(each.percent(concealed), self._limit)
            ready = self._rules.loser.ready_value(each, concealed)
        else:
            # What only a richer form earns is left to that form's plan.
            mixed = [number for number in live if len(search.families(number)) > 1]
            layout = ways.likeliest(search, max(mixed or live, key=counted.__getitem__), counts)
            if not (isinstance(target, Form) and target.pure):
                growth = self._counted.growth(hand, stock, distance)
            pungs = self._forms.earns_pung_hand(target)
            value, ready = self._counted.counts(hand, layout, growth, each.fully_concealed, pungs)
        beyond = None
        if isinstance(target, Form):
            beyond = least - _least(self._search(position.melds), target.whole, counts)
        pairs = [t for t in stock.kinds if position.held.count(t) == 2] if claims else ()
        fitting = (self._tiles.tally(counts) & _support(search, best)).bit_count() + jokers
        in_use = self._rules.hand_size + 1 - 3 * len(position.melds) - distance
        traits = Traits(
            distance,
            total * (stock.supply / stock.copies if stock.copies else 1) ** distance,
            spread,
            stock.supply + self._wild,
            sum([self._supply[tile] for tile in pairs]) if distance > 1 else 0.0,
            self._then(search, live, counts, stock) if distance in _SEARCHED else 0.0,
            len(stock.kinds),
            stock.honours,
            max(0, fitting - in_use),
            value / self._limit,
            claims,
            each.fully_concealed,
            best in search.knitted,
            not isinstance(each, SpecialHand),
            growth,
            beyond,
        )
        possible = bool(total or self._wild)
        return Candidate(target, numbers, wanted, needed, support, value, ready, traits, possible)

    def _then(self, search: Search, numbers: list[int], counts: int, first: Stock) -> float:
        """Each useful tile is tried, for the tiles that would help after it. Wide choices do not
        make up for narrow ones, so it is their chances that are averaged."""
        chance, stocks, tiles = 0.0, self._stocks, self._tiles
        helped = [(number, search.wanted(number, counts)) for number in numbers]
        for tile in first.kinds:
            after, field, wanted = counts + tiles.unit[tile], tiles.field[tile], 0
            for number, helps in helped:
                if helps & field:
                    wanted |= search.wanted(number, after)
            width = stocks[wanted].supply + self._wild
            if wanted & field:  # one copy has just been drawn
                width -= self._supply[tile] / stocks[field].copies
            chance += self._supply[tile] / first.supply * width / (width + _FAIR_WAIT)
        return max(self._wild, _FAIR_WAIT * chance / (1 - chance))


@lru_cache(maxsize=2048)
def _support(search: Search, number: int) -> int:
    """The kind mask of the tiles that an alternative could use."""
    knits = search.knitted.get(number)
    fields = sum([family.support << block.shift for family, block in search.families(number)])
    return fields | knits.fields if knits else fields


def _least(search: Search, target: Target, counts: int) -> int:
    """The fewest tiles lacking, jokers aside."""
    lacks = search.lacks(counts)
    return min([lacks[number] for number in search.numbers_of.get(target, ())], default=RULED_OUT)


def _by_distance(search: Search, counts: int, jokers: int) -> Iterator[tuple[Target, int]]:
    """Every target, nearest first."""
    lacks = search.lacks(counts)
    seen: set[Target] = set()
    for lack in range(RULED_OUT):
        for number in places(lacks, lack):
            for target in search.targets_of[number]:
                if target not in seen:
                    seen.add(target)
                    yield target, max(0, lack - jokers)
