"""Monster Mahjong, rule by rule. With no Pon, North draws the last tile."""

import random
from collections import Counter

import pytest

from sparrow.engine.game import throw_for_seats
from sparrow.rules.loading import read_rules
from tests.patterns.rulebook import MONSTER_COPIES
from tests.support.table import Table

# Waits on mummy, for Three Elements and Menzenchin.
READY = "vampire*3 werewolf*3 mummy*2"
OTHER_READY = "witch*3 science-freak*3 mummy*2"
PLAIN = {"three-elements": 1, "menzenchin": 1}


def deal(table=None, **wall):
    return (table or Table("monster")).deal(**{"dora": "grave", **wall})


def yaku(table):
    score = table.score(table.winner)
    return {name: line.amount for name, line in zip(score.hands, score.lines, strict=False)}


def ron(table, wind, **wall):
    giver = "S" if wind == "E" else "E"
    deal(table, **{wind: READY, giver: "mummy"}, **wall)
    first = ["E discard"] if wind == "E" else []
    return table.play(*first, f"{giver} discard mummy", f"{wind} win")


def test_there_are_nine_of_each_monster_and_four_of_the_rest():
    assert Counter(Table("monster").rules.wall_tiles()) == MONSTER_COPIES


def test_eight_tiles_each_a_dora_out_of_play_and_the_dealer_draws_first():
    table = deal(draws="moon")
    view = table.view("E")
    assert [seat.held for seat in view.seats] == [9, 8, 8, 8] and view.drawn == "moon"
    assert (table.view("N").dora, view.wall) == ("grave", 81 - 32 - 1 - 1)
    assert table.game.totals == (10000,) * 4


def test_dice_decide_the_seats():
    seatings = {tuple(throw_for_seats(random.Random(seed))[0]) for seed in range(300)}
    assert len(seatings) == 24 and all(sorted(order) == [0, 1, 2, 3] for order in seatings)


def test_discards_lie_in_order_in_front_of_each_player():
    table = deal(draws="moon tooth talon screw vampire")
    table.play(*(f"{wind} discard" for wind in "ESWNE"))
    assert [seat.discards for seat in table.view("W").seats] == [
        ("moon", "vampire"),
        ("tooth",),
        ("talon",),
        ("screw",),
    ]


def test_the_dealer_stays_after_winning_and_after_a_draw_in_which_nothing_is_paid():
    table = ron(Table("monster"), "E")
    deal(table, dice=(1, 1)).run_down()
    assert (table.seat("E"), table.result.ending, table.net) == (0, "drawn", (0, 0, 0, 0))
    assert sum(event.kind == "draw" for event in table.events()) == 48
    assert deal(table, dice=(1, 1)).seat("E") == 0 and not table.view("E").goulash


def test_the_deal_passes_to_the_right_and_dice_choose_afresh_for_the_second_circuit():
    table, dealers = Table("monster"), []
    while not table.game.over:
        dealers.append(ron(table, "W", dice=(3, 4) if dealers else (2, 3)).seat("E"))
    assert dealers == [0, 1, 2, 3, 2, 3, 0, 1]


@pytest.mark.parametrize("circuits", [1, 4])
def test_a_table_may_choose_its_circuits(circuits):
    table = Table("monster", rounds=circuits)
    for _ in range(4 * circuits):
        ron(table, "S")
    assert table.game.over


def test_pon_lays_the_set_face_up_and_play_goes_on_from_that_player():
    table = deal(E="moon", W="moon*3 tooth").begin("E discard moon")
    assert table.calls("W") == {"pung"}  # there are no kongs
    table.play("W pung")
    assert [str(meld) for meld in table.view("S").seats[2].melds] == ["[moon*3]"]
    assert table.view("S").seats[0].discards == ()
    assert table.play("W discard tooth").turn == "N"


def test_a_set_that_completes_the_hand_is_claimed_by_ron_not_pon():
    assert deal(E="mummy", W=READY).begin("E discard mummy").calls("W") == {"win"}


@pytest.mark.parametrize(
    ("hands", "calls", "taker"),
    [
        ({"S": "mummy*2", "N": READY}, ["S pung", "N win"], "N"),
        ({"W": OTHER_READY, "N": READY}, ["N win", "W win"], "W"),
        ({"S": "mummy*2", "N": "mummy*2"}, ["N pung", "S pung"], "S"),
    ],
    ids=["Ron beats Pon", "the nearest Ron", "the nearest Pon"],
)
def test_competing_calls(hands, calls, taker):
    for order in (calls, calls[::-1]):
        table = deal(E="mummy", **hands).play("E discard mummy", *order)
        assert (table.winner or table.turn) == taker


def test_a_win_may_be_declined_and_taken_on_a_tile_the_player_discarded():
    table = deal(E=READY, S="mummy", draws="mummy")
    assert "win" in table.calls("E")
    assert table.play("E discard mummy", "S discard mummy", "E win").winner == "E"


@pytest.mark.parametrize(
    ("hand", "earned"),
    [
        ("vampire*8", {"one-suiter": 4, "nikoniko": 1}),
        ("tooth*3 moon*3 vampire*2", {"vampire-attack": 1, "moon-power": 1, "dirty-one-suiter": 2}),
        ("grave*3 vampire*5", {"scary-grave": 1, "dora": 1, "dirty-one-suiter": 2, "nikoniko": 1}),
    ],
)
def test_yaku_add_up(hand, earned):
    table = deal(E="vampire", S=hand).play("E discard vampire", "S win")
    assert yaku(table) == earned | {"menzenchin": 1}


def test_dora_counts_for_each_set():
    table = deal(E="vampire", S="vampire*5 witch*3", dora="vampire").play(
        "E discard vampire", "S win"
    )
    assert yaku(table) == {"dora": 2, "nikoniko": 1, "menzenchin": 1}


