"""The Companion's hands: the fast search, the reach and the scorer against the plain search."""

import random
from collections import Counter

import pytest

from sparrow.patterns.compiler import compile_shape
from sparrow.patterns.discards import best_discard, best_discards
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.search import Target
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.loading import load_preset
from sparrow.tiles.hand import Hand
from sparrow.tiles.tileset import CHINESE
from tests.patterns.agreement import assert_agrees, generate
from tests.patterns.companion import companion_hands, own_hands
from tests.patterns.oracle import nearest
from tests.patterns.rulebook import COPIES, WINDS
from tests.patterns.test_language import MEANINGS
from tests.patterns.test_reach import assert_reaches, some_unseen

MIXED = {
    "4 mixed-chow(suits) knit(a b)": own_hands()["crazy-chows"],
    **{shape: forms for shape, forms in MEANINGS.items() if "mixed-chow" in shape},
}


def alone(shape):
    target = Target("hand", compile_shape(shape, CHINESE, 14))
    return Index(CHINESE, [target]).searches[SearchKey((target,))]


@pytest.mark.parametrize("name", own_hands())
def test_each_hand_is_read_searched_and_reached_as_the_rules_say(name):
    rules, rng = load_preset("companion"), random.Random(name)
    # Tiles changed, tiles short, and jokers.
    for changes, short, jokers in [
        (0, 0, 0),
        (0, 0, 0),
        (0, 1, 0),
        (2, 1, 0),
        (0, 0, 1),
        (1, 1, 2),
    ]:
        wind, goulash = rng.choice(WINDS), bool(jokers)
        forms = own_hands(wind=wind)[name]
        held, melds = generate(
            rng, forms, COPIES, changes=changes, short=short, declare=True, jokers=jokers
        )
        hands = companion_hands(melds, wind, goulash)
        search = rules.search(melds, wind, "E", goulash)
        target = next((each for each in search.numbers_of if each.id == name), None)
        assert (target is not None) == (name in hands)
        if not short:
            found = rules.catalogue.finished(
                Hand(tuple(held), melds), Place(wind, "E", goulash), False
            )
            made = [
                k for k in hands if nearest(hands[k], held, melds, COPIES, jokers)[0] is not None
            ]
            assert {each.id for each in found} == set(made), (held, melds)
        if target:
            lack = nearest(forms, held, melds, COPIES, changes + short + jokers)[0]
            assert search.missing(CHINESE.counts(held))[target] == lack - jokers
        if target and short:
            unseen = some_unseen(rng, COPIES, held, melds, jokers) if changes else None
            unseen = unseen or Counter(COPIES) - Counter(
                [*held, *(t for m in melds for t in m.tiles)]
            )
            assert_reaches(search, target, forms, held, melds, COPIES, unseen)


@pytest.mark.parametrize("shape", MIXED)
def test_what_mixed_chows_want_and_can_spare(shape):
    search, forms, rng = alone(shape), MIXED[shape], random.Random(shape)
    for changes in (0, 1, 1, 2, 2, 3, 4):
        held, _ = generate(rng, forms, COPIES, changes=changes, short=0)
        assert_agrees(search, {"hand": forms}, held[1:], (), COPIES)
        counts, unseen = CHINESE.counts(held), CHINESE.counts(COPIES)
        distance, numbers = search.nearest(counts)
        kept = {tile for number in numbers for tile, _ in search.keeping(number, counts, held)}
        for at, tile in enumerate(held):
            lack = nearest(forms, held[:at] + held[at + 1 :], (), COPIES, distance)[0]
            assert (tile in kept) == (lack == distance), (held, tile)
        assert (
            best_discard(search, held, lambda n=unseen: n)
            == best_discards(search, held, unseen)[0].tile
        )
