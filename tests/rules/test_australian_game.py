"""The tiles, the dice, the passing of the deal, and payment."""

from collections import Counter

import pytest

from sparrow.errors import IllegalActionError, SparrowError
from tests.rules.hands import ODD, READY, win_deal
from tests.support.table import Table


def test_there_are_four_of_each_tile_and_one_of_each_flower_and_season():
    wall = Counter(Table().rules.wall_tiles())
    assert wall.total() == 144 and Counter(wall.values()) == {4: 34, 1: 8}
    assert {tile for tile in wall if wall[tile] == 1} == {n + s for n in "1234" for s in "fy"}


def test_the_dice_can_choose_any_seat_as_east_and_the_winds_follow():
    deals = [Table().deal(dice=(1, die)).game.deal for die in (1, 2, 3, 4)]
    assert {deal.dealer for deal in deals} == {0, 1, 2, 3}
    for deal in deals:
        assert [deal.winds[(deal.dealer + n) % 4] for n in range(4)] == ["E", "S", "W", "N"]


def test_play_runs_east_south_west_north():
    table = Table().deal(E="1m").play("E discard 1m")
    for wind in "SWNES":
        assert table.turn == wind
        table.play(f"{wind} discard")


def test_east_keeps_the_deal_by_winning_and_the_dice_are_not_thrown_again():
    table = win_deal(Table(), "E").deal(dice=(1, 1))
    assert table.seat("E") == 0 and not table.view("E").goulash


@pytest.mark.parametrize("winner", "SWN")
def test_when_another_wins_the_deal_passes_to_south(winner):
    assert win_deal(Table(), winner).deal().game.deal.winds == ("N", "E", "S", "W")


@pytest.mark.parametrize(("rounds", "winds"), [(None, "ESWN"), (2, "ES"), (1, "E")])
def test_the_round_wind_moves_on_after_four_passes_until_the_game_ends(rounds, winds):
    table, played = Table(rounds=rounds), []
    while not table.game.over:
        played.append((win_deal(table, "W").view("E").round_wind, table.seat("E")))
    assert played == [(wind, seat) for wind in winds for seat in range(4)]
    with pytest.raises(IllegalActionError, match="game is over"):
        table.deal()


@pytest.mark.parametrize("rounds", [0, 5])
def test_a_game_has_one_to_four_rounds(rounds):
    with pytest.raises(SparrowError, match="from 1 to 4 rounds"):
        Table(rounds=rounds)


def test_the_game_goes_on_when_the_last_east_of_the_last_round_wins():
    table = win_deal(Table(dealer=3, passes=15), "E")
    assert not table.game.over
    assert win_deal(table, "S").game.over


def test_totals_start_at_2000_may_go_below_zero_and_ties_share_a_place():
    table = Table()
    assert table.game.totals == (2000,) * 4
    table.deal(E=READY + " 9s").play("E win")  # Heavenly Hand: 2,000, doubled
    assert table.game.totals == (14000, -2000, -2000, -2000)
    assert table.game.places == (1, 2, 2, 2) and table.game.needs_deal


def test_a_drawn_deal_pays_nothing_and_east_stays_for_a_goulash():
    table = Table().deal(S=READY).run_down()
    assert table.result.ending == "drawn" and table.net == (0, 0, 0, 0)
    assert table.deal().view("E").goulash and table.seat("E") == 0


def test_all_losers_pay_the_winner_then_settle_with_east_doubled_and_each_debt_rounded():
    table = Table().deal(
        E=ODD + " 1s",
        S="9s 23569m 23569p 35s",
        W=READY,
        N="RdRdRd GdGdGd 888m 1m 1p 5s 8s",  # (8 + 8 + 4) × 2 × 2 = 80
    )
    table.play("E discard 1s", "S discard 9s", "W win")
    assert [table.score(wind).value for wind in "ESWN"] == [0, 0, 336, 80]
    paid = {("ESWN"[p.payer], "ESWN"[p.payee], p.amount) for p in table.result.payments}
    assert paid == {("E", "W", 700), ("S", "W", 300), ("N", "W", 300)} | {
        ("E", "N", 200),
        ("S", "N", 100),
    }


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("RdRd SS EE 1m 4m 7m 1p 4p 7p 1s", 6),  # every scoring pair counts
        ("1111m 2f 4p 7p 1s 3s 5s 8s N W", 24),  # four alike are a pung; the own flower doubles
        ("111m 333m 555m 88m NN", 400),  # ready for Hidden Treasure
        ("111m 234m 666m 88m NN", 24),  # ready with one chow: 12, doubled for one suit with honours
        ("111m 234m 567m 88m NN", 64),  # ready with two chows: fully concealed too
        ("1133m 5577m 99m NN E", 200),
        ("1234567m 123456p", 400),
        ("19m 19p 19s ESWN RdGd Gd", 500),
        ("EEE SSS WWW NN 55m", 1000),
        ("RdRdRd GdGdGd 1m 4m 7m 1p 4p 7p N", 64),
    ],
)
def test_a_loser_scores_the_best_of_the_count_and_being_ready(hand, score):
    table = Table().deal(E="1s 8p", S=hand, W="9s", N=READY, draws="2p", supplements="E")
    table.play("E discard 8p", "S discard 2p", "W discard 9s", "N win")
    assert table.score("S").value == score


def test_a_loser_with_a_set_of_each_dragon_scores_1000_ready_or_not():
    table = Table().deal(E="222s 444s 777s 888s 99s", S="RdRdRd GdGdGd WdWdWd 1m 5m 1p 5p")
    assert table.play("E win").score("S").value == 1000
