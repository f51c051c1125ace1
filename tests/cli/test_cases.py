"""The cases were model-computed from the rules by a separate brute-force program."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from tests.cli.running import sparrow

FILES = sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
CASES = [
    pytest.param(file, number, json.loads(line)["expect"], id=f"{file.stem}:{number + 1}")
    for file in FILES
    for number, line in enumerate(file.read_text("utf-8").splitlines())
]


@cache
def batch(file):
    return sparrow(file.stem.split("-")[0], "--batch", file)


def unordered(value):
    return sorted(value) if isinstance(value, list) else value


@pytest.mark.parametrize(("file", "number", "expect"), CASES)
def test_case(file, number, expect):
    check(json.loads(batch(file).out.splitlines()[number]), file, number, expect)


def check(answer, file, number, expect):
    if expect.get("error"):
        assert list(answer) == ["error"] and answer["error"].endswith((".", "?"))
    elif expect.get("may_refuse") and "error" in answer:
        hand = json.loads(file.read_text("utf-8").splitlines()[number])["hand"]
        doubtful = re.match('"(.+?)…?"', answer["error"])
        assert doubtful and doubtful[1] in hand
    else:
        wanted = {key: unordered(value) for key, value in expect.items() if key != "may_refuse"}
        assert {key: unordered(answer.get(key)) for key in wanted} == wanted


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_status_is_one_just_when_a_request_is_bad(file):
    answers = map(json.loads, batch(file).out.splitlines())
    assert batch(file).status == any("error" in answer for answer in answers)
