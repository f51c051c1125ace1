"""The club bot: sound play from its own view, a character of its own, and no memory."""

import os
import random
import subprocess
import sys
from collections import Counter

import pytest

from sparrow import make_bot
from sparrow.bots.club.games import menu_of
from sparrow.engine.game import Game
from sparrow.engine.state import Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules, read_rules
from tests.bots.test_expert import HOUSE, MONSTER_HOUSE
from tests.support.secrecy import reshuffled
from tests.support.table import Table

CLUB = [make_bot("club", seed=seed) for seed in range(40)]


def choices(table, wind):
    return Counter(str(bot.choose(table.view(wind))) for bot in CLUB)


@pytest.mark.parametrize(
    ("rules", "goulash", "deals"),
    [
        ("australian", False, 1),
        ("australian", True, 1),
        ("companion", True, 1),
        ("monster", False, 10),
        (HOUSE, True, 1),
        (MONSTER_HOUSE, False, 5),
    ],
    ids=lambda value: "house" if isinstance(value, bytes) else None,
)
def test_it_plays_soundly_with_no_secrets_and_no_memory(rules, goulash, deals):
    rules = load_rules(rules) if isinstance(rules, str) else read_rules(rules)
    rng = random.Random(3)
    for _ in range(deals):
        game = Game(rules, strict=rules.can_be_strict, start=Standing(goulash=goulash))
        deal = game.next_deal(game.shuffle(rng))
        while not deal.result:
            view = game.view(next(iter(deal.asked)))
            action = CLUB[view.seat].choose(view)
            assert action in view.options  # so never a faulty call
            assert (action.kind == "win") == any(a.kind == "win" for a in view.options)
            assert action.kind != "discard" or action.tiles != ("J",)
            other_secrets = view_of(reshuffled(deal, view.seat, rng), view.seat)
            assert make_bot("club", seed=view.seat).choose(other_secrets) == action
            game.act(view.seat, action)


def test_a_seed_plays_the_same_in_any_process():
    program = (
        "import sparrow\n"
        "for rules in 'australian', 'monster':\n"
        "    game = sparrow.Game(rules, seed=1)\n"
        "    print(game.play_deal([sparrow.make_bot('club', seed=n) for n in range(4)]).net)\n"
        "    print(game.view(0).pool, game.view(0).hand)"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert one == other


def test_each_has_favourites_of_its_own_and_house_hands_among_them():
    menu = menu_of(read_rules(HOUSE))
    favourites = [frozenset(bot.character.favourites(menu)) for bot in CLUB]
    assert all(favourites) and len(set(favourites)) > 10
    liked = frozenset().union(*favourites)
    assert "fours" in liked and not {"triple-knitting", "imperial-jade"} & liked


@pytest.mark.parametrize(
    ("hand", "tile", "call"),
    [
        ("55p 111p 999p EE N 1m 5s", "5p", "pung 5p 5p 5p"),
        ("46p 111p 999p EE RdRd 5s", "5p", "chow 4p 5p 6p"),
        ("555p 123p 99p EE N 1m 5s", "5p", "kong 5p 5p 5p 5p"),
        ("55s 111p 999p 777p EE", "5s", "pass"),
        ("11m 19p 19s ESWN RdGd 5p", "1m", "pass"),
    ],
)
def test_it_claims_what_helps_and_not_what_spoils(hand, tile, call):
    table = Table().deal(E=tile, S=hand).begin(f"E discard {tile}")
    assert choices(table, "S").most_common(1)[0][0] == call


def test_it_gives_up_a_hand_whose_tiles_have_gone():
    view = Table().deal(E="19m 19p 19s ESWN RdGd 55p").view("E")
    gone = view._replace(pool=("Wd",) * 4)
    for bot in CLUB:
        assert bot.plans(view).lead().target.id == "thirteen-orphans"
        assert bot.plans(gone).lead().target.id in gone.reachable()
    assert "thirteen-orphans" not in gone.reachable()


def test_in_a_stubborn_deal_it_stays_with_a_favourite_that_it_would_otherwise_leave():
    rules, rng, kept = load_rules("australian"), random.Random(1), Counter()
    for bot in CLUB:
        game = Game(rules)
        game.next_deal(game.shuffle(rng))
        view = game.view(game.deal.dealer)
        # The stake is no part of its plans, but changes its mood.
        moods = {bot.character.is_stubborn(v := view._replace(stake=n)): v for n in range(60)}
        for stubborn, seen in moods.items():
            lead = bot.plans(seen).lead()
            further = lead.distance > min(view.missing().values())
            kept[stubborn] += further and lead.target.id in bot.character.favourites(menu_of(rules))
    assert kept[True] > kept[False] > 0


def test_it_declares_riichi_unless_the_wait_has_gone():
    table = Table("monster").deal(E="vampire*3 werewolf*3 moon*2", draws="tooth", dora="grave")
    assert choices(table, "E") == {"riichi tooth": len(CLUB)}
    gone = table.view("E")._replace(pool=("moon", "moon"))
    assert {bot.choose(gone).kind for bot in CLUB} == {"discard"}


def test_of_two_like_tiles_it_keeps_the_one_that_is_worth_more():
    table = Table("monster").deal(E="vampire*3 werewolf*2 mummy*2 screw", draws="broom")
    for dora, other in (("broom", "screw"), ("screw", "broom")):
        view = table.view("E")._replace(dora=dora, pool=(other,))
        assert {bot.choose(view).tiles for bot in CLUB} == {(other,)}
