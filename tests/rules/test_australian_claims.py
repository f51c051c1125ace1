"""Who may claim a discard, and who gets it. Then the same at a strict table."""

from itertools import permutations

import pytest

from sparrow.errors import IllegalActionError, SparrowError
from tests.rules.hands import READY, lines, win_deal
from tests.support.table import Table

# Each goes out on 5p.
PUNG = "55p 111p 999p EEE NN"
CHOW = "46p 222p 888p SSS WW"
OTHER_CHOW = "46p 777p RdRdRd GdGdGd 33p"
PAIR = "5p 333p 777p RdRdRd GdGdGd"
KNITTED = "1234567s 123467p"
WINDY_CHOW = "123m 34p 123s ESWN N"


def offering_5p(strict=False, **hands):
    """South discards it, so West is next, then North and East."""
    hands["E"] = hands.get("E", "") + " 9m"
    table = Table(strict=strict).deal(draws="5p", **hands)
    return table.begin("E discard 9m", "S discard 5p")


def test_anyone_may_pung_or_kong_but_only_the_next_player_may_chow():
    table = offering_5p(W="3467p", N="3467p", E="555p")
    assert table.options("W", "chow") == ["chow 3p 4p 5p", "chow 4p 5p 6p", "chow 5p 6p 7p"]
    assert (table.calls("N"), table.calls("E")) == (set(), {"pung", "kong"})


def test_chows_do_not_wrap_round_or_cross_suits():
    table = Table().deal(E="9m", S="128m 1278p 78s ESWN").begin("E discard 9m")
    assert table.options("S", "chow") == []


def test_after_a_pung_the_player_must_discard_at_once_and_play_goes_on_from_there():
    table = offering_5p(N="55p 1111p 999p EEE N").play("N pung")
    assert table.turn == "N" and table.calls("N") == set()
    assert table.play("N discard N").turn == "E"


def test_a_player_who_pungs_a_winning_tile_cannot_then_go_out():
    table = offering_5p(N=PUNG).play("N pung")
    assert table.calls("N") == set()


def test_a_discard_cannot_be_added_to_a_claimed_pung():
    table = offering_5p(N="55p 1m", E="5p").play("N pung", "N discard 1m").begin("E discard 5p")
    assert table.calls("N") == set()


def test_a_claim_that_leaves_no_way_to_win_is_legal():
    table = offering_5p(W="46p 23s 1m", S="4s").play("W chow 456p", "W discard 1m")
    table.play("N discard", "E discard", "S discard 4s", "W chow 234s")
    assert [str(meld) for meld in table.view("W").hand.melds] == ["[456p]", "[234s]"]


def test_a_win_may_be_declined_and_taken_later_on_a_tile_the_player_discarded():
    table = Table().deal(E="1m 9s", S=READY, W="9s", draws="9s").play("E discard 1m")
    assert table.calls("S") == {"win"}
    assert table.play("S discard 9s", "W discard 9s", "S win").winner == "S"
    assert table.score("S").value == 336


@pytest.mark.parametrize(
    ("hands", "calls", "taker"),
    [
        ({"W": "46p", "E": "55p"}, ["W chow 456p", "E pung"], "E"),
        ({"W": "46p", "E": "555p"}, ["W chow 456p", "E kong"], "E"),
        ({"W": "55p", "E": CHOW}, ["W pung", "E win"], "E"),
        ({"W": CHOW, "E": "55p"}, ["W chow", "E pung"], "E"),
        ({"W": CHOW, "E": PUNG}, ["W win", "E win"], "E"),
        ({"W": PAIR, "E": CHOW}, ["W win", "E win"], "E"),
        ({"W": PAIR, "N": CHOW, "E": PUNG}, ["W win", "N win", "E win"], "E"),
        ({"N": CHOW, "E": OTHER_CHOW}, ["N win", "E win"], "N"),
        ({"W": KNITTED, "E": WINDY_CHOW}, ["W win", "E win"], "E"),
        ({"W": KNITTED, "E": PAIR}, ["W win", "E win"], "W"),
        ({"W": PAIR, "E": KNITTED}, ["W win", "E win"], "W"),
        ({"W": PAIR, "E": "5p 46p 5p 111p EEE NNN"}, ["W win", "E win"], "E"),
    ],
    ids=[
        "pung beats chow",
        "kong beats chow",
        "going out beats pung",
        "pung beats a chow called by one who could go out",
        "out on a pung beats out on a chow",
        "out on a chow beats out on a pair",
        "three go out",
        "the nearest has a tie",
        "a special hand's chow ranks as a chow",
        "a knit ranks no lower than a pair",
        "a knit ranks no higher than a pair",
        "the highest reading counts",
    ],
)
def test_claims_are_ranked_by_what_was_declared_not_by_speed(hands, calls, taker):
    for order in permutations(calls):
        table = offering_5p(**hands).play(*order)
        assert (table.winner or table.turn) == taker


