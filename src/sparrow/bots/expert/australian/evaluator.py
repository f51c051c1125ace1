"""What an Australian hand is worth: its plans' chances and values, and what a loser is paid."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, cast

from sparrow.bots.expert.australian import fitted, odds, supply
from sparrow.bots.expert.australian.candidates import Candidate, Candidates
from sparrow.bots.expert.australian.pace import pace_of
from sparrow.bots.expert.australian.tables import check_weights
from sparrow.bots.expert.evaluator import Evaluator, Option, Plan, Position, Prospect
from sparrow.engine.actions import WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.search import Reading, Target
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.rules import AustralianRules
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import BONUS, JOKER, WINDS, Tile

_LEADING = 0.3  # of the best plan's worth
_MOST_LEADING = 4
_POOR_CLAIM = 0.7  # of the hope without it: so little that the discard after it hardly matters
# Shares of the limit, as bots play: another's winning score, and another loser's.
_THEIR_WIN = 0.52
_THEIR_LOSS = 0.06
_OTHER_VALUE = 0.6
_ROUNDED_AWAY = 0.6  # of the unit of rounding: a loser's score that first counts in full
_HOPELESS = 0.04  # a chance of going out so small that any tile may go, if it is safer
_LIVELY = 0.3  # and one so good that a risky tile would only be kept to be thrown later


class Stakes(NamedTuple):
    """What a position stands to gain, in net points."""

    floor: float  # expected, if no plan comes to anything
    other: float  # more than that, for going out with a hand that has no plan
    # And for each plan: going out, getting ready and then losing, and what it has whatever comes.
    prizes: list[tuple[float, float, float]]


@dataclass
class Weighed:
    """A position's prospect, and the part that each of its plans has in that."""

    prospect: Prospect
    near: list[Candidate]
    rivals: list[tuple[float, ...]]
    worths: list[float]
    chances: list[float]

    def best(self, share: float = 0.0) -> list[int]:
        """The places of the plans worth at least this share of the best, in order of worth."""
        least = share * max(self.worths, default=0)
        places = [at for at, worth in enumerate(self.worths) if worth >= least]
        return sorted(places, key=self.worths.__getitem__, reverse=True)

    @cached_property
    def leading(self) -> set[Target]:
        """The hands that matter enough to be worked out again for each discard."""
        ready = {plan.target for plan in self.near if plan.fishing or plan.traits.distance == 1}
        return ready | {self.near[at].target for at in self.best(_LEADING)[:_MOST_LEADING]}


