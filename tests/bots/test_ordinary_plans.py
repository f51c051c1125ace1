"""How the expert values ordinary hands, against the scorer and a count by hand."""

import random
from collections import Counter

import pytest

import sparrow
from sparrow.bots import advice
from sparrow.bots.expert import evaluator_for
from sparrow.bots.expert.australian.forms import Form, forms_of
from sparrow.rules.loading import load_rules, read_rules
from sparrow.tiles.kinds import HONOURS, SUITS

RULES = load_rules()


def expert(hand, rules=RULES, **asked):
    return evaluator_for(advice.view_for(rules, {"hand": hand, "seat": "S", **asked}))


def ordinary_plans(hand, **asked):
    """By whether each is chowless and pure. The whole hand's is under None."""
    evaluator = expert(hand, **asked)
    return {
        (plan.target.chowless, plan.target.pure) if isinstance(plan.target, Form) else None: plan
        for plan in evaluator.candidates.of(evaluator.now)
        if plan.target.id == "ordinary"
    }


def short_of_four_sets(held, kinds):
    """The fullest four kinds make the sets, and the next the pair."""
    *sets, pair = sorted((held[tile] for tile in kinds), reverse=True)[:5]
    return 14 - sum(min(3, copies) for copies in sets) - min(2, pair)


def test_the_chowless_forms_are_as_far_as_a_count_of_sets_says():
    forms, rng = forms_of(RULES, False), random.Random(1)
    search = forms.search((), "E", "E")
    for _ in range(200):
        held = rng.sample([*SUITS["m"], *SUITS["p"][:3], *HONOURS] * 4, 13)
        missing = search.missing(RULES.tiles.counts(held))
        found = {form.pure: short for form, short in missing.items() if form.chowless}
        assert found == {
            pure: min(short_of_four_sets(Counter(held), [*suit, *more]) for suit in SUITS.values())
            for pure, more in ((True, ()), (False, HONOURS))
        }


def test_a_near_layout_with_a_chow_does_not_hide_the_richer_ones():
    plans = ordinary_plans("[999m] 222m 33m 56m E GdGd")
    distances = {form: plan.traits.distance for form, plan in plans.items()}
    assert distances == {None: 2, (True, False): 3, (False, True): 4, (True, True): 4}
    assert plans[None].value * 2 < plans[True, False].value < plans[True, True].value


@pytest.mark.parametrize(
    ("hand", "wait"),
    [
        ("[222m] [555m] [888m] RdRdRd 3m", "3m"),
        ("[222m] [555m] [888m] 999m 3m", "3m"),
        ("[222m] [555m] [RdRdRd] 78m WW", "9m"),
        ("[222m] [555m] [123m] 888m 9m", "9m"),
    ],
)
def test_the_best_form_of_a_fishing_hand_counts_what_the_scorer_gives(hand, wait):
    scored = sparrow.score(f"{hand} {wait}", win=wait, seat="S", from_="discard").score
    value = max(plan.value for plan in ordinary_plans(hand).values() if plan.traits.distance == 1)
    # A plan leaves out the two points for the way in which the last tile fits.
    assert scored * 0.9 < value <= scored


def test_a_double_that_hangs_on_the_winning_tile_counts_by_its_chance():
    def value(seen):
        return ordinary_plans("[222m] [555m] [888m] RdRd WW", seen=seen)[True, False].value

    # Roughly, since a pair of dragons is two points.
    assert value("WW") == pytest.approx(2 * value("RdRd"), rel=0.1)
    assert value("") == pytest.approx(1.5 * value("RdRd"), rel=0.1)


def test_throwing_one_honour_does_not_make_another_seem_likelier_to_double():
    hand = "[222m] [555m] 88m 99m {} Wd 3p"
    kept, thrown = (ordinary_plans(hand.format(tile))[True, False] for tile in ("W", "7s"))
    assert kept.value == pytest.approx(thrown.value, rel=0.1)


def test_the_coach_is_given_one_plan_for_a_hand_with_all_of_its_chance():
    evaluator = expert("[999m] 222m 33m 56m E GdGd")
    weighed = evaluator.weigh(evaluator.now)
    chances = [
        chance
        for plan, chance in zip(weighed.near, weighed.chances, strict=True)
        if plan.target.id == "ordinary"
    ]
    (plan,) = [plan for plan in evaluator.plans(evaluator.now) if plan.id == "ordinary"]
    assert len(chances) == 4
    assert (plan.distance, plan.chance) == (2, pytest.approx(sum(chances)))


@pytest.mark.parametrize(
    "change",
    [
        "doubles.pung_hand = 0",
        "ordinary.ordinary.most_chows = 0",
        "ordinary.ordinary.on = false\nordinary.ordinary-concealed.on = false",
    ],
)
def test_rules_in_which_a_chow_costs_nothing_have_no_chowless_form(change):
    rules = read_rules(f'extends = "australian"\n{change}'.encode())
    assert not any(form.chowless for each in forms_of(rules, False).of.values() for form in each)
    assert expert("222m 33m 56m 999m E GdGd 4p", rules).ranked()[0].action.kind == "discard"


def test_a_losers_small_score_is_mostly_rounded_away():
    evaluator = expert("222m 33m 56m 999m E GdGd")
    nothing = evaluator.loss(0)
    assert evaluator.loss(16) - nothing < 5
    # South settles with East, doubled, unless East is the winner.
    assert evaluator.loss(200) - nothing == pytest.approx((2 * 600 + 400) / 3)