def test_a_chow_stands_when_another_passes_twice_or_sends_an_impossible_claim():
    table = offering_5p(W="46p", N="55p", E=CHOW).begin("W chow 456p", "N pass")
    for move in ("N pass", "N pung 555p", "E kong 5555p", "W pass", "S win"):
        with pytest.raises(IllegalActionError):
            table.begin(move)
    assert [str(meld) for meld in table.play("E pass").view("W").hand.melds] == ["[456p]"]


@pytest.mark.parametrize(("call", "points"), [("pung", 2 + 2), ("kong", 8 + 2), ("chow 456p", 0)])
def test_a_set_from_easts_first_discard_is_two_more(call, points):
    table = Table().deal(E="5p", S="46p 555p 9s", W=READY)
    table.play("E discard 5p", f"S {call}", "S discard 9s", "W win")
    held = 4 * call.startswith("chow")  # the three 5p are then a concealed pung
    assert lines(table.score("S")) == (points + held, 0)


def test_only_legal_calls_are_offered_by_default():
    table = offering_5p(N="55p")
    assert not any(table.faulty_calls(wind) for wind in "ESWN")


def test_a_strict_table_offers_every_call_that_the_seat_allows():
    table = offering_5p(strict=True, N="55p")
    assert table.calls("W") | table.faulty_calls("W") == {"win", "pung", "kong", "chow"}
    assert (table.calls("N"), table.faulty_calls("N")) == ({"pung"}, {"win", "kong"})
    assert table.options("S") == []
    with pytest.raises(IllegalActionError):
        table.begin("N kong", "N pung")  # one call on a tile


def test_a_strict_table_offers_only_going_out_on_the_last_discard():
    table = Table(strict=True).deal().run_down(left=0).begin("N discard")
    assert [table.faulty_calls(wind) for wind in "ESW"] == [{"win"}] * 3


def test_a_faulty_out_by_east_costs_1000_each_and_passes_the_deal():
    table = Table(strict=True).deal(S=READY).play("E win")
    assert (table.result.ending, table.net) == ("faulty-out", (-3000, 1000, 1000, 1000))
    assert table.deal().seat("E") == 1


def test_the_nearest_faulty_out_outranks_a_pung_and_nothing_else_is_paid():
    table = offering_5p(strict=True, W="55p").play("E win", "N win", "W pung")
    assert table.net == (1000, 500, 500, -2000)
    assert table.deal().seat("E") == 0 and not table.view("E").goulash


def test_a_faulty_out_beside_a_true_win_costs_only_a_faulty_claim():
    plain = offering_5p(strict=True, N=CHOW).play("N win").net
    net = offering_5p(strict=True, N=CHOW).play("W win", "N win").net
    assert [a - b for a, b in zip(net, plain, strict=True)] == [0, 0, -100, 100]


def test_a_faulty_claim_is_dropped_before_ranking():
    table = offering_5p(strict=True, W="46p").play("N pung", "W chow 456p")
    assert table.turn == "W" and table.view("W").hand.melds


@pytest.mark.parametrize(
    ("offender", "change"),
    [("E", [-100, 0, 0, 100]), ("N", [0, 0, 0, 0])],
    ids=["is paid to the winner and not doubled", "lapses if the offender wins"],
)
def test_a_faulty_claim(offender, change):
    def net(*faults):
        table = offering_5p(strict=True, W="9s", N=READY).play(*faults)
        return table.play("W discard 9s", "N win").net

    assert [a - b for a, b in zip(net(f"{offender} kong"), net(), strict=True)] == change


def test_a_faulty_claim_lapses_with_no_winner():
    table = offering_5p(strict=True).play("N kong").run_down()
    assert table.net == (0, 0, 0, 0)
    assert not any(p.reason == "faulty claims" for p in win_deal(table, "W").result.payments)


def test_monster_has_no_strict_tables():
    with pytest.raises(SparrowError, match="no strict tables"):
        Table("monster", strict=True)
