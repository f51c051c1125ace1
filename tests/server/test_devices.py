"""Tokens, what a device keeps, and linked devices."""

import html
import json
import re

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from sparrow.app import limits, rate_limits
from sparrow.app.rate_limits import Rate
from sparrow.rules.loading import load_preset
from sparrow.server.http.devices import COOKIE, held_tokens

SHEET = {"id": "a" * 32, "rules": "australian", "names": ["Ada", "Bo", "Cy", "Di"]}


def browser(visit, server):
    device = visit(server)
    device.http.headers["origin"] = server.address
    return device


def without_cookies(device, path, body):
    """As Safari sometimes sends it. The answer's cookies still reach the jar."""
    request = device.http.build_request("POST", path, json=body)
    request.headers.pop("cookie", None)
    return device.http.send(request).raise_for_status().json()


def ids(device, path):
    return {each["id"] for each in device.http.get(path).json()}


def keep(device, create=True, **values):
    texts = {name.replace("_", "/"): json.dumps(value) for name, value in values.items()}
    return device.http.post("/api/device/values", json={"values": texts, "create": create})


def kept(device):
    values = device.http.get("/api/device/values").json()["values"]
    return {name.replace("/", "_"): json.loads(text) for name, text in values.items()}


def code_of(device):
    return device.http.post("/api/device/code").json()["code"]


def type_code(device, code):
    return device.http.post("/api/device/link", json={"code": code})


def test_nothing_that_stores_nothing_makes_a_token(serve, visit):
    device = browser(visit, serve())
    for path in ("/", "/favicon.ico", "/api/rules", "/api/tables", "/api/sheets", "/api/none"):
        device.http.get(path)
    assert device.http.post("/api/tables", json={"rules": "none"}).status_code == 400
    assert device.http.post("/api/house/read", content='game = "monster"').status_code < 500
    assert type_code(device, "wrong").status_code == 400
    assert keep(device, create=False, rules="monster").json()["known"] is False
    assert not device.http.cookies


@pytest.mark.parametrize("settled", [True, False], ids=["cookie left out", "two first requests"])
def test_a_write_without_the_cookie_loses_neither_the_old_nor_the_new(serve, visit, settled):
    device = browser(visit, serve())
    old = device.open()
    if settled:
        device.http.get("/")
    token = device.http.cookies.get(COOKIE)
    new = without_cookies(device, "/api/tables", {"rules": "monster"})["id"]
    sheet = without_cookies(device, "/api/sheets", SHEET)
    for table in (old, new):
        assert device.sit(table).wait().prompt
    assert ids(device, "/api/tables") == {old, new}
    assert list(device.http.cookies) == [COOKIE]
    assert not settled or device.http.cookies[COOKIE] == token
    (listed,) = device.http.get("/api/sheets").json()
    for key in (sheet["key"], listed["key"]):
        assert device.http.post(f"/api/sheets/{sheet['id']}/links", json={"key": key}).is_success


def test_a_seat_taken_on_a_first_socket_is_kept(serve, visit):
    server = serve()
    table = visit(server).open(friends=True, name="Ada")
    guest = browser(visit, server)
    seat = guest.sit(table).do("sit", name="Bo").you
    assert ids(guest, "/api/tables") == {table}
    assert guest.sit(table).settle().you == seat == 1


def test_a_socket_that_should_have_brought_the_cookie_is_left_to_try_again(start):
    server, device, seat = start()
    url = f"{server.address.replace('http', 'ws')}/api/tables/{seat.table}/socket?known"
    with pytest.raises(InvalidStatus) as refused:
        connect(url, proxy=None)
    assert "set-cookie" not in refused.value.response.headers
    cookie = {"cookie": f"{COOKIE}={device.http.cookies[COOKIE]}"}
    with connect(url, proxy=None, additional_headers=cookie) as socket:
        assert json.loads(socket.recv(timeout=30))["type"] == "update"


def test_over_https_only_this_host_can_have_set_a_spare_cookie():
    name, token = "sparrow_new_" + "0" * 12, "a" * 43
    assert held_tokens({name: token}, secure=True) == {}
    assert held_tokens({f"__Host-{name}": token}, secure=True)


