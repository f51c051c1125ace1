"""A finished hand is read without the search's tables. The two must find the same."""

import random

import pytest

from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.search import Target
from sparrow.rules.loading import load_rules
from sparrow.tiles.tileset import CHINESE
from tests.patterns.agreement import generate
from tests.patterns.rulebook import COPIES, australian_hands


@pytest.fixture(scope="module")
def every_shape():
    targets = tuple(Target(key, shape) for key, shape in load_rules().catalogue.shapes.items())
    return Index(CHINESE, targets), targets


@pytest.mark.parametrize("name", australian_hands())
def test_exact_reading_agrees_with_the_search(name, every_shape):
    (index, targets), rng = every_shape, random.Random(name)
    for changes, declare in ((0, False), (0, True), (0, True), (1, True)):
        forms = australian_hands()[name]
        held, melds = generate(rng, forms, COPIES, changes=changes, short=0, declare=declare)
        search_key, counts = SearchKey(targets, melds), CHINESE.counts(held)
        search, searched = index.searches[search_key], {}
        for number in search.at(counts, 0):
            for target in search.targets_of[number]:
                searched.setdefault(target, set()).update(search.readings(number, counts))
        exact = index.finished(search_key, counts)
        assert {target: set(readings) for target, readings in exact.items()} == searched
        # The generator may declare a chow of a hand that allows none, and that is no win.
        assert searched or declare
