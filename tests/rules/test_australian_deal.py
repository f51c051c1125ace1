"""Dealing, flowers, kongs, the end of the wall, and the ways of going out."""

import pytest

from sparrow.errors import IllegalActionError
from tests.rules.hands import READY, lines
from tests.support.table import Table

# In a deal with no claims North draws the last tile, West the one before, and so on.
TWO_CHOWS = "123p 678p EEE NNN"


def test_east_is_dealt_14_and_moves_first_with_no_draw():
    table = Table().deal()
    view = table.view("E")
    assert [seat.held for seat in view.seats] == [14, 13, 13, 13]
    assert (table.turn, view.drawn, view.wall) == ("E", None, 144 - 53)


def test_dealt_flowers_are_replaced_from_the_far_end_easts_first():
    table = Table(dealer=2).deal(E="1f", S="2f", N="3y", supplements="Rd 4f Gd Wd")
    taken = [
        (w, e.tiles[0])
        for w in "ESWN"
        for e in table.events(w)
        if e.kind == "supplement" and e.tiles
    ]
    assert taken == [("E", "Rd"), ("S", "4f"), ("S", "Gd"), ("N", "Wd")]
    assert table.view("S").hand.flowers == ("2f", "4f")
    assert [len(table.view(wind).hand.held) for wind in "ESWN"] == [14, 13, 13, 13]


def test_a_drawn_flower_is_replaced_at_once_and_lies_face_down_until_the_deal_ends():
    table = Table().deal(E="1m", S="9s", W=READY, draws="3y", supplements="Rd").play("E discard 1m")
    assert (table.view("S").drawn, table.view("S").hand.flowers) == ("Rd", ("3y",))
    for view in (table.view("E"), table.view("W"), table.game.view(None)):
        assert view.seats[1].flower_count == 1 and "3y" not in repr(view)
    assert "3y" not in repr([table.events("E"), table.events()])
    assert table.play("S discard 9s", "W win").view("E").seats[1].flowers == ("3y",)


def test_the_newest_discard_shows_its_discarder_and_then_joins_the_pool():
    table = Table().deal(E="5p", W="55p").begin("E discard 5p")
    assert table.view("N").offer[:2] == ("5p", 0) and table.view("N").pool == ()
    view = table.pass_all().view("N")
    assert (view.offer, view.pool) == (None, ("5p",))
    assert not any(seat.discards for seat in view.seats)


def test_four_alike_and_a_flower_dealt_together_both_get_their_supplements():
    table = Table().deal(E="5555p 1f", supplements="Rd Gd")
    assert "Rd" in table.view("E").hand.held
    view = table.play("E concealed-kong").view("E")
    assert (view.drawn, view.hand.size, view.wall) == ("Gd", 14, 89)


def test_a_concealed_kong_is_shown_to_all_and_cannot_be_robbed():
    table = Table().deal(E="5555p", S="46p 111p EEE NN SSS", supplements="Rd")
    table.begin("E concealed-kong")
    assert table.turn == "E" and not table.options("S")
    assert [str(meld) for meld in table.view("S").seats[0].melds] == ["(5555p)"]


def test_a_claimed_kong_earns_a_supplement_and_another_kong_may_follow():
    table = Table().deal(E="5p", W="555p 777s", supplements="7s Rd").play("E discard 5p", "W kong")
    view = table.play("W concealed-kong").view("W")
    assert [str(meld) for meld in view.hand.melds] == ["[5555p]", "(7777s)"]
    assert (view.drawn, view.source) == ("Rd", "supplement")


def adding_to_a_pung(**hands):
    """South pungs 5p, and a turn later adds the fourth."""
    table = Table().deal(E="5p", S="55p 1m", draws="2m 3m 4m 5p", supplements="Rd", **hands)
    table.play("E discard 5p", "S pung", "S discard 1m", "W discard", "N discard", "E discard")
    return table.begin("S added-kong")


def test_a_tile_added_to_a_pung_makes_a_claimed_kong_and_earns_a_supplement():
    view = adding_to_a_pung().view("S")
    assert ([str(meld) for meld in view.hand.melds], view.drawn) == (["[5555p]"], "Rd")


def test_an_added_tile_is_robbed_only_to_go_out_and_the_victim_scores_a_pung():
    table = adding_to_a_pung(W="46p 111p 999p SSS NN")
    assert table.calls("W") == {"win"}
    table.play("W win")
    # Three major pungs, out, and the middle of a chow; one suit with honours, and robbing.
    assert lines(table.score("W")) == (24 + 20 + 2, 2)
    assert [str(meld) for meld in table.result.hands[1].melds] == ["[555p]"]
    assert table.score("S").value == 2 + 2  # it was East's first discard
    view = table.deal().view("E")
    assert (view.offer, view.pool, view.hand.melds, view.wall) == (None, (), (), 91)


def test_the_kong_stands_if_the_robber_declines():
    table = adding_to_a_pung(W="46p 111p 999p SSS NN").pass_all()
    assert (table.turn, table.view("S").drawn) == ("S", "Rd")


def test_robbers_are_ranked_like_claims_to_go_out():
    table = adding_to_a_pung(W="1234567s 123467p", N="46p 888p 999p SSS NN")
    assert table.play("W win", "N win").winner == "N"


