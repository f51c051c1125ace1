"""Hands from club books, added as data alone, against the plain search."""

import random

import pytest

from sparrow.rules import answers
from tests.patterns.agreement import assert_agrees, generate
from tests.patterns.oracle import chows, each, pairs, sets
from tests.patterns.rulebook import (
    COPIES,
    DRAGONS,
    HONOURS,
    SUITS,
    WINDS,
    M,
    P,
    S,
    australian_hands,
    form,
    set_of_each,
)
from tests.support.house import CLUB_HANDS, house

IDS = ("runs", "evens", "chows", "numbers")
CLUB = [
    f'hands.{key} = {{ name = "{key}", shape = "{shape}", sets = "any", value = 150 }}'
    for key, shape in zip(IDS, CLUB_HANDS, strict=True)
]


def club_hands(wind):
    return {
        "runs": [form(*(chows(a, 4, "loose") for a in SUITS), pairs(HONOURS))],
        "evens": [
            form(*(pairs([tile]) for tile in a[1::2]), sets([a[0], a[8]]), sets([dragon]))
            for a, dragon in ((S, "Gd"), (M, "Rd"), (P, "Wd"))
        ],
        "chows": [form(chows(M), chows(P), chows(S), each(DRAGONS), pairs([wind]))],
        "numbers": [
            form(*set_of_each(three), sets(HONOURS), pairs(HONOURS))
            for three in zip(*SUITS, strict=True)
        ],
    }


@pytest.mark.parametrize("key", IDS)
def test_distances_waits_and_readings_agree_with_the_plain_search(key):
    rules, rng = house(*CLUB), random.Random(key)
    for changes in (0, 0, 0, 0, 1, 1, 1, 2, 3, 6):
        wind, short, jokers = rng.choice(WINDS), rng.randrange(2), rng.choice((0, 0, 1, 2))
        forms, goulash = club_hands(wind)[key], bool(jokers)
        held, melds = generate(
            rng, forms, COPIES, changes=changes, short=short, declare=True, jokers=jokers
        )
        hands = australian_hands(melds, wind, goulash) | club_hands(wind)
        assert_agrees(rules.search(melds, wind, "E", goulash), hands, held, melds, COPIES)


@pytest.mark.parametrize(
    ("hand", "win", "key"),
    [
        ("1234m 3456p 6789s NN", "N", "runs"),
        ("1234m 3457p 6789s NN", "N", None),
        ("22446688s [111s] GdGdGd", "8s", "evens"),
        ("22446688m 999m (RdRdRdRd)", "8m", "evens"),
        ("22446688p 999p WdWdWd", "8p", "evens"),
        ("22446688p 999p GdGdGd", "8p", None),
        ("[123m] 456p 789s RdGdWd SS", "Rd", "chows"),
        ("[123m] 456p 789s RdGdWd EE", "Rd", None),
        ("[444m] [4444p] 444s EEE RdRd", "Rd", "numbers"),
        ("[444m] [5555p] 444s EEE RdRd", "Rd", None),
    ],
)
def test_the_scorer_knows_them(hand, win, key):
    request = {"hand": hand, "win": win, "from": "discard", "seat": "S"}
    answer = answers.score(house(*CLUB), request)
    assert (answer.get("title"), answer.get("score")) == (key, key and 1500)
