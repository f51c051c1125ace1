"""Taking games off a player's lists."""

from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST


def lists(device):
    paths = ("/api/tables", "/api/removed-tables")
    return [[table["id"] for table in device.http.get(path).json()] for path in paths]


def post(device, table, what):
    return device.http.post(f"/api/tables/{table}/{what}", json={})


def test_a_removed_game_is_kept_whole_and_can_be_put_back(start):
    server, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    log = server.log(seat.play("discard S").table)
    for _ in range(2):
        assert post(device, seat.table, "remove").json() == []
    server.restart()
    assert lists(device) == [[], [seat.table]] and server.log(seat.table) == log
    for _ in range(2):
        post(device, seat.table, "restore").raise_for_status()
    assert lists(device) == [[seat.table], []]
    assert device.sit(seat.table).wait().view == seat.view


def test_the_other_players_keep_the_game(gather, visit):
    server, ada, bo = gather()
    post(ada.device, ada.table, "remove").raise_for_status()
    assert lists(ada.device) == [[], [ada.table]] and lists(bo.device) == [[ada.table], []]
    stranger = visit(server)
    stranger.open()
    for table in (ada.table, "no-such-table"):
        for what in ("remove", "restore"):
            assert "not one of yours" in post(stranger, table, what).json()["error"]
    assert lists(ada.device) == [[], [ada.table]]


def test_whoever_takes_the_seat_next_has_the_game_listed(gather, visit):
    server, ada, bo = gather(start=False)
    post(bo.device, ada.table, "remove").raise_for_status()
    bo.do("stand")
    cy = visit(server).sit(ada.table).do("sit", name="Cy")
    assert lists(cy.device) == [[ada.table], []]


def test_an_abandoned_lesson_begins_afresh(serve, visit):
    device = visit(serve())

    def begin():
        return device.http.post("/api/lessons", json={"lesson": "monster"}).json()["id"]

    first = begin()
    post(device, first, "remove").raise_for_status()
    assert begin() != first
