"""Every setting changes an outcome, and the last test fails if a new setting has no case here."""

import dataclasses
import random
from typing import get_args, get_origin, get_type_hints

import pytest

from sparrow.app.games import adapter_of
from sparrow.engine.state import Standing
from sparrow.errors import HandError
from sparrow.rules import answers
from sparrow.rules.australian.awards import awards
from sparrow.rules.australian.settings import Settings as Australian
from sparrow.rules.examples import example
from sparrow.rules.loading import load_preset
from sparrow.rules.monster.settings import Settings as Monster
from sparrow.rules.names import find_hand
from sparrow.tiles.kinds import BONUS, JOKER
from tests.rules.hands import ODD
from tests.support.house import house
from tests.support.table import Table


def score(hand, win=None, source="discard", field="score", **more):
    """With no winning tile, a loser's. A hand that does not win scores None."""
    request = {"hand": hand, "seat": "S", **more} | ({"win": win, "from": source} if win else {})
    return lambda rules: answers.score(rules, request).get(field)


def net(**request):
    return lambda rules: tuple(answers.settle(rules, request)["net"].values())


def after(ending, seat=None):
    return lambda rules: rules.next_standing(Standing(0), ending, seat)[:4]


def after_east_wins_a_goulash(rules):
    return rules.next_standing(Standing(0, goulash=True), "win", 0).dealer


def east_after_two_wins(rules):
    return rules.next_standing(rules.next_standing(Standing(0), "win", 0), "win", 0).dealer


def last_deal_is_a_goulash(rules):
    return rules.next_standing(Standing(0, 14), "win", 1, 16).goulash


def winner_of_two(rules):
    """South needs the tile for a pair, and West for a chow."""
    table = Table(rules).deal(E="N 5p", S="111p 999p SSS WWW 5p", W="222p 888p RdRdRd 46p EE")
    table.play("E discard N", "S discard", "W discard", "N discard")
    return table.play("E discard 5p", "S win", "W win").winner


def east_is_seen_fishing(rules):
    table = Table(rules).deal(E="111p 999p SSS WWW 5p 1m").play("E discard 1m")
    return table.view("S").seats[table.seat("E")].fishing


def dealt(look, goulash=False, **wall):
    return lambda rules: look(Table(rules, goulash=goulash).deal(**wall))


def named(text):
    def find(rules):
        try:
            return find_hand(rules, text)
        except ValueError:
            return None

    return find


def holding(tiles, **more):
    """A loser with these three or four tiles, and odd ones."""
    return score(f"{tiles} 147m 258p 369m N", **more)


def wall_has(*tiles):
    return lambda rules: tuple(rules.wall_tiles(True).count(tile) for tile in tiles)


def may_chow(rules):
    try:
        return bool(rules.read_hand("[123s]", goulash=True))
    except HandError:
        return False


# 26 points and 1 double, on a discard of 7p.
PLAIN = "[222p] [333p] [444p] 567p WW"
PUNGS = "[222p] [333p] [444p] 777p WW"
CHOWS = "123p 234p 567p 789p WW"
TWO_CHOWS = "[222p] [333p] 456p 567p WW"
WINDY = "111m 111p 111s ESWNN"
KNITTING = "1245789m 1245789p"
SCORES = {"scores": {"E": 0, "S": 440, "W": 130, "N": 0}, "winner": "S"}
plain, knitting = score(PLAIN, "7p"), score(KNITTING, "9p")
moon = score("[222p] [333p] [444p] 111p WW", "1p", "wall", last=True)

