"""The search that knows what has gone, against the plain one."""

import random
from collections import Counter
from itertools import permutations
from math import comb, prod

import pytest

import sparrow
from sparrow.errors import RulesError
from sparrow.patterns.compiler import compile_shape
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.reach import Reach
from sparrow.patterns.search import Target
from sparrow.rules.loading import load_rules
from sparrow.tiles.tileset import CHINESE
from tests.cli.running import sparrow as command
from tests.patterns.agreement import generate
from tests.patterns.oracle import (
    alike,
    chows,
    helping,
    knits,
    nearest,
    ones,
    pairs,
    reachable,
    sets,
    suit,
)
from tests.patterns.rulebook import (
    COPIES,
    DRAGONS,
    EXTENDED,
    HONOURS,
    MONSTER_COPIES,
    MONSTER_HANDS,
    TERMINALS,
    WINDS,
    australian_hands,
)
from tests.patterns.test_language import MEANINGS


def some_unseen(rng, copies, held, melds, jokers):
    """What is unseen once a share of the other tiles, and every copy of a few kinds, has gone."""
    rest = Counter(copies) - Counter([*held, *(tile for meld in melds for tile in meld.tiles)])
    share = rng.choice((0.25, 0.5, 0.8))
    unseen = Counter(tile for tile in rest.elements() if rng.random() < share)
    for tile in rng.sample(sorted(copies), 3):
        unseen[tile] = 0
    return unseen + Counter(J=jokers)


def tiles_of(groups):
    return Counter(tile for _, tiles in groups for tile in tiles)


def assert_reaches(search, target, forms, held, melds, copies, unseen):
    where = f"{target.id}: {melds} {sorted(held)}, unseen {dict(unseen)}"
    tiles = search.tiles
    reach, counts = Reach(search, tiles.counts(unseen.elements())), tiles.counts(held)
    distance = reachable(forms, held, melds, copies, unseen)
    assert reach.distance(target, counts) == distance, where
    assert reach.missing(counts).get(target) == distance, where
    helps = helping(forms, held, melds, copies, unseen)
    assert reach.helps(target, counts) == tuple(t for t in tiles.unit if t in helps), where
    if distance is None:
        assert reach.layout(target, counts) is None, where
        return

    def ways(hand):
        return prod(comb(unseen[tile], n) for tile, n in (hand - Counter(held)).items())

    number, reading = reach.layout(target, counts)
    assert number in search.numbers_of[target], where
    lack = distance + held.count("J")
    every = list(map(tiles_of, nearest(forms, held, melds, copies, lack, True, unseen)[1]))
    assert tiles_of(reading) in every, where
    if "J" not in [*held, *unseen]:
        assert ways(tiles_of(reading)) == max(map(ways, every)), where


def trials(rng, forms, copies, changes, goulash=False):
    for each in changes:
        jokers = rng.randrange(3) if goulash else 0
        short, declare = rng.randrange(3), rng.random() < 0.4
        held, melds = generate(
            rng, forms, copies, changes=each, short=short, declare=declare, jokers=jokers
        )
        yield held, melds, some_unseen(rng, copies, held, melds, rng.randrange(3) * goulash)


@pytest.mark.parametrize("name", australian_hands(extended=True))
def test_australian_hands(name):
    extended = name in EXTENDED
    rules, rng = load_rules("australian" + "-extended" * extended), random.Random(name)
    for goulash in (False, True):
        forms = australian_hands(extended=extended)[name]
        for held, melds, unseen in trials(rng, forms, COPIES, (1, 3, 6), goulash):
            search = rules.search(melds, "E", "E", goulash)
            hands = australian_hands(melds, "E", goulash, extended)
            for target in search.numbers_of:
                if target.id == name:
                    assert_reaches(search, target, hands[name], held, melds, COPIES, unseen)


def test_monster_hands():
    rules, rng, forms = load_rules("monster"), random.Random(1), MONSTER_HANDS["ordinary"]
    for held, melds, unseen in trials(rng, forms, MONSTER_COPIES, (0, 1, 2, 4, 9) * 20):
        search = rules.search(melds, "E", "E", False)
        (target,) = search.numbers_of
        assert_reaches(search, target, forms, held, melds, MONSTER_COPIES, unseen)


def assert_shape_reaches(rng, shape, forms, changes):
    target = Target(shape, compile_shape(shape, CHINESE, 14))
    searches = Index(CHINESE, [target]).searches
    for goulash in (False, True):
        for held, melds, unseen in trials(rng, forms, COPIES, changes, goulash):
            search = searches[SearchKey((target,), melds, "S", "W")]
            assert_reaches(search, target, forms, held, melds, COPIES, unseen)


