"""The score sheet and the scorer's keyboard under house rules."""

import pytest

from sparrow.app.protocol import SheetEntry
from sparrow.app.scorer.kit import kit_of
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.errors import SparrowError
from tests.app.test_sheets import DRAW, NAMES, win
from tests.support.house import house


def kept(rules, *entries):
    entries = {str(n): SheetEntry.model_validate(entry) for n, entry in enumerate(entries)}
    sheet = Sheet(rules=rules.to_data(), title="", names=NAMES, started_at="", entries=entries)
    return Ledger(sheet).view("sheet", 1)


def test_where_only_the_winner_is_paid_the_losers_score_nothing():
    rules = house('payment.paid = "winner"', "table.starting_points = 0")
    deal = kept(rules, win(1, 400, 100, {"special": "knitting"}, None)).deals[0]
    assert (deal.scores, deal.totals) == ([0, 100, 0, 0], [-200, 400, -100, -100])


def test_special_hands_follow_the_limit_the_tiers_and_the_switches():
    rules = house("payment.limit = 500", "ready.50 = 0", "hands.dragonfly.on = false")
    specials = {each.id: (each.won, each.ready) for each in kept(rules).specials}
    assert specials["knitting"] == (250, 0) and "dragonfly" not in specials


def test_the_deal_and_the_goulash_follow_the_rules():
    rules = house("table.east_stays = false", "goulash.on = false")
    after = kept(rules, win(0, 100, 0, 0, 0), DRAW).next
    assert (after.dealer, after.goulash, after.pool) == (1, False, 0)


def test_the_largest_stake_can_be_drawn_again_and_still_won():
    view = kept(house("goulash.stake = 1000000"), DRAW, DRAW, win(1, 0, 100, 0, 0))
    assert view.deals[-1].net[1] == 6_000_400


def test_a_monster_win_has_the_tai_that_the_rules_allow():
    def net(tai, *lines):
        entry = win(1, None, tai, None, None, giver=2)
        return kept(house(*lines, extends="monster"), entry).deals[0].net[1]

    assert net(0, "yaku.three-elements.on = false") == 500
    assert net(120, "yaku.dora.tai = 50", "payment.most_tai = 100") == 10_500
    for tai in (0, 120):
        with pytest.raises(SparrowError, match="from 1 to 99"):
            net(tai)


def test_the_keyboard_has_only_the_tiles_of_the_game():
    kit = kit_of(house("copies.tooth = 0", extends="monster"), False)
    assert [len(row) for row in kit.rows] == [5, 4, 4]
    kit = kit_of(house('goulash.jokers = "two-bamboos"', "table.flowers = false"), True)
    assert (kit.copies.get("2s"), kit.copies["J"], kit.flowers) == (None, 4, [])
