"""Checking the facts of a piece of advice, and that it serves the pinned hand."""

from sparrow.bots.coach import facts
from sparrow.bots.expert import evaluator_for
from sparrow.bots.expert.evaluator import Position
from sparrow.engine.actions import DISCARDS, WIN
from sparrow.rules.monster.scoring import tai_of
from sparrow.tiles.kinds import in_order
from tests.support.audit.cards import filled_in
from tests.support.audit.sentences import check_sentence
from tests.support.audit.truth import without

_CLEARLY_SAFER = 0.015
_ON_THE_PIN = facts.PinLost | facts.PinSetBack | facts.PinGivenUp


class AdviceAudit:
    """Without `search`, what needs the plain search is left out."""

    def __init__(self, report, truth, advice, cards, pin, search=True):
        self.report, self.truth, self.advice, self.pin = report, truth, advice, pin
        self.cards, self.search = {card.id: card for card in cards}, search
        self.action = action = advice.action
        self.after = None if action.kind in ("win", "swap") else truth.after(action, advice.then)

    def check(self, what, holds):
        self.report.check(what, holds, self.advice.reasons)

    def same(self, what, said, truth):
        self.report.same(what, said, truth, self.advice.reasons)

    def run(self):
        advice = self.advice
        self.check("advice: is an option", self.action in self.truth.view.options)
        check_sentence(self.report, self.truth.view, advice)
        if advice.named:
            self.on_a_card(advice.named)
        for fact in advice.facts:
            self.report.checked[f"fact: {type(fact).__name__}"] += 1
            self.fact(fact)
        if self.pin and self.action.kind != "swap":
            self.serves_the_pin()

    def on_a_card(self, key):
        self.check("advice: names a live card", key in self.cards and self.cards[key].possible)

    def distance(self, what, said, key, action=None, after=None):
        if self.search:
            action, after = action or self.action, after or self.after
            self.same(what, said, self.truth.in_time(action, after, key, said or 99))

    def fact(self, fact):
        truth, after = self.truth, self.after
        match fact:
            case facts.Payout(points, at_least) if truth.deal:
                paid = truth.win.net[truth.view.seat]
                self.same("payout", (points, at_least), (paid, False))
            case facts.Short():
                self.short(fact)
            case facts.LongShot(hand, distance, wall):
                self.on_a_card(hand)
                self.same("long shot: wall", wall, truth.view.wall)
                self.check("long shot: more tiles than draws", distance > wall // 4)
                self.distance("long shot: distance", distance, hand)
            case facts.NoHand(obstacle) if self.search:
                self.no_hand(obstacle)
            case facts.LoserScore(points, ready):
                score = truth.loser_score(after)
                self.same("loser's score", (points, ready), (score.value, bool(score.waits)))
            case facts.ReadyScore(hand, points):
                card = self.cards[hand]
                full = filled_in(self.report, truth, card)
                last = next((t for t in card.needed if t in full[0]), full[0][0])
                self.check("ready score", truth.loser_score(without(full, last)).value >= points)
            case facts.Safety(risk) if risk is not None:
                risks = self.risks()
                self.check("safety: among the safest", risk - min(risks.values()) < _CLEARLY_SAFER)
            case facts.Safer(tile, risk, than):
                self.check("safer", risk < than and abs(self.risks()[tile] - risk) < 1e-6)
            case facts.JokerBack():
                self.check("joker back", self.action.kind == "swap")
            case facts.PinLost(hand, obstacle):
                self.same("pin lost", (hand, obstacle), (self.pin, self.cards[hand].obstacle))
            case facts.PinSetBack(hand, distance):
                self.check("pin set back", (distance or 99) > self.cards[self.pin].distance)
                self.distance("pin set back: distance", distance, hand)
            case facts.PinGivenUp(hand, _):
                self.check("pin given up", self.action == WIN and self.cards[hand].distance)
            case facts.WouldSwitch(action, hand, cost):
                self.check("would switch", hand != self.pin and cost >= 0)
                self.same(
                    "would switch: move", action, evaluator_for(truth.view).ranked()[0].action
                )
                if hand:
                    self.on_a_card(hand)
            case facts.Instead():
                self.instead(fact)

    def short(self, fact):
        self.on_a_card(fact.hand)
        self.distance("short: distance", fact.distance, fact.hand)
        unseen = {tile: self.truth.unseen[tile] for tile in fact.helps}
        self.check("short: unseen counts", fact.helps == unseen and all(unseen.values()) and unseen)
        if self.search:
            helps = self.truth.helps(self.after, fact.hand, fact.distance)
            self.same("short: helping tiles", fact.helps, helps)
        if fact.value is not None and (card := self.cards.get(fact.hand)):
            self.same("short: value", (fact.value, fact.value_is), (card.value, card.value_is))
        if not self.truth.monster:
            hand = self.truth.rules.catalogue.hands[fact.hand]
            self.same("short: must draw", fact.must_draw, hand.fully_concealed)

    def no_hand(self, obstacle):
        truth, after, keys = self.truth, self.after, self.truth.hands()
        live = [key for key in keys if truth.in_time(self.action, after, key)]
        self.same("no hand", [], live)
        if obstacle == "sets":
            self.check("no hand: sets", not any(truth.fits_sets(after, key) for key in keys))
        elif obstacle == "tiles":
            self.check("no hand: tiles", not any(truth.distance(after, key) for key in keys))
        elif obstacle == "riichi":
            self.check("no hand: Riichi", truth.locked or self.action.kind == "riichi")

    def risks(self):
        """The expert's estimate for each tile that could be thrown."""
        truth, expert = self.truth, evaluator_for(self.truth.view)
        held, melds = truth.declared(self.action) if self.advice.then else truth.now
        full = Position(in_order(held), melds)
        return {t: expert.discarding(DISCARDS[t], full, t).risk for t in set(held) - {"J"} or held}

    def instead(self, fact):
        truth, outcome, standing = self.truth, fact.outcome, self.advice.facts[0]
        self.report.checked[f"fact: {type(outcome).__name__}"] += 1
        self.check("instead: another option", self.action != fact.action in truth.view.options)
        after = None if fact.action == WIN else truth.after(fact.action, fact.then)
        match outcome:
            case facts.PlayOn(payout, points, _):
                self.fact(payout)
                self.check("play on", fact.action == WIN and points > payout.points)
            case facts.NoRiichi(tai):
                self.check("no Riichi: same tile", after == self.after)
                (wait,) = standing.helps
                full = (*after[0], wait), after[1]
                both = [tai_of(truth.score(full, wait, "discard", each)) for each in (True, False)]
                self.same("no Riichi: Tai", tai, both[0] - both[1])
            case facts.Farther(hand, distance):
                self.check(
                    "farther", hand == standing.hand and (distance or 99) > standing.distance
                )
                self.distance("farther: distance", distance, hand, fact.action, after)
            case facts.Narrower(hand, helping):
                fewer = helping < sum(standing.helps.values())
                self.check("narrower", hand == standing.hand and fewer)
                self.distance("narrower: distance", standing.distance, hand, fact.action, after)
                if self.search:
                    helps = truth.helps(after, hand, standing.distance)
                    self.same("narrower: helping tiles", helping, sum(helps.values()))
            case facts.Riskier(more, less) | facts.LessLikely(less, more):
                self.check("estimates: in order", 0 <= less < more <= 1)

    def serves_the_pin(self):
        truth, pin, card = self.truth, self.pin, self.cards[self.pin]
        if not card.distance and card.possible:
            self.same("pin: goes out with it", self.action, WIN)
            return
        warned = [fact for fact in self.advice.facts if isinstance(fact, _ON_THE_PIN)]
        if self.action == WIN or not card.possible:
            self.check("pin: says that it is given up", warned)
            return
        if not warned:
            self.same("pin: is played for", self.advice.named, pin)
            groups = card.groups[any(slot.offered for slot in card.groups[0]) :]
            kept = [slot.held_as for group in groups for slot in group if slot.held_as]
            thrown = (
                self.action.tiles if self.action.kind in ("discard", "riichi", "exchange") else ()
            )
            spare = all(
                self.after[0].count(t) >= kept.count(t) for t in (*thrown, self.advice.then)
            )
            self.check("pin: keeps the card's tiles", spare)
            self.check("pin: keeps jokers", "J" not in thrown or set(self.after[0]) == {"J"})
        # No move can better the card's own distance, which is checked with the card.
        if self.search and not truth.in_time(self.action, self.after, pin, card.distance):
            reached = truth.in_time(self.action, self.after, pin) or 99
            nearer = any(truth.in_time(*move, pin, reached - 1) for move in truth.moves())
            self.check("pin: no move is nearer", not nearer)
            self.check("pin: says that it falls back", warned)
