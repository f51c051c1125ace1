import random
from collections import Counter

import pytest

from sparrow.bots import advice, coach
from sparrow.bots.arena import play_out
from sparrow.bots.expert import Expert, evaluator_for
from sparrow.bots.expert.australian import supply
from sparrow.bots.expert.australian.pace import pace_of
from sparrow.bots.expert.australian.spread import COMES, Spread
from sparrow.bots.expert.australian.ways import Ways
from sparrow.bots.novice import Novice
from sparrow.bots.review import review
from sparrow.bots.steady import Steady
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules, read_rules
from sparrow.tiles.kinds import JOKER
from tests.support.house import house
from tests.support.table import Table

HOUSE = b"""
extends = "australian"
table = { mixed_suits = true, flowers = false, dead_wall = 14 }
payment = { paid = "winner", limit = 500 }
goulash = { jokers = "two-bamboos" }
hands.triple-knitting.on = false
hands.fours = { name = "Fours", shape = "run(4, a) run(4, b) run(4, c) pair(honours)", value = 100 }
"""
MONSTER_HOUSE = b"""
extends = "monster"
copies = { vampire = 3, moon = 9, grave = 0 }
payment.dealer_ron = "discarder"
"""


def advise(hand, rules="australian", **request):
    return advice.advise(load_rules(rules), {"hand": hand, **request})


class Coached:
    """It plays as the coach says, and checks all that the coach shows on the way."""

    def choose(self, view):
        suggestion = coach.suggest(view)
        assert suggestion.action == Expert().choose(view) and suggestion.reasons.endswith(".")
        shown = coach.aims(view)
        for aim in shown:
            slots = [slot for group in aim.groups for slot in group]
            used = [slot.held_as for slot in slots if slot.held_as]
            offered = [slot.tile for slot in slots if slot.offered]
            assert offered in ([], [view.offer and view.offer.tile])
            assert all(used.count(tile) <= [*view.hand.held, *offered].count(tile) for tile in used)
            assert aim.distance == len(slots) - len(used) and 0 <= aim.chance <= 1
            assert set(aim.needed) == {slot.tile for slot in slots if not slot.held_as}
        return suggestion.action


@pytest.mark.parametrize(
    ("rules", "goulash"),
    [
        ("australian", False),
        ("australian", True),
        ("monster", False),
        (HOUSE, False),
        (HOUSE, True),
        (MONSTER_HOUSE, False),
    ],
    ids=["australian", "goulash", "monster", "house", "house-goulash", "monster-house"],
)
def test_every_level_plays_by_any_rules_and_the_coach_agrees_with_the_expert(rules, goulash):
    rules, rng = (
        read_rules(rules) if isinstance(rules, bytes) else load_rules(rules),
        random.Random(1),
    )
    for _ in range(2):
        shuffle = Shuffle.of(rules.wall_tiles(goulash), rng)
        deal = Deal(rules, Standing(0, 0, goulash), shuffle, rules.can_be_strict)
        result = play_out(deal, [Coached(), Novice(rng), Expert(), Steady()])
        assert result.ending != "faulty-out"
        assert not any(player.faulty_claims for player in deal.players)
        assert review(deal, 0) == []


@pytest.mark.parametrize(
    ("hand", "key", "ways"),
    [
        ("1234567m ESWN Rd 5p", "peking-garden", 4 * 4),
        ("1234567m ESWN J 5p", "peking-garden", 3 * 4 * 4),
        ("1234567m 123456p", "knitting", 4),
        ("123456m 123456p E", "knitting", 3 * 4 * 4 + 6 * 3 * 3),
        ("1234m 1234p 12349s", "triple-knitting", 4 + 4),
        ("111m 111p 11s ESWNN", "windy-ones", 2),
    ],
)
def test_ways_are_choices_of_unseen_tiles(hand, key, ways):
    rules = load_rules()
    held, search = rules.read_hand(hand, True).held, rules.search((), "E", "E", True)
    counts = rules.tiles.counts(held)
    counter = Ways(rules.tiles, rules.wall_counts(True) - counts, held.count(JOKER))
    target = next(target for target in search.numbers_of if target.id == key)
    nearest = set(search.at(counts, search.missing(counts)[target]))
    numbers = nearest.intersection(search.numbers_of[target])
    assert sum(counter.of(search, number, counts, False) for number in numbers) == ways


