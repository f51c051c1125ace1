"""The steady bot, clause by clause. Distances come from the plain search."""

import random
from collections import Counter

import pytest

from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.engine.state import Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules
from sparrow.tiles.hand import Meld
from tests.patterns.oracle import lacking, nearest
from tests.patterns.rulebook import COPIES, MONSTER_COPIES, MONSTER_HANDS, australian_hands
from tests.support.secrecy import reshuffled
from tests.support.table import Table


def choice(table, wind):
    return str(Steady().choose(table.view(wind)))


def test_it_takes_a_win_however_it_comes():
    hand = "222s 444s 777s WdWdWd 9s"
    assert choice(Table().deal(E=hand + " 9s"), "E") == "win"
    assert choice(Table().deal(E="1m", S=hand, draws="9s").play("E discard 1m"), "S") == "win"
    assert choice(Table().deal(E="9s", W=hand).begin("E discard 9s"), "W") == "win"


def test_it_heads_for_a_special_hand_when_that_is_nearest():
    assert choice(Table().deal(E="19m 19p 19s ESWN RdGdWd 5p"), "E") == "discard 5p"


@pytest.mark.parametrize(("gone", "discard"), [("Rd", "discard Rd"), ("Gd", "discard Gd")])
def test_of_two_waits_it_keeps_the_one_with_more_unseen(gone, discard):
    table = Table().deal(E=gone, S="123s 555s 777s NNN Rd", draws="Gd").play(f"E discard {gone}")
    assert choice(table, "S") == discard


@pytest.mark.parametrize(
    ("hand", "tile", "call"),
    [
        ("55p 111p 999p EE N 1m 5s", "5p", "pung 5p 5p 5p"),
        ("46p 111p 999p EE N 1m 5s", "5p", "chow 4p 5p 6p"),
        ("55s 111p 999p 777p EE", "5s", "pass"),
        ("46p 111p 999p EE SS N", "E", "pung E E E"),
        ("11m 19p 19s ESWN RdGd 5p", "1m", "pass"),
        ("555p 111p 99p EE N 1m 5s", "5p", "kong 5p 5p 5p 5p"),
        ("555s 111p 999p 777p E", "5s", "pass"),
    ],
    ids=[
        "a pung that helps",
        "a chow that helps",
        "not a second suit",
        "a pung of honours",
        "not out of a special hand",
        "a kong that costs nothing",
        "not a kong that costs Hidden Treasure",
    ],
)
def test_it_claims_only_to_get_nearer(hand, tile, call):
    table = Table().deal(E=tile, S=hand).begin(f"E discard {tile}")
    assert table.calls("S") and choice(table, "S") == call


def test_it_declares_a_kong_only_if_that_costs_nothing():
    assert choice(Table().deal(E="5555p 123p 99p EE N 1m 5s"), "E").startswith("concealed-kong")
    assert choice(Table().deal(E="1111s 22s 33s 44s 66s 8s 5m"), "E") == "discard 5m"


def test_it_adds_a_spare_tile_to_its_pung():
    table = Table().deal(E="E", S="EE 111p 999p 55p N 1m 5s", draws="2m 3m 4m E")
    table.play("E discard E", "S pung", "S discard 1m", "W discard", "N discard", "E discard")
    assert choice(table, "S") == "added-kong E E E E"


def test_it_passes_its_least_useful_tiles_and_keeps_its_jokers():
    table = Table(goulash=True).deal(S="111p 999p 55p E J 2m 6m 4s")
    assert choice(table, "S") == "exchange 2m 6m 4s"


def test_it_declares_riichi_when_it_can_on_the_better_wait():
    table = Table("monster").deal(E="vampire*3 werewolf*3 mummy*2", draws="moon", dora="grave")
    assert choice(table, "E") == "riichi moon"
    table = Table("monster").deal(E="vampire*5 werewolf*2 tooth", draws="werewolf", dora="grave")
    assert choice(table, "E") == "riichi tooth"


def test_it_makes_no_faulty_call():
    table = Table(strict=True).deal(E="5p", W="123456789m ESWN")
    assert table.faulty_calls("E") and choice(table, "E") != "win"
    assert choice(table.begin("E discard 5p"), "W") == "pass"


def plain(view, held, melds, most=99):
    """The distance, and how many unseen tiles would shorten it; (99, 0) if further than `most`."""
    monster = view.rules.game == "monster"
    hands = MONSTER_HANDS if monster else australian_hands(melds, view.wind, view.goulash)
    forms, jokers = [form for forms in hands.values() for form in forms], held.count("J")
    copies = MONSTER_COPIES if monster else COPIES
    lack = nearest(forms, held, melds, copies, most + jokers)[0]
    if lack is None:
        return 99, 0
    unseen = Counter(copies)
    unseen.subtract([*view.pool, *view.hand.held, view.dora])
    unseen.subtract(tile for seat in view.seats for meld in seat.melds for tile in meld.faces)
    finished = nearest(forms, held, melds, copies, lack, ties=True)[1]
    return lack - jokers, sum(unseen[tile] for tile in lacking(finished, held))


def check_discard(view, action):
    def without(tile, most=99):
        held = list(view.hand.held)
        held.remove(tile)
        return plain(view, held, view.hand.melds, most)

    distance, useful = without(action.tiles[0])
    for tile in set(view.hand.held) - {"J"}:
        other, others_useful = without(tile, distance)
        assert (distance, -useful) <= (other, -others_useful), f"{view.hand}: {action}, not {tile}"
    assert action.kind == "riichi" or not any(a.kind == "riichi" for a in view.options)


def check_claim(view, action):
    now, worthwhile = plain(view, list(view.hand.held), view.hand.melds)[0], []
    for call in view.options[:-1]:
        held = list((Counter([*view.hand.held, view.offer.tile]) - Counter(call.tiles)).elements())
        after = max(1, plain(view, held, (*view.hand.melds, Meld.of(call.tiles)), now)[0])
        if after < now or (call.kind == "kong" and after == now):
            worthwhile.append(call)
    assert action in worthwhile if worthwhile else action.kind == "pass", f"{view.hand}: {action}"


@pytest.mark.parametrize(
    ("name", "goulash", "deals"),
    [("australian", False, 1), ("australian", True, 1), ("monster", False, 6)],
)
def test_in_play_each_choice_is_as_defined_and_owes_nothing_to_secrets(name, goulash, deals):
    rng, checked = random.Random(3), Counter()
    for _ in range(deals):
        game = Game(load_rules(name), start=Standing(goulash=goulash))
        deal = game.next_deal(game.shuffle(rng))
        while not deal.result:
            view = game.view(next(iter(deal.asked)))
            action = Steady().choose(view)
            assert action == Steady().choose(view_of(reshuffled(deal, view.seat, rng), view.seat))
            assert (action.kind == "win") == any(a.kind == "win" for a in view.options)
            if action.kind in ("discard", "riichi"):
                check_discard(view, action)
                checked["discards"] += 1
            elif view.offer and action.kind != "win":
                check_claim(view, action)
                checked["claims"] += 1
            game.act(view.seat, action)
    assert checked["discards"] > 10 and checked["claims"] > 2
