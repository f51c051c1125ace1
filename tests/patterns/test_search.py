"""The fast search against the plain one, on every winning hand of both games."""

import random

import pytest

from sparrow.patterns.memo import Memo
from sparrow.rules.loading import load_rules
from tests.patterns.agreement import assert_agrees, generate
from tests.patterns.rulebook import (
    COPIES,
    EXTENDED,
    MONSTER_COPIES,
    MONSTER_HANDS,
    WINDS,
    australian_hands,
)

# Tiles changed, tiles short, and jokers.
NEAR_AND_FAR = [(0, 0, 0), (0, 1, 0), (1, 0, 0), (3, 1, 0), (14, 1, 0), (0, 0, 2), (1, 1, 1)]


@pytest.mark.parametrize("name", australian_hands(extended=True))
def test_australian_hands_near_and_far(name):
    extended = name in EXTENDED
    rules, rng = load_rules("australian" + "-extended" * extended), random.Random(name)
    for changes, short, jokers in NEAR_AND_FAR:
        wind, goulash = rng.choice(WINDS), bool(jokers)
        forms = australian_hands(wind=wind, extended=extended)[name]
        held, melds = generate(
            rng, forms, COPIES, changes=changes, short=short, declare=changes < 14, jokers=jokers
        )
        hands = australian_hands(melds, wind, goulash, extended)
        assert_agrees(rules.search(melds, wind, "E", goulash), hands, held, melds, COPIES)


@pytest.mark.parametrize(
    ("text", "waits"),
    [
        ("1112345678999p", "123456789p"),
        ("1111234p EEE SSS", "4p"),  # the fifth 1p would win too
        ("(1111p) 23p EEE SSS WW", "4p"),
        ("[EEE] [SSS] [WWW] NNNN", ""),
        ("[111p] [222p] [333p] [444p] J", "56789p ESWN RdGdWd"),
        ("1122m 1122p 1122s 5m", "5p 5s"),
    ],
)
def test_waits_never_need_a_fifth_tile(text, waits):
    rules, goulash = load_rules("australian"), "J" in text
    hand = rules.read_hand(text, goulash)
    search = rules.search(hand.melds, "E", "E", goulash)
    assert search.waits(rules.tiles.counts(hand.held)) == rules.read_hand(waits or "1f").held
    hands = australian_hands(hand.melds, "E", goulash)
    assert_agrees(search, hands, list(hand.held), hand.melds, COPIES)


@pytest.mark.parametrize("changes", [0, 1, 2, 4, 9])
def test_monster_hands_near_and_far(changes):
    rules, rng = load_rules("monster"), random.Random(changes)
    for number in range(60):
        forms, short = MONSTER_HANDS["ordinary"], number % 2
        held, melds = generate(
            rng, forms, MONSTER_COPIES, changes=changes, short=short, declare=number % 3 == 0
        )
        search = rules.search(melds, "E", "E", False)
        assert_agrees(search, MONSTER_HANDS, held, melds, MONSTER_COPIES)


def test_a_cache_stays_within_its_bound():
    squares = Memo(lambda n: n * n, 3)
    assert [squares[n] for n in (*range(10), 0)] == [n * n for n in (*range(10), 0)]
    assert len(squares) <= 3