class AustralianEvaluator(Evaluator):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        check_weights()
        self._rules = rules = cast(AustralianRules, view.rules)
        self._limit = rules.settings.payment.limit
        self._place = Place(view.wind, view.round_wind, view.goulash, view.first_discard_set)
        self._features = supply.tile_features(view, self.unseen)
        stock = supply.supply(view, self.unseen, self._features)
        self.candidates = Candidates(view, self.unseen, stock, self._place)
        self._tally = self.tiles.tally(self.unseen)

        hidden = self._tally.bit_count() + (self.unseen >> self.tiles.joker_shift)
        flowers = len(BONUS) * rules.settings.table.flowers
        flowers -= sum(seat.flower_count for seat in view.seats)
        draws = max(0.0, view.wall * (1 - flowers / max(1, hidden + flowers)) / 4)
        exchanges = 4 - view.exchange if view.exchange else 0
        rival_sets = sum(len(seat.melds) for seat in view.seats) - len(view.hand.melds)
        self._clock = odds.Clock(
            draws, hidden, view.goulash, exchanges, rival_sets, pace=pace_of(rules)
        )
        self._base_rates = odds.base_rates(self._clock)

        # What each point of a score is paid, all told, and what another's win costs.
        payment, east = rules.settings.payment, view.wind == "E"
        times = payment.east_multiple
        self._per_win = 3 * times if east else 2 + times
        per_loss = 2 * times if east else 2 + (times - 1) * 2 / 3
        self._per_loss = per_loss * (payment.paid != "winner")
        theirs = {"everyone": 1.0, "ready": 0.7, "winner": 0.0}[payment.paid] * _THEIR_LOSS
        self._cost = view.stake + self._limit * (self._per_win / 3 * _THEIR_WIN + per_loss * theirs)
        self._rounded_away = _ROUNDED_AWAY * payment.rounding
        self._odds = cache(odds.odds_of)
        self._weighed: dict[Position, Weighed] = {}
        self._risks = {JOKER: 0.0}
        self._starts = {self.now.melds: self.now}

    def spare(self, position: Position, kinds: list[Tile]) -> list[Tile]:
        """Those that the best plan can do without, or a close rival to it."""
        weighed, needed = self.weigh(position), -1
        for at in weighed.best(0.5)[:_MOST_LEADING]:
            needed &= weighed.near[at].needed
        safest = sorted(kinds, key=self._risk)[:2] if weighed.prospect.chance < _HOPELESS else ()
        return [tile for tile in kinds if tile in safest or not self.tiles.field[tile] & needed]

    def best_discard(self, position: Position) -> Option:
        if self.prospect(position).hope >= _POOR_CLAIM * self.prospect(self.now).hope:
            return super().best_discard(position)
        tile = self.likely_discards(position)[-1]
        return self.discarding(Action("discard", (tile,)), position, tile)

    def discarding(self, action: Action, position: Position, tile: Tile) -> Option:
        """The odds allow for a usual discard, so only the risk beyond that is charged."""
        option = super().discarding(action, position, tile)
        if self.view.phase == "exchange":
            return option
        weighed = self.weigh(position.without(tile))
        ready = any(weighed.near[at].traits.distance == 1 for at in weighed.best(1.0))
        avoidable = 1.0 if ready else max(0.0, 1 - option.chance / _LIVELY)
        if not avoidable:
            return option._replace(risk=self._risk(tile))
        prospect, risk = weighed.prospect, self._risk(tile)
        at_stake = prospect.hope + self._base_rates.drawn * self._cost
        charge = avoidable * (risk - self._usual_risk) * at_stake
        return option._replace(points=option.points - charge, risk=risk)

    def prospect(self, position: Position) -> Prospect:
        return self.weigh(position).prospect

    def risk(self, position: Position, tile: Tile) -> float:
        return self._risk(tile)

    def fine(self, call: Action) -> int:
        if call != WIN:
            return self._rules.settings.penalties.faulty_claim
        payments = self._rules.settle_faulty_out(0, WINDS.index(self.view.wind))
        return sum(payment.amount for payment in payments)

    def plans(self, position: Position) -> list[Plan]:
        weighed = self.weigh(position)
        forms: dict[str, list[tuple[Candidate, float]]] = {}
        for at in weighed.best():
            if (plan := weighed.near[at]).possible:
                forms.setdefault(plan.target.id, []).append((plan, weighed.chances[at]))
        return [_as_one(key, found) for key, found in forms.items()]

    def chance_for(self, option: Option, key: str, layout: Reading) -> float:
        assert option.after
        traits = self.candidates.traits_for(option.after, key)
        return odds.pinned_chance(traits, self.clock(option.after))

    def gain(self, score: float) -> float:
        """The net points for going out with a score."""
        return self._per_win * score + 3 * self.view.stake

    def loss(self, score: float) -> float:
        """The net points to expect with a loser's score."""
        return self._per_loss * self._telling(score) - self._cost

    def _telling(self, score: float) -> float:
        """A loser's small score is mostly lost when the differences are rounded."""
        return score * min(1.0, score / self._rounded_away) ** 2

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
        losing = self.loss(unready)
        floor = (1 - self._base_rates.drawn) * losing
        prizes = []
        for plan in plans:
            win = plan.fade * plan.possible * max(0.0, self.gain(plan.value) - floor)
            ready = plan.fade * (self.loss(max(plain, plan.ready_value)) - losing)
            prizes.append((win, 0.0, ready) if plan.fishing else (win, ready, 0.0))
        return Stakes(floor, max(0.0, self.gain(_OTHER_VALUE * self._limit) - floor), prizes)

    def weigh(self, position: Position) -> Weighed:
        if position not in self._weighed:
            self._weighed[position] = self._weigh(position)
        return self._weighed[position]

    def _weigh(self, position: Position) -> Weighed:
        near, clock, base_rates = self._near(position), self.clock(position), self._base_rates
        floor, other, prizes = self.stakes(position, near)
        chances = [self._odds(plan.traits, clock) for plan in near]
        worths = [
            each.win * win + each.ready * ready + sure
            for each, (win, ready, sure) in zip(chances, prizes, strict=True)
        ]
        # Only one plan can be followed to the end, so a second adds less than its own worth.
        rivals = self._rivals(position, near, worths)
        powers = [
            worth**base_rates.power * (odds.rival_share(rival) if rival else 1)
            for worth, rival in zip(worths, rivals, strict=True)
        ]
        total = sum(powers) + (base_rates.other_win * other * bool(near)) ** base_rates.power
        hope = total ** (1 / base_rates.power)
        # The more a plan stands out, the likelier it is to be the one that is followed.
        weights = [
            each.weight * plan.possible * plan.fade * (power / (total or 1)) ** fitted.FOLLOWING
            for plan, each, power in zip(near, chances, powers, strict=True)
        ]
        whole = 1 + sum(weights) + base_rates.other_weight * bool(near)
        prospect = Prospect(floor + hope, 1 - 1 / whole, hope)
        return Weighed(prospect, near, rivals, worths, [weight / whole for weight in weights])

    def _rivals(
        self, position: Position, near: list[Candidate], worths: list[float]
    ) -> list[tuple[float, ...]]:
        """How each plan stands to the best, which itself has an empty row."""
        if not near:
            return []
        best = near[worths.index(max(worths))]
        free = self.tiles.tally(self.tiles.counts(position.held)) & ~best.needed
        rows: list[tuple[float, ...]] = []
        for plan in near:
            useful = plan.wanted & self._tally
            same = (useful & best.wanted).bit_count() / (useful.bit_count() or 1)
            room = (free & ~plan.needed).bit_count()
            alike = plan.target.id == best.target.id
            row = odds.rival_inputs(plan.traits, best.traits, same, room, alike)
            rows.append(() if plan is best else row)
        return rows

    def _near(self, position: Position) -> list[Candidate]:
        """Plans are chosen for the first hand that is weighed with some declared sets, which is
        the hand before its discard."""
        start = self._starts.setdefault(position.melds, position)
        if position == start:
            return self.candidates.of(position)
        before, counts = self.weigh(start), self.tiles.counts
        lost = counts(start.held) - counts(position.held)
        return self.candidates.left_of(before.near, before.leading, position, lost)

    def _risk(self, tile: Tile) -> float:
        if tile not in self._risks:
            warnings = supply.warnings(self.view, self.unseen, tile)
            self._risks[tile] = odds.risk(self._features[tile] + warnings, self._clock)
        return self._risks[tile]

    @cached_property
    def _usual_risk(self) -> float:
        return sum(map(self._risk, self.now.held)) / len(self.now.held)


def _as_one(key: str, forms: list[tuple[Candidate, float]]) -> Plan:
    """A hand's plan, from those for its forms, each with its chance."""
    chance = sum(each for _, each in forms)
    value = sum(plan.value * each for plan, each in forms) / chance if chance else forms[0][0].value
    return Plan(key, min(plan.traits.distance for plan, _ in forms), round(value), chance)