# A line of a rules file, what to look at, and what is seen without and with the line.
AUSTRALIAN = [
    ("table.starting_points = 500", lambda r: Table(r).game.totals[0], 2000, 500),
    ("table.rounds = 1", lambda r: Table(r, dealer=0, passes=4).game.over, False, True),
    ("table.east_stays = false", after("win", 0), (0, 0, False, 0), (1, 1, False, 0)),
    ("table.flowers = false", lambda r: len(BONUS & set(r.wall_tiles())), 8, 0),
    (
        "table.flowers_face_down = false",
        dealt(lambda t: [e.tiles for e in t.events("S") if e.kind == "flower"], E="1f"),
        [()],
        [("1f",)],
    ),
    ("table.dead_wall = 14", dealt(lambda t: len(t.run_down().game.deal.wall)), 0, 14),
    ("table.mixed_suits = true", score("[222m] [333s] [444p] 567p WW", "7p"), None, 26),
    ("table.nearest_wins = true", winner_of_two, "W", "S"),
    ("table.show_fishing = true", east_is_seen_fishing, False, True),
    ("table.east_stays_at_most = 1", east_after_two_wins, 0, 1),
    ("goulash.first_deal = true", dealt(lambda t: t.view("E").stake), 0, 100),
    ("goulash.last_deal = true", last_deal_is_a_goulash, False, True),
    (
        'payment.round_half = "down"',
        net(scores={"E": 0, "S": 250, "W": 0, "N": 0}, winner="S"),
        (-500, 1100, -300, -300),
        (-500, 900, -200, -200),
    ),
    ("payment.limit = 500", knitting, 500, 250),
    ("payment.limit = 40", plain, 52, 40),
    ('payment.paid = "ready"', holding("EEE"), 16, 0),
    ('payment.paid = "winner"', score(KNITTING[:-2] + "p"), 200, 0),
    ('payment.paid = "winner"', net(**SCORES), (-1200, 1700, 0, -500), (-900, 1700, -400, -400)),
    ("payment.east_multiple = 1", net(**SCORES), (-1200, 1700, 0, -500), (-500, 1200, -200, -500)),
    ("payment.rounding = 10", net(**SCORES), (-1200, 1700, 0, -500), (-1140, 1760, -50, -570)),
    ("payment.dragon_sets = 300", score("RdRdRd GdGdGd WdWdWd 14m 25p"), 1000, 300),
    ("payment.added_points = true", lambda r: bool(adapter_of(r).sheet.awards(r)), False, True),
    ("payment.ordinary_award = 15", lambda r: awards(r.settings)[0], (0, 10, None), (0, 15, None)),
    ("won_award.50 = 25", lambda r: awards(r.settings)[1], (50, 20, 5), (50, 25, 5)),
    ("fishing_award.100 = 8", lambda r: awards(r.settings)[2], (100, 30, 5), (100, 30, 8)),
    ("ready.50 = 0", score(KNITTING[:-2] + "p"), 200, 0),
    ("ready.100 = 450", score("1234567m 123456p"), 400, 450),
    ("ready.200 = 900", score("19m 19p 19s ESWN RdGdWd"), 500, 900),
    ("points.claimed_pung = 3", holding("[222s]"), 2, 3),
    ("points.concealed_pung = 5", holding("222s"), 4, 5),
    ("points.claimed_kong = 9", holding("[2222s]"), 8, 9),
    ("points.concealed_kong = 17", holding("(2222s)"), 16, 17),
    ("points.major_claimed_pung = 5", holding("[111s]"), 4, 5),
    ("points.major_concealed_pung = 9", holding("111s"), 8, 9),
    ("points.major_claimed_kong = 17", holding("[1111s]"), 16, 17),
    ("points.major_concealed_kong = 33", holding("(1111s)"), 32, 33),
    ("points.dragon_pair = 3", holding("RdRd 1s"), 2, 3),
    ("points.own_wind_pair = 3", holding("SS 1s"), 2, 3),
    ("points.round_wind_pair = 3", holding("EE 1s"), 2, 3),
    ("points.flower = 5", score(f"{ODD} 1f 3y"), 8, 10),
    ("points.first_discard = 5", holding("[222s]", first_discard_set=True), 4, 7),
    ("points.chow_hand = 0", score(CHOWS, "9p", "wall"), 256, 176),
    ("points.going_out = 10", plain, 52, 32),
    ("points.self_drawn = 4", score(PLAIN, "7p", "wall"), 56, 60),
    ("points.one_chance_chow = 4", score(PLAIN, "6p"), 56, 60),
    ("points.completing_pair = 4", score(PLAIN, "W"), 56, 60),
    ("doubles.dragon_set = 2", holding("RdRdRd"), 16, 32),
    ("doubles.own_wind_set = 2", holding("SSS"), 16, 32),
    ("doubles.round_wind_set = 2", holding("EEE"), 16, 32),
    ("doubles.own_flower = 0", score(f"{ODD} 2f"), 8, 4),
    ("doubles.all_flowers = 4", score(f"{ODD} 1234y"), 128, 256),
    ("doubles.fully_concealed = 1", score(CHOWS, "9p", "wall"), 256, 128),
    ("doubles.pung_hand = 2", score(PUNGS, "7p"), 112, 224),
    ("doubles.terminals_and_honours = 2", score("[111p] [999s] [111m] NNN WW", "N"), 288, 144),
    ("doubles.one_suit_with_honours = 0", plain, 52, 26),
    ("doubles.one_suit_only = 4", score("[222p] [333p] [444p] 567p 99p", "7p"), 208, 416),
    ("goulash.east_keeps_deal = true", after_east_wins_a_goulash, 1, 0),
    ("doubles.last_tile = 2", score(PLAIN, "7p", "wall", last=True), 112, 224),
    ("doubles.supplement = 2", score(PLAIN, "7p", "supplement"), 112, 224),
    ("doubles.robbed = 2", score(PLAIN, "7p", "robbed"), 104, 208),
    ("goulash.on = false", after("drawn"), (0, 0, True, 100), (0, 0, False, 0)),
    ("goulash.stake = 250", after("drawn"), (0, 0, True, 100), (0, 0, True, 250)),
    ('goulash.jokers = "two-bamboos"', wall_has(JOKER, "2s"), (4, 4), (4, 0)),
    ('goulash.jokers = "none"', wall_has(JOKER, "2s"), (4, 4), (0, 4)),
    ("goulash.exchange = 1", dealt(lambda t: len(t.view("E").options[0].tiles), True), 3, 1),
    ("goulash.exchange = 0", dealt(lambda t: t.view("E").phase, True), "exchange", "turn"),
    ("goulash.most_chows = 1", score(PLAIN, "7p", goulash=True), None, 52),
    ("goulash.most_chows = 1", may_chow, False, True),
    ("goulash.pung_hand = 1", score(PUNGS, "7p", goulash=True), 56, 112),
    (
        "penalties.faulty_out = 50",
        net(faulty_out="S"),
        (1000, -2000, 500, 500),
        (100, -200, 50, 50),
    ),
    (
        "penalties.faulty_claim = 30",
        net(**SCORES, faulty_claims={"N": 1}),
        (-1200, 1800, 0, -600),
        (-1200, 1730, 0, -530),
    ),
    ("ordinary.ordinary.most_chows = 2", score(TWO_CHOWS, "7p"), None, 48),
    ("ordinary.ordinary.most_chows = 0", plain, 52, None),
    # A ready hand counts as fully concealed only while its chows can win in no other way.
    ("ordinary.ordinary.most_chows = 2", score("222p 333p 56p 789p WW"), 64, 16),
    ("ordinary.ordinary.on = false", plain, 52, None),
    ('ordinary.ordinary.name = "Plain"', named("plain"), None, "ordinary"),
    ('ordinary.ordinary.also = ["Chicken"]', named("chicken"), None, "ordinary"),
    ('ordinary.ordinary.shape = "7 pair(a | 1-3m)"', score("1122m 1133557799p", "9p"), None, 22),
    ("ordinary.ordinary.in_goulash = false", score(PUNGS, "7p", goulash=True), 56, None),
    ("ordinary.ordinary-concealed.fully_concealed = false", score(CHOWS, "9p"), None, 40),
    ("hands.knitting.on = false", knitting, 500, None),
    ('hands.knitting.name = "Purl"', score(KNITTING, "9p", field="title"), "Knitting", "Purl"),
    ('hands.knitting.also = ["Purl"]', named("purl"), None, "knitting"),
    ('hands.knitting.shape = "7 knit(bamboos circles)"', knitting, 500, None),
    ("hands.knitting.value = 75", knitting, 500, 750),
    ("hands.knitting.value = 25", score(KNITTING[:-2] + "p"), 200, 0),
    ("hands.knitting.concealed_value = 150", knitting, 500, 1500),
    ("hands.knitting.ready = 333", score(KNITTING[:-2] + "p"), 200, 333),
    ("hands.knitting.in_goulash = false", score(KNITTING, "9p", goulash=True), 500, None),
    ("hands.knitting.fully_concealed = true", knitting, 500, None),
    ('hands.windy-ones.sets = "none"', score(f"[111m] {WINDY[5:]}", "N"), 500, None),
    ("hands.all-odd.ready_doubles = 4", score("[111p] [333p] [555p] 77p 99p"), 128, 256),
    ("going_out.moon.on = false", moon, 1000, 288),
    ("going_out.moon.value = 200", moon, 1000, 2000),
    ('going_out.moon.name = "Luna"', named("luna"), None, "moon"),
    ('going_out.moon.also = ["Luna"]', named("luna"), None, "moon"),
    ('going_out.moon.tile = "9p"', moon, 1000, 288),
    ('going_out.moon.sources = ["supplement"]', moon, 1000, 288),
    ("going_out.moon.fully_concealed = true", moon, 1000, 288),
    ("going_out.plum-blossom.last = true", score(PLAIN, "5p", "supplement"), 1000, 112),
    (
        "going_out.moon.in_goulash = false",
        score("[222p] [333p] [444p] 111p WW", "1p", "wall", last=True, goulash=True),
        1000,
        144,
    ),
    (
        'going_out.earthly-hand.shape = "4 set(a | honours) pair(a | honours)"',
        score(CHOWS, "9p", "first-discard"),
        4000,
        None,
    ),
]
# These matter only where suits may mix.
MIXED = [
    ("ordinary.ordinary.one_suit = false", score("[222m] [333s] [444p] 567p WW", "7p"), 26, None),
    (
        "hands.four-kongs.one_suit = false",
        score("[2222m] [3333s] [4444p] [5555p] WW", "W"),
        1000,
        108,
    ),
    (
        "going_out.earthly-hand.one_suit = false",
        score("123m 234p 567s 789p WW", "9p", "first-discard"),
        4000,
        None,
    ),
]

