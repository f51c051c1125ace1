"""Club events: changes to the draw, scores from paper and from phones, and the standings."""

import csv
import io
import random

import pytest

from sparrow.app import limits
from tests.app.organiser import Organiser, Phone, new_event, token, won
from tests.cli.running import sparrow


@pytest.fixture
def host(serve):
    return serve()


@pytest.fixture
def http(host, visit):
    return visit(host).http


@pytest.fixture
def phone(host, visit):
    return lambda code: Phone(visit(host).http, code)


def seated(tables):
    return sorted(player for table in tables for player in table)


def test_the_command_gives_the_same_draw_from_the_events_seed(http):
    day = Organiser(http, 26, sessions=4)
    names = "\n".join(player["name"] for player in day.view["players"]).encode()
    for _ in range(2):
        seed, drawn = day.view["seed"], day.seating()
        ran = sparrow("draw", "-", "--sessions", 4, "--seed", seed, "--json", stdin=names)
        assert ran.json["sessions"] == [
            [table["names"] for table in each["tables"]] for each in day.view["sessions"]
        ]
        day.edit("redraw")
        assert day.seating() != drawn


def test_a_day_of_comings_and_goings_has_the_standings_that_plain_sums_give(http):
    day, chance, scored = Organiser(http, 23, sessions=4), random.Random(1), {}
    ids = [player["id"] for player in day.view["players"]]
    for session in range(1, 5):
        for table in day.session(session)["tables"]:
            gains = [chance.randrange(-2, 3) * 100 for _ in table["names"][1:]]
            gains.append(-sum(gains))
            start = day.view["starting_points"] * (table["number"] % 2)
            day.score(session, table["number"], [start + g for g in gains], counters=bool(start))
            for name, gain in zip(table["names"], gains, strict=True):
                scored.setdefault(name, [None] * 4)[session - 1] = gain
        played = day.seating()[:session]
        if session == 1:
            day.edit("arrive", players=[{"name": "Late"}])
            day.edit("away", 3, player=ids[1])
        if session == 2:
            day.edit("leave", player=ids[0])
        assert day.seating()[:session] == played
    assert [len(seated(each)) for each in day.seating()] == [23, 24, 22, 23]
    assert scored["Late"][0] is scored["Player 0"][2] is scored["Player 1"][2] is None
    totals = {name: sum(filter(None, each)) for name, each in scored.items()}
    assert len(set(totals.values())) < len(totals)
    assert len(day.view["standings"]) == 24
    for row in day.view["standings"]:
        total = totals[row["name"]]
        assert (row["total"], row["by_session"]) == (total, scored[row["name"]])
        assert row["place"] == 1 + sum(other > total for other in totals.values())
        assert row["tied"] == (list(totals.values()).count(total) > 1)
    assert [r["total"] for r in day.view["standings"]] == sorted(totals.values(), reverse=True)
    third = {name: each[2] for name, each in scored.items() if each[2] is not None}
    assert {r["name"]: r["place"] for r in day.session(3)["standings"]} == {
        name: 1 + sum(other > own for other in third.values()) for name, own in third.items()
    }


def test_totals_that_do_not_add_up_are_kept_only_knowingly(http):
    day = Organiser(http)
    typed = {"totals": [100, -40, -40, -40]}
    assert "20 too few" in day.refusal("score", 1, table=1, typed=typed)
    assert "each of the 4" in day.refusal("score", 1, table=1, typed={"totals": [0, 0, 0]})
    day.edit("score", 1, table=1, typed=typed, keep=True)
    assert (day.table(1, 1)["out_by"], day.session(1)["state"]) == (-20, "playing")
    day.score(1, 1, [120, -40, -40, -40])
    assert day.table(1, 1)["out_by"] == 0
    assert "Session 2 has not started" in day.refusal("score", 3, table=1, typed=typed, keep=True)


def test_added_points_need_not_add_up(http, phone):
    day = Organiser(http, added_points=True)
    day.score(1, 1, [20, 5, 0, 0])
    assert (day.table(1, 1)["points"], day.table(1, 1)["out_by"]) == ([20, 5, 0, 0], 0)
    assert phone(day.codes(1)[1]).look()["awards"]
    assert Organiser(http, rules=day.view["rules"]).view["added_points"]


