"""The cases were model-computed from the rules by a separate brute-force program."""

import json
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
    answer = json.loads(batch(file).out.splitlines()[number])
    if expect.get("error"):
        assert list(answer) == ["error"] and answer["error"].endswith((".", "?"))
    else:
        found = {key: unordered(answer.get(key)) for key in expect}
        assert found == {key: unordered(value) for key, value in expect.items()}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_status_is_one_just_when_a_request_is_bad(file):
    assert batch(file).status == ('"error": true' in file.read_text("utf-8"))
