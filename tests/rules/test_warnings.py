"""Warnings about rules that load, but would mislead."""

import pytest

from sparrow.app.house_rules.warnings import warnings
from sparrow.rulebook.shapes import describe
from sparrow.rules.loading import PRESETS, load_preset
from tests.rules.test_shares import SHARES
from tests.support.house import house


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_has_none(preset):
    assert warnings(load_preset(preset)) == []


def test_a_loser_who_outscores_the_winner():
    assert warnings(house("payment.limit = 500")) == [
        (
            "A loser fishing for Three Great Scholars or Big Four Winds scores 1,000, "
            "but the hand itself is worth only 500."
        ),
        (
            "A loser with a set of each dragon scores 1,000, "
            "but a winner with them may score only 500."
        ),
    ]
    assert any("other hands scores 400" in each for each in warnings(house("payment.limit = 300")))
    assert warnings(house("payment.limit = 500", *SHARES)) == []
    assert warnings(house("payment.limit = 500", 'payment.paid = "winner"')) == []


def test_a_value_that_looks_like_points():
    assert warnings(house("hands.knitting.value = 500"))[-1:] == [
        (
            "Knitting is worth 500% of the limit, which is 5,000 points. "
            "If you meant 500 points, give 50."
        )
    ]
    *_, half = warnings(house("payment.limit = 500", "hands.knitting.value = 250", *SHARES))
    assert half.endswith("If you meant 250 points, give 50.")
    assert "points" not in str(warnings(house("hands.knitting.value = 200")))


def test_rules_under_which_most_deals_are_drawn():
    tiles = load_preset("monster").to_data()["copies"]
    few = [f"copies.{tile} = {3 + (at < 3)}" for at, tile in enumerate(tiles)]
    assert any("Most deals" in each for each in warnings(house(*few, extends="monster")))
    assert warnings(house("copies.moon = 5", extends="monster")) == []


@pytest.mark.parametrize(
    "shape", ["set(werewolf) set(moon) set(moon)", "set(werewolf) 2 set(moon)"]
)
def test_a_repeated_part_is_told_once(shape):
    words = describe(shape, load_preset("monster").tiles)
    assert words == "A set of Werewolf and two sets of Moon."
