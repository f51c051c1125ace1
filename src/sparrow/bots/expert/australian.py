"""What an Australian hand is worth: its plans' chances and values, and what a loser is paid."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple, cast

from sparrow.bots.expert import odds
from sparrow.bots.expert.appraisal import Appraiser, Plan, Position, Prospect
from sparrow.bots.expert.ways import Ways
from sparrow.engine.actions import WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.search import Reading, Search, Target, places
from sparrow.patterns.table import RULED_OUT
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.count import chows_in
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, SpecialHand
from sparrow.rules.australian.winner import Win
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import BONUS, JOKER, WINDS, Tile, in_order

# Plans more than this much farther than the nearest, or past this many, count only as "others".
_SPREAD = 2
_MOST_PLANS = 8
_MOST_ALTERNATIVES = 12
# Shares of the limit, as bots play: another's winning score, and another loser's.
_THEIR_WIN = 0.6
_THEIR_LOSS = 0.17
_OTHER_VALUE = 0.6


class Candidate(NamedTuple):
    id: str
    number: int  # its likeliest alternative
    wanted: int
    value: int
    ready_value: int
    traits: odds.Traits


class AustralianAppraiser(Appraiser):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._rules = rules = cast(AustralianRules, view.rules)
        self._limit = rules.settings.payment.limit
        self._place = Place(view.wind, view.round_wind, view.goulash, view.first_discard_set)
        self._tally = self.tiles.tally(self.unseen)
        self._wild = self.unseen >> self.tiles.joker_shift

        hidden = self._tally.bit_count() + self._wild
        flowers = len(BONUS) * rules.settings.table.flowers
        flowers -= sum(seat.flower_count for seat in view.seats)
        draws = max(0.0, view.wall * (1 - flowers / max(1, hidden + flowers)) / 4)
        exchanges = 4 - view.exchange if view.exchange else 0
        self.clock = odds.Clock(draws, hidden, view.goulash, 0, exchanges)
        self._others = odds.weights(odds.other_features(self.clock))
        self._drawn = odds.chance_of_draw(self.clock)

        # What each point of a score is paid, all told, and what another's win costs.
        payment, east = rules.settings.payment, view.wind == "E"
        times = payment.east_multiple
        self._per_win = 3 * times if east else 2 + times
        self._per_loss = 2 * times if east else 2 + (times - 1) * 2 / 3
        theirs = {"everyone": 1.0, "ready": 0.7, "winner": 0.0}[payment.paid] * _THEIR_LOSS
        self._cost = view.stake + self._limit * (
            self._per_win / 3 * _THEIR_WIN + self._per_loss * theirs
        )
        self._ways = cache(lambda jokers: Ways(self.tiles, self.unseen, jokers))
        self._weights = cache(self._find_weights)
        self._counted: dict[tuple[object, ...], tuple[int, int]] = {}

    def winnings(self) -> float:
        view = self.view
        hand, win = view.hand, Win(view.drawn, view.source or "wall", not view.wall)
        if view.offer:
            hand = hand._replace(held=in_order((*hand.held, view.offer.tile)))
            win = Win(view.offer.tile, view.offer.source, not view.wall)
        elif view.wind == "E" and not (view.goulash or view.pool or _any_claimed(view)):
            win = Win(None, "dealt")
        score = self._rules.winner.score(hand, win, self._place)
        return self._gain(score.value if score else 0)

    def spare(self, position: Position, kinds: list[Tile]) -> list[Tile]:
        """Those that the best plan can do without, or the second best if it has a fair chance."""
        plans = self.plans(position)
        rivals = [plan for plan in plans[:2] if self._hope(plan) > self._hope(plans[0]) / 3]
        search, counts = self.view.search(position.melds), self.tiles.counts(position.held)
        spare = set()
        for plan in rivals:
            for number in search.at(counts, plan.distance):
                if any(target.id == plan.id for target in search.targets_of[number]):
                    spare.update([tile for tile, _ in search.keeping(number, counts, kinds)])
        return [tile for tile in kinds if tile in spare]

    def prospect(self, position: Position) -> Prospect:
        return self._weigh(position, self.candidates(position))[0]

    def fine(self, call: Action) -> int:
        if call != WIN:
            return self._rules.settings.penalties.faulty_claim
        payments = self._rules.settle_faulty_out(0, WINDS.index(self.view.wind))
        return sum(payment.amount for payment in payments)

    def plans(self, position: Position) -> list[Plan]:
        near = self.candidates(position)
        plans = map(_plan, near, self._weigh(position, near)[1])
        return sorted(plans, key=lambda plan: (-self._hope(plan), plan.distance))

    def plan_for(self, position: Position, key: str) -> Plan | None:
        if near := [plan for plan in self.plans(position) if plan.id == key]:
            return near[0]
        return next((_plan(c, 0.0) for c in self.candidates(position, True) if c.id == key), None)

    def name_of(self, key: str) -> str | None:
        hand = self._rules.catalogue.hands.get(key)
        return hand.name if hand and not isinstance(hand, GoingOut) else None

    def picture(self, position: Position, key: str) -> Reading:
        search, counts = self.view.search(position.melds), self.tiles.counts(position.held)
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

    def candidates(self, position: Position, everything: bool = False) -> list[Candidate]:
        search, counts = self.view.search(position.melds), self.tiles.counts(position.held)
        jokers = position.held.count(JOKER)
        ways = self._ways(jokers)
        hand = Hand(position.held, position.melds, self.view.hand.flowers)
        found = []
        for target, distance, numbers in _nearest_targets(search, counts, jokers, everything):
            each = self._rules.catalogue.hands[target.id]
            claims = target.declares == "any"
            total = most = wanted = 0
            best = numbers[0]
            for number in numbers[:_MOST_ALTERNATIVES]:
                count = ways.of(search, number, counts, claims and distance > 1)
                total += count
                if count > most:
                    most, best = count, number
                if count or not most:
                    wanted |= search.look(number, counts)[1]
            if isinstance(each, SpecialHand):
                # A hand that is still some way off will probably claim, if it may.
                concealed = hand.concealed and distance < 3
                value = each.percent(concealed) * self._limit // 100
                ready = self._rules.loser.ready_value(each, concealed)
            else:
                value, ready = self._count(search, best, hand, counts, each.fully_concealed)
            useful = (wanted & self._tally).bit_count() + self._wild
            share, knitted = value / self._limit, best in search.knitted
            honours = ((wanted & self._tally) >> self.tiles.blocks[-1].shift).bit_count()
            manner = (claims, each.fully_concealed, knitted)
            traits = odds.Traits(distance, total, useful, share, *manner, honours / max(1, useful))
            found.append(Candidate(target.id, best, wanted, value, ready, traits))
        return found

    def _weigh(self, position: Position, plans: list[Candidate]) -> tuple[Prospect, list[float]]:
        rules, jokers = self._rules, position.held.count(JOKER)
        paid = rules.settings.payment.paid
        hand = Hand(position.held, position.melds, self.view.hand.flowers)
        plain = rules.loser.plain_value(hand, self._place) if paid != "winner" else 0
        weights = [self._weights(plan.traits, jokers) for plan in plans]
        other_win, other_ready = self._others if plans else (0.0, 0.0)

        unready = plain if paid == "everyone" else 0
        as_loser = unready + other_ready * max(plain, rules.loser.least_ready_value)
        for plan, (_, weight) in zip(plans, weights, strict=True):
            as_loser += weight * max(plain, plan.ready_value)
        as_loser /= 1 + other_ready + sum([weight for _, weight in weights])
        losing = (1 - self._drawn) * (self._per_loss * as_loser * (paid != "winner") - self._cost)

        total, hope = 1 + other_win, other_win * self._gain(_OTHER_VALUE * self._limit)
        counted = [0.0] * len(plans)
        # A plan that would pay less than the hand is already worth will not be followed.
        for at in sorted(range(len(plans)), key=lambda at: -plans[at].value):
            gain = self._gain(plans[at].value)
            if gain * total > hope + losing:
                counted[at] = weights[at][0]
                total, hope = total + counted[at], hope + counted[at] * gain
        prospect = Prospect((hope + losing) / total, 1 - 1 / total, hope / total)
        return prospect, [weight / total for weight in counted]

    def _find_weights(self, traits: odds.Traits, jokers: int) -> tuple[float, float]:
        win, ready = odds.weights(odds.features(traits, self.clock._replace(jokers=jokers)))
        return (win if traits.ways or self._wild else 0.0), ready

    def _gain(self, score: float) -> float:
        return self._per_win * score + 3 * self.view.stake

    def _hope(self, plan: Plan) -> float:
        return plan.chance * (self._gain(plan.value) + self._cost)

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
            if fully_concealed and chows_in(hand, reading) < 2:
                ready = count.whole_hand(hand, reading, place, False)
            self._counted[key] = (
                min(self._limit, count.total(tiles + won + out)),
                min(self._limit, count.total(tiles + ready)),
            )
        return self._counted[key]


def _plan(candidate: Candidate, chance: float) -> Plan:
    return Plan(candidate.id, candidate.traits.distance, candidate.wanted, candidate.value, chance)


def _any_claimed(view: View) -> bool:
    return any(meld.claimed for seat in view.seats for meld in seat.melds)


def _nearest_targets(
    search: Search, counts: int, jokers: int, everything: bool
) -> Iterator[tuple[Target, int, list[int]]]:
    """Targets, nearest first, each with its distance and the alternatives at that distance."""
    lacks = search.lacks(counts)
    seen: set[Target] = set()
    nearest = None
    for lack in range(jokers + 1, RULED_OUT):
        if nearest and not everything and (lack > nearest + _SPREAD or len(seen) >= _MOST_PLANS):
            return
        level: dict[Target, list[int]] = {}
        for number in places(lacks, lack):
            for target in search.targets_of[number]:
                if target not in seen:
                    level.setdefault(target, []).append(number)
        if level:
            nearest = nearest or lack
            seen.update(level)
            yield from ((target, lack - jokers, numbers) for target, numbers in level.items())
