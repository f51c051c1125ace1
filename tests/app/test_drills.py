"""Drills, held to the plain search and the scorer."""

from random import Random

import pytest

from sparrow.app import rate_limits
from sparrow.app.drills.rounds import ROUND_LENGTH, round_of
from sparrow.app.protocol import AskDrillRound
from sparrow.rules.loading import load_preset, rules_from_data
from tests.support.audit.drills import PRESETS, check, check_round
from tests.support.house import generated

TOPICS = ("name", "fishing", "score", "discard")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_round_has_every_topic_and_just_the_right_answers(preset):
    questions = check_round(load_preset(preset), 1)
    assert len(questions) == ROUND_LENGTH
    assert {question.key.topic for question in questions} == set(TOPICS)


@pytest.mark.parametrize("preset", ["australian", "monster"])
def test_house_rules_are_followed(preset):
    for seed in range(2):
        assert len(check_round(generated(preset, Random(seed)), seed)) == ROUND_LENGTH


def bare(preset):
    data = load_preset(preset).to_data()
    for table in ("ordinary", "hands", "going_out", "yaku"):
        for key, hand in data.get(table, {}).items():
            if key != "ordinary":
                hand["on"] = False
    return rules_from_data(data)


@pytest.mark.parametrize("preset", ["australian", "monster"])
def test_rules_with_one_hand_have_every_drill(preset):
    rules = bare(preset)
    rounds = {topic: check_round(rules, 3, topic) for topic in TOPICS}
    assert {len(questions) for questions in rounds.values()} == {ROUND_LENGTH}
    assert len({question.answer for question in rounds["name"]}) == 2


def test_the_audit_notices_a_wrong_answer():
    rules = load_preset("australian")
    for question in round_of(rules, AskDrillRound(rules="", seed=2)).questions:
        next(choice for choice in question.choices if not choice.right).right = True
        with pytest.raises(AssertionError):
            check(rules, question)


def test_a_seed_repeats_and_a_miss_comes_back_while_the_rules_have_its_hand(serve, visit):
    http = visit(serve()).http

    def ask(**body):
        return http.post("/api/drills", json={"rules": "australian", **body}).json()

    first = ask(seed=5)
    assert first == ask(seed=5) != ask(seed=6)
    missed = first["questions"][0]
    gone = missed["key"] | {"hand": "no-longer-played"}
    later = ask(seed=6, again=[gone, missed["key"]])
    assert [q for q in later["questions"] if q["again"]] == [missed | {"again": True}]
    assert (later["gone"], len(later["questions"])) == ([gone], ROUND_LENGTH)


def test_rounds_are_rate_limited(serve, visit, monkeypatch):
    monkeypatch.setattr(rate_limits, "SCORINGS", rate_limits.Rate(ROUND_LENGTH, 0))
    http, body = visit(serve()).http, {"rules": "monster", "seed": 1}
    assert [http.post("/api/drills", json=body).status_code for _ in range(2)] == [200, 429]
