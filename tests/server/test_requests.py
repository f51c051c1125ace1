"""Pages, and requests that cannot be used."""

import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST

BAD_BODIES = {
    b"": "JSON object",
    b"{": "JSON object",
    b"[]": "JSON object",
    b"\xff\xfe\x00": "",
    b"[" * 9000: "",
    b"{}": '"rules"',
    b'{"rules": "monstr"}': 'Did you mean "monster"',
    b'{"rules": "pyproject.toml"}': "no rules called",
    b'{"rules": "\\ud800"}': "rules",
    b'{"rules": "monster", "rounds": 0}': "from 1 to 4 rounds",
    b'{"rules": "monster", "rounds": NaN}': '"rounds"',
    b'{"rules": "monster", "strict": true}': "no strict tables",
    b'{"rules": "monster", "speed": "warp"}': '"speed"',
    b'{"rules": "monster", "wall": "1m"}': '"wall"',
    b'{"rules": "monster", "name": "%s"}' % (b"x" * 25): "at most 24",
    b'{"rules": "monster", "name": "a\\u0000"}': "cannot be shown",
    b'{"rules": "monster", "name": "\\ud800"}': "name",
    b" " * 20_000: "at most 16 KB",
}


def test_a_bad_body_is_explained_and_opens_no_table(serve, visit):
    http = visit(serve()).http
    for body, cause in BAD_BODIES.items():
        answer = http.post(
            "/api/tables", content=body, headers={"content-type": "application/json"}
        )
        assert 400 <= answer.status_code < 500, body[:60]
        assert cause in answer.json()["error"], body[:60]
    assert http.get("/api/tables").json() == []


def test_a_bad_message_is_refused_and_changes_nothing(start):
    server, _, seat = start(Stacked(A_PUNG_FOR_EAST))
    before = server.log(seat.table)
    for frame in ("", "{", "[]", "null", b"\x00", json.dumps({"type": "speed", "speed": 9})):
        seat.socket.send(frame)
        assert not seat.receive("refusal")["final"]
    for action in ("", "win", "discard", "discard 9s", "discard 0z", "next-deal", "pass", "\ud800"):
        seat.send(action)
        assert not seat.receive("refusal")["final"]
    assert server.log(seat.table) == before
    assert "pung 5p 5p 5p" in seat.play("discard S").options


def test_a_bad_exchange_is_refused(start):
    _, _, seat = start(Stacked({"E": "J 1p 2p 3p"}, goulash=True))
    for action in ("exchange 1p 2p", "exchange 1p 2p J", "exchange 1p 1p 1p", "discard 1p"):
        seat.send(action)
        assert "Choose 3" in seat.receive("refusal")["message"]


def test_an_oversized_message_ends_only_its_connection(start):
    _, device, seat = start(Stacked(A_PUNG_FOR_EAST))
    seat.socket.send("x" * 5000)
    with pytest.raises(ConnectionClosed):
        seat.receive()
    assert device.sit(seat.table).wait().prompt == seat.prompt


def test_an_unknown_table_is_refused_for_good(serve, visit):
    device = visit(serve())
    for table in ("0" * 24, "nonsense", "%00"):
        refusal = device.sit(table).receive("refusal")
        assert refusal["final"] and "no such game" in refusal["message"]


def test_another_sites_page_can_neither_play_nor_replace_the_cookie(start, visit):
    server, device, seat = start()
    origin = "http://other.invalid"
    with pytest.raises(InvalidStatus):
        device.sit(seat.table, origin=origin)
    answer = device.http.post("/api/tables", json={"rules": "monster"}, headers={"origin": origin})
    assert answer.status_code == 403
    as_image = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"}
    assert "set-cookie" not in visit(server).http.get("/", headers=as_image).headers


def test_pages_are_never_cached_and_assets_always(serve, visit):
    http = visit(serve()).http
    home = http.get("/")
    assert home.headers["cache-control"] == "no-store"
    assert http.get("/table/abc").text == home.text
    script = http.get(re.search(r'src="(/assets/[^"]+)"', home.text)[1])
    assert "immutable" in script.headers["cache-control"] and "set-cookie" not in script.headers
    assert script.headers["content-encoding"] == "gzip"
    assert "javascript" in script.headers["content-type"]
    for path in ("/api/nothing", "/assets/gone.js", "/%2e%2e/app.py", "/a%00.js"):
        missing = http.get(path)
        assert (missing.status_code, list(missing.json())) == (404, ["error"]), path


def test_both_games_are_offered(serve, visit):
    offered = visit(serve()).http.get("/api/rules").json()
    assert {rules["id"]: rules["can_be_strict"] for rules in offered} == {
        "australian": True,
        "australian-extended": True,
        "companion": True,
        "beginners": True,
        "monster": False,
    }
