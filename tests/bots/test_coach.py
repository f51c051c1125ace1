"""Positions in which the coach's words could go wrong. `test_audit` checks whole deals."""

import random
import re

import pytest

import sparrow
from sparrow.app.protocol import AskFinder
from sparrow.app.scorer.finder import found
from sparrow.bots import advice
from sparrow.bots.arena import play_out
from sparrow.bots.coach import Appraisal, facts
from sparrow.bots.review import review
from sparrow.bots.steady import Steady
from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules
from tests.support.table import Table


def advise(hand, rules="australian", **request):
    return advice.advise(load_rules(rules), {"hand": hand, **request})


def find(hand, **request):
    return found(load_rules(), AskFinder(rules="australian", hand=hand, **request))


def asked(table, seat):
    while seat not in table.game.deal.asked:
        table.game.act(next(iter(table.game.deal.asked)), PASS)
    return table.game.view(seat)


def test_a_card_shows_a_layout_whose_tiles_are_left():
    answer = advise("133456m 13349p 134s", seen="3s 3s 3s", wall=45)
    best = answer["aims"][0]
    assert (best["id"], best["possible"], best["missing"]) == ("triple-knitting", True, 2)
    assert best["tiles"].endswith("3m 3p") and "3s" not in best["needed"]
    assert "2 tiles short of Triple Knitting" in answer["reasons"]


def test_a_dead_pair_does_not_hide_the_monster_hands_that_are_left():
    answer = advise("[moon*3] science-freak*2 mummy curse*2", "monster", seen="curse*2", wall=27)
    best = answer["aims"][0]
    assert (best["id"], best["missing"]) == ("science-freak+mummy+moon", 3) and best[
        "chance"
    ] > 0.05


def test_a_hand_whose_wind_has_gone_is_not_named():
    answer = advise("123m 456p 78s ESN N 9m 1p", seen="WWWW", wall=50)
    assert answer["missing"]["windy-chows"] == 2 and "windy-chows" not in answer["reachable"]
    assert "Windy Chows" not in answer["reasons"] and all(a["possible"] for a in answer["aims"])


def test_with_the_wall_nearly_gone_it_plays_for_safety_or_a_losers_score():
    answer = advise("147m 258p 369s ES RdGdWd", wall=4, seen="NNNN")
    assert min(answer["reachable"].values()) > 5 and not any(a["possible"] for a in answer["aims"])
    assert "too few turns" in answer["reasons"] and "safety" in answer["reasons"]
    hand = "[EEE] [RdRdRd] 147m 258p 39s"
    answer = advise(hand, wall=2)
    kept = hand.replace("147m 258p 39s", "147m 258p 3s")
    score = load_rules().judge({"hand": kept}).score.value
    assert score >= 50 and f"loser's score of {score}" in answer["reasons"]


def test_a_complete_rack_is_not_taken_for_a_heavenly_hand():
    rack = "123m 456p 789s ESWN N"
    assert advise(rack)["reasons"] == "Call Mah Jong: going out now brings you 3,000 points."
    answer = find(rack)
    assert (answer.best, answer.aims[0].id) == ("windy-chows",) * 2 and "3,000" in answer.reasons


def test_the_alternative_to_riichi_is_the_discard_without_it():
    reasons = advise("witch*3 mummy*3 vampire*2 werewolf", "monster")["reasons"]
    assert "If you discard Werewolf without Riichi" in reasons


def test_a_win_on_offer_is_complete_and_is_priced_with_ippatsu():
    table = Table("monster").deal(
        E="witch*3 mummy*3 moon*2", S="vampire werewolf tooth talon screw curse broom moon",
        draws="vampire coffin",
    )  # fmt: skip
    table.play("E riichi vampire")
    asked(table, 1)
    table.game.act(1, Action("discard", ("moon",)))
    appraisal = Appraisal(asked(table, 0))
    card = appraisal.cards()[0]
    assert (card.distance, card.chance) == (0, 1)
    assert [slot.tile for group in card.groups for slot in group if slot.offered] == ["moon"]
    table.game.act(0, WIN)
    result = table.game.deal.result
    assert "ippatsu" in result.scores[0].hands and card.value == result.scores[0].value
    assert f"brings you {result.net[0]:,} points" in appraisal.advice.reasons


def test_the_finder_gives_a_hand_one_worth():
    answer = find("2222s 567s 19m 5p EE Rd N")
    best = next(aim for aim in answer.aims if aim.id == answer.best)
    assert "ordinary hand" in answer.reasons and best.id == "ordinary"
    assert set(re.findall(r"worth (?:about )?(\d+)", answer.reasons)) <= {str(best.value)}


def test_the_finder_says_why_nothing_can_be_made():
    answer = find("[123m] [456p] [789s] EE 5m N")
    assert (answer.aims, answer.best) == ([], None) and "declared sets" in answer.note


def test_with_a_pin_the_advice_keeps_that_hand_and_says_what_it_costs():
    view = Table().deal(E="19m 19p 19s ESWN RdGdWd 2m").game.view(0)
    free, pinned = Appraisal(view).advice, Appraisal(view, "wriggling-snake").advice
    assert str(free.action) == "discard 2m" and pinned.named == "wriggling-snake"
    assert (
        view.reachable(pinned.action.tiles[0])["wriggling-snake"]
        == view.reachable()["wriggling-snake"]
    )
    switch = pinned.facts[-1]
    assert isinstance(switch, facts.WouldSwitch) and switch.hand == "thirteen-orphans"
    assert switch.cost > 1000 and "staying costs about" in pinned.reasons


def test_a_pin_that_cannot_be_made_is_said_to_be_lost():
    answer = advise("1234567m ESWN Rd 5p 9s", seen="WdWdWdWd", aim="peking garden")
    assert "You pinned Peking Garden, but too few of its tiles are left." in answer["reasons"]


@pytest.mark.parametrize("pins", [{}, {0: ["wriggling-snake"]}])
def test_the_review_faults_a_move_only_if_it_was_not_advised(pins):
    deal = Table().deal(E="19m 19p 19s ESWN RdGdWd 2m").game.deal
    move = Appraisal(view_of(deal, 0), "wriggling-snake").advice.action
    assert move != Action("discard", ("2m",))
    deal.act(0, move)
    deal.run_on()
    play_out(deal, [Steady()] * 4)
    assert any(mistake.place == 0 for mistake in review(deal, 0, pins)) == (not pins)


def test_a_ready_ordinary_hand_is_worth_what_its_only_wait_would_score():
    sets = "[NNN] [666s] [2222s] [EEE]"
    aims = sparrow.advise(f"{sets} 9s", seat="S", round="S").aims
    (aim,) = (aim for aim in aims if aim.id == "ordinary")
    won = sparrow.score(f"{sets} 99s", win="9s", from_="discard", seat="S", round="S")
    assert aim.value == won.score


# Each opening was played out against `steady` from `guess_deal`, following the pinned advice:
# 100 times under `companion`, and 200 times in Monster Mahjong.
@pytest.mark.parametrize(("preset", "won"), [("companion", 0.329), ("monster", 0.201)])
def test_a_pinned_hands_opening_chance_is_near_how_often_it_is_won(preset, won):
    rules, said = load_rules(preset), []
    for seed in range(20):
        deal = Deal(rules, Standing(0), Shuffle.of(rules.wall_tiles(False), random.Random(seed)))
        deal.run_on()
        view = view_of(deal, next(iter(deal.asked)))
        best = Appraisal(view).best
        said.append(Appraisal(view, best).card(best).chance)
    assert sum(said) / len(said) == pytest.approx(won, abs=0.05)
