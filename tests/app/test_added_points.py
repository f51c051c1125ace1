"""Sheets on which each player adds an award, and nobody pays."""

import pytest

from sparrow.app.house_rules.differences import differences
from sparrow.app.house_rules.files import as_toml
from sparrow.app.protocol import NewSheet
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.errors import SparrowError
from sparrow.rulebook.australian.scoring import payment
from sparrow.rules.loading import load_preset, read_rules
from tests.app.test_sheet_counts import AUSTRALIAN, last, sheet_of
from tests.app.test_sheets import DRAW, NAMES, win
from tests.support.house import house

ON = "payment.added_points = true"
ADDED = house(ON)
HALF, LIMIT, DOUBLE = ({"value": value} for value in (50, 100, 200))


def test_an_evening_on_the_new_zealand_scale():
    entries = (
        win(0, HALF, HALF, {}, {}),  # East is not doubled
        DRAW,
        {"ending": "faulty-out", "player": 2},
        win(1, DOUBLE, LIMIT, LIMIT, {}),  # a Goulash, with no pool
        win(2, {}, {}, DOUBLE, {"special": "knitting"}),
        win(3, {}, {}, {}, {"value": 0}),
        win(0, {"special": "dragonfly", "concealed": True}, {}, {}, {}),
    )
    ledger = Ledger(sheet_of(ADDED, *entries))
    deals = ledger.view("", 0).deals
    assert (deals[0].net, deals[0].summary) == ([20, 5, 0, 0], "Ann wins with a half limit, 20")
    assert ledger.totals == {"Ann": 20 + 10 + 30, "Bob": 5 + 30, "Cy": 5 + 50, "Di": 5 + 10}
    assert not any(deal.payments or deal.standing.pool or deal.doubt for deal in deals)


def test_a_club_sets_its_own_scale_and_is_told_what_is_odd():
    rules = house(ON, "won_award.50 = 35", "fishing_award.200 = 60", "won_award.75 = 1")
    assert last(rules, win(0, {"special": "knitting"}, DOUBLE, {}, {})).net == [35, 60, 0, 0]
    assert read_rules(as_toml(rules).encode()).settings == rules.settings
    assert "Award for half limit, won: 35 (usually 20)." in differences(rules)
    warned = " ".join(rules.payment_warnings())
    assert "No hand is worth 75%" in warned and "less than Half limit" in warned
    assert "Double limit earns more for fishing" in warned
    assert ("Half limit", "35", "5") in payment(rules.settings).passages[-1].table


def test_a_sheet_may_start_with_them_or_without_whatever_its_rules_say():
    def start(rules, on):
        wanted = NewSheet(id="a" * 8, rules="", names=NAMES, added_points=on)
        return Ledger(Sheet.start(wanted, rules)).view("", 0)

    assert start(AUSTRALIAN, True).awards == start(ADDED, None).awards != []
    assert (start(ADDED, None).starting_points, start(ADDED, False).starting_points) == (0, 2000)
    with pytest.raises(SparrowError, match="no added points"):
        start(load_preset("monster"), True)


def test_settle_still_says_who_would_pay():
    request = {"scores": {"E": 0, "S": 500, "W": 20, "N": 0}, "winner": "S"}
    assert ADDED.settle(request) == AUSTRALIAN.settle(request) != ()
    assert (AUSTRALIAN.to_data()["version"], ADDED.to_data()["version"]) == (1, 2)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (win(0, 500, {}, {}, {}), "value of the hand for Ann"),
        (win(0, HALF, 200, {}, {}), "value of the hand for Bob"),
        (win(0, {"value": 75}, {}, {}, {}), "no hand worth 75%"),
        (win(0, HALF, {}, {}, {}, careless=1), "nobody pays"),
    ],
)
def test_what_has_no_award_is_refused(entry, cause):
    with pytest.raises(SparrowError, match=cause):
        last(ADDED, entry)