@pytest.mark.parametrize("shape", MEANINGS)
def test_each_feature_of_the_shape_language(shape):
    assert_shape_reaches(random.Random(shape), shape, MEANINGS[shape], (1, 4))


@pytest.mark.parametrize("shape", [s for s in MEANINGS if "knit(a b c) " in s][:2])
def test_knits_that_share_the_jokers_with_honours(shape):
    assert_shape_reaches(random.Random(0), shape, MEANINGS[shape], (2, 3, 5, 8) * 3)


# A part's size, and its choices among some tiles.
PARTS = {
    "one": (1, ones),
    "pair": (2, pairs),
    "set": (3, sets),
    "kong": (3, lambda tiles: alike("kong", 4, tiles)),
    "chow": (3, chows),
}
CLASSES = {"winds": WINDS, "dragons": DRAGONS, "honours": HONOURS, "terminals": TERMINALS}


def house_shape(rng):
    """A shape made up at random, with its forms for the plain search."""
    while True:
        parts, size = [], 0
        if knitted := rng.choice((0, 0, 0, 3, 4)):
            size = 2 * knitted
        while size < 14:
            name = rng.choice([name for name in PARTS if size + PARTS[name][0] <= 14])
            suited = [] if knitted else ["a", "b"]
            if terms := suited if name == "chow" else [*suited, *suited, *CLASSES]:
                parts.append((name, rng.choice(terms)))
                size += PARTS[name][0]
        words = [f"{knitted} knit(a b)"] * bool(knitted) + [f"{n}({term})" for n, term in parts]
        try:
            if len(parts) > 6 or not compile_shape(" ".join(words), CHINESE, 14):
                continue
        except RulesError:  # too costly to search
            continue
        forms = []
        for a, b in permutations("mps", 2):
            tiles = CLASSES | {"a": suit(a), "b": suit(b)}
            slots = [(1, PARTS[name][1](tiles[term])) for name, term in parts]
            forms.append([(knitted, knits(a + b)), *slots])
        return " ".join(words), forms


@pytest.mark.parametrize("seed", range(12))
def test_generated_house_shapes(seed):
    rng = random.Random(seed)
    assert_shape_reaches(rng, *house_shape(rng), (1, 3))


def test_one_reach_serves_many_hands():
    rules, rng = load_rules("australian"), random.Random(2)
    held = list(rules.read_hand("133456m 13349p 13s J", True).held)
    unseen = rules.tiles.counts(some_unseen(rng, COPIES, held, (), 1).elements())
    search = rules.search((), "E", "E", True)
    kept = Reach(search, unseen)
    for tile in dict.fromkeys(held):
        counts, fresh = rules.tiles.counts(held) - rules.tiles.unit[tile], Reach(search, unseen)
        assert kept.missing(counts) == fresh.missing(counts)
        for target in fresh.missing(counts):
            assert kept.layout(target, counts) == fresh.layout(target, counts)
            assert kept.helps(target, counts) == fresh.helps(target, counts)


def test_an_unseen_joker_can_be_a_tile_that_has_gone():
    hand, whites = "1234567m ESWN RdGd", "Wd Wd Wd Wd"
    assert "peking-garden" not in sparrow.advise(hand, seen=whites).reachable
    assert sparrow.advise(hand, seen=whites, goulash=True).reachable["peking-garden"] == 1
    no_jokers = sparrow.advise(hand, seen=f"{whites} J J J J", goulash=True)
    assert "peking-garden" not in no_jokers.reachable and no_jokers.missing["peking-garden"] == 1


def test_a_tile_left_out_does_not_come_back():
    view = sparrow.Game(wall="1s 1s 1s 1s 2s 2s 3s 3s 4s 4s 6s 6s 8s N").view(0)
    assert view.reachable(without="N")["sparrows-sanctuary"] == 1
    assert view.missing(without="1s")["sparrows-sanctuary"] == 2
    assert "sparrows-sanctuary" not in view.reachable(without="1s")
    with pytest.raises(sparrow.SparrowError, match="does not hold"):
        view.reachable(without="Rd")


def test_the_command_lists_only_hands_that_can_be_made():
    def nearest_hands(*flags):
        return command("advise", "1234567m ESWN RdGd", *flags).out.split("The nearest hands")[1]

    assert "Peking Garden" in nearest_hands()
    assert "Peking Garden" not in nearest_hands("--seen", "Wd Wd Wd Wd")
