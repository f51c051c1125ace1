"""A finished hand is read without the search's tables. The two must find the same."""

import random

import pytest

from sparrow.rules.australian.catalogue import Place
from sparrow.rules.loading import load_rules
from sparrow.tiles.hand import Hand
from tests.patterns.agreement import generate
from tests.patterns.rulebook import COPIES, australian_hands


@pytest.mark.parametrize("name", australian_hands())
def test_exact_reading_agrees_with_the_search(name):
    rules, rng = load_rules(), random.Random(name)
    for changes, declare in ((0, False), (0, True), (0, True), (1, True)):
        forms = australian_hands()[name]
        held, melds = generate(rng, forms, COPIES, changes=changes, short=0, declare=declare)
        search, counts = rules.catalogue.wins(melds, Place()), rules.tiles.counts(held)
        searched = {}
        for number in search.at(counts, 0):
            for target in search.targets_of[number]:
                searched.setdefault(target, set()).update(search.readings(number, counts))
        exact = rules.catalogue.finished(Hand(tuple(held), melds), Place())
        assert {target: set(readings) for target, readings in exact.items()} == searched
        # The generator may declare a chow of a hand that allows none, and that is no win.
        assert searched or declare
