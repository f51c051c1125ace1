"""A lesson at a table: it cannot be derailed, it resumes, and it is ticked when done."""

from itertools import pairwise

import pytest

from sparrow.app.lessons.course import scripts
from sparrow.app.lessons.loading import load_lesson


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


def course(device, state):
    return [lesson["id"] for lesson in device.http.get("/api/course").json() if lesson[state]]


def finish(seat):
    steps = seat.until(lambda s: s.update).update["lesson"]["steps"]
    for number in range(seat.update["lesson"]["step"], steps):
        at_step(seat, number)
        obey(seat)
    at_step(seat, steps)


@pytest.mark.parametrize("name", ["tiles", "australian", "fishing", "goulash", "yaku"])
def test_a_lesson_allows_only_its_own_moves(serve, visit, name):
    device = visit(serve())
    seat = device.sit(begin(device, name))
    steps = load_lesson(name)[0].steps
    for number, step in enumerate(steps, 1):
        page = at_step(seat, number)
        assert page["text"] == step.text and bool(seat.prompt) == bool(step.do)
        if step.do:
            for wrong in list(seat.options.keys() - {step.do})[:2]:
                assert (
                    seat.refused("answer", prompt=seat.prompt["id"], action=wrong) == page["nudge"]
                )
        if number < len(steps):
            obey(seat)
    (listed,) = device.http.get("/api/tables").json()
    assert listed["lesson"] and listed["practice"] and listed["finished"] and seat.view["stacked"]
    assert device.http.get(f"/api/tables/{seat.table}/record").json()["practice"]
    if seat.view["result"]:
        review = device.http.get(f"/api/tables/{seat.table}/deals/1/review")
        assert review.json() == {"mistakes": []}
    assert begin(device, name) != seat.table


def test_stray_messages_change_nothing(serve, visit):
    server = serve()
    device = visit(server)
    seat = device.sit(begin(device, "australian"))
    at_step(seat, 1)
    moment = server.state(seat.table).moment
    assert "Press Next" in seat.refused("answer", prompt=moment, action="discard 3m")
    for number in (1, 1, 9, 2, 3, 4, 5):
        seat.do("read", step=number)
    assert at_step(seat, 5)["move"]["tiles"] == ["3m"]
    obey(seat)
    at_step(seat, 6)
    assert seat.view["undo"] is None
    seat.do("undo", decision="1.1.0")
    assert server.state(seat.table).taught == 5


def test_a_restart_returns_to_the_same_step(serve, visit):
    server = serve()
    device = visit(server)
    seat = device.sit(begin(device, "monster"))
    for done, number in pairwise([1, 3, 6, 11]):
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


def test_progress_outlasts_a_removal_and_comes_back_with_a_backup(serve, visit):
    device = visit(serve())
    assert len(device.http.get("/api/course").json()) == len(scripts()) == 10
    seat = device.sit(begin(device, "riichi"))
    assert begin(device, "monster") != seat.table
    assert (course(device, "done"), course(device, "under_way")) == ([], ["monster", "riichi"])
    finish(seat)
    assert seat.update["lesson"]["next"] == "yaku"
    device.http.post(f"/api/tables/{seat.table}/remove").raise_for_status()
    other = visit(serve())
    backup = device.http.get("/api/backup").raise_for_status().content
    other.http.post("/api/backup", content=backup).raise_for_status()
    for each in (device, other):
        assert (course(each, "done"), course(each, "under_way")) == (["riichi"], ["monster"])
