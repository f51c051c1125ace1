"""What the `companion` preset does that its scoring cases do not show."""

import subprocess
import sys

import pytest

from sparrow.errors import RulesError
from sparrow.patterns.cover import Cover
from sparrow.rules.australian.settings import SpecialHand
from sparrow.rules.loading import PRESETS, load_preset, rules_from_data
from tests.support.house import house


def scored(rules, hand, win, source="wall"):
    return rules.judge({"hand": hand, "win": win, "from": source}).score


def test_of_equal_hands_the_narrower_stands_first():
    rules = load_preset("companion")
    shapes = rules.catalogue.shapes
    hands = [(k, h) for k, h in rules.catalogue.hands.items() if isinstance(h, SpecialHand)]
    assert len(hands) == 84
    for at, (first, hand) in enumerate(hands):
        cover = Cover(rules.tiles)
        for later, other in hands[at + 1 :]:
            if hand.percent(concealed=True) == other.percent(concealed=True):
                assert not cover.holds(shapes[first], shapes[later]), (first, later)


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("222444666p 88p WdWdWd", "White Elephant"),
        ("111444666p 88p WdWdWd", "White Opal"),
        ("111m 444666p 88p WdWdWd", "Mixed Pung"),
    ],
)
def test_the_narrower_hand_names_the_win_in_a_stored_copy_too(hand, name):
    stored = rules_from_data(load_preset("companion").to_data())
    assert scored(stored, hand, "8p").title == name


def test_a_score_shows_its_mixed_chows_whole():
    rules = load_preset("companion")
    assert ("7p", "8m", "9s") in scored(rules, "1238m 2347p 345s 9s 11s", "1s").groups
    groups = scored(rules, "11559m 2266p 33779s", "9s").groups
    assert sorted(map(len, groups)) == [2, 3, 3, 3, 3]


@pytest.mark.parametrize(
    ("preset", "label"), [("companion", "Purity"), ("australian", "One suit only")]
)
def test_the_count_goes_by_the_books_word(preset, label):
    score = scored(load_preset(preset), "[222p] [333p] [444p] 567p 99p", "7p")
    assert label in [line.label for line in score.lines]


@pytest.mark.parametrize(
    "line",
    [
        'hands.windy-ones.sets = "kongs"',
        'hands.knitting.shape = "4 mixed-chow(suits) pair(E)"',
        'hands.knitting.shape = "2 pair(xa) 5 pair(b) where x is 2-8"',
        'hands.knitting.shape = "run(6, xa) run(6, xb) pair(E)"',
        'one_suit_only_name = "Purity"',
    ],
)
def test_rules_that_use_something_new_are_of_the_second_version(line):
    assert house(line).to_data()["version"] == 2


@pytest.mark.parametrize("other", ['"knitting"', '"nitting"', "3", "[]"])
def test_a_hand_can_stand_only_before_another_hand(other):
    with pytest.raises(RulesError, match="should be the id of another special hand"):
        house(f"hands.knitting.before = {other}")


def test_listing_the_presets_compiles_only_the_first_of_each_game():
    program = (
        "from sparrow.app.use_cases.rules_list import load_preset, preset_choices\n"
        "print(len(preset_choices()), load_preset.cache_info().currsize)"
    )
    listed, compiled = map(int, subprocess.check_output([sys.executable, "-c", program]).split())
    assert (listed, compiled) == (len(PRESETS), 2)