def test_every_tile_can_be_drawn_and_then_the_deal_is_drawn():
    table = Table().deal().run_down()
    assert table.result.ending == "drawn"
    assert sum(event.kind in ("draw", "supplement") for event in table.events()) == 91


def test_with_the_wall_empty_a_discard_is_claimed_only_to_go_out():
    table = Table().deal(E="46s", S="555s", W="34s 111p", last="5s").run_down(left=0)
    assert table.begin("N discard 5s").result.ending == "drawn"
    table = Table().deal(E="78s", S="99s", W=READY, last="9s").run_down(left=0)
    table.begin("N discard 9s")
    assert [table.calls(wind) for wind in "ESW"] == [set(), set(), {"win"}]


def test_no_second_kong_once_the_first_has_drawn_the_last_tile():
    table = Table().deal(W="5555p 777s", last="Rd 7s").run_down(left=1)
    table.play("W concealed-kong")
    assert table.view("W").hand.held.count("7s") == 4 and table.calls("W") == set()


def test_no_tile_is_added_to_a_pung_with_the_wall_empty():
    # The pung takes the place of a draw, so the last tile falls to East.
    table = Table().deal(E="555p 1m 2m", S="3m", W="4m", N="5p")
    table.play("E discard 1m", "S discard", "W discard", "N discard 5p", "E pung", "E discard 2m")
    assert table.run_down(left=4).calls("E") == {"added-kong"}
    assert table.run_down(left=0).turn == "E" and table.calls("E") == set()


def test_a_flower_as_the_last_tile_draws_the_deal_at_once():
    table = Table().deal(last="1f").run_down()
    assert table.result.ending == "drawn" and [h.size for h in table.result.hands] == [13] * 4
    assert [event.kind for event in table.events()[-3:]] == ["draw", "flower", "drawn"]


def test_a_flower_as_the_last_supplement_draws_the_deal_at_once():
    table = Table().deal(N="5555p", last="Rd 1f").run_down(left=1).play("N concealed-kong")
    assert table.result.ending == "drawn" and [h.size for h in table.result.hands] == [13] * 4


def test_a_self_drawn_concealed_hand_is_fully_concealed_and_may_have_many_chows():
    table = (
        Table().deal(E="1m", S="123p 345p 678p 99p 78p", draws="9p").play("E discard 1m", "S win")
    )
    # Out, self-drawn, Chow hand, and the pair; fully concealed, and one suit only.
    assert lines(table.score("S")) == (20 + 2 + 10 + 2, 2 + 3) and table.score("S").value == 1000


def test_two_chows_cannot_go_out_on_a_discard():
    table = Table().deal(E="1m", S="Rd", W=TWO_CHOWS + " Rd").play("E discard 1m")
    with pytest.raises(IllegalActionError):
        table.play("S discard Rd", "W win")


def test_the_last_tile_doubles_when_drawn_and_not_when_discarded():
    hand = "123s 444s 777s SSS 9s"
    flowers = "1f 1y 2f 2y 3f 3y 4f 4y"  # East's, so that they add no doubles
    wall = {"E": flowers, "last": "9s", "supplements": "12345678m"}
    drawn = Table().deal(N=hand, **wall).run_down(left=0).play("N win")
    assert lines(drawn.score("N"))[1] == 1 + 2 + 1  # with one suit, and fully concealed
    claimed = Table().deal(W=hand, **wall).run_down(left=0).play("N discard", "W win")
    assert lines(claimed.score("W"))[1] == 1


def test_a_supplement_doubles_and_a_concealed_kong_keeps_the_hand_concealed():
    table = Table().deal(E="1m", S="123s 444s 777s NNN 9s", draws="4s", supplements="9s")
    table.play("E discard 1m", "S concealed-kong", "S win")
    # Fully concealed, one suit with honours, and the supplement.
    assert lines(table.score("S")) == (16 + 4 + 8 + 20 + 2 + 2, 2 + 1 + 1)


def test_heavenly_hand_lifts_the_limit_on_chows_and_survives_supplements():
    table = Table().deal(E="123p 678p EEEE NNN 1f", supplements="5p 5p")
    score = table.play("E concealed-kong", "E win").score("E")
    assert (score.value, score.hands) == (2000, ("heavenly-hand",))


def test_earthly_hand_lifts_the_limit_on_chows_but_not_the_ban_on_mixed_suits():
    table = (
        Table().deal(E="Rd", S="123m 678s SSS WWW Rd", W=TWO_CHOWS + " Rd").begin("E discard Rd")
    )
    assert table.calls("S") == set()
    assert table.play("W win").score("W").value == 4000
    assert table.net[2] == 8000 + 4000 + 4000


def test_moon_is_1_circle_drawn_last_and_not_the_last_discard():
    hand = "23p 678p EEE NNN RdRd"
    table = Table().deal(N=hand, last="1p").run_down(left=0).play("N win")
    assert (table.score("N").value, table.score("N").hands) == (1000, ("moon",))
    table = Table().deal(W=hand, last="1p").run_down(left=0).begin("N discard")
    assert table.result.ending == "drawn"


def test_plum_blossom_is_5_circles_as_a_supplement_even_for_a_flower():
    table = Table().deal(E="1m", S=TWO_CHOWS + " 5p", draws="1f", supplements="5p")
    score = table.play("E discard 1m", "S win").score("S")
    assert (score.value, score.hands) == (1000, ("plum-blossom",))
