"""Finding the one best discard skips work, and must agree with ranking them all."""

import random

import pytest

from sparrow.patterns.discards import best_discard, best_discards
from sparrow.rules.loading import load_rules
from tests.patterns.agreement import generate
from tests.patterns.rulebook import COPIES, australian_hands


@pytest.mark.parametrize("name", australian_hands())
def test_the_best_discard_is_the_first_of_the_ranking(name):
    rules, rng = load_rules("australian"), random.Random(name)
    forms, tiles = australian_hands()[name], rules.tiles
    for changes, jokers in [(0, 0), (1, 0), (2, 1), (3, 0), (4, 0), (5, 2), (7, 0), (14, 0)]:
        held, melds = generate(
            rng, forms, COPIES, changes=changes, short=0, declare=changes == 3, jokers=jokers
        )
        search = rules.search(melds, "E", "E", bool(jokers))
        for left in (0, 20, 100):  # few unseen tiles make many ties
            unseen = tiles.counts(rng.sample(tiles.kinds * 4, left))
            first = best_discards(search, held, unseen)[0].tile
            assert best_discard(search, held, lambda unseen=unseen: unseen) == first, held