def test_it_leaves_a_wait_that_is_all_gone():
    hand = "123456789m ESW RdN"
    assert advise(hand)["discard"] == "Rd"
    hand = "11224466m 7m 88m EE N"
    assert advise(hand, seen="NNN")["discard"] == "N"
    assert advise(hand, seen="777m")["discard"] == "7m"


@pytest.mark.parametrize("wall", [70, 50, 30, 12])
@pytest.mark.parametrize("hand", ["11224466m 7p 88m EE N", "11335577m 7p 99m EE N"])
def test_it_stays_ready_on_a_dead_wait_when_any_new_tile_would_mend_either_hand(hand, wall):
    # Being ready pays only if another may soon go out. With a full wall, either discard is as good.
    answer = advise(hand, seen="NNN", wall=wall)
    assert answer["discard"] == "7p" and answer["aims"][0]["chance"] > 0


def test_a_dead_wait_that_one_tile_mends_is_judged_as_if_its_stranded_tile_were_any_other():
    question = {"hand": "11224466m 7p 88m EE N", "seen": "NNN"}
    evaluator = evaluator_for(advice.view_for(load_rules(), question))
    stuck, free = (evaluator.candidates.of(evaluator.now.without(tile))[0] for tile in ("7p", "N"))
    assert stuck.fishing and not free.fishing
    assert (stuck.target, stuck.traits) == (free.target, free.traits)


def test_a_hand_that_is_two_short_is_judged_by_its_scarcer_tile():
    view = Table().deal(E="19m 19p 19s ESWN RdGdWd 5p").game.view(0)
    evaluator = evaluator_for(view)
    plans = evaluator.candidates.of(evaluator.now.without("Wd"))
    (orphans,) = [plan.traits for plan in plans if plan.target.id == "thirteen-orphans"]
    # Of the 39 tiles that help, all but three leave a wait for the three white dragons.
    assert (orphans.distance, orphans.useful) == (2, 39) and 3 < orphans.then < 4


def plans_for(key, hand, seen=""):
    evaluator = evaluator_for(advice.view_for(load_rules(), {"hand": hand, "seen": seen}))
    return [plan for plan in evaluator.candidates.of(evaluator.now) if plan.target.id == key]


def test_a_hand_that_is_three_short_is_judged_by_what_each_useful_draw_leaves():
    (even,) = plans_for("peking-garden", "1234567m ESWN 59p")
    assert (even.traits.distance, even.traits.useful) == (3, pytest.approx(12))
    assert even.traits.then == pytest.approx(8)  # any dragon leaves the other two
    (scarce,) = plans_for("peking-garden", "1234567m ESWN 59p", seen="WdWdWd")
    assert scarce.traits.then < 6


def test_a_plan_whose_nearest_layouts_are_gone_takes_the_nearest_that_is_left():
    dead, live = plans_for("triple-knitting", "133456m 13349p 134s", seen="3s3s3s")
    view = advice.view_for(load_rules(), {"hand": "133456m 13349p 134s", "seen": "3s3s3s"})
    assert (dead.possible, dead.traits.distance) == (False, view.missing()["triple-knitting"])
    assert live.possible and live.traits.distance == view.reachable()["triple-knitting"]
    assert "3s" not in view.rules.tiles.kinds_in(live.wanted)
    assert not any(
        plan.possible for plan in plans_for("peking-garden", "1234567m ESWN Rd 5p", "WdWdWdWd")
    )