THREE = "[vampire*3] werewolf*3 mummy*3"  # Three Elements alone
three, tai = score(THREE, "mummy"), score(THREE, "mummy", field="tai")
MONSTER = [
    ("table.starting_points = 500", lambda r: Table(r).game.totals[0], 10000, 500),
    ("table.rounds = 1", lambda r: Table(r, dealer=0, passes=4).game.over, False, True),
    ("copies.tooth = 0", lambda r: "vampire-attack" in r.hand_names, True, False),
    ("copies.moon = 6", lambda r: r.wall_tiles().count("moon"), 4, 6),
    ("payment.base = 0", three, 600, 100),
    ("payment.per_tai = 50", three, 600, 550),
    ("payment.most_tai = 0", three, 600, 500),
    (
        "payment.dealer_tai = 3",
        net(tai=1, winner="S", discarder="E"),
        (-700, 700, 0, 0),
        (-900, 900, 0, 0),
    ),
    (
        'payment.dealer_ron = "discarder"',
        net(tai=1, winner="E", discarder="S"),
        (2100, -700, -700, -700),
        (700, -700, 0, 0),
    ),
    ('grades.1 = "Tiddler"', score(THREE, "mummy", field="title"), None, "Tiddler"),
    ('ordinary.ordinary.name = "Plain"', named("plain"), None, "ordinary"),
    ("yaku.three-elements.tai = 5", tai, 1, 5),
    ("yaku.three-elements.on = false", tai, 1, 0),
    ('yaku.three-elements.name = "Trio"', named("trio"), None, "three-elements"),
    ('yaku.three-elements.also = ["Trio"]', named("trio"), None, "three-elements"),
    ('yaku.nikoniko.shape = "3 set(monsters)"', tai, 1, 2),
    ('yaku.moon-power.each_set = "mummy"', tai, 1, 2),
    ('yaku.haidei.when = "self-drawn"', score(THREE, "mummy", "wall", "tai"), 2, 3),
]

