"""The shape language: each feature means what the plain search is told, and mistakes are named."""

import random
from itertools import combinations, permutations

import pytest

from sparrow.errors import RulesError
from sparrow.patterns.compiler import compile_shape
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.search import Target
from sparrow.rules.loading import load_rules
from sparrow.tiles.tileset import CHINESE
from tests.patterns.agreement import assert_agrees, generate
from tests.patterns.oracle import alike, chows, each, knits, mixed_chows, ones, pairs, sets, suit
from tests.patterns.rulebook import (
    COPIES,
    DRAGONS,
    HONOURS,
    SUITED,
    SUITS,
    WINDS,
    M,
    P,
    S,
    form,
    set_of_each,
)

TWO, THREE = list(permutations("mps", 2)), list(permutations("mps"))
DRAGON_OF = {"m": "Rd", "p": "Wd", "s": "Gd"}
ANY_KNIT = knits("mp") + knits("ms") + knits("ps")
SIMPLES = [tile for tile in SUITED if tile[0] not in "19"]

# The player is South, in the West round.
MEANINGS = {
    "run(4, a) run(5, b) set(honours) pair(a)": [
        form(chows(suit(a), 4, "loose"), chows(suit(b), 5, "loose"), sets(HONOURS), pairs(suit(a)))
        for a, b in TWO
    ],
    "3 run(4, suits) pair(dragons)": [form((3, chows(SUITED, 4, "loose")), pairs(DRAGONS))],
    "set(xa) set(xb) set(xc) set(dragons) pair(ya)": [
        form(*set_of_each(f"{x}{s}" for s in "mps"), sets(DRAGONS), pairs([y]))
        for x in "123456789"
        for y in SUITED
        if y[0] != x
    ],
    "set(xm) set(xp) set(ym) set(yp) pair(winds)": [
        form(*set_of_each(suit("m", xy) + suit("p", xy)), pairs(WINDS))
        for xy in combinations(range(1, 10), 2)
    ],
    "set(dragon-of-a) 3 meld(a) pair(dragon-of-b)": [
        form(sets([DRAGON_OF[a]]), (3, sets(suit(a)) + chows(suit(a))), pairs([DRAGON_OF[b]]))
        for a, b in TWO
    ],
    "each(a) 5 different one(honours)": [
        form(each(a), each(five)) for a in SUITS for five in combinations(HONOURS, 5)
    ],
    "3 different chow(a) set(winds) pair(a)": [
        form(*([chow] for chow in three), sets(WINDS), pairs(a))
        for a in SUITS
        for three in combinations(chows(a), 3)
    ],
    "4 different pair(19m | 1p | dragons) 2 set(bamboos)": [
        form(*(pairs([tile]) for tile in four), (2, sets(S)))
        for four in combinations(["1m", "9m", "1p", *DRAGONS], 4)
    ],
    "3 same chow(suits) set(own-wind) pair(round-wind)": [
        form((3, [chow]), sets(["S"]), pairs(["W"])) for chow in chows(SUITED)
    ],
    "run(8, a) (3 different pair(winds) or 3 different pair(dragons))": [
        form(chows(a, 8, "loose"), *(pairs([tile]) for tile in three))
        for a in SUITS
        for three in (*combinations(WINDS, 3), DRAGONS)
    ],
    "7 pair(circles) or each(a) (set(dragons) pair(winds) or set(winds) pair(dragons))": [
        form((7, pairs(P))),
        *(form(each(a), sets(DRAGONS), pairs(WINDS)) for a in SUITS),
        *(form(each(a), sets(WINDS), pairs(DRAGONS)) for a in SUITS),
    ],
    "pung(N) pung(S) each(1861a) each(1865b)": [
        form(*(alike("pung", 3, [w]) for w in "NS"), each(suit(a, "1861")), each(suit(b, "1865")))
        for a, b in TWO
    ],
    "2 kong(dragons) 2 set(simples) pair(2-4m)": [
        form((2, alike("kong", 4, DRAGONS)), (2, sets(SIMPLES)), pairs(M[1:4]))
    ],
    "4 knit(a b) 2 set(honours)": [form((4, knits(two)), (2, sets(HONOURS))) for two in TWO],
    "3 knit(a b c) each(winds) one(winds)": [form((3, knits("mps")), each(WINDS), ones(WINDS))],
    "3 knit(a b c) knit(a b) set(dragons)": [
        form((3, knits("mps")), knits(two), sets(DRAGONS)) for two in TWO
    ],
    "2 knit(a b) 2 set(c) chow(a) one(dragons)": [
        form((2, knits(a + b)), (2, sets(suit(c))), chows(suit(a)), ones(DRAGONS))
        for a, b, c in THREE
    ],
    "4 different knit(a b c) pair(winds)": [
        form(*([knit] for knit in four), pairs(WINDS)) for four in combinations(knits("mps"), 4)
    ],
    "knit(a b c) knit(a b) set(dragon-of-c) 2 set(winds)": [
        form(knits("mps"), knits(a + b), sets([DRAGON_OF[c]]), (2, sets(WINDS)))
        for a, b, c in THREE
    ],
    "2 mixed-chow(simples) 2 set(dragons) pair(winds)": [
        form((2, mixed_chows(SIMPLES)), (2, sets(DRAGONS)), pairs(WINDS))
    ],
    "3 mixed-chow(1-4m | 1-4p | 1-4s) knit(a b) set(winds)": [
        form((3, mixed_chows(M[:4] + P[:4] + S[:4])), ANY_KNIT, sets(WINDS))
    ],
    "4 mixed-chow(1-3m | 1-3p | 1-3s) knit(a b)": [
        form((4, mixed_chows(M[:3] + P[:3] + S[:3])), ANY_KNIT)
    ],
    "3 same mixed-chow(suits) set(1m) pair(9s)": [
        form((3, [chow]), sets(["1m"]), pairs(["9s"])) for chow in mixed_chows(SUITED)
    ],
    "chow(xa) chow(xb) set(yc) set(winds) pair(Rd) where x is 2-9 and y is 13": [
        form(
            *(chows(suit(s, range(x, x + 3))) for s in (a, b)),
            *(sets([f"{y}{c}"]), sets(WINDS), pairs(["Rd"])),
        )
        for a, b, c in THREE
        for x in range(2, 8)
        for y in {1, 3} - {x}
    ],
    "7 knit(bamboos circles)": [form((7, knits("ps")))],
    "4 knit(1-5m 1-5s) 3 pair(dragons)": [form((4, knits("ms")[:5]), (3, pairs(DRAGONS)))],
    "5 knit(a b) set(dragon-of-a) one(dragon-of-b)": [
        form((5, knits(a + b)), sets([DRAGON_OF[a]]), ones([DRAGON_OF[b]])) for a, b in TWO
    ],
}


