"""The rulebook's words follow the rules in force, and the manual follows the rulebook."""

import dataclasses
import re
from random import Random
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import pytest

from scripts import rules_pages
from sparrow.errors import RulesError
from sparrow.patterns.binding import bind
from sparrow.patterns.language import parse_shape
from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.shapes import describe
from sparrow.rules.loading import load_preset, rules_from_data
from sparrow.tiles.tileset import CHINESE
from tests.rulebook.test_pictures import entries
from tests.support.house import CLUB_HANDS, house

_COUNTS = ("", "", "", "2 ", "3 different ", "2 same ")
_PARTS = ("one(", "pair(", "pung(", "set(", "kong(", "chow(", "meld(", "each(", "run(4, ", "knit(")
_PARTS += ("mixed-chow(", "paired-run(7, ")
_TERMS = (
    *CHINESE.classes,
    *("a", "b", "c", "E", "Rd", "5p", "1a", "1b", "2-8c", "123s", "xa", "xb", "yp"),
    *("own-wind", "round-wind", "dragon-of-a"),
)


def prose(rules, worked=False):
    """The rules as stated, or else only the worked examples."""
    passages = [
        each
        for chapter in rulebook_of(rules).chapters
        for each in chapter.passages
        if each.sentences[0].text.startswith("For example") == worked
    ]
    said = [text for each in passages for text, _ in each.sentences]
    return " ".join([*said, *(" ".join(row) for each in passages for row in each.table)])


def readings(rules):
    book = rulebook_of(rules)
    said = [each.sentences for chapter in book.chapters for each in chapter.passages]
    said += [entry.notes for entry in entries(rules).values()]
    return " ".join(text for sentences in said for text, ours in sentences if ours)


def other_values(hint, value):
    if get_origin(hint) is Annotated:
        return [value + 1 if value + 1 in get_args(hint)[1] else value - 1]
    every = get_args(hint) if get_origin(hint) is Literal else (True, False)
    return [each for each in every if each != value]


@pytest.mark.parametrize("preset", ["australian", "monster"])
def test_every_option_changes_the_words(preset):
    whole = load_preset(preset).to_data()
    for hand in list(whole.get("hands", ()))[2:]:
        del whole["hands"][hand]  # for speed
    usual = rules_from_data(whole)
    seen = {prose(usual) + entries(usual)["ordinary"].words: "the preset"}
    for name, table in vars(usual.settings).items():
        if not dataclasses.is_dataclass(table):
            continue
        for key, hint in get_type_hints(type(table), include_extras=True).items():
            for value in other_values(hint, getattr(table, key)):
                data = usual.to_data()
                data[name][key] = value
                if key == "ordinary_award":  # it has no effect otherwise
                    data[name]["added_points"] = True
                rules = rules_from_data(data)
                words = prose(rules) + entries(rules)["ordinary"].words
                assert seen.setdefault(words, (name, key, value)) == (name, key, value)
    assert len(seen) > 7


@pytest.mark.parametrize(
    ("line", "said", "unsaid"),
    [
        ("goulash.on = false", "East deals again.", "Goulash"),
        ("table.flowers = false", "136 tiles", "flower"),
        ("table.dead_wall = 14", "The last 14 tiles of the wall can never", "No tiles are held"),
        ("table.east_stays = false", "even East's", "If East wins"),
        ("payment.limit = 500", "limit, which is 500 points", "1,000 points"),
        ('payment.paid = "winner"', "Only the winner scores", "fishing value"),
        ('payment.paid = "ready"', "Other losers score 0", "even if you are not fishing"),
        ("payment.east_multiple = 1", "nearest 100.", "East pays"),
        ("payment.rounding = 1", "East pays and receives double", "rounded"),
        ('goulash.jokers = "two-bamboos"', "2 bamboos are wild", "148"),
        ('goulash.jokers = "none"', "No jokers", "A joker"),
        ("goulash.stake = 0", "under the same East.", "pool"),
        ("goulash.most_chows = 1", "may not hold a joker", "must do without chows"),
        ("doubles.robbed = 0", "Winning on a supplement 1 double", "Robbing a kong"),
        ("points.major_concealed_kong = 64", "terminals or honours 16 64", "16 32"),
        ("ordinary.ordinary.most_chows = 2", "at least three chows", "at least two chows"),
        ("ready.200 = 800", "2,000 800", "2,000 500"),
    ],
)
def test_an_option_is_stated_and_what_it_replaces_is_gone(line, said, unsaid):
    assert unsaid in prose(load_preset("australian"))
    assert said in prose(house(line))
    assert unsaid not in prose(house(line))


def test_monster_s_worked_payments_follow_the_rules():
    assert "dealer's Ron 900 + 900 + 900 = 2,700" in prose(load_preset("monster"))
    lines = ('payment.dealer_ron = "discarder"', "payment.base = 0", "copies.moon = 6")
    words = prose(house(*lines, extends="monster"))
    assert "dealer's Ron 400 The dealer's Tsumo 400 + 400 + 400 = 1,200" in words
    assert "83 tiles" in words and "Moon (6)" in words


