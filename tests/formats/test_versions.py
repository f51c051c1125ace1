"""A stored shape changes only with its version, and each version has a sample."""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from sparrow.app.table_log.entries import Entry
from tests.formats import shapes
from tests.formats.sample import SAMPLES, read_json

FROZEN = [read_json(folder / "shapes.json") for folder in SAMPLES]
HOW = 'See "Stored formats" in docs/records.md.'


@pytest.mark.parametrize(
    "name", ["database", "log", "sheet", "event", "record", "rules", "device", "backup"]
)
def test_a_format_is_as_its_sample_has_it(name):
    now = shapes.formats()[name]
    frozen = [each["formats"][name] for each in FROZEN[::-1] if name in each["formats"]]
    sampled = {each["version"]: each for each in frozen}
    assert set(sampled) == set(range(1, now["version"] + 1)), f"A version has no sample. {HOW}"
    assert now == sampled[now["version"]], f"The shape has changed, but not the version. {HOW}"


def test_no_limit_on_what_is_stored_has_been_tightened():
    now = shapes.limits()
    for frozen in FROZEN:
        assert [name for name, most in frozen["limits"].items() if now[name] < most] == []


def test_the_newest_sample_has_every_kind_of_entry():
    uri = f"{(SAMPLES[-1] / 'games.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as database:
        kinds = {
            json.loads(row[0])["type"] for row in database.execute("SELECT entry FROM entries")
        }
    assert kinds == {entry.model_fields["type"].default for entry in get_args(Entry)}