def test_only_what_a_change_touches_is_drawn_again(http):
    day = Organiser(http, 17, sessions=4)
    before, player = day.seating(), day.view["players"][0]["id"]
    day.edit("rename", player=player, name="Ada")
    day.edit("add-session", deals=4)
    assert day.seating()[:4] == before
    day.edit("away", 3, player=player)
    assert day.seating()[:2] == before[:2]
    assert [player in seated(each) for each in day.seating()] == [True, True, False, True, True]
    day.edit("drop-session", 3)
    assert day.seating()[:2] == before[:2]
    day.edit("start", 1)
    day.edit("redraw", remainder="fives")
    assert day.seating()[0] == before[0]
    assert sorted(map(len, day.seating()[1])) == [4, 4, 4, 5]


def test_a_table_with_a_score_is_never_changed(http, phone):
    day = Organiser(http, 15)
    day.score(1, 1, [3, -1, -1, -1])
    phone(day.codes(1)[1]).win(1, 40).raise_for_status()
    (a, *_), (b, *_), (c, *_), short = day.seating()[0]
    assert "Table 1 has a score" in day.refusal("swap", 1, player=a, other=c)
    assert "Table 2 has a score" in day.refusal("seat", 1, player=b, table=4)
    assert "would have two" in day.refusal("seat", 1, player=short[0])
    assert "has a score" in day.refusal("drop-session", 1)
    assert "has a score" in day.refusal("start", 1, on=False)
    assert "has had a seat" in day.refusal("remove", player=c)
    late = day.edit("arrive", players=[{"name": "Late"}])["players"][-1]["id"]
    day.edit("seat", 1, player=late, table=4)
    assert day.seating()[0][3] == [*short, late]


def test_a_start_can_be_taken_back_and_takes_in_whoever_has_come(http):
    day = Organiser(http)
    day.edit("start", 1)
    day.edit("arrive", players=[{"name": "Late"}])
    day.edit("start", 1, on=False)
    assert len(seated(day.seating()[0])) == 13


def test_when_too_few_are_left_there_are_no_tables(http):
    day = Organiser(http, 3)
    day.edit("leave", player=day.view["players"][0]["id"])
    assert day.seating() == [[], [], []]
    assert "fewer than three" in day.refusal("start", 1)
    day.edit("leave", player=day.view["players"][0]["id"], on=False)
    assert all(day.seating())


def test_a_table_keeps_its_own_sheet_and_no_other(http, phone):
    day = Organiser(http, deals=2)
    codes = day.codes(1)
    assert phone(codes[0]).opened["sheet"] is None
    day.edit("start", 1)
    one, two = phone(codes[0]), phone(codes[1])
    assert phone(codes[0]).path == one.path
    assert one.look()["names"] == day.table(1, 1)["names"]
    assert http.post(codes[1][0], json={"key": codes[0][1]}).status_code == 403
    assert two.send("add", entry=won(1, 40), key=one.key).status_code == 403
    for key in (one.key, codes[0][1]):
        day.refusal("retitle", status=403, key=key)
    assert one.send("rename", names=list("ABCD")).status_code == 400
    assert one.send("add", entry=won(1, 40) | {"present": [0, 1, 2]}).status_code == 400
    assert http.post(f"{one.path}/remove", json={"key": one.key, "revision": 0}).status_code == 403
    assert http.get("/api/sheets").json() == one.http.get("/api/sheets").json() == []

    stamp = day.look()["stamp"]
    one.win(1, 400)  # East pays double.
    assert stamp != http.get(f"{day.path}/stamp").json() == day.look()["stamp"]
    assert (day.table(1, 1)["state"], day.table(1, 1)["points"]) == (
        "out",
        [-800, 1600, -400, -400],
    )
    assert day.view["standings"][0]["provisional"]
    one.win(1, 200)  # The winner is now East.
    assert "Every deal" in one.win(1, 20).json()["error"]
    day.look()
    assert (day.table(1, 1)["state"], day.table(1, 1)["points"]) == (
        "in",
        [-1200, 2800, -800, -800],
    )

    day.score(1, 1, [0, 0, 5, -5])
    assert (day.table(1, 1)["source"], day.view["standings"][0]["total"]) == ("typed", 5)
    assert [each.look()["fixture"]["overruled"] for each in (one, two)] == [True, False]
    day.edit("score", 1, table=1, typed=None)
    assert (day.table(1, 1)["source"], day.view["standings"][0]["total"]) == ("sheet", 2800)
    assert not one.look()["fixture"]["overruled"]

    day.edit("rename", player=day.table(1, 1)["players"][0], name="Ada")
    day.edit("set-deals", 1, deals=None)
    assert (one.look()["names"][0], one.look()["fixture"]["finished"]) == ("Ada", False)
    one.send("finish").raise_for_status()
    assert day.look()["sessions"][0]["tables"][0]["state"] == "in"


