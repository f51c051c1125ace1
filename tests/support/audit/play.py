"""Playing one audited deal, in which one seat follows the coach against three `steady` bots."""

import random
import traceback
from typing import NamedTuple

from sparrow.bots.coach import Appraisal
from sparrow.bots.review import review
from sparrow.bots.steady import Steady
from sparrow.engine.actions import DISCARDS, PASS
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules
from tests.support.audit.racks import check_advise, check_answer, check_finder
from tests.support.audit.truth import Truth, hidden_from
from tests.support.house import generated


class Rates(NamedTuple):
    """The share of chances at which each costly check is made. The rest are made at every one."""

    asked: float = 1.0  # of decisions: the coach is asked. At the rest, `steady` plays the seat
    search: float = 1.0  # of Australian decisions: the plain search
    waiting: float = 0.02  # of the others' decisions: the cards of a view with no options
    racks: float = 0.015  # of decisions: `advise`, and as often the finder
    review: float = 0.2  # of deals, in which the seat also errs
    house: float = 0.0  # of deals: generated house rules


def audit_deal(report, preset, seed, rates):
    """The preset, the seed and the rates fix the deal."""
    report.where = name = f"{preset} seed {seed}"
    try:
        _Sitting(report, preset, name, rates).play()
    except Exception:  # a crash is a finding, and the run goes on
        report.check("no crash", False, traceback.format_exc(-4))
    report.checked["deals"] += 1


class _Sitting:
    def __init__(self, report, preset, name, rates):
        self.report, self.name, self.rates = report, name, rates
        self.rng = rng = random.Random(name)
        self.sampler = random.Random(f"sample {name}")
        self.house = rng.random() < rates.house
        rules = generated(preset, rng) if self.house else load_rules(preset)
        standing = Standing(rng.randrange(4), rng.randrange(16))
        if rng.random() < 0.2:
            standing = rules.next_standing(standing, "drawn", None)
        strict = rules.can_be_strict and rng.random() < 0.1
        self.deal = Deal(
            rules, standing, Shuffle.of(rules.wall_tiles(standing.goulash), rng), strict
        )
        self.seat = rng.randrange(4)
        self.pinning = rng.choice(("never", "never", "held", "held", "changed"))
        self.erring = rng.random() < rates.review
        self.practice = self.pinning == "held" and not self.erring and rng.random() < 0.5
        self.pin, self.shown, self.crossed_out, self.chances = None, (), {}, []
        self.decisions, self.advised, self.promised = {}, set(), None
        kinds = {"Goulash": standing.goulash, "strict": strict, "house": self.house}
        report.checked.update(f"deals: {kind}" for kind, so in kinds.items() if so)

    def play(self):
        deal, seat = self.deal, self.seat
        deal.run_on()
        while not deal.result:
            if seat in deal.asked:
                deal.act(seat, self.decide())
            else:
                if self.sampler.random() < self.rates.waiting:
                    self.report.checked["views with no options"] += 1
                    self.look(self.truth())
                other = next(iter(deal.asked))
                deal.act(other, Steady().choose(view_of(deal, other)))
            deal.run_on()
        self.finish()
        if self.erring:
            self.check_review()

    def truth(self):
        deal = self.deal
        view = view_of(deal, self.seat)
        self.report.where = f"{self.name}, action {len(deal.actions)}, {view.hand}, pin {self.pin}"
        return Truth(view, hidden_from(deal, self.seat), deal.copy() if view.win else None)

    def look(self, truth):
        appraisal = Appraisal(truth.view, self.pin, must_stay=self.practice)
        cards = appraisal.cards(self.shown)
        advice = appraisal.advice if truth.view.options else None
        search = truth.monster or self.sampler.random() < self.rates.search
        self.report.checked["answers"] += 1
        self.report.checked["answers: searched"] += search
        check_answer(self.report, truth, cards, advice, self.pin, search)
        self.crossed_out |= {card.id: self.report.where for card in cards if not card.possible}
        return cards, advice

    def decide(self):
        truth, rng, place = self.truth(), self.rng, len(self.deal.actions)
        view = truth.view
        if (self.pinning == "held" and not self.pin) or (
            self.pinning == "changed" and rng.random() < 0.25
        ):
            near = [card.id for card in Appraisal(view).cards() if card.distance]
            choices = rng.choice((near, near, truth.hands()))
            self.pin = rng.choice(choices or truth.hands())
            truth = self.truth()
        if view.options == (PASS,) and rng.random() < 0.9:  # a strict table asks at every discard
            self.decisions[place] = truth, self.pin
            self.advised.add(place)
            return PASS
        if not (view.win or self.promised or self.sampler.random() < self.rates.asked):
            self.decisions[place] = truth, self.pin
            return Steady().choose(view)
        cards, advice = self.look(truth)
        self.shown = [card.id for card in cards if card.possible]
        self.chances += [card.chance for card in cards if card.id == self.pin and card.distance]
        if self.sampler.random() < self.rates.racks:
            check_advise(self.report, truth, self.pin)
        if self.sampler.random() < self.rates.racks:
            check_finder(self.report, view)

        action = self.promised if self.promised in view.options else advice.action
        if self.erring and rng.random() < 0.2:
            action = rng.choice(view.options + view.faulty_options * (rng.random() < 0.2))
        if action in (advice.action, self.promised):
            self.advised.add(place)
        self.promised = DISCARDS[advice.then] if advice.then and action == advice.action else None
        self.decisions[place] = truth, self.pin
        return action

    def finish(self):
        result, won = self.deal.result, set()
        if result.ending == "win" and result.seat == self.seat:
            truth, hand = self.truth(), result.hands[self.seat]
            keys = {*self.crossed_out, *filter(None, [self.pin])}
            won = {key for key in keys if truth.is_hand((hand.held, hand.melds), key)}
        for key, where in self.crossed_out.items():
            self.report.where = where
            self.report.check("crossed out: never won", key not in won, key)
        if self.pinning == "held" and self.rates.asked == 1 and not (self.erring or self.house):
            self.report.chances += [(chance, self.pin in won) for chance in self.chances]

    def check_review(self):
        report = self.report
        pins = {at: [pin] for at, (_, pin) in enumerate(self.decisions.values()) if pin}
        report.checked["reviews"] += 1
        report.checked["reviews: advised moves"] += len(self.advised)
        for mistake in review(self.deal, self.seat, pins):
            truth, pin = self.decisions[mistake.place]
            report.where = f"{self.name}, review of action {mistake.place}, pin {pin}"
            report.check("review: spares advised moves", mistake.place not in self.advised, mistake)
            report.same("review: played", mistake.played, self.deal.actions[mistake.place][1])
            appraisal = Appraisal(truth.view, pin)
            report.same("review: better is advised", mistake.better, appraisal.advice.action)
            if mistake.played not in truth.view.faulty_options:
                advice = appraisal.advice_against(mistake.played)
                report.same("review: reasons", mistake.reasons, advice.reasons)
                check_answer(report, truth, appraisal.cards(), advice, pin)
