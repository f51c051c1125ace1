"""Each lesson can be played through, says only what is true, and cannot be derailed."""

import re
from itertools import pairwise

import pytest

from sparrow.server.lessons.course import LESSONS, load_lesson
from sparrow.tiles.kinds import tile_name


def lines(view):
    return {line["label"]: line["amount"] for line in view["result"]["hands"][0]["lines"]}


def total(view, unit):
    return sum(x["amount"] for x in view["result"]["hands"][0]["lines"] if x["unit"] == unit)


def score(view):
    return view["result"]["hands"][0]["score"]


def paid(view):
    return {p["payer"]: p["amount"] for p in view["result"]["payments"] if p["payee"] == 0}


def waits(view):
    return {wait["tile"] for wait in view["waits"]}


def thrown(seat, tile, held):
    offer = {"tile": tile, "seat": seat, "robbing": False}
    return lambda view: view["offer"] == offer and view["hand"].count(tile) == held


def drew(tile, held):
    return lambda view: view["drawn"] == tile and view["hand"].count(tile) == held


# Words of a step, and what must hold of the table while they are shown.
CLAIMS = {
    "australian": {
        "Robin threw 8 bamboos, and you hold two": thrown(1, "8s", 2),
        "You drew East wind, which makes a pair": drew("E", 2),
        "Wren threw a Red dragon, and you hold two": thrown(2, "Rd", 2),
        "Finch’s 7 circles": thrown(3, "7p", 0),
        "You drew a flower": lambda view: view["seats"][0]["flowers"] == ["3f"],
        "9 circles or East wind will do it": lambda view: waits(view) == {"9p", "E"},
        "There is your 9 circles": thrown(2, "9p", 2),
        "has 40 points. The dragons double that, and keeping to one suit doubles it again: 160": (
            lambda view: (
                (total(view, "points"), total(view, "doubles"), score(view)) == (40, 2, 160)
            )
        ),
        "300 from each": lambda view: (
            view["dealer"] == 0 and paid(view) == {1: 300, 2: 300, 3: 300}
        ),
        "5 bamboos fills the gap": drew("5s", 1),
        "You drew 1 bamboo": lambda view: drew("1s", 2)(view) and len(waits(view)) == 9 + 4,
        "Wriggling Snake scores 1,000": lambda view: lines(view) == {"Wriggling Snake": 1000},
    },
    "monster": {
        "You drew a third Vampire": drew("vampire", 3),
        "Robin threw a Tooth, and you hold two": thrown(1, "tooth", 2),
        "One more Mummy": lambda view: waits(view) == {"mummy"},
        "There is your Mummy": thrown(2, "mummy", 2),
        "1 Tai: Vampire Attack": lambda view: (
            total(view, "tai") == lines(view)["Vampire Attack"] == 1
        ),
        "Wren pays you all 600": lambda view: paid(view) == {2: 600},
        "three Witches": lambda view: view["dora"] == "witch" and view["hand"].count("witch") == 3,
        "You could Pon this Moon": thrown(2, "moon", 2),
        "You drew a Moon": drew("moon", 3),
        "A Werewolf!": drew("werewolf", 3),
        "6 Tai! Riichi, Tsumo, no Pon, the dora, a red set, and winning straight after": (
            lambda view: (
                {label for label, tai in lines(view).items() if tai == 1}
                == {"Riichi", "Tsumo", "Menzenchin", "Dora", "Moon Power", "Ippatsu"}
            )
        ),
        "That scores 1,100": lambda view: (total(view, "tai"), score(view)) == (6, 1100),
        "each pays you 1,200": lambda view: paid(view) == {1: 1200, 2: 1200, 3: 1200},
    },
}


def begin(device, name):
    answer = device.http.post("/api/lessons", json={"lesson": name})
    return answer.raise_for_status().json()["id"]


def at_step(seat, number):
    seat.until(lambda s: s.update["lesson"]["step"] == number and s.update["lesson"]["page"])
    return seat.update["lesson"]["page"]


def obey(seat):
    lesson = seat.update["lesson"]
    if move := lesson["page"]["move"]:
        seat.send(" ".join([move["kind"], *move["tiles"]]))
    else:
        seat.tell("read", step=lesson["step"])


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_tells_the_truth_and_allows_only_its_own_moves(serve, visit, name):
    device = visit(serve())
    seat = device.sit(begin(device, name))
    steps, claims = load_lesson(name)[0].steps, dict(CLAIMS[name])
    for number, step in enumerate(steps, 1):
        page = at_step(seat, number)
        assert page["text"] == step.text and len(step.text) <= 120
        checked = [words for words in claims if words in step.text]
        for words in checked:
            assert claims.pop(words)(seat.view), words
        assert checked or not re.search(r"\d\d", step.text), "A figure is not checked."
        assert bool(seat.prompt) == bool(step.do)
        if step.do:
            option = seat.options[step.do]
            assert not option["warning"]
            if option["kind"] in ("discard", "riichi"):
                assert tile_name(option["tiles"][0]) in step.text
            assert option["kind"] == "discard" or f"ress {option['label']}" in step.text
            assert [each["kind"] for each in seat.options.values()].count("chow") <= 1
            for wrong in list(seat.options.keys() - {step.do})[:2]:
                assert (
                    seat.refused("answer", prompt=seat.prompt["id"], action=wrong) == page["nudge"]
                )
        if number < len(steps):
            obey(seat)
    assert not claims
    (listed,) = device.http.get("/api/tables").json()
    assert listed["lesson"] and listed["practice"] and listed["finished"] and seat.view["stacked"]
    assert device.http.get(f"/api/tables/{seat.table}/record").json()["practice"]
    assert begin(device, name) != seat.table


def test_stray_messages_change_nothing(serve, visit):
    server = serve()
    device = visit(server)
    seat = device.sit(begin(device, "australian"))
    at_step(seat, 1)
    moment = server.sitting(seat.table).moment
    assert "Press Next" in seat.refused("answer", prompt=moment, action="discard 3m")
    for number in (1, 1, 9, 2, 3, 4, 5):
        seat.do("read", step=number)
    assert at_step(seat, 5)["move"]["tiles"] == ["3m"]
    obey(seat)
    at_step(seat, 6)
    assert seat.view["undo"] is None
    seat.do("undo", decision="1.1.0")
    assert server.sitting(seat.table).taught == 5


def test_a_restart_returns_to_the_same_step(serve, visit):
    server = serve()
    device = visit(server)
    seat = device.sit(begin(device, "monster"))
    for done, number in pairwise([1, 3, 6, 11, 14]):
        for each in range(done, number):
            at_step(seat, each)
            obey(seat)
        page, view = at_step(seat, number), seat.view
        seat.socket.close()
        server.restart()
        assert begin(device, "monster") == seat.table
        seat = device.sit(seat.table)
        assert (seat.receive()["lesson"]["page"], seat.view) == (page, view)


def test_an_unknown_lesson_is_named(serve, visit):
    answer = visit(serve()).http.post("/api/lessons", json={"lesson": "monstr"})
    assert answer.status_code == 400 and '"monster"' in answer.json()["error"]