CASES = [
    *(("australian", (), *case) for case in AUSTRALIAN),
    *(("australian", ("table.mixed_suits = true",), *case) for case in MIXED),
    *(("monster", (), *case) for case in MONSTER),
]


@pytest.mark.parametrize(
    ("preset", "given", "line", "look", "usual", "changed"), CASES, ids=[c[2] for c in CASES]
)
def test_a_setting_changes_an_outcome(preset, given, line, look, usual, changed):
    assert usual != changed
    assert look(house(*given, extends=preset)) == usual
    assert look(house(*given, line, extends=preset)) == changed


def test_each_yaku_is_worth_what_the_file_says():
    usual = load_preset("monster").settings.yaku
    worth = {key: 20 + number for number, key in enumerate(usual)}
    rules = house(*(f"yaku.{key}.tai = {n}" for key, n in worth.items()), extends="monster")
    for key in usual:
        request = example(rules, key, random.Random(1)).request
        assert answers.score(rules, request)["yaku"][key] == worth[key]


def settings_of(kind):
    """Each setting, with * where a file has a hand's id, a tile or a number."""
    for name, whole in get_type_hints(kind).items():
        keyed = get_origin(whole) is dict
        table, hint = (f"{name}.*", get_args(whole)[1]) if keyed else (name, whole)
        if dataclasses.is_dataclass(hint):
            yield from (f"{table}.{field.name}" for field in dataclasses.fields(hint))
        elif "*" in table:
            yield table


@pytest.mark.parametrize(("preset", "kind"), [("australian", Australian), ("monster", Monster)])
def test_no_setting_lacks_a_case(preset, kind):
    keys = [line.split(" = ")[0].split(".") for game, _, line, *_ in CASES if game == preset]
    tried = {".".join(key) for key in keys} | {".".join([k[0], "*", *k[2:]]) for k in keys}
    words = (".description", ".wording", ".page")  # only shown: see tests/rulebook
    untried = {key for key in settings_of(kind) if not key.endswith(words)} - tried
    # Monster's one winning shape is fixed, and test_files.py shows a change being refused.
    assert untried == ({"ordinary.*.shape"} if preset == "monster" else set())
