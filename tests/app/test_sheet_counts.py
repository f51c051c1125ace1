"""Scores that a sheet counts again, and those that it queries."""

import random

import pytest

from sparrow.app.protocol import AskScore, NewSheet, SheetEdit, SheetEntry, SheetMark
from sparrow.app.scorer.answers import scoring
from sparrow.app.sheets.impossible_scores import why_not
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.rules.loading import load_preset, read_rules
from tests.app.test_sheets import DRAW, NAMES, win

MONSTERS = "tooth*3 moon*3 witch*3"
AUSTRALIAN = load_preset("australian")
HALVED = read_rules(b'extends = "australian"\nname = "Half"\npayment.limit = 500')


def tai(source):
    rules = load_preset("monster")
    verdict = rules.judge({"hand": MONSTERS, "win": "moon", "from": source})
    return rules.score_fields(verdict, verdict.score)["tai"]


def sheet_of(rules, *entries, names=NAMES, title=""):
    sheet = Sheet.start(NewSheet(id="a" * 8, rules="", names=names, title=title), rules)
    for at, entry in enumerate(entries):
        edit = SheetEdit(key="", id=f"{at:08}", revision=at, action="add", entry=entry)
        sheet = sheet.after(edit)
    return Sheet.read(sheet.model_dump_json())


def last(rules, *entries):
    return Ledger(sheet_of(rules, *entries)).view("", 0).deals[-1]


def test_a_count_with_the_tsumo_in_it_loses_that_on_a_ron():
    mark = {"score": tai("wall"), "tiles": {"hand": MONSTERS}}
    tsumo, ron = (last(load_preset("monster"), win(1, 0, mark, 0, 0, giver=g)) for g in (1, 2))
    assert (tsumo.scores[1], tsumo.recounted) == (tai("wall"), "")
    assert ron.scores[1] == tai("discard") == tai("wall") - 1
    assert "Counted again for a Ron, Bob has" in ron.recounted and not ron.doubt


def test_tiles_are_counted_again_when_the_winds_move():
    # A concealed pung of East is 8, doubled for the round, and again while Ann is East.
    mark = {"score": 32, "counted_for": "E E 0", "tiles": {"hand": "EEE 147m 258p 369s W"}}
    entry = win(2, mark, 0, 40, 0)
    assert last(AUSTRALIAN, entry).scores[0] == 32
    moved = last(AUSTRALIAN, win(1, 0, 40, 0, 0), entry)
    assert (moved.scores[0], moved.entry.marks[0].score, moved.doubt) == (16, 32, "")
    assert "Ann has 16, not 32" in moved.recounted


@pytest.mark.parametrize(
    ("before", "winner", "tiles"),
    [
        ([], 0, {"hand": "EEE 147m 258p 369s W"}),  # a loser's hand, for the winner
        ([], 1, {"hand": "111s 999s 234s EEE RdRd", "answers": {"win": "Rd"}}),  # and the reverse
        ([], 1, {"hand": "EEJ 147m 258p 369s W"}),  # a joker, with no Goulash
        (
            [win(1, 0, 40, 0, 0)],  # no longer East
            0,
            {"hand": "111s 999s 234s EEE RdRd", "answers": {"win": "Rd", "from": "dealt"}},
        ),
    ],
)
def test_tiles_that_no_longer_fit_keep_their_score_and_are_flagged(before, winner, tiles):
    deal = last(AUSTRALIAN, *before, win(winner, {"score": 64, "tiles": tiles}, 40, 0, 0))
    assert deal.scores[0] == 64 and "Ann no longer fit" in deal.doubt


@pytest.mark.parametrize(
    ("score", "why"),
    [
        (1280, "over the limit of 500"),
        (15, "less than the 20"),
        (45, "No count"),
        (410, "No count"),
    ],
)
def test_an_impossible_score_is_queried_and_a_ruling_lets_it_stand(score, why):
    entry = SheetEntry.model_validate(win(1, 0, score, 0, 0))
    (query,) = Ledger(sheet_of(HALVED)).preview(entry).queries
    assert query.player == 1 and why in query.reason
    deal = last(HALVED, win(1, 0, {"score": score, "ruling": True}, 0, 0))
    assert (deal.scores[1], deal.doubt) == (score, "")


def test_a_special_hand_that_a_goulash_bars_is_flagged():
    barred = next(s for s in Ledger(sheet_of(AUSTRALIAN)).view("", 0).specials if not s.in_goulash)
    entry = win(1, 0, {"special": barred.id}, 0, 0)
    assert not last(AUSTRALIAN, entry).doubt
    assert "not played in a Goulash" in last(AUSTRALIAN, DRAW, entry).doubt


@pytest.mark.parametrize("rules", [AUSTRALIAN, HALVED])
def test_no_real_score_is_queried(rules):
    dice, scores = random.Random(1), set()
    kinds = [*(f"{rank}s" for rank in range(1, 10)), "E", "S", "W", "N", "Rd", "Gd", "Wd"]
    for _ in range(300):
        *sets, pair = dice.sample(kinds, 5)
        forms = ("{0} {0} {0}", "[{0} {0} {0}]", "[{0} {0} {0} {0}]", "({0} {0} {0} {0})")
        hand = " ".join(dice.choice(forms).format(tile) for tile in sets)
        hand += "".join(f" {n}f" for n in dice.sample(range(1, 5), dice.randrange(4)))
        for won in (False, True):
            request = {"hand": f"{hand} {pair} {pair * won}"} | ({"win": pair} if won else {})
            scores.add((rules.judge(request).score.value, won))
    assert len(scores) > 60
    assert [s for s, won in scores if why_not(rules, SheetMark(score=s), won, False)] == []


def test_a_claimed_set_that_won_is_scored_as_held_and_still_asked_about():
    hand = "[111m] 111p 111s ESWN S"
    plain, made = (
        scoring(AUSTRALIAN, AskScore(rules="", hand=hand, answers=answers))
        for answers in ({"win": "S"}, {"win": "1m", "made": "1m 1m 1m", "from": "wall"})
    )
    assert made.score == 2 * plain.score
    assert {q.field: q.answer for q in made.questions}.items() >= {
        ("win", "1m"),
        ("from", "discard"),
    }
