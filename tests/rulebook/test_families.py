"""Hands fall into the families where a club player would look for them."""

import pytest

from sparrow.rulebook.families import Filing, families_of, filings
from sparrow.rules.loading import load_preset, read_rules

# Sorted by hand, from each one's tiles. Model-labelled.
LISTED_UNDER = {
    "Runs": """run-pung-and-pair wriggling-snake peking-garden seven-lanterns simple-gates
        gerties-garter gretas-dragon dragons-tail five-odd-honours hachi-ban confused-gates
        guardian-winds guardian-dragons wriggly-dragon grand-sequence dragons-run dragons-gates
        dragons-teeth yin-yang big-robert big-robert-same moon-at-bottom-of-well""",
    "Chows": """windy-chows chow-mein chop-suey chow-chow three-philosophers crazy-chows
        little-robert hovering-angel little-brother apple-blossom professors robin""",
    "Pairs": """all-terminal-and-honour-pairs sparrows-sanctuary all-one-suit-pairs
        one-suit-and-honour-pairs jade-pairs ruby-jade-pairs dragons-breath windfall seven-twins
        dragonette golden-gates""",
    "Sets": "four-kongs hidden-treasure",
    "Winds": """big-four-winds windy-ones windy-nines windy-dragons civil-war seven-brothers
        three-sisters windvane up-you-go down-you-go sunrise sunset""",
    "Dragons": "three-great-scholars dragonfly",
    "Colours": """ruby-jade imperial-jade imperial-ruby lily-of-the-valley red-lily red-waratah
        lilypilly green-jade red-coral white-opal blue-mountains white-elephant driven-snow
        dragons-scales""",
    "Honours and terminals": "all-honours all-terminals thirteen-orphans",
    "Numbers": """all-odd knitting triple-knitting numbers-in-parallel numbers-doubled
        odds-and-evens""",
}


def test_every_companion_hand_is_listed_where_expected():
    rules = load_preset("companion")
    filed = filings(rules)
    found = {key: filed[key].families[0] for key in rules.settings.hands if key in rules.hand_names}
    assert found == {key: family for family, keys in LISTED_UNDER.items() for key in keys.split()}


@pytest.mark.parametrize(
    ("word", "family"),
    [("dragon", "Dragons"), ("wind", "Winds"), ("chow", "Chows"), ("jade", "Colours")],
)
def test_a_filter_finds_every_hand_that_is_named_for_its_family(word, family):
    named = {key: filed for key, filed in filings(load_preset("companion")).items() if word in key}
    assert len(named) > 3
    assert [key for key, filed in named.items() if family not in filed.families] == []


@pytest.mark.parametrize(
    ("shape", "families"),
    [
        ("chow(xa) chow(xb) chow(xc) set(suits) pair(suits) where x is 2-6", ("Chows",)),
        ("paired-run(7, a) 2 set(winds)", ("Runs", "Winds")),
        ("7 knit(a b)", ("Numbers", "Pairs")),
        ("14 one(a)", ("Others",)),
        ("nonsense(", ("Others",)),
    ],
)
def test_a_clubs_own_shape_has_families(shape, families):
    found = families_of(shape)
    assert found[0] == families[0] and set(families) <= set(found)


def test_values_and_claiming_follow_the_house_rules():
    filed = filings(read_rules(b'extends = "companion"\n[payment]\nlimit = 2000\n'))
    assert filed["sunrise"] == Filing(("Winds", "Sets"), (1000, 2000), claimable=True)
    assert filed["numbers-doubled"].values == (3000,)
    assert not filed["guardian-winds"].claimable  # a concealed kong is no claim
    assert not filed["hidden-treasure"].claimable
    assert filed["ordinary"] == Filing(("Ordinary",), (), claimable=True)


def test_monster_has_no_families():
    assert filings(load_preset("monster")) == {}
