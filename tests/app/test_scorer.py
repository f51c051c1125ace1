"""The scorer and the hand finder."""

import json
from itertools import product
from pathlib import Path

import pytest

from sparrow.app import rate_limits
from sparrow.app.protocol import AskFinder, AskScore
from sparrow.app.scorer import answers as scorer
from sparrow.app.scorer import finder
from sparrow.app.scorer.kit import kit_of
from sparrow.bots.advice import advise
from sparrow.errors import HandError
from sparrow.rules.loading import load_preset
from sparrow.rules.questionnaire import Questionnaire
from tests.support.house import house

CASES = Path(__file__).parents[1] / "cases"
NOT_ANSWERS = ("name", "expect", "rules", "hand", "goulash")


def score(hand, rules="australian", answers=None, **known):
    asked = AskScore(rules=rules, hand=hand, answers=answers or {}, **known)
    return scorer.scoring(load_preset(rules), asked)


def asked(scoring):
    return {q.field: [choice.value for choice in q.choices] for q in scoring.questions}


def cases(name, step):
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    return [case for case in map(json.loads, lines[::step]) if "score" in case["expect"]]


@pytest.mark.parametrize("name", ["score-australian.jsonl", "score-monster.jsonl"])
def test_answering_only_what_is_asked_gives_the_true_score(name):
    some = cases(name, 7)
    assert len(some) > 10
    for case in some:
        truth = {"from": "wall", "seat": "E", "round": "E"}
        truth |= {k: v for k, v in case.items() if k not in NOT_ANSWERS}
        rules, goulash = case.get("rules", "australian"), case.get("goulash", False)
        answers = {}
        while True:
            scoring = score(case["hand"], rules, answers, goulash=goulash)
            new = {field: truth[field] for field in asked(scoring) if field in truth}
            if new.items() <= answers.items():
                break
            answers |= new
        assert scoring.score == case["expect"]["score"], case


def test_an_unfinished_hand_shows_what_it_has_earned():
    scoring = score("[RdRdRd] 555p")
    assert (scoring.state, scoring.score) == ("unfinished", (4 + 4) * 2)
    assert list(asked(scoring)) == ["first_discard_set"]
    assert [line.amount for line in scoring.lines] == [4, 4, 1]
    assert list(asked(score("SSS"))) == ["seat", "round"]
    assert list(asked(score("555p 2f"))) == ["seat"]
    dora = score("[tooth*3]", "monster", {"dora": "tooth"})
    assert [line.tiles for line in dora.lines] == [["tooth"]]
    assert asked(dora) == {"dora": ["", "tooth"]}


def test_thirteen_tiles_are_a_loser_unless_the_hand_is_known_to_have_won():
    hand = "[777s] 123s 999s 444s Rd"
    assert (score(hand).state, score(hand).waits) == ("loser", ["Rd"])
    assert score(hand, winner=True).state == "unfinished"
    with pytest.raises(HandError, match="only 13"):
        score(f"{hand} Rd", winner=False)


def test_questions_follow_the_hand_and_the_answers():
    hand = "[777s] 123s 999s 444s 55s"
    questions = asked(score(hand, answers={"win": "5s"}))
    assert "win" in questions and "last" in questions and "round" not in questions
    assert "dealt" not in questions["from"] and "robbed" not in questions["from"]
    assert "last" not in asked(score(hand, answers={"win": "5s", "from": "discard"}))
    assert "from" not in asked(score(hand, answers={"win": "5s"}, self_drawn=False))
    assert "first_discard_set" not in asked(score(hand, answers={"seat": "E"}))
    assert asked(score("19m 19p 19s ESWN RdGdWdWd")).keys() <= {"from"}

    closed = "tooth*3 talon*3 screw*3"
    assert "ippatsu" not in asked(score(closed, "monster"))
    assert "ippatsu" in asked(score(closed, "monster", {"riichi": True}))
    assert score(closed, "monster", {"ippatsu": True}).tai == score(closed, "monster").tai
    assert "riichi" not in asked(score("[tooth*3] talon*3 screw*3", "monster"))


def test_easts_first_discard_is_not_offered_while_east_is_shown_as_the_seat():
    claimed, concealed = "[777s] 123s 999s SSS 55s", "777s 123s 999s SSS 55s"
    assert "seat" in asked(score(claimed)) and "first_discard_set" not in asked(score(claimed))
    assert "first_discard_set" in asked(score(claimed, answers={"seat": "W"}))
    assert "first-discard" not in asked(score(concealed))["from"]
    assert "first-discard" in asked(score(concealed, answers={"seat": "W"}))["from"]