@pytest.mark.parametrize(
    ("hand", "seen", "key"),
    [
        ("1123479m 1237p 14s", "4p4p4p4p 2s2s", "triple-knitting"),
        ("112345m 11236p 9p E", "4p4p4p", "knitting"),
        ("1234567m ESWN Rd 5p", "Wd", "peking-garden"),
    ],
)
def test_the_spread_is_how_often_a_lottery_of_the_unseen_tiles_finishes_a_hand(hand, seen, key):
    view = advice.view_for(load_rules(), {"hand": hand, "seen": seen})
    search, tiles, rng = view.search(), view.rules.tiles, random.Random(1)
    counts, unseen = tiles.counts(view.hand.held), view.unseen_counts()
    target = next(target for target in search.numbers_of if target.id == key)
    number = min(search.numbers_of[target], key=search.lacks(counts).__getitem__)
    lots, tries = list(Counter(view.unseen()).elements()), 6000
    draws = ([tile for tile in lots if rng.random() < COMES] for _ in range(tries))
    finished = sum(not search.look(number, counts + tiles.counts(each)).distance for each in draws)
    said = Spread(Ways(tiles, unseen, 0), unseen).of(search, number, counts)
    assert finished > 100 and abs(said * tries - finished) < 3 * finished**0.5


def test_a_suit_that_nobody_throws_is_less_likely_to_come_and_riskier_to_throw():
    deal = Table().deal(E="55m 55p 55s ESWN RdGdWd 1p").game.deal
    deal.pool += [f"{rank}{suit}" for rank in "12346789" * 2 for suit in "mp"]
    view = view_of(deal, 0)._replace(wall=30)
    unseen = view.unseen_counts()
    left = supply.supply(view, unseen, supply.tile_features(view, unseen))
    assert left["5s"] < 0.8 * left["5m"]
    deal.pool += ["Wd"] * 3
    evaluator = evaluator_for(view_of(deal, 0)._replace(wall=3))
    risks = {tile: evaluator.option(Action("discard", (tile,))).risk for tile in ("5s", "Wd")}
    assert risks["Wd"] < risks["5s"] / 2


@pytest.mark.parametrize("preset", ["australian", "companion"])
def test_the_four_players_chances_at_the_start_add_up_to_about_one(preset):
    rules, chances = load_rules(preset), []
    for seed in range(12):
        deal = Deal(rules, Standing(0), Shuffle.of(rules.wall_tiles(False), random.Random(seed)))
        deal.run_on()
        experts = [evaluator_for(view_of(deal, seat)) for seat in range(4)]
        chances.append(sum(each.prospect(each.now).chance for each in experts))
    assert sum(chances) / len(chances) == pytest.approx(1, abs=1 / 3)


def test_only_rules_with_easier_hands_than_those_of_the_fit_quicken_the_pace():
    easy = b"""
    extends = "australian"
    hands.twins = { name = "Twins", shape = "7 pair(any)", value = 50 }
    """
    assert pace_of(load_rules("australian")) == 1
    assert 1 < pace_of(read_rules(easy)) < pace_of(load_rules("companion"))


def test_it_prefers_the_limit_hand_to_the_half_limit_one():
    answer = advise("1122446688m 99m 7m N")
    assert (answer["discard"], answer["aims"][0]["id"]) == ("N", "all-one-suit-pairs")


def test_in_monster_it_keeps_the_dora_and_calls_riichi():
    answer = advise("witch*3 mummy*3 vampire*2 moon", "monster")
    assert answer["action"] == "riichi moon" and "Vampire (7 unseen)" in answer["reasons"]
    for dora, other in (("vampire", "werewolf"), ("werewolf", "vampire")):
        hand = "witch*3 mummy*3 vampire werewolf tooth"
        aims = advise(hand, "monster", dora=dora, seen=other)["aims"]
        values = {aim["id"]: aim["value"] for aim in aims}
        assert values[f"{dora}+mummy+witch"] == values[f"{other}+mummy+witch"] + 100


