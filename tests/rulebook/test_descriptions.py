"""A hand's description is short whatever its shape, and a club may write its own."""

from itertools import combinations

import pytest

from sparrow.app.use_cases.rules_list import preset_choices
from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.shapes import describe, in_full
from sparrow.rulebook.sources import follows
from sparrow.rules.loading import PRESETS, load_preset
from sparrow.tiles.tileset import CHINESE
from tests.rulebook.test_pictures import entries
from tests.support.house import house

_RUNS = [f"{low}-{low + 3}" for low in range(1, 7)]
LONG_WAY_ROUND = (
    f"({' or '.join(f'each({n}a) each({n}b) each({n}c)' for n in _RUNS)}) pair(honours)"
)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_s_hands_are_told_whole_in_forty_words(preset):
    for entry in entries(load_preset(preset)).values():
        assert len(entry.words.split()) <= 40 and not entry.in_full, entry.id


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        (
            "run(4, xa) run(4, xb) run(4, xc) pair(honours)",
            "The same run of four in each suit and a pair of honours.",
        ),
        (
            "chow(xa) pair(xa) where x is 2-5",
            (
                "A chow starting at one number (2 to 5) in one suit and a pair of that "
                "number in that suit."
            ),
        ),
        (
            "set(xa) set(xb) set(xc) where x is 19",
            "A set of the same number (1 or 9) in each suit.",
        ),
        (
            "3 mixed-chow(simples)",
            (
                "Three mixed chows (each three numbers in a row, one from each suit) of "
                "2s to 8s in any suit."
            ),
        ),
        ("run(7, 1-8m | 1-8p)", "1 to 7 or 2 to 8 in characters or circles."),
        (
            "set(xa) set(xb) set(ya) set(yb) where x is 2-8 and y is 2-8",
            "Sets of two numbers (2 to 8), each in the same two suits.",
        ),
        ("paired-run(7, circles)", "A run of seven in circles, with one of its tiles doubled."),
        (
            "each(a) pair(Rd) (" + " or ".join(f"set({n}p)" for n in range(1, 8)) + ")",
            (
                "1 to 9 in one suit; a pair of Red dragons; and a set of 1s, 2s, 3s, 4s, "
                "5s, 6s or 7s in circles."
            ),
        ),
    ],
)
def test_a_shape_is_told_whole(shape, words):
    assert describe(shape, CHINESE) == words
    assert in_full(shape, CHINESE) == ()


def test_a_long_list_of_ors_is_counted_and_given_in_full_apart():
    entry = entries(
        house(f'hands.long = {{name = "Long", value = 100, shape = "{LONG_WAY_ROUND}"}}')
    )["long"]
    assert entry.words == (
        "Any of six arrangements, such as 1 to 4 in each suit and a pair of honours."
    )
    assert [way[:6] for way in entry.in_full] == [run.replace("-", " to ") for run in _RUNS]


def test_ors_are_not_merged_where_that_would_allow_more():
    shape = " or ".join(f"2 set({x}m) 2 set({y}p) pair(E)" for x, y in combinations("2468", 2))
    assert len(in_full(shape, CHINESE)) == 6


def test_one_long_branch_owns_up_to_what_it_leaves_out():
    shape = " ".join(f"pair({n}a | {n + 1}b | E)" for n in range(1, 8))
    assert describe(shape, CHINESE).endswith("further parts.")
    (whole,) = in_full(shape, CHINESE)
    assert whole.lower().count("a pair") == 7


def test_a_hand_s_own_wording_and_page_are_shown_with_what_else_it_asks():
    rules = house('hands.hidden-treasure = {wording = "all your own work", page = 31}')
    entry = entries(rules)["hidden-treasure"]
    assert (entry.words, entry.page) == ("All your own work. It must be fully concealed.", 31)


def test_a_hand_that_allows_only_kongs_offers_no_claim():
    entry = entries(house('hands.windy-ones.sets = "kongs"'))["windy-ones"]
    assert entry.claims == "Last tile only; a concealed kong is allowed"


def test_every_preset_names_its_book_and_house_rules_are_not_put_down_to_one():
    assert len({choice.follows for choice in preset_choices()} - {""}) == len(PRESETS)
    assert follows(house("payment.limit = 500").follows) == ""
    assert follows(house('follows = "our own card"').follows) == "Follows our own card."


def test_another_book_s_word_leads_to_one_that_this_book_has():
    book = rulebook_of(load_preset("australian"))
    said = [each.text for _, passages in book.chapters for p in passages for each in p.sentences]
    text = " ".join([*said, *(e.name for section in book.sections for e in section.entries)])
    assert [ours for _, ours in book.other_words if ours not in text] == []


def test_the_companion_s_readings_are_its_own_and_go_with_a_club_s_change():
    def marked(rules, key):
        return [text for text, ours in entries(rules)[key].notes if ours]

    companion = load_preset("companion")
    for key in ("civil-war", "grand-sequence", "little-brother", "odds-and-evens", "up-you-go"):
        assert marked(companion, key), key
    assert not marked(load_preset("australian-extended"), "civil-war")
    club = house("hands.little-brother.value = 100", extends="companion")
    assert not marked(club, "little-brother") and marked(club, "odds-and-evens")
    assert "have not seen the book" in rulebook_of(club).sources


def test_two_like_runs_leave_room_for_the_rest():
    assert describe("run(4, xa) run(4, xb) set(yc) set(winds) where y is 2-8", CHINESE) == (
        "A run of four starting at one number in one suit, another starting at the first number "
        "in a second suit, a set of a second number (2 to 8) in the third suit and a set of winds."
    )