def test_the_limit_does_not_hide_a_question():
    rules = load_preset("australian")
    hand = "(EEEE) [RdRdRd] 111p 999p 55p 1f 1y"
    scores = {
        rules.judge({"hand": hand, "win": "5p", "seat": seat, "round": wind}).score.value
        for seat, wind in product("ES", "ES")
    }
    assert len(scores) > 1
    assert {"seat", "round"} <= Questionnaire(rules, rules.read_hand(hand)).score(
        {}
    ).questions.keys()


def test_a_hand_that_does_not_win_gets_the_reason_and_the_nearest_that_would():
    scoring = score("[777s] 123s 456s EEE RdRd")
    assert scoring.state == "no-win"
    assert scoring.reason.startswith("Two chows need a fully concealed hand")
    assert scoring.nearest and all(aim.distance and aim.needed for aim in scoring.nearest)


@pytest.mark.parametrize(
    ("name", "hand"),
    [
        ("australian", "19m 19p 159s ESWN RdGd 4p"),
        ("monster", "tooth*3 moon*2 witch*2 grave screw"),
    ],
)
def test_the_finder_agrees_with_advise(name, hand):
    rules = load_preset(name)
    found = finder.found(rules, AskFinder(rules=name, hand=hand))
    advice = advise(rules, {"hand": hand})
    distances = [aim.distance for aim in found.aims]
    assert distances == sorted(distances) and distances[0] == min(advice["missing"].values())
    assert (found.move.tiles, found.best) == ([advice["discard"]], advice["aims"][0]["id"])


def test_the_finder_shows_a_hand_by_name():
    def find(wanted):
        request = AskFinder(rules="australian", hand="19m 19p 159s ESWN RdGd", wanted=wanted)
        return finder.found(load_preset("australian"), request)

    assert find("wriggly snake").aims[0].name == "Wriggling Snake"
    assert "Did you mean" in find("wrigly snak").note
    request = AskFinder(rules="monster", hand="tooth*3 witch*3 moon*2", wanted="vampire attack")
    first = finder.found(load_preset("monster"), request).aims[0]
    assert first.name.startswith("Vampire Attack") and first.distance == 3
    assert [wait.tile for wait in first.needed] == ["vampire"]


def test_bad_requests_are_explained_and_counted(serve, visit, monkeypatch):
    bad = [
        ("scorer/kit", {"rules": "pyproject.toml"}, "no rules called"),
        ("scorer/kit", {"rules": "monster", "goulash": True}, "no Goulash"),
        ("scorer/read", {"rules": "monster", "hand": "vampyre"}, "Did you mean"),
        ("scorer/read", {"rules": "australian", "hand": "123456789m 123456p"}, "at most 14"),
        ("scorer/score", {"rules": "australian", "hand": "J"}, "Goulash"),
        ("scorer/score", {"rules": "australian", "hand": "1m " * 999}, "1,000"),
        ("finder", {"rules": "australian", "hand": "1m"}, "13 tiles"),
    ]
    monkeypatch.setattr(rate_limits, "SCORINGS", rate_limits.Rate(len(bad) + 1, 0))
    http = visit(serve()).http
    for path, body, cause in bad:
        answer = http.post(f"/api/{path}", json=body)
        assert (answer.status_code, cause in answer.json()["error"]) == (400, True), answer.text
    body = {"rules": "australian", "hand": "[555p] 123s EE 1f"}
    pieces = http.post("/api/scorer/read", json=body).json()
    assert [(len(p["tiles"]), p["lies"]) for p in pieces] == [
        (3, "claimed"),
        (3, "held"),
        (2, "held"),
        (1, "aside"),
    ]
    assert http.post("/api/scorer/read", json=body).status_code == 429


def test_the_wild_bamboo_keeps_its_place_among_the_keys():
    kit = kit_of(house('goulash.jokers = "two-bamboos"'), goulash=True)
    assert kit.rows[2][1] == "2s" and "2s" not in kit.copies and kit.copies["J"] == 4


def test_the_finder_ranks_only_the_hands_asked_for():
    rules, hand = load_preset("companion"), "123456789m EE RdGd"
    listed = kit_of(rules, False).hands
    pairs = [each.id for each in listed if "Pairs" in each.filing.families]
    found = finder.found(rules, AskFinder(rules="companion", hand=hand, among=pairs))
    missing = advise(rules, {"hand": hand})["missing"]
    assert {aim.id for aim in found.aims} <= set(pairs)
    assert [aim.distance for aim in found.aims] == sorted(missing[key] for key in pairs)[:6]
    assert finder.found(rules, AskFinder(rules="companion", hand=hand, among=[])).aims == []