def test_a_swap_closes_an_empty_sheet_and_the_code_opens_the_right_one(http, phone):
    day = Organiser(http)
    day.edit("start", 1)
    code = day.codes(1)[0]
    old, (a, b) = phone(code), (table[0] for table in day.seating()[0][:2])
    day.edit("swap", 1, player=a, other=b)
    assert "Scan its code again" in old.win(1, 40).json()["error"]
    assert phone(code).look()["names"] == day.table(1, 1)["names"] != old.look()["names"]
    day.edit("swap", 1, player=a, other=b)
    assert old.win(1, 40).is_success


def test_repeats_and_two_devices_do_no_harm(http):
    body = new_event()
    made = [http.post("/api/events", json=body).json() for _ in range(2)]
    assert http.get("/api/events").json() == [made[0]] == [made[1]]
    one, two = Organiser(http, made=made[0]), Organiser(http, made=made[0])
    one.score(1, 1, [3, -1, -1, -1])
    assert "Table 1" in two.refusal("score", 1, 409, table=1, typed={"totals": [0, 0, 0, 0]})
    two.score(1, 2, [6, -2, -2, -2])
    assert [table["state"] for table in two.session(1)["tables"]] == ["in", "in", "out"]
    a, b = (table[0] for table in one.seating()[1][:2])
    swap = {"player": a, "other": b, "id": token(), "revision": one.view["revision"]}
    assert one.edit("swap", 2, **swap) == one.edit("swap", 2, **swap)
    two.refusal("swap", 2, 409, player=a, other=b)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (new_event(limits.MOST_EVENT_PLAYERS + 1), "at most 400 players"),
        (new_event(2), "at least three"),
        (new_event(sessions=10**9), "sessions"),
        (new_event(["Ann", "Bo", "ANN"]), "Two players are called"),
        (new_event(["Ann", "Bo", "C" * 25]), "Shorten"),
    ],
)
def test_what_is_past_a_limit_is_refused(http, body, words):
    assert words in http.post("/api/events", json=body).json()["error"]
    assert http.get("/api/events").json() == []


def test_names_stay_text_in_a_spreadsheet(http):
    day = Organiser(http, ["=1+1", "May 5", 'Zoë "Z", Li', "Bo"], sessions=1)
    gains = {"=1+1": 30, "May 5": 10, 'Zoë "Z", Li': -15, "Bo": -25}
    day.score(1, 1, [gains[name] for name in day.table(1, 1)["names"]])
    text = http.get(f"{day.path}/results.csv").content.decode("utf-8-sig")
    assert [row[:4] for row in csv.reader(io.StringIO(text))][1:] == [
        ["1", "'=1+1", "30", "30"],
        ["2", "'May 5", "10", "10"],
        ["3", 'Zoë "Z", Li', "-15", "-15"],
        ["4", "Bo", "-25", "-25"],
    ]


def test_deleting_takes_the_sheets_too_but_not_unseen_scores(http, phone):
    day = Organiser(http)
    day.edit("start", 1)
    table = phone(day.codes(1)[0])
    seen = {"key": day.key, "stamp": day.look()["stamp"]}
    table.win(1, 40)
    assert http.post(f"{day.path}/remove", json=seen).status_code == 409
    assert http.post(f"{day.path}/remove", json=seen | {"stamp": day.look()["stamp"]}).json()
    assert "no event" in http.get(day.path).json()["error"]
    assert "no score sheet" in http.get(table.path).json()["error"]
