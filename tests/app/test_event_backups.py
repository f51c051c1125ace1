"""A club event in a backup, with the sheets of its tables."""

import json

import pytest

from tests.app.organiser import Organiser, Phone
from tests.app.test_backups import backup, listed, packed, restore, unpacked


@pytest.fixture
def ada(serve, visit):
    return visit(serve())


@pytest.fixture
def new(serve, visit):
    return visit(serve())


@pytest.fixture
def day(ada):
    day = Organiser(ada.http, 13)
    day.score(1, 1, [30, -10, -10, -10])
    Phone(ada.http, day.codes(1)[1]).win(1, 400).raise_for_status()
    day.look()
    return day


def copy_on(device):
    return Organiser(device.http, made=listed(device, "events")[0])


def test_an_event_comes_back_whole_and_goes_on(ada, new, day):
    file = backup(ada)
    assert restore(ada, file) == {"events same": 1}
    assert restore(new, file) == {"events added": 1}
    assert restore(new, file) == {"events same": 1}
    copy = copy_on(new)
    assert (copy.seating(), copy.view["standings"]) == (day.seating(), day.view["standings"])
    assert listed(new, "sheets") == []
    table = Phone(new.http, copy.codes(1)[1])
    assert len(table.win(2, 200).json()["deals"]) == 2
    copy.edit("arrive", players=[{"name": "Late"}])

    code = day.codes(1)[1]
    assert restore(ada, backup(new)) == {"events updated": 1}
    assert day.look()["standings"] == copy.view["standings"]
    assert len(Phone(ada.http, code).win(0, 200).json()["deals"]) == 3
    assert restore(ada, file) == {"events same": 1}


def test_a_newer_backup_reaches_the_empty_sheets_open_at_tables(ada, new):
    day = Organiser(ada.http, 12)
    day.edit("start", 1)
    restore(new, backup(ada))
    codes = day.codes(1)
    reseated, kept = Phone(ada.http, codes[0]), Phone(ada.http, codes[2])
    copy = copy_on(new)
    one, other, third = (table[0] for table in copy.seating()[0])
    copy.edit("swap", 1, player=one, other=other)
    copy.edit("rename", player=third, name="Ada")
    assert restore(ada, backup(new)) == {"events updated": 1}
    assert "Scan its code again" in reseated.win(1, 40).json()["error"]
    assert kept.look()["names"][0] == "Ada"
    Phone(ada.http, codes[0]).win(1, 40).raise_for_status()
    assert day.look()["standings"][0]["name"] == copy.table(1, 1)["names"][1]


def test_copies_that_went_different_ways_are_both_kept(ada, new, day):
    restore(new, backup(ada))
    copy_on(new).score(1, 3, [2, -1, -1])
    Phone(ada.http, day.codes(1)[1]).win(2, 200).raise_for_status()
    assert restore(ada, backup(new)) == {"events both": 1}
    assert {each["title"] for each in listed(ada, "events")} == {"Club day", "Club day (restored)"}


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda event: event.update(version=2), "later Sparrow"),
        (lambda event: event.update(sessions=[]), "damaged"),
        (lambda event: event.update(arranged_at=99), "damaged"),
        (lambda event: event["players"].popitem(), "damaged"),
        (lambda event: event["sessions"][0]["tables"][0]["typed"]["totals"].pop(), "damaged"),
    ],
)
def test_a_damaged_event_is_refused(ada, new, day, damage, words):
    data = unpacked(backup(ada))
    event = json.loads(data["events"][0]["text"])
    damage(event)
    data["events"][0]["text"] = json.dumps(event)
    assert words in new.http.post("/api/backup", content=packed(data)).json()["error"]
    assert listed(new, "events") == []
