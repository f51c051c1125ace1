"""Looking ahead from a view: the hand after an option, and a whole deal drawn from it."""

import random
from collections import Counter
from functools import cache

import pytest

import sparrow
from sparrow.bots.arena import play_out
from sparrow.bots.bot import RandomBot
from sparrow.engine.actions import PASS
from sparrow.engine.deal import Deal
from sparrow.engine.guessing import guess_deal
from sparrow.engine.hand_after import hand_after
from sparrow.engine.state import SEATS, Claims, Shuffle, Standing
from sparrow.engine.view import view_of
from tests.patterns.oracle import reachable
from tests.patterns.rulebook import COPIES, MONSTER_COPIES, MONSTER_HANDS, australian_hands
from tests.support.contract import check_tiles
from tests.support.fishing import is_fishing
from tests.support.house import house

STEADY = sparrow.make_bot("steady")
FISH = house("table = {show_fishing = true, flowers_face_down = true}")
MONSTER = sparrow.load_rules("monster")


def positions(rules, seed, goulash=False, eager=False, strict=False):
    """A deal at each choice. Eager players make every call that they can, and never go out."""
    rng = random.Random(seed)
    standing = Standing(seed % 4, seed % 16, goulash, 100 * goulash)
    deal = Deal(rules, standing, Shuffle.of(rules.wall_tiles(goulash), rng), strict)
    while deal.run_on() or deal.asked:
        view = view_of(deal, rng.choice(list(deal.asked)))
        yield deal.copy(), view
        calls = [a for a in view.options if a.kind not in ("discard", "pass", "win", "kong")]
        faulty = [a for a in view.faulty_options if a.kind != "win" and rng.random() < 0.1]
        choices = faulty or (calls if eager else [])
        if eager and not choices:
            choices = [a for a in view.options if a.kind != "win"]
        deal.act(view.seat, rng.choice(choices) if choices else STEADY.choose(view))


@cache
def sample():
    return [
        *positions(FISH, 1),
        *positions(FISH, 2, goulash=True),
        *positions(FISH, 3, goulash=True, eager=True),
        *positions(FISH, 4, eager=True),
        *(position for seed in range(3) for position in positions(MONSTER, seed)),
        *positions(MONSTER, 3, eager=True),
    ]


def really_played(deal, seat, option):
    """The hand once the referee has made the move, less any tiles that it drew or received."""
    deal, came = deal.copy(), Counter()
    before = len(deal.history)
    if isinstance(deal.phase, Claims):
        deal.phase = deal.phase._replace(answers=())  # so that no other claim outranks this one
    deal.act(seat, option)
    if option.kind not in ("discard", "riichi", "swap", "concealed-kong"):
        for other, choices in list(deal.asked.items()):
            deal.act(other, PASS if PASS in choices.sound else choices.sound[0])
        if deal.can_step:
            deal.step()
    for event in (entry.own for entry in deal.history[before:]):
        if event.seat == seat and event.kind in ("draw", "supplement", "received"):
            came.update(event.tiles)
    player = deal.players[seat]
    return sorted((Counter(player.held) - came).elements()), player.melds


def check_plain_search(view, option, held, melds):
    hands, copies = australian_hands(melds, view.wind, view.goulash), COPIES
    if view.rules is MONSTER:
        hands, copies = MONSTER_HANDS, MONSTER_COPIES
    for ask, unseen in ((view.missing, None), (view.reachable, {"J": 0} | view.unseen())):
        plain = {name: reachable(f, held, melds, copies, unseen) for name, f in hands.items()}
        assert ask(after=option) == {name: n for name, n in plain.items() if n is not None}, option


def test_the_distance_after_an_option_is_that_of_really_playing_it():
    tried = Counter()
    for deal, view in sample():
        for option in {option.kind: option for option in view.options}.values():
            tried[option.kind] += 1
            held, melds = really_played(deal, view.seat, option)
            hand = hand_after(view.hand, option, view.offer and view.offer.tile)
            assert (sorted(hand.held), hand.melds) == (held, melds), option
            if tried[option.kind] == 1:
                check_plain_search(view, option, held, melds)
    kinds = "discard pass win chow pung kong concealed-kong added-kong swap exchange riichi"
    assert set(tried) == set(kinds.split())