def test_riichi_is_offered_only_with_a_discard_that_leaves_the_hand_ready():
    assert deal(E=READY, draws="moon").options("E", "riichi") == ["riichi moon"]
    assert deal(E="vampire*3 werewolf*2 mummy*2 tooth", draws="moon").calls("E") == set()


def test_riichi_is_allowed_though_every_wait_can_be_seen():
    table = deal(E="moon", S="vampire*3 werewolf*3 moon*2", dora="moon", draws="tooth talon")
    assert table.play("E discard moon").options("S", "riichi") == ["riichi talon"]


def test_an_open_hand_has_no_riichi_or_menzenchin_but_has_tsumo():
    table = deal(E="vampire", S="vampire*2 werewolf*3 mummy*2 moon", draws="tooth*4 mummy")
    table.play("E discard vampire", "S pung")
    assert table.calls("S") == set()
    table.play("S discard moon", "W discard", "N discard", "E discard")
    assert table.calls("S") == {"win"}
    assert yaku(table.play("S win")) == {"three-elements": 1, "tsumo": 1}


def test_riichi_needs_a_tile_left_in_the_wall():
    assert "riichi" in deal(W=READY, last="moon moon").run_down(left=1).calls("W")
    assert deal(N=READY, last="moon").run_down(left=0).calls("N") == set()


def test_riichi_with_the_first_discard_is_w_riichi_and_the_next_draw_is_ippatsu():
    table = deal(E=READY, draws="moon tooth talon screw mummy").play("E riichi moon")
    assert table.game.totals == (10000,) * 4
    table.play("S discard", "W discard", "N discard")
    assert table.options("E") == ["win", "discard mummy"]
    assert yaku(table.play("E win")) == PLAIN | {
        "riichi": 1,
        "w-riichi": 1,
        "ippatsu": 1,
        "tsumo": 1,
    }
    assert table.score("E").title == "Haneman" and table.net == (3600, -1200, -1200, -1200)


def test_a_locked_hand_cannot_pon_and_discards_by_itself_which_ends_ippatsu():
    table = deal(E=READY, S="vampire mummy", draws="moon tooth talon screw werewolf")
    table.play("E riichi moon").begin("S discard vampire")
    assert table.options("E") == []
    table.play("W discard", "N discard").pass_all()
    assert table.turn == "S" and table.view("S").seats[0].discards == ("moon", "werewolf")
    assert yaku(table.play("S discard mummy", "E win")) == PLAIN | {"riichi": 1, "w-riichi": 1}


def test_anothers_pon_does_not_cancel_ippatsu():
    table = deal(E=READY, W="moon*2 mummy", draws="moon")
    table.play("E riichi moon", "W pung", "W discard mummy", "E win")
    assert yaku(table) == PLAIN | {"riichi": 1, "w-riichi": 1, "ippatsu": 1}


def test_there_is_no_w_riichi_after_a_pon_or_with_a_later_discard():
    table = deal(S="moon*2 tooth", W=READY, N="mummy", draws="moon talon")
    table.play(
        "E discard", "S pung", "S discard tooth", "W riichi talon", "N discard mummy", "W win"
    )
    assert yaku(table) == PLAIN | {"riichi": 1, "ippatsu": 1}
    table = deal(E=READY, S="mummy", draws="moon tooth talon screw curse")
    table.play(
        *(f"{wind} discard" for wind in "ESWN"), "E riichi curse", "S discard mummy", "E win"
    )
    assert yaku(table) == PLAIN | {"riichi": 1, "ippatsu": 1}


def test_haidei_is_tsumo_on_the_last_tile_and_the_last_discard_is_only_for_ron():
    table = deal(N=READY, last="mummy").run_down(left=0).play("N win")
    assert yaku(table) == PLAIN | {"tsumo": 1, "haidei": 1}
    table = deal(E="mummy*2", S=READY, last="mummy").run_down(left=0).begin("N discard")
    assert table.calls("E") == set() and yaku(table.play("S win")) == PLAIN


@pytest.mark.parametrize(
    ("hands", "moves", "net"),
    [
        (
            {"S": READY, "W": "mummy"},
            "E discard,S discard,W discard mummy,S win",
            (0, 800, -800, 0),
        ),
        ({"S": READY, "E": "mummy"}, "E discard mummy,S win", (-900, 900, 0, 0)),
        ({"E": READY, "S": "mummy"}, "E discard,S discard mummy,E win", (2700, -900, -900, -900)),
    ],
    ids=["the discarder pays", "the dealer pays a Tai more", "all pay the dealer's Ron"],
)
def test_paying_a_ron_of_three_tai(hands, moves, net):
    assert deal(dora="vampire", draws="moon tooth", **hands).play(*moves.split(",")).net == net


def test_all_pay_a_tsumo():
    table = deal(S=READY, draws="moon mummy").play("E discard", "S win")
    assert table.net == (-900, 2500, -800, -800)


def test_the_dealers_tai_is_added_before_the_cut_at_13():
    table = deal(E="vampire*5 tooth*3", dora="vampire", draws="moon talon screw curse vampire")
    table.play("E riichi moon", "S discard", "W discard", "N discard", "E win")
    assert sum(yaku(table).values()) == 13 and table.score("E").title == "Yakuman"
    assert table.net == (5400, -1800, -1800, -1800)


def test_a_tile_of_which_the_player_holds_every_copy_is_no_wait_for_riichi():
    hand = {"E": "vampire*5 werewolf*3", "draws": "moon"}
    assert deal(**hand).calls("E") == {"riichi"}
    fewer = read_rules(b'extends = "monster"\n[copies]\nvampire = 5')
    assert deal(Table(fewer), **hand).calls("E") == set()
