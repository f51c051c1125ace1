"""What an Australian hand is worth: its plans' chances and values, and what a loser is paid."""

from functools import cache, cached_property
from typing import NamedTuple, cast

from sparrow.bots.expert.appraisal import Appraiser, Option, Plan, Position, Prospect
from sparrow.bots.expert.australian import fitted, odds, supply
from sparrow.bots.expert.australian.candidates import Candidate, Candidates
from sparrow.engine.actions import WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.search import Reading
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut
from sparrow.rules.australian.winner import Win
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import BONUS, JOKER, WINDS, Tile, in_order

_SET_BACK = 0.6  # the most that is left of a plan's odds after it loses a tile
# Shares of the limit, as bots play: another's winning score, and another loser's.
_THEIR_WIN = 0.52
_THEIR_LOSS = 0.06
_OTHER_VALUE = 0.6
_HOPELESS = 0.04  # a chance of going out so small that any tile may go, if it is safer
_LIVELY = 0.3  # and one so good that a risky tile would only be kept to be thrown later


class Stakes(NamedTuple):
    """What a position stands to gain, in net points."""

    floor: float  # expected, if no plan comes to anything
    other: float  # more than that, for going out with a hand that has no plan
    prizes: list[tuple[float, float]]  # and for each plan: going out, and losing when ready


class _Weighed(NamedTuple):
    prospect: Prospect
    plans: list[Plan]  # best first
    worths: list[float]


