"""The frozen samples, and what is compared of each: facts, and never wording."""

import json
import shutil
from pathlib import Path

from sparrow.rules.loading import load_rules
from tests.cli.running import sparrow

FOLDER = Path(__file__).parent / "samples"
SAMPLES = sorted(FOLDER.glob("[0-9]*"), key=lambda folder: int(folder.name))

_WORDING = {"label", "warning", "reason", "summary", "doubt", "nudge", "description", "also"}


class Sample:
    """A copy of one, so that no test can change it. `facts` is what Sparrow showed at the time."""

    def __init__(self, frozen, folder):
        self.folder = Path(shutil.copytree(frozen, folder, dirs_exist_ok=True))
        self.facts = read_json(folder / "facts.json")


def read_json(file):
    return json.loads(file.read_text(encoding="utf-8"))


def without(keys, value):
    if isinstance(value, dict):
        return {key: without(keys, item) for key, item in value.items() if key not in keys}
    return [without(keys, item) for item in value] if isinstance(value, list) else value


def narrowed(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [narrowed(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_same(now, then):
    assert narrowed(now, then) == then


def table_facts(seat):
    shown = {key: value for key, value in seat.settle().update.items() if value is not None}
    if "company" in shown:
        shown["company"] = without({"away", "phrases", "notices"}, shown["company"])
    passing = {"seq", "events", "seconds_left", "slot", "levels", "differences"}
    return without(_WORDING | passing, shown)


def sheet_facts(http, sheet):
    return without(_WORDING, http.get(f"/api/sheets/{sheet}").raise_for_status().json())


def event_facts(http, event):
    shown = http.get(f"/api/events/{event}").raise_for_status().json()
    return without({"standings_rules", "note", "alike", "stamp"}, shown)


def house_facts(http, rules):
    shown = http.get(f"/api/house/{rules}").raise_for_status().json()
    return {key: shown[key] for key in ("revision", "key", "data")}


def list_facts(http):
    lists = {name: http.get(f"/api/{name}").json() for name in ("tables", "sheets", "rules")}
    return lists | {"rules": [each["name"] for each in lists["rules"] if each["house"]]}


def record_facts(file):
    ran = sparrow("replay", file, "--json")
    assert ran.status == 0, ran.err
    return ran.json


def rules_facts(file):
    return without(_WORDING | {"version"}, load_rules(file).to_data())