def test_linked_devices_share_games_sheets_and_rules(serve, visit):
    server = serve()
    one, two, stranger = (browser(visit, server) for _ in range(3))
    data = load_preset("australian").to_data() | {"name": "Ours"}
    rules = [
        d.http.post("/api/house", json={"id": "a" * 32, "data": data}).json() for d in (one, two)
    ]
    sheets = [d.http.post("/api/sheets", json=SHEET).json() for d in (one, two)]
    tables = {one.open(), two.open()}
    stranger.open()
    type_code(two, code_of(one).lower()).raise_for_status()
    for device in (one, two):
        assert ids(device, "/api/tables") == tables
        assert all(device.sit(table).wait().prompt for table in tables)
        assert ids(device, "/api/sheets") == {sheet["id"] for sheet in sheets}
        for sheet in device.http.get("/api/sheets").json():
            given = {"key": sheet["key"]}
            assert stranger.http.post(f"/api/sheets/{sheet['id']}/links", json=given).is_success
        for each in rules:
            path = f"/api/house/{each['id']}"
            assert each["id"] in ids(device, "/api/rules")
            given = {"key": device.http.get(path).json()["key"]}
            assert device.http.post(f"{path}/links", json=given).json()["edit"]
            assert stranger.http.get(path).json()["key"] == ""
    assert not tables & ids(stranger, "/api/tables") and not ids(stranger, "/api/sheets")
    assert stranger.sit(tables.pop()).receive("refusal")["final"]


def test_linked_devices_that_sat_at_one_table_keep_their_own_seats(serve, visit):
    server = serve()
    ada, bo = visit(server), visit(server)
    table = ada.open(friends=True, name="Ada")
    bo.sit(table).do("sit", name="Bo")
    type_code(bo, code_of(ada)).raise_for_status()
    for seat, device in enumerate((ada, bo)):
        assert [each["you"] for each in device.http.get("/api/tables").json()] == [seat]
        assert device.sit(table).settle().you == seat


def test_a_code_works_once_briefly_and_cannot_be_guessed_at_length(serve, visit, monkeypatch):
    monkeypatch.setattr(rate_limits, "LINKS", Rate(5, 0))
    server = serve()
    one, two, three = (visit(server) for _ in range(3))
    replaced, code = code_of(one), code_of(one)
    assert "own code" in type_code(one, code).text
    assert "does not link" in type_code(two, replaced).text
    assert type_code(two, code).is_success
    assert "does not link" in type_code(three, code).text
    code = code_of(one)
    server.sql("UPDATE link_codes SET expires_at = expires_at - 301")
    assert "does not link" in type_code(three, code).text
    assert type_code(three, code_of(one)).status_code == 429


def test_linking_costs_neither_device_a_key_or_its_settings(serve, visit):
    server = serve()
    one, two, new = (visit(server) for _ in range(3))
    keep(one, settings={"largeText": True}, house_a={"key": "secret"}, house_b={"key": ""})
    keep(two, settings={"largeText": False}, house_a={"key": ""}, house_c={"key": ""})
    type_code(two, code_of(one))
    type_code(new, code_of(two))
    keep(two, house_b=None)
    shared = {"house_a": {"key": "secret"}, "house_b": None, "house_c": {"key": ""}}
    assert kept(one) == shared | {"settings": {"largeText": True}}
    assert kept(two) == kept(new) == shared | {"settings": {"largeText": False}}


def test_what_a_device_keeps_is_bounded(serve, visit, monkeypatch):
    monkeypatch.setattr(limits, "MOST_KEPT", 3)
    device = visit(serve())
    keep(device, settings={}, house_a=1, house_b=2)
    keep(device, house_c=3)
    for values in ({"a b": "1"}, {"a": "{"}, {"a": "[" * 1400}, {"a": "1" * 1501}):
        assert device.http.post("/api/device/values", json={"values": values}).status_code == 400
    assert kept(device) == {"settings": {}, "house_b": 2, "house_c": 3}


def test_a_page_carries_the_values_as_text(serve, visit):
    device = visit(serve())
    settings = {"name": '"><script>Zoë'}
    keep(device, settings=settings)
    page = device.http.get("/sheets")
    carried = re.search(r'name="sparrow-kept" content="([^"<>]*)"', page.text)[1]
    assert json.loads(json.loads(html.unescape(carried))["settings"]) == settings
    assert page.headers["cache-control"] == "no-store"