def test_the_australian_worked_examples_follow_the_rules():
    usual = prose(load_preset("australian"), worked=True)
    assert "Score 160" in usual and "160, doubled for East, rounded 300" in usual
    assert "West pays North" in usual
    words = prose(house("points.going_out = 30", 'payment.paid = "winner"'), worked=True)
    assert "Score 200" in words and "pays North" not in words
    assert "Score" not in prose(house("ordinary.ordinary.most_chows = 0"), worked=True)


def test_what_a_player_could_misread_is_spelt_out():
    found = entries(load_preset("australian"))
    assert found["four-kongs"].claims == "Pungs and kongs"
    assert "more than once" in found["knitting"].words
    assert "still earn the doubles" in found["ordinary-concealed"].notes[-1].text
    assert entries(load_preset("monster"))["riichi"].claims == "Ron, but not Pon"


def test_a_hand_s_facts_follow_its_rule():
    rules = house(
        "payment.limit = 500",
        "hands.knitting.on = false",
        'hands.dragonfly = {name = "Mayfly", also = ["Odonata"]}',
        'hands.windy-ones.sets = "none"',
        "hands.red-lily.ready = 750",
    )
    found = entries(rules)
    assert "knitting" not in found
    assert found["dragonfly"][1:3] == ("Mayfly", ("Odonata",))
    facts = {key: (each.value, each.ready, each.claims) for key, each in found.items()}
    assert facts["dragonfly"] == (
        "250, or 500 concealed",
        "200, or 400 concealed",
        "Pungs and kongs",
    )
    assert facts["windy-ones"] == ("500", "400", "Last tile only")
    assert facts["red-lily"] == ("1,000", "750", "Pungs and kongs")
    assert facts["hidden-treasure"] == ("500", "400", "Nothing, not even the last tile")
    assert {each.ready for each in entries(house('payment.paid = "winner"')).values()} == {""}


def test_a_club_s_own_choice_is_not_passed_off_as_our_reading():
    rules = house('hands.peking-garden.shape = "7 pair(dragons | winds)"', "goulash.stake = 50")
    for reading in ("all seven honours", "stake in a Goulash"):
        assert reading in readings(load_preset("australian"))
        assert reading not in readings(rules)
    assert entries(rules)["peking-garden"].words == "Seven pairs of dragons and/or winds."


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        (CLUB_HANDS[0], "A run of four in each suit and a pair of honours."),
        (
            "pair(2a) pair(4a) pair(6a) pair(8a) set(19a) set(dragon-of-a)",
            (
                "A pair each of 2s, 4s, 6s and 8s in one suit; a set of 1s or 9s in that suit; "
                "and a set of the dragon of that suit (Green for bamboos, Red for characters, "
                "White for circles)."
            ),
        ),
        (CLUB_HANDS[2], "A chow in each suit, one of each dragon and a pair of your own wind."),
        (CLUB_HANDS[3], "A set of the same number in each suit; and a set and a pair of honours."),
        (
            "each(a) (set(dragons) pair(winds) or set(winds) pair(dragons))",
            (
                "1 to 9 in one suit, with either a set of dragons and a pair of winds, or a set of "
                "winds and a pair of dragons."
            ),
        ),
        (
            "pung(1a) pung(9b) each(2-8c) one(2-8c)",
            (
                "A pung of 1s in one suit, a pung of 9s in a second suit, 2 to 8 in the third "
                "suit and one more tile from 2 to 8 in the third suit."
            ),
        ),
        (
            "chow(a) chow(b) chow(c) set(a) pair(5p)",
            (
                "A chow of one suit, a chow of a second suit, a chow of the third suit, a set of "
                "the first suit and a pair of 5s in circles."
            ),
        ),
        (
            "7 pair(winds | a) or 7 pair(terminals)",
            "Seven pairs of winds and/or one suit; or else seven pairs of terminals.",
        ),
    ],
)
def test_a_shape_is_put_into_words(shape, words):
    assert describe(shape, CHINESE) == words


def test_no_two_shapes_of_a_preset_read_alike():
    rules = load_preset("australian-extended")
    shapes = {hand.shape for hand in rules.catalogue.hands.values()}
    assert len({describe(shape, CHINESE) for shape in shapes}) == len(shapes)


def test_the_manual_is_up_to_date():
    for name, text in rules_pages.pages().items():
        written = (rules_pages.DOCS / name).read_text(encoding="utf-8")
        assert written == text, "Run scripts/rules_pages.py."


def test_any_shape_that_can_be_read_can_be_told():
    rng, told = Random(0), 0
    for _ in range(2000):
        parts = (
            f"{rng.choice(_COUNTS)}{rng.choice(_PARTS)}"
            f"{' | '.join(rng.sample(_TERMS, rng.choice((1, 1, 2))))})"
            for _ in range(rng.randint(1, 7))
        )
        shape = rng.choice((" ", " ", " or ")).join(parts)
        try:
            for branch in parse_shape(shape):
                next(bind(branch, CHINESE))
        except RulesError:
            continue
        words = describe(shape, CHINESE, mixed_suits=rng.random() < 0.2)
        assert re.fullmatch(r"[A-Z1-9][\w ,;'()/-]+\.", words), shape
        assert len(words.split()) <= 40, shape
        assert not re.search(r"\b(\d+[abcmp]|[xy][abcmps]|[RGW]d|meld|None)\b", words), shape
        told += 1
    assert told > 300
