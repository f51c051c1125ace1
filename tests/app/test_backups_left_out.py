"""What cannot be read is left out of a backup. The rest is saved, and its owner is told."""

import json

import pytest

from tests.app.organiser import Organiser, Phone
from tests.app.test_backups import backup, move, restore
from tests.app.test_house import ours, save
from tests.app.test_sheets import Keeper

KINDS = ("games", "sheets", "events", "rules")


def left_out(device):
    counts = device.http.get("/api/backup/left-out").raise_for_status().json()
    return {kind: count for kind, count in counts.items() if count}


def cut_short(text):
    return text[:20]


def changed(**fields):
    return lambda text: json.dumps(json.loads(text) | fields)


later = changed(version=99)


@pytest.mark.parametrize(
    ("kind", "part", "spoil"),
    [
        ("games", "log", cut_short),
        ("games", "log", later),
        ("games", "log", lambda _: "[]"),
        ("sheets", "sheet", cut_short),
        ("events", "event", later),
        ("events", "table's sheet", cut_short),
        ("events", "table's sheet", later),
        ("rules", "rules", cut_short),
        # These can be read, and fail only when they are played or worked out.
        ("games", "move", lambda _: '{"type":"acted","seat":0,"action":"discard 1m"}'),
        ("sheets", "sheet", changed(names=["Ann"])),
        ("events", "event", changed(last_id=0)),
        ("rules", "rules", changed(game="chess")),
    ],
)
def test_the_rest_is_saved_and_the_loss_is_counted(serve, visit, kind, part, spoil):
    ada = visit(serve())
    day = Organiser(ada.http, 4, rules="monster", sessions=1)
    day.edit("start", 1)
    table = (
        move(ada.sit(ada.open("monster")).wait()).table if part == "move" else ada.open("monster")
    )
    collection, key, field = {
        "log": ("entries", f"{table}/0", "entry"),
        "move": ("entries", f"{table}/2", "entry"),
        "sheet": ("sheets", Keeper(ada.http, "monster").made["id"], "text"),
        "event": ("club_events", day.made["id"], "text"),
        "table's sheet": ("sheets", Phone(ada.http, day.codes(1)[0]).opened["sheet"], "text"),
        "rules": ("house_rules", save(ada.http, ours()).json()["id"], "rules"),
    }[part]
    assert left_out(ada) == {}

    rows = ada.server.journal.kept
    row = json.loads(rows[collection, key])
    rows[collection, key] = json.dumps(row | {field: spoil(row[field])})
    ada.server.restart()
    rest = {f"{each} added": 1 for each in KINDS if each != kind}
    assert restore(visit(serve()), backup(ada)) == rest
    assert left_out(ada) == {kind: 1}


def test_a_game_with_an_entry_missing_does_not_spoil_the_backup(serve, visit):
    ada = visit(serve())
    ada.open("monster")
    table = move(ada.sit(ada.open("monster")).wait()).table
    del ada.server.journal.kept["entries", f"{table}/1"]
    ada.server.restart()
    assert restore(visit(serve()), backup(ada)) == {"games added": 1}
    assert left_out(ada) == {"games": 1}
