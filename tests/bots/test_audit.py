"""The coach states nothing false in some seeded deals, and the audit catches planted falsehoods."""

import random

import pytest

from sparrow.bots import review
from sparrow.bots.coach import appraisal, australian, facts, words
from sparrow.bots.coach.hands import Worth
from sparrow.bots.coach.prospects import Prospects
from sparrow.rules.loading import load_rules
from tests.patterns import oracle
from tests.patterns.rulebook import COPIES, australian_hands
from tests.patterns.test_reach import trials
from tests.support.audit import Rates, Report, audit_deal, play
from tests.support.audit.forms import forms_of

RUNS = {
    "australian": ("australian", 4, Rates(racks=0.04)),
    "extended": ("australian-extended", 3, Rates(asked=0.4)),
    "companion": ("companion", 2, Rates(asked=0.4, search=0.5)),
    "monster": ("monster", 15, Rates(racks=0.04)),
    "australian house": ("australian", 2, Rates(asked=0.4, house=1)),
    "monster house": ("monster", 5, Rates(house=1)),
}


@pytest.mark.parametrize("run", RUNS)
def test_nothing_is_false(run):
    (preset, deals, rates), report = RUNS[run], Report()
    for seed in range(deals):
        audit_deal(report, preset, seed, rates)
    assert report.false == []
    assert report.checked["card: distance"] > 5 * deals
    assert report.checked["sentence: names and numbers"] > deals


def test_the_quick_search_agrees_with_the_plain_one():
    rng, quick = random.Random(0), forms_of(load_rules("australian-extended"), "E", False)
    for key, forms in australian_hands(extended=True).items():
        for held, melds, unseen in trials(rng, forms, COPIES, (3,), rng.random() < 0.5):
            distance, lacking = quick[key].nearest(held, melds, unseen, ties=True)
            assert distance == oracle.reachable(forms, held, melds, COPIES, unseen), key
            helps = {tile for tile in (*lacking, "J") if distance and unseen[tile]}
            assert helps == oracle.helping(forms, held, melds, COPIES, unseen), key


def assert_caught(what, preset="monster", **rates):
    report = Report()
    for seed in range(30):
        audit_deal(report, preset, seed, Rates(**{"review": 0, "racks": 0, **rates}))
        if what in {each[0] for each in report.false}:
            return
    pytest.fail(f'Nothing failed "{what}".')


def test_a_search_that_ignores_what_has_gone_is_caught(monkeypatch):
    def blind(view, _):
        gone = view.rules.tiles.counts(view.hand.held)
        return australian.AustralianHands(view, view.rules.wall_counts(view.goulash) - gone)

    monkeypatch.setitem(appraisal._HANDS, "australian", blind)
    assert_caught("card: can be made", "australian", asked=0.3)


def test_a_wrong_value_is_caught(monkeypatch):
    monkeypatch.setattr(australian.AustralianHands, "worth", lambda *_: Worth(990, "exact"))
    assert_caught("card: value exact", "australian", asked=0.1)


def test_a_payout_that_is_only_the_score_is_caught(monkeypatch):
    payout = property(lambda self: facts.Payout(self.view.win.score.value))
    monkeypatch.setattr(appraisal.Appraisal, "_payout", payout)
    assert_caught("payout", asked=0)


def test_a_wrong_number_in_a_sentence_is_caught(monkeypatch):
    monkeypatch.setattr(words, "tiles_short", lambda count: f"{count + 1} tiles short")
    assert_caught("sentence: names and numbers")


def test_a_live_hand_crossed_out_is_caught(monkeypatch):
    monkeypatch.setattr(Prospects, "obstacle", lambda *_: "tiles")
    assert_caught("crossed out: never won")


def test_advice_that_ignores_the_pin_is_caught(monkeypatch):
    monkeypatch.setattr(appraisal.Appraisal, "choice", property(lambda self: self._ranked[0]))
    assert_caught("pin: no move is nearer")


def test_a_review_that_ignores_pins_is_caught(monkeypatch):
    monkeypatch.setattr(play, "review", lambda deal, seat, _: review.review(deal, seat))
    assert_caught("review: spares advised moves", review=1)