@pytest.mark.parametrize("shape", MEANINGS)
def test_a_shape_means_what_it_says(shape):
    target, forms = Target("hand", compile_shape(shape, CHINESE, 14)), MEANINGS[shape]
    searches, rng = Index(CHINESE, [target]).searches, random.Random(shape)
    for changes in (0, 0, 0, 0, 1, 1, 2, 3, 5, 14):
        short, jokers = rng.randrange(2), rng.choice((0, 0, 1, 2))
        held, melds = generate(
            rng, forms, COPIES, changes=changes, short=short, declare=True, jokers=jokers
        )
        search = searches[SearchKey((target,), melds, "S", "W")]
        assert_agrees(search, {"hand": forms}, held, melds, COPIES)


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("", "needs a part, such as pair(winds) at its end"),
        ("4 mixed chow(suits) pair(E)", 'Write "mixed-chow" with a hyphen.'),
        ("4 mixed-chow(a) pair(E)", "No mixed-chow can be made of a."),
        ("3 mixed-chow(suits) set(a) pair(a)", "too many ways"),
        ("2 mixed-chow(suits) 2 set(honours) pair(suits)", "Put only honours beside them"),
        ("7 pair(a) where x is 2-8", "limits x, but no part uses it"),
        ("2 pair(xa) 5 pair(b) where x is 8-2", "numbers, such as 2-8 or 2468"),
        ("2 pair(xa) 5 pair(b) where x is 1 and x is 2", "limits x twice"),
        ("run(8, xa) 3 pair(b) where x is 3-9", "leaves no number for x"),
        ("7 pear(a)", 'no part "pear". Did you mean "pair"?'),
        ("7 pair(honors)", 'No tiles are called "honors". Did you mean "honours"?'),
        ("7 pair(dragon-of-d)", 'No tiles are called "dragon-of-d"'),
        ("7 pair(9-1a)", 'No tiles are called "9-1a"'),
        ("7 pair(x)", 'No tiles are called "x"'),
        ("7 pair(J)", 'No tiles are called "J"'),
        ("7 pair(1f)", 'No tiles are called "1f"'),
        ("7 pair(a", 'needs ")" at its end'),
        ("7 pair a", 'needs "(" where it has "a"'),
        ("7 pair()", 'needs tiles where it has ")"'),
        ("7 pair(a |)", 'needs tiles where it has ")"'),
        ("7 pair(a b)", 'needs ")" where it has "b"'),
        ("7 pair(a))", 'a stray ")"'),
        ("7 pair(a) or", "needs a part"),
        ("0 pair(a)", 'A count must be from 1 to 14, not "0"'),
        ("15 one(a)", 'A count must be from 1 to 14, not "15"'),
        ("run(a)", "The length of a run, as in run(4, a), must be from 2 to 9"),
        ("run(4 a)", 'needs "," where it has "a"'),
        ("6 pair(a)", "has 12 tiles, but a winning hand has 14"),
        ("7 pair(a) or 5 kong(a)", "has 15 tiles, but a winning hand has 14"),
        ("4 chow(winds) pair(a)", "No chow can be made of winds"),
        ("7 knit(a)", "A knit needs two or three different suits"),
        ("7 knit(a a)", "A knit needs two or three different suits"),
        ("7 knit(a winds)", "A knit needs two or three different suits"),
        ("7 knit(1m 2p)", "No knit can be made of 1m | 2p"),
        ("(((((7 pair(a))))))", "brackets go too deep"),
        ("(pair(a) or pair(b)) " * 7, "more than 32 ways"),
        ("one(a) " * 80, "at most 500 characters"),
        ("14 one(any)", "too many ways"),
        ("same one(any) " * 14, "too many ways"),
        ("14 one(a)", "too many ways within one suit"),
        ("5 knit(a b) 2 knit(a c)", "too many ways"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(shape, message):
    with pytest.raises(RulesError) as caught:
        compile_shape(shape, CHINESE, 14)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "shape",
    [
        "7 pair(dragons)",
        "2 set(E) 4 pair(a)",
        "7 different pair(winds)",
        "7 same pair(a)",
        "7 same knit(a b)",
        "7 knit(1m 1p)",
    ],
)
def test_a_shape_that_needs_more_tiles_than_there_are_has_no_way_to_be_made(shape):
    assert compile_shape(shape, CHINESE, 14) == ()


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("3 chow(any)", "No chow can be made"),
        ("3 set(1a)", 'No tiles are called "1a"'),
        ("3 set(own-wind)", 'No tiles are called "own-wind"'),
        ("3 set(vampires)", 'Did you mean "vampire"?'),
        ("3 knit(a b c)", "A knit needs"),
        ("4 set(any)", "has 12 tiles, but a winning hand has 9"),
    ],
)
def test_monster_shapes_have_no_numbers_or_winds(shape, message):
    with pytest.raises(RulesError) as caught:
        compile_shape(shape, load_rules("monster").tiles, 9)
    assert message in str(caught.value)
