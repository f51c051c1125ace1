"""Generated bad messages and bodies. An error that the server logs fails the test."""

import json
import math
import random
import re
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from sparrow.app import rate_limits
from sparrow.app.protocol import ClientMessage, Code, NewTable
from sparrow.rules.loading import load_preset
from sparrow.server import limits
from sparrow.server.app import create_app
from tests.app.organiser import Organiser, new_event
from tests.app.test_sheets import Keeper, win
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST

SEEDED = settings(max_examples=250, derandomize=True, deadline=None, database=None)
MESSAGES = get_args(get_args(ClientMessage)[0])

words = st.text(st.characters(), max_size=30) | st.sampled_from(
    ["", "\0", "\ud800", "'; --", "<b>", "x" * 300, "monster", "steady", "discard", "win", "0"]
)
numbers = st.integers(-2, 6) | st.sampled_from([2**31, 2**64, -(10**30)]) | st.floats()
anything = st.recursive(
    st.none() | st.booleans() | numbers | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=4,
)


def shaped_like(model, **known):
    """The right fields, holding whatever comes: this gets further than noise does."""
    fields = {
        name: known.get(name, words if field.annotation is str else numbers) | anything
        for name, field in model.model_fields.items()
    }
    if "type" in fields:
        fields["type"] = st.just(get_args(model.model_fields["type"].annotation)[0])
    needed = {name for name, field in model.model_fields.items() if field.is_required()}
    return st.fixed_dictionaries(
        {name: fields[name] for name in fields if name in needed},
        optional={name: fields[name] for name in fields if name not in needed},
    )


def replies_to(seat, frame):
    seat.socket.send(frame)
    seat.socket.send('{"type": "ping"}')
    while (message := json.loads(seat.socket.recv(timeout=30)))["type"] != "pong":
        yield message


@pytest.fixture
def table(serve, visit, monkeypatch):
    """A game with friends, at which Ann is to discard and Bob must wait."""
    for name in ("MESSAGES", "CHAT", "WRONG_CODES"):  # or most would go unread
        monkeypatch.setattr(rate_limits, name, rate_limits.Rate(10**6, 0))
    monkeypatch.setattr(limits, "RECORDS", rate_limits.Rate(10**6, 0))
    server = serve(Stacked(A_PUNG_FOR_EAST))
    ann, bob = visit(server), visit(server)
    host = ann.sit(ann.open(friends=True, name="Ann"))
    guest = bob.sit(host.table)
    list(replies_to(guest, '{"type": "sit", "name": "Bob"}'))
    prompt = [m for m in replies_to(host, '{"type": "start"}') if m.get("prompt")][-1]["prompt"]
    return server, ann, host, guest, prompt


def game_in(server, table_id):
    state = server.state(table_id)
    return state.moment, list(state.game.deal.actions), state.players


def test_no_bad_message_changes_a_game(table, visit):
    server, _, host, guest, prompt = table
    watcher = visit(server).sit(host.table)
    offered = [option["action"] for option in prompt["options"]]
    before = game_in(server, host.table)
    known = {"prompt": st.just(prompt["id"]), "action": words | st.sampled_from(offered)}
    shaped = st.one_of([shaped_like(model, **known) for model in MESSAGES])
    frames = shaped.map(json.dumps) | anything.map(json.dumps) | st.binary() | st.text()

    @SEEDED
    @given(frames)
    def send(frame):
        assume(len(frame) < limits.LARGEST_MESSAGE / 4 and '"ping"' not in str(frame))
        lawful = any(f'"{action}"' in str(frame) for action in offered)
        for seat in (watcher, guest) if lawful else (watcher, guest, host):
            assert not any(reply.get("final") for reply in replies_to(seat, frame))
        assert game_in(server, host.table) == before

    send()
    answer = json.dumps({"type": "answer", "prompt": prompt["id"], "action": offered[0]})
    list(replies_to(host, answer))
    assert game_in(server, host.table) != before