def test_in_monster_it_waits_on_the_kind_that_is_still_to_be_had():
    hand = "[witch*3] vampire*2 mummy*2 moon*2"
    assert advise(hand, "monster", seen="vampire*7")["discard"] == "vampire"
    assert advise(hand, "monster", seen="mummy*7")["discard"] == "mummy"


def test_in_monster_it_prices_the_same_chances_by_the_house_rules():
    request = {"hand": "witch*3 mummy*3 vampire*2 moon"}
    usual, house = (
        evaluator_for(advice.view_for(read_rules(text), request)).ranked()[0]
        for text in (b'extends="monster"', b'extends="monster"\npayment.dealer_ron="discarder"')
    )
    assert house.chance == usual.chance > 0.5 and 0 < house.points < 0.7 * usual.points


def test_a_tile_that_a_riichi_player_has_thrown_is_safe():
    table = Table("monster").deal(
        E="witch*3 mummy*3 moon*2", S="vampire werewolf tooth talon screw curse broom grave",
        draws="vampire coffin",
    )  # fmt: skip
    table.play("E riichi vampire")
    while table.game.deal.asked.keys() != {1}:
        table.game.act(next(iter(table.game.deal.asked)), Action("pass"))
    risks = {each.action.tiles[0]: each.risk for each in evaluator_for(table.game.view(1)).ranked()}
    assert risks["vampire"] < risks["werewolf"] / 5


def test_a_hand_that_can_no_longer_be_made_fades():
    table = Table().deal(E="1234567m ESWN Rd 5p 9s")
    deal = table.game.deal
    (pinned,) = [
        aim for aim in coach.aims(view_of(deal, 0), "all-honours") if aim.id == "all-honours"
    ]
    assert pinned.possible and pinned.distance == 9
    deal.pool += ["Wd"] * 4
    faded = coach.aims(view_of(deal, 0), earlier=["peking-garden", "no-such-hand"])[-1]
    assert (faded.id, faded.possible, faded.needed["Wd"]) == ("peking-garden", False, 0)


@pytest.mark.parametrize("payment", ["base = 5\nper_tai = 1", "base = 50000\nper_tai = 10000"])
def test_the_review_is_as_strict_whatever_the_size_of_the_payments(payment):
    def places(rules):
        rng = random.Random(3)
        deal = Deal(rules, Standing(dealer=0), Shuffle.of(rules.wall_tiles(), rng))
        play_out(deal, [Steady()] * 4)
        return [{mistake.place for mistake in review(deal, seat)} for seat in range(4)]

    usual, scaled = (
        places(house(extends="monster")),
        places(house("[payment]", payment, extends="monster")),
    )
    assert any(usual) and scaled == usual


def test_the_review_finds_a_thrown_away_hand():
    table = Table().deal(E="19m 19p 19s ESWN RdGdWd 5p").play("E discard Wd")
    deal = table.game.deal
    play_out(deal, [Steady()] * 4)
    worst = review(deal, 0)[0]
    assert (worst.place, str(worst.played), str(worst.better)) == (0, "discard Wd", "discard 5p")
    assert worst.cost > 1000 and "fishing for Thirteen Orphans" in worst.reasons


def test_the_novice_errs_but_never_misses_a_win():
    rules, rng = load_rules(), random.Random(2)
    erred = 0
    for _ in range(5):
        deal = Deal(rules, Standing(0), Shuffle.of(rules.wall_tiles(), rng))
        while not deal.result:
            seat = next(iter(deal.asked))
            view = view_of(deal, seat)
            sound, chosen = Steady().choose(view), Novice(rng).choose(view)
            assert chosen in view.options and (chosen.kind == "win") == (sound.kind == "win")
            erred += chosen != sound
            deal.act(seat, sound)
            deal.run_on()
    assert erred > 50
