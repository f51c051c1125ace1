"""The fish, a limit on East's stay, and a Goulash to open or close a game."""

import json

import pytest

from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.engine.state import Standing
from sparrow.rules.loading import read_record
from tests.support.house import house
from tests.support.table import Table

FISHING = house("table.show_fishing = true")
READY = "111p 999p SSS WWW 5p"


def fish(table):
    return "".join(seat.wind for seat in table.game.view(None).seats if seat.fishing)


def test_a_hand_dealt_fishing_shows_from_its_first_discard_until_it_is_broken_up():
    table = Table(FISHING).deal(E="1m", S=READY, draws="9m 8m 7m 6m 2s")
    assert fish(table.play("E discard 1m")) == ""
    assert fish(table.begin("S discard 9m")) == "S"  # while the tile is still on offer
    assert fish(table.play("W discard 8m", "N discard 7m", "E discard 6m")) == "S"
    assert fish(table.play("S discard 1p")) == ""
    told = [event for event in table.events() if "fishing" in event.kind]
    assert [(e.kind, e.tiles) for e in told] == [("fishing", ()), ("not-fishing", ())]


def test_the_draw_or_claim_that_makes_a_hand_fishing_shows_nothing_before_the_discard():
    table = Table(FISHING).deal(E="1p", S="11p 999p SSS WWW 5p 9m")
    assert fish(table.play("E discard 1p", "S pung")) == ""
    assert fish(table.play("S discard 9m")) == "S"


def test_a_new_deal_starts_with_no_fish():
    table = Table(FISHING).deal(E=f"{READY} 1m", S="5p", draws="9m")
    table.play("E discard 1m", "S discard 5p", "E win")
    assert fish(table.deal()) == ""


def after(rules, *endings, length=4):
    """Each deal's East and stake, from a game's start. An ending is "drawn", or a kind and seat."""
    standing = rules.first_standing()._replace(dealer=0)
    seen = [standing]
    for ending in endings:
        kind, _, seat = ending.partition(" ")
        seen.append(rules.next_standing(seen[-1], kind, int(seat) if seat else None, length))
    assert all(each.goulash == bool(each.stake) for each in seen)
    return [(each.dealer, each.stake) for each in seen]


def test_east_keeps_the_deal_so_many_times_and_the_next_east_starts_afresh():
    rules = house("table.east_stays_at_most = 2", "goulash.on = false")
    endings = ["win 0", "drawn", "faulty-out 2", "win 0", "win 0", "win 1", "win 1", "win 1"]
    assert [east for east, _ in after(rules, *endings)] == [0, 0, 0, 0, 0, 1, 1, 1, 2]


def test_a_goulash_that_east_wins_and_keeps_counts_towards_the_limit():
    rules = house("table.east_stays_at_most = 1", "goulash.east_keeps_deal = true")
    assert after(rules, "drawn", "win 0", "win 0") == [(0, 0), (0, 100), (0, 0), (1, 0)]


def test_an_opening_goulash_is_played_until_it_is_won_even_where_no_other_is():
    rules = house("goulash = {on = false, first_deal = true}")
    assert after(rules, "drawn", "win 2", "drawn") == [(0, 100), (0, 200), (1, 0), (1, 0)]


@pytest.mark.parametrize(
    ("third", "stake"),
    [(["win 0"], 100), (["faulty-out 2"], 100), (["drawn"] * 2 + ["faulty-out 2"], 200)],
)
def test_the_last_east_deals_a_goulash_and_a_pool_carried_over_is_not_staked_again(third, stake):
    rules = house("goulash.last_deal = true")
    assert after(rules, "win 1", "win 2", *third)[-1] == (3, stake)


def test_winning_the_last_goulash_ends_the_game_even_for_an_east_who_would_keep_the_deal():
    rules = house("goulash = {last_deal = true, east_keeps_deal = true}")
    table = Table(rules, rounds=1, dealer=0, passes=2).deal(E="5p", S=READY)
    table.play("E discard 5p", "S win")
    table.deal(E="111p 999p SSS WWW 55p").exchange_back().play("E win")
    pool = [p.amount for p in table.result.payments if p.reason == "the Goulash pool"]
    assert pool == [100] * 3 and table.game.over


def test_a_game_that_starts_on_a_goulash_is_recorded_where_draws_lead_to_none():
    rules = house("goulash = {on = false, last_deal = true}")
    text = Record(Game(rules, 1, start=Standing(3, 3, True, 100))).to_json()
    assert json.loads(text)["start"] == {"dealer": 3, "passes": 3, "goulash": True, "stake": 100}
    assert read_record(text).game.standing.stake == 100