def test_a_claim_can_be_followed_by_a_discard():
    deal, view = next(p for p in sample() if p[1].options[0].kind == "pung")
    deal, pung = deal.copy(), view.options[0]
    for seat in list(deal.asked):
        deal.act(seat, pung if seat == view.seat else PASS)
    deal.step()
    later = view_of(deal, view.seat)
    for tile in later.hand.held:
        assert view.reachable(after=str(pung), without=tile) == later.reachable(without=tile)


def test_only_an_option_can_be_looked_past():
    view = sample()[0][1]
    with pytest.raises(sparrow.IllegalActionError, match=r"not one of view\.options"):
        view.missing(after="pass")
    with pytest.raises(sparrow.HandError, match="after=option"):
        view.missing(view.options[0])


def check_guess(view, rng):
    deal = guess_deal(view, rng)
    assert view_of(deal, view.seat) == view
    check_tiles(deal)
    robbed = view.offer.seat if view.offer and view.offer.source == "robbed" else None
    for seat in set(SEATS) - {view.seat, robbed}:
        if view.seats[seat].riichi is not None:
            assert view_of(deal, seat).waits()
        elif view.rules.shows_fishing and view.phase != "exchange":
            assert is_fishing(deal, seat) == view.seats[seat].fishing
    return deal


def test_a_drawn_deal_agrees_with_all_that_the_view_shows_and_plays_on():
    rng, met = random.Random(1), Counter()
    for real, view in sample():
        others = [seen for seat, seen in enumerate(view.seats) if seat != view.seat]
        fish, riichi = any(s.fishing for s in others), any(s.riichi is not None for s in others)
        sort = (view.phase, view.exchange, view.goulash, fish, riichi, bool(view.win))
        met[sort] += 1
        if met[sort] <= 3:
            deal = check_guess(view, rng)
            assert deal.discarded == real.discarded
            if met[sort] == 1:
                assert sum(play_out(deal, [RandomBot(rng)] * 4).net) == 0
    assert all(any(sort[part] for sort in met) for part in range(6))


def test_a_kong_that_is_not_robbed_is_finished():
    game = sparrow.Game(
        wall="5p 19m 19p 19s ESWN RdGdWd  55p 2468m 2468s 228p  34p 123m 789s ESWN N "
        "77p 3579m 3579s 128p  1s 1s 1s 5p",
        seed=1,
    )
    game.act(0, "discard 5p")
    while not (view := game.view(game.waiting[0])).offer or view.offer.source != "robbed":
        by_kind = {option.kind: option for option in view.options}
        called = view.seat == 1 and (by_kind.get("added-kong") or by_kind.get("pung"))
        thrown = f"discard {view.drawn or view.hand.held[0]}"
        game.act(view.seat, called or by_kind.get("pass") or thrown)
    guess = sparrow.Game.from_view(view, seed=1)
    assert guess.view(view.seat) == view
    for seat in guess.waiting:
        guess.act(seat, "pass")
    assert guess.view(1).hand.melds[0].kind == "kong"


def test_penalties_owed_at_a_strict_table_are_in_a_drawn_deal():
    deal, view = next(p for p in positions(FISH, 1, strict=True) if p[1].win)
    assert any(player.faulty_claims for player in deal.players)
    check_guess(view, random.Random(1))


def test_the_seed_decides_a_drawn_game_which_has_no_record():
    game = sparrow.Game("monster", seed=3)
    view = game.view(game.waiting[0])
    hands = [sparrow.Game.from_view(view, seed=s).view((view.seat + 1) % 4).hand for s in (1, 1, 2)]
    assert hands[0] == hands[1] != hands[2]
    with pytest.raises(sparrow.RecordError, match="no record"):
        sparrow.Game.from_view(view).copy().to_record()
    for bad in (game.view(None), game.view((view.seat + 1) % 4), game):
        with pytest.raises(sparrow.SparrowError, match="view"):
            sparrow.Game.from_view(bad)
