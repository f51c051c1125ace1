"""The deal after a drawn one: its pool, exchange and jokers."""

import pytest

from sparrow.errors import IllegalActionError
from tests.rules.hands import lines, win_deal
from tests.support.table import Table


def due(strict=False):
    return Table(strict=strict, dealer=0, goulash=True, stake=100)


def goulash(strict=False, **wall):
    return due(strict).deal(**wall).exchange_back()


def pool(table):
    return [p.amount for p in table.result.payments if "pool" in p.reason]


def test_a_draw_adds_four_jokers_and_a_stake_that_leaves_the_totals_alone():
    table = Table().deal().run_down().deal()
    wall = table.game.deal.shuffle.wall
    assert (len(wall), wall.count("J"), table.view("E").stake) == (148, 4, 100)
    assert table.game.totals == (2000,) * 4


def test_tiles_are_swapped_across_then_east_with_south_then_east_with_north():
    table = due().deal(
        E="111m 222m 333m 1f", S="111p 222p 333p", W="123s 123s 123s", N="EEE SSS WWW"
    )
    assert table.view("E").hand.flowers == ("1f",) and table.view("E").hand.size == 14
    passing = {
        "E": ["111m", "222m", "333m"],
        "S": ["111p", "222p", "333p"],
        "W": ["111s", "222s", "333s"],
        "N": ["EEE", "SSS", "WWW"],
    }
    for number, partners in enumerate(("WNES", "SENW", "NWSE")):
        before = table.view("E").hand
        table.begin(*(f"{wind} exchange {passing[wind][number]}" for wind in "ESW"))
        assert table.view("E").hand == before  # nothing arrives until all have chosen
        table.begin(f"N exchange {passing['N'][number]}")
        for wind, partner in zip("ESWN", partners, strict=True):
            tile = table.tiles(passing[partner][number])[0]
            assert table.view(wind).hand.held.count(tile) >= 3
    assert (table.turn, table.view("E").drawn) == ("E", None)


@pytest.mark.parametrize("tiles", ["11m J", "11m", "111m 2m", "222m"])
def test_an_exchange_is_three_held_tiles_and_no_joker(tiles):
    with pytest.raises(IllegalActionError):
        due().deal(E="111m 2m J").begin(f"E exchange {tiles}")


def test_an_ordinary_hand_may_have_no_chow_and_no_chow_is_claimed():
    table = goulash(strict=True, E="5p", S="46p 111p 999p SSS NN").begin("E discard 5p")
    assert table.calls("S") == set() and "chow" not in table.faulty_calls("S")


def test_a_special_hand_keeps_its_chows_and_there_is_no_earthly_hand():
    table = goulash(E="5p", W="123m 34p 123s ESWN N").play("E discard 5p", "W win")
    assert (table.score("W").value, table.score("W").hands) == (500, ("windy-chows",))


def test_there_is_no_heavenly_hand():
    assert goulash(E="123p 678p EEE NNN 55p").calls("E") == set()
    score = goulash(E="222s 444s 777s WdWdWd 99s").play("E win").score("E")
    assert (score.value, score.hands) == (1000, ("hidden-treasure",))


def test_pung_hand_earns_no_double():
    assert win_deal(due(), "W").score("W").value == 336 // 2


def test_a_joker_stands_for_whatever_scores_best():
    table = goulash(E="1m", S="19m 19p 19s ESWN Rd J J", draws="J").play("E discard 1m", "S win")
    assert table.score("S").value == 2000


def test_a_joker_cannot_be_a_fifth_tile():
    table = goulash(E="1m", S="2222s 444s 777s WdWdWd", draws="J").play("E discard 1m")
    assert "win" not in table.calls("S")


def test_a_declared_set_needs_one_real_tile():
    table = goulash(E="5p", W="J J J J").begin("E discard 5p")
    assert {"pung 5p J J", "kong 5p J J J"} <= set(table.options("W"))
    table.play("W pass", "S discard")
    assert table.options("W", "concealed-kong")
    assert "concealed-kong J J J J" not in table.options("W")


def test_declared_sets_never_come_to_five_of_a_kind():
    table = goulash(E="5p", W="J J 55p 1m", N="5p").play("E discard 5p", "W pung 5p J J")
    assert table.play("W discard 1m").begin("N discard 5p").calls("W") == set()


def test_a_discarded_joker_cannot_be_claimed_even_at_a_strict_table():
    table = goulash(strict=True, E="J", W="222s 444s 777s WdWdWd 9s", N="J J").begin("E discard J")
    assert table.turn == "S"


def test_a_joker_added_to_a_pung_cannot_be_robbed():
    table = goulash(E="5p", S="55p 1m", W="1234567s 123467p", draws="2m 3m 4m J", supplements="Rd")
    table.play("E discard 5p", "S pung", "S discard 1m", "W discard", "N discard", "E discard")
    view = table.begin("S added-kong").view("S")
    assert ([str(meld) for meld in view.hand.melds], view.drawn) == (["[555p J]"], "Rd")


@pytest.mark.parametrize(("supplement", "wins"), [("5p", True), ("J", False)])
def test_plum_blossom_allows_chows_but_needs_the_real_tile(supplement, wins):
    table = goulash(E="1m", S="123p 678p EEE NNN 5p", draws="1f", supplements=supplement)
    assert ("win" in table.play("E discard 1m").calls("S")) == wins


def test_jokers_in_a_losers_hand_count_for_nothing():
    table = goulash(E="222s 444s 777s 888s 99s", S="RdRdRd GdGdGd WdWd J 1m 5m 1p 5p").play("E win")
    assert lines(table.score("S")) == (8 + 8 + 2, 2)


def test_the_tile_just_drawn_may_be_swapped_for_a_joker_which_takes_its_place():
    table = goulash(E="5p", S="5p J 1m 111p 999p NNN W", draws="2m 3m 4m 5p")
    table.play("E discard 5p", "S pung 55p J")
    assert table.calls("S") == set()
    table.play("S discard 1m", "W discard", "N discard", "E discard")
    assert "win" not in table.calls("S")
    view = table.play("S swap").view("S")
    assert ([str(meld) for meld in view.hand.melds], view.drawn) == (["[555p]"], "J")
    assert table.play("S win").winner == "S"


def test_nobody_swaps_with_anothers_set():
    table = goulash(E="5p", S="5p J 1m", W="5p").play(
        "E discard 5p", "S pung 55p J", "S discard 1m"
    )
    assert table.turn == "W" and "swap" not in table.calls("W")


def test_the_winner_takes_the_pool_undoubled_and_the_deal_passes_even_from_east():
    table = win_deal(due(), "E")
    assert pool(table) == [100] * 3
    view = table.deal().view("E")
    assert (view.seat, view.goulash, view.stake) == (1, False, 0)


def test_a_drawn_goulash_is_played_again_for_a_further_stake():
    table = win_deal(goulash().run_down(), "S")
    assert table.seat("E") == 0 and pool(table) == [200] * 3


def test_a_faulty_out_is_followed_by_another_goulash_for_the_same_pool():
    table = goulash(strict=True).play("E win")
    assert table.net == (-3000, 1000, 1000, 1000)
    assert pool(win_deal(table, "S")) == [100] * 3 and table.seat("E") == 1


def test_the_pool_lapses_if_the_game_ends_first():
    table = Table(rounds=1, strict=True, dealer=3, passes=3, goulash=True, stake=100)
    table.deal().exchange_back().play("E win")
    assert table.game.over and table.game.totals == (3000, 3000, 3000, -1000)