class AustralianAppraiser(Appraiser):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._rules = rules = cast(AustralianRules, view.rules)
        self._limit = rules.settings.payment.limit
        self._place = Place(view.wind, view.round_wind, view.goulash, view.first_discard_set)
        self._signs = supply.signs(view)
        stock = supply.supply(view, self.unseen, self._signs)
        self.candidates = Candidates(view, self.unseen, stock, self._place)
        self._wild = self.unseen >> self.tiles.joker_shift

        hidden = self.tiles.tally(self.unseen).bit_count() + self._wild
        flowers = len(BONUS) * rules.settings.table.flowers
        flowers -= sum(seat.flower_count for seat in view.seats)
        draws = max(0.0, view.wall * (1 - flowers / max(1, hidden + flowers)) / 4)
        exchanges = 4 - view.exchange if view.exchange else 0
        rival_sets = sum(len(seat.melds) for seat in view.seats) - len(view.hand.melds)
        self._clock = odds.Clock(draws, hidden, view.goulash, exchanges, rival_sets)
        self._backdrop = odds.backdrop(self._clock)

        # What each point of a score is paid, all told, and what another's win costs.
        payment, east = rules.settings.payment, view.wind == "E"
        times = payment.east_multiple
        self._per_win = 3 * times if east else 2 + times
        per_loss = 2 * times if east else 2 + (times - 1) * 2 / 3
        self._per_loss = per_loss * (payment.paid != "winner")
        theirs = {"everyone": 1.0, "ready": 0.7, "winner": 0.0}[payment.paid] * _THEIR_LOSS
        self._cost = view.stake + self._limit * (self._per_win / 3 * _THEIR_WIN + per_loss * theirs)
        self._odds = cache(odds.odds_of)
        self._weighed: dict[Position, _Weighed] = {}

    def winnings(self) -> float:
        view = self.view
        hand, win = view.hand, Win(view.drawn, view.source or "wall", not view.wall)
        if view.offer:
            hand = hand._replace(held=in_order((*hand.held, view.offer.tile)))
            win = Win(view.offer.tile, view.offer.source, not view.wall)
        elif view.wind == "E" and not (view.goulash or view.pool or _any_claimed(view)):
            win = Win(None, "dealt")
        score = self._rules.winner.score(hand, win, self._place)
        return self.gain(score.value if score else 0)

    def spare(self, position: Position, kinds: list[Tile]) -> list[Tile]:
        """Those that the best plan can do without, or a close rival to it."""
        prospect, plans, worths = self._weigh(position)
        search, counts = self.view.search(position.melds), self.tiles.counts(position.held)
        spare = set()
        if prospect.chance < _HOPELESS:
            spare.update(sorted(kinds, key=self._risk)[:2])
        for plan, worth in zip(plans[:3], worths, strict=False):
            for number in search.at(counts, plan.distance) if worth > worths[0] / 2 else ():
                if any(target.id == plan.id for target in search.targets_of[number]):
                    spare.update([tile for tile, _ in search.keeping(number, counts, kinds)])
        return [tile for tile in kinds if tile in spare]

    def discarding(self, action: Action, position: Position, tile: Tile) -> Option:
        """The odds allow for a usual discard, so only the risk beyond that is charged."""
        option = super().discarding(action, position, tile)
        if self.view.phase == "exchange":
            return option
        ready = any(plan.distance == 1 for plan in self.plans(position.without(tile))[:1])
        avoidable = 1.0 if ready else max(0.0, 1 - option.chance / _LIVELY)
        if not avoidable:
            return option
        prospect, risk = self.prospect(position.without(tile)), self._risk(tile)
        at_stake = prospect.hope + self._backdrop.drawn * self._cost
        charge = avoidable * (risk - self._usual_risk) * at_stake
        return option._replace(points=option.points - charge, risk=risk)

    def prospect(self, position: Position) -> Prospect:
        return self._weigh(position).prospect

    def fine(self, call: Action) -> int:
        if call != WIN:
            return self._rules.settings.penalties.faulty_claim
        payments = self._rules.settle_faulty_out(0, WINDS.index(self.view.wind))
        return sum(payment.amount for payment in payments)

    def plans(self, position: Position) -> list[Plan]:
        return self._weigh(position).plans

    def plan_for(self, position: Position, key: str) -> Plan | None:
        if near := [plan for plan in self.plans(position) if plan.id == key]:
            return near[0]
        every = self.candidates.of(position, everything=True)
        return next((_plan(each, 0.0) for each in every if each.id == key), None)

    def name_of(self, key: str) -> str | None:
        hand = self._rules.catalogue.hands.get(key)
        return hand.name if hand and not isinstance(hand, GoingOut) else None

    def picture(self, position: Position, key: str) -> Reading:
        return self.candidates.picture(position, key)

    def gain(self, score: float) -> float:
        """The net points for going out with a score."""
        return self._per_win * score + 3 * self.view.stake

    def loss(self, score: float) -> float:
        """The net points to expect with a loser's score."""
        return self._per_loss * score - self._cost

    def clock(self, position: Position) -> odds.Clock:
        view, lead = self.view, 0.0
        if view.offer and view.seat is not None and position == self.now:
            lead = (view.offer.seat - view.seat) % 4 / 4
        jokers = position.held.count(JOKER)
        return self._clock._replace(jokers=jokers, sets=len(position.melds), lead=lead)

    def stakes(self, position: Position, plans: list[Candidate]) -> Stakes:
        hand = Hand(position.held, position.melds, self.view.hand.flowers)
        plain = self._rules.loser.plain_value(hand, self._place)
        unready = plain if self._rules.settings.payment.paid == "everyone" else 0
        floor = (1 - self._backdrop.drawn) * self.loss(unready)
        prizes = [
            (
                max(0.0, self.gain(plan.value) - floor),
                self._per_loss * (max(plain, plan.ready_value) - unready),
            )
            for plan in plans
        ]
        return Stakes(floor, max(0.0, self.gain(_OTHER_VALUE * self._limit) - floor), prizes)

    def possible(self, plan: Candidate) -> bool:
        """A knitted hand whose shortest ways are gone always has longer ones."""
        return bool(plan.traits.ways or self._wild or plan.traits.knitted)

    def _weigh(self, position: Position) -> _Weighed:
        if position in self._weighed:
            return self._weighed[position]
        near, clock, backdrop = self._near(position), self.clock(position), self._backdrop
        floor, other, prizes = self.stakes(position, near)
        chances = [self._chances(plan, position, clock) for plan in near]
        worths = [
            each.win * win + each.ready * ready
            for each, (win, ready) in zip(chances, prizes, strict=True)
        ]
        # Only one plan can be followed to the end, so a second adds less than its own worth.
        powers = [worth**backdrop.power for worth in worths]
        total = sum(powers) + (backdrop.other_win * other * bool(near)) ** backdrop.power
        hope = total ** (1 / backdrop.power)
        # The more a plan stands out, the likelier it is to be the one that is followed.
        weights = [
            each.weight * (power / (total or 1)) ** fitted.FOLLOWING
            for each, power in zip(chances, powers, strict=True)
        ]
        whole = 1 + sum(weights) + backdrop.other_weight * bool(near)
        order = sorted(range(len(near)), key=lambda at: -worths[at])
        found = self._weighed[position] = _Weighed(
            Prospect(floor + hope, 1 - 1 / whole, hope),
            [_plan(near[at], weights[at] / whole) for at in order],
            [worths[at] for at in order],
        )
        return found

    def _chances(self, plan: Candidate, position: Position, clock: odds.Clock) -> odds.Odds:
        """A discard that sets a plan back must cost it something. The odds alone can miss that,
        since they count only the shortest ways, and a hand that is farther off has more."""
        win, ready, weight = self._odds(plan.traits, clock)
        before = self._before.get(plan.id) if position.melds == self.now.melds else None
        if before and before.traits.ways and before.traits.distance < plan.traits.distance:
            most = self._odds(before.traits, clock).win
            win = min(win, _SET_BACK * most / (1 - most + _SET_BACK * most))
        if self.possible(plan):
            return odds.Odds(win, ready, weight)
        detour = self.candidates.detour(position, plan)
        return self._odds(detour, clock)._replace(ready=ready) if detour else odds.Odds(0, ready, 0)

    def _risk(self, tile: Tile) -> float:
        if tile == JOKER:
            return 0.0
        warnings = supply.warnings(self.view, self.unseen, tile)
        return odds.risk(self._signs[tile] + warnings, self._clock)

    @cached_property
    def _usual_risk(self) -> float:
        return sum(map(self._risk, self.now.held)) / len(self.now.held)

    def _near(self, position: Position) -> list[Candidate]:
        return list(self._before.values()) if position == self.now else self.candidates.of(position)

    @cached_property
    def _before(self) -> dict[str, Candidate]:
        return {plan.id: plan for plan in self.candidates.of(self.now)}


def _plan(candidate: Candidate, chance: float) -> Plan:
    return Plan(candidate.id, candidate.traits.distance, candidate.wanted, candidate.value, chance)


def _any_claimed(view: View) -> bool:
    return any(meld.claimed for seat in view.seats for meld in seat.melds)
