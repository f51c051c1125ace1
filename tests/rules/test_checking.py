"""Hands that repeat or hide one another."""

import pytest

from sparrow.rules.checking import doubts, overlaps
from sparrow.rules.loading import PRESETS, load_preset
from tests.support.house import house


def found(shape, value=100, *more):
    rules = house("[hands.new]", 'name = "New"', f'shape = "{shape}"', f"value = {value}", *more)
    return {(overlap.kind, overlap.other) for overlap in overlaps(rules, "new")}


@pytest.mark.parametrize(
    ("shape", "other"),
    [
        ("7 different knit(1-7a 1-7b)", "gerties-garter"),
        ("run(4, 1-4a) chow(567a) each(1-7b)", "gerties-garter"),
        ("7 knit(characters circles) or 7 knit(bamboos circles) or 7 knit(a b)", "knitting"),
        ("each(1-7a) one(1-7a) pung(Rd) pung(own-wind)", "seven-lanterns"),
        ("7 pair(winds | dragons)", "all-honour-pairs"),
    ],
)
def test_the_same_tiles_are_found_however_they_are_written(shape, other):
    assert ("same", other) in found(shape)


def test_a_wider_hand_hides_one_that_is_worth_less():
    shape = "3 chow(suits) each(winds) one(winds)"
    assert found(shape, 100) == {("hides", "windy-chows")}
    assert found(shape, 50) == set()  # the hand listed first wins a tie
    assert found(shape, 100, "in_goulash = false") == set()
    assert found(shape, 100, "fully_concealed = true") == set()


def test_a_narrower_hand_is_hidden_unless_it_is_worth_more():
    shape = "each(1234m | 1234s) 3 knit(6-9m 6-9s)"
    assert found(shape, 50) == {("hidden", "knitting")}
    assert found(shape, 100) == set()


def test_a_hand_that_may_be_claimed_is_not_hidden_by_one_that_may_not():
    shape = "chow(123m) chow(123p) chow(123s) each(winds) one(winds)"
    assert found(shape, 50) == {("hidden", "windy-chows")}
    assert found(shape, 50, 'sets = "any"') == set()


def test_a_hand_that_differs_by_a_tile_or_a_wind_overlaps_nothing():
    assert found("chow(a) chow(b) chow(c) each(winds) one(dragons)", 1) == set()
    assert found("each(1-7a) one(1-7a) set(Rd) set(round-wind)", 1) == set()


def test_kongs_count_as_sets():
    shape = "4 kong(honours) pair(honours)"
    hidden_by = {other for _, other in found(shape, 50, 'sets = "any"')}
    assert hidden_by == {"four-kongs", "all-honours"}


def test_the_presets_have_no_hidden_hand():
    for preset in PRESETS:
        rules = load_preset(preset)
        hidden = [k for k in rules.hand_names for o in overlaps(rules, k) if o.kind != "hides"]
        assert hidden == []


def test_yaku_are_the_same_but_never_hidden():
    rules = house(
        'yaku.a = { name = "A", tai = 9, shape = "set(tooth) set(any) set(vampire)" }',
        'yaku.b = { name = "B", tai = 9, shape = "set(tooth) 2 set(any)" }',
        'yaku.c = { name = "Riichi", tai = 9, when = "closed" }',
        "copies.moon = 2",
        extends="monster",
    )
    assert [overlap[:2] for overlap in overlaps(rules, "a")] == [("same", "vampire-attack")]
    assert overlaps(rules, "b") == []
    assert doubts(rules, "c") == [
        "Menzenchin and Riichi are earned by the same hands, which score both.",
        "More than one hand is called Riichi.",
    ]
    assert doubts(rules, "moon-power") == [
        "Moon Power cannot be made with these tiles, so it is left out."
    ]