def test_no_bad_body_or_address_causes_a_fault(table):
    server, ann, host, _, _ = table
    before = game_in(server, host.table)
    # Every route that there is, so that one added later is tried too.
    paths = create_app("sqlite://").openapi()["paths"]
    routes = [(method, path) for path in paths for method in paths[path]]
    assert ("post", "/api/join") in routes
    parts = st.just(host.table) | (words | numbers.map(str)).map(
        lambda part: quote(part, safe="", errors="surrogatepass")
    )
    shaped = shaped_like(NewTable, rules=st.just("australian"), name=words) | shaped_like(Code)
    bodies = (shaped | anything).map(json.dumps).map(str.encode) | st.binary()

    @settings(SEEDED, max_examples=500)
    @given(st.sampled_from(routes) | st.just(("post", "/api/tables")), parts, parts, bodies)
    def ask(route, table_id, other, body):
        path = re.sub(r"{\w+}", other, route[1].replace("{table_id}", table_id))
        headers = {"content-type": "application/json"}
        answer = ann.http.request(route[0], path, content=body, headers=headers)
        assert answer.status_code < 500
        assert answer.status_code < 400 or route[0] == "head" or answer.json()["error"]

    ask()
    assert game_in(server, host.table) == before


def spoilt(value, bad, rng):
    """A copy with one part of it, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return bad
    copy = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = spoilt(value[key], bad, rng)
    return copy


def test_one_bad_part_of_a_good_body_causes_no_fault(serve, visit):
    """Noise seldom gets past these routes' first checks."""
    ann = visit(serve())
    sheet, rules = Keeper(ann.http), load_preset("monster").to_data()
    entry = win(0, 50, {"special": "knitting"}, {"score": 8, "title": "T"}, 0, dealer=0)
    hand = {"rules": "australian", "goulash": False, "hand": "[777s] 123s 999s SSS 55s"}
    built = {"data": rules, "hand": "nikoniko", "seed": 1}
    day = Organiser(ann.http, 4, sessions=1)
    score = {"id": "a" * 12, "key": day.key, "revision": 0, "action": "score", "session": 1}
    good = {
        "/api/events": new_event(4, sessions=1, deals=4),
        f"{day.path}/edits": score | {"table": 1, "typed": {"totals": [3, -1, -1, -1]}},
        "/api/sheets": sheet.wanted,
        f"{sheet.at}/edits": sheet.edit(entry=entry),
        f"{sheet.at}/preview": {"deal": None, "entry": entry},
        "/api/house": {"id": "a" * 12, "data": rules},
        "/api/house/check": {"data": built["data"]},
        "/api/house/hand": built,
        "/api/house/trial": {**built, "deals": 1},
        "/api/scorer/score": {**hand, "answers": {"seat": "S", "win": "5s", "from": "discard"}},
        "/api/finder": {**hand, "seat": "S", "wanted": "knitting"},
        "/api/set-deals": {"rules": "monster", "id": "1-2027-03-14", "name": "Ann"},
        "/api/practice": {"rules": "monster", "hand": "ordinary", "name": "Ann"},
        f"/api/tables/{ann.open()}/coach": {"pinned": "knitting", "earlier": ["ordinary"]},
    }
    ann.http.headers["content-type"] = "application/json"
    rng, statuses = random.Random(0), set()
    for path, body in good.items():
        assert ann.http.post(path, json=body).is_success, path
        for bad in (None, True, -1, 10**400, math.nan, "", "\0", "\ud800", "x" * 300, [[]], {}):
            answer = ann.http.post(path, content=json.dumps(spoilt(body, bad, rng)))
            assert answer.is_success or answer.json()["error"]
            statuses.add(answer.status_code)
    assert {200, 400} <= statuses and max(statuses) < 429


def test_a_frame_that_is_not_text_ends_only_its_connection(table):
    server, _, host, guest, _ = table
    before = game_in(server, host.table)
    guest.socket.send(b"\xff\xfe", text=True)
    with pytest.raises(ConnectionClosed):
        list(guest.socket)
    list(replies_to(host, "{"))
    assert game_in(server, host.table) == before
