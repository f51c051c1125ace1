"""Sums given as shares of the limit, the Goulash's dealer, and the version that rules then need."""

import pytest

from sparrow.app.house_rules.files import as_toml
from sparrow.engine.state import Standing
from sparrow.errors import RulesError
from sparrow.rules.loading import PRESETS, load_preset, read_rules, rules_from_data
from tests.cli.running import sparrow
from tests.support.house import house

SHARES = (
    'payment.dragon_sets = "100%"',
    'penalties.faulty_out = "50%"',
    'ready = {50 = "20%", 100 = "40%", 200 = "50%"}',
    'hands.big-four-winds.ready = "100%"',
    'hands.three-great-scholars.ready = "100%"',
)
LOSERS = ("EEE SSS WWW NNN 1m", "RdRdRd GdGdGd WdWdWd 1m 5p 9s E", "1234567p 123456s")


def sums(rules):
    scores = [rules.judge({"hand": hand}).score.value for hand in LOSERS]
    return [*scores, rules.settle({"faulty_out": "S"})[-1].amount]


@pytest.mark.parametrize(
    ("limit", "expected"),
    [(500, [500, 500, 200, 250]), (1000, [1000, 1000, 400, 500]), (333, [333, 333, 133, 166])],
)
def test_shares_move_with_the_limit(limit, expected):
    assert sums(house(f"payment.limit = {limit}", *SHARES)) == expected


def test_points_stay_as_they_are_written():
    assert sums(house("payment.limit = 500")) == [1000, 1000, 400, 500]


def test_shares_are_stored_downloaded_and_exported_as_shares(tmp_path):
    rules = house("payment.limit = 500", "goulash.east_keeps_deal = true", *SHARES)
    assert rules.to_data()["ready"]["100"] == "40%"
    assert rules_from_data(rules.to_data()) is rules
    (file := tmp_path / "club.toml").write_text(as_toml(rules))
    assert read_rules(file.read_bytes()) is rules
    assert read_rules(sparrow("rules", "export", file).out.encode()) is rules


def test_only_rules_that_use_something_new_are_of_version_2():
    assert [name for name in PRESETS if load_preset(name).to_data()["version"] > 1] == ["companion"]
    assert house("version = 2", "goulash.east_keeps_deal = false") is load_preset("australian")
    assert "east_keeps_deal" not in load_preset("australian").to_data()["goulash"]
    for line in (*SHARES, "goulash.east_keeps_deal = true"):
        assert house(line).to_data()["version"] == 2


def test_a_value_may_have_its_per_cent_sign():
    assert house('hands.knitting.value = "50%"') is load_preset("australian")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('payment.dragon_sets = "half"', 'Line 2: "payment.dragon_sets" should be points'),
        ('ready.50 = "12.5%"', "a whole percentage"),
        ('ready.50 = "1001%"', 'to "1000%"'),
        ("penalties.faulty_out = 50%", "Put a share of the limit in quotes"),
        ('goulash.stake = "10%"', "should be a whole number"),
        ('payment = {limit = "x", dragon_sets = "10%"}', '"payment.limit" should be'),
        ("hands.knitting.value = 2000", "a percentage of the limit, not points"),
    ],
)
def test_a_slip_is_named(line, said):
    with pytest.raises(RulesError, match=said):
        house(line)


@pytest.mark.parametrize(("keeps", "after"), [("true", (2, 5)), ("false", (3, 6))])
def test_east_may_keep_the_deal_after_winning_a_goulash(keeps, after):
    rules, goulash = house(f"goulash.east_keeps_deal = {keeps}"), Standing(2, 5, True, 100)
    assert rules.next_standing(goulash, "win", 2) == Standing(*after)
    assert rules.next_standing(goulash, "win", 1) == Standing(3, 6)
