"""Host, Origin, the proxy, the limits and the logs."""

import json
import logging
import socket
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from sparrow.app.rate_limits import Limiter, Rate
from sparrow.cli.serve import _invite
from sparrow.errors import SparrowError
from sparrow.server import limits
from sparrow.server.http import listening
from sparrow.server.http.addresses import network_of
from sparrow.server.http.devices import COOKIE
from sparrow.server.http.site import Site

PUBLIC = "mahjong.example.org"


@pytest.fixture
def behind_proxy(serve):
    def start(*proxies):
        server = serve()
        server.site = Site(f"https://{PUBLIC}", proxies)
        server.restart()
        return server

    return start


def plug(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=10)


def test_it_answers_to_home_names_and_no_others(serve, visit):
    server = serve()
    device = visit(server)
    machine = socket.gethostname().partition(".")[0]
    for host in ("localhost:8144", "192.168.1.20:8144", "[::1]:8144", f"{machine}.local"):
        assert device.http.get("/", headers={"host": host}).status_code == 200, host
    for host in ("other.invalid", "127.0.0.1.other.invalid", "localhost@other.invalid", "a; b"):
        answer = device.http.get("/api/tables", headers={"host": host})
        assert answer.status_code == 421 and "set-cookie" not in answer.headers, host
    address = f"ws://other.invalid/api/tables/{device.open()}/socket"
    with plug(server) as loopback, pytest.raises(InvalidStatus):
        connect(address, sock=loopback, origin="http://other.invalid")


def test_every_answer_has_a_strict_policy(serve, visit):
    http = visit(serve()).http
    for path in ("/", "/icon.svg", "/api/health", "/api/nothing"):
        policy = http.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "*" not in policy


def test_the_public_name_has_a_secure_cookie_and_only_secure_pages(behind_proxy, visit):
    http = visit(behind_proxy()).http
    held = {"cookie": f"{COOKIE}={'a' * 43}"}
    page = http.get("/", headers={"host": PUBLIC, **held})
    assert "; Secure" in page.headers["set-cookie"] and "HttpOnly" in page.headers["set-cookie"]
    assert f"wss://{PUBLIC}" in page.headers["content-security-policy"]
    assert "Secure" not in http.get("/", headers=held).headers["set-cookie"]
    for scheme, status in (("https", 201), ("http", 403)):
        headers = {"host": PUBLIC, "origin": f"{scheme}://{PUBLIC}"}
        answer = http.post("/api/tables", json={"rules": "monster"}, headers=headers)
        assert answer.status_code == status


@pytest.mark.parametrize(("proxy", "stranger"), [("127.0.0.1", 200), ("192.0.2.0/24", 429)])
def test_only_a_trusted_proxy_says_whose_request_it_is(
    behind_proxy, visit, monkeypatch, proxy, stranger
):
    monkeypatch.setattr(limits, "REQUESTS", Rate(2, 0))
    http = visit(behind_proxy(proxy)).http

    def ask(chain):
        return http.get("/api/rules", headers={"x-forwarded-for": chain})

    assert [ask("203.0.113.1").status_code for _ in range(3)] == [200, 200, 429]
    assert "Too many requests" in ask("203.0.113.9, 203.0.113.1").json()["error"]
    assert ask("203.0.113.2").status_code == stranger


def test_with_no_proxy_forwarded_headers_count_for_nothing(serve, visit, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", Rate(1, 0))
    http = visit(serve()).http
    first = http.post("/api/device/code", headers={"x-forwarded-proto": "https"})
    assert "Secure" not in first.headers["set-cookie"]
    assert http.get("/", headers={"x-forwarded-for": "203.0.113.2"}).status_code == 429


@pytest.mark.parametrize("url", ["example.org", "https://example.org/mahjong", "ftp://a", ""])
def test_a_bad_public_address_is_explained(url):
    with pytest.raises(SparrowError, match="--public-url"):
        Site(url)


def test_a_socket_too_many_is_told_so(start, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS_PER_ADDRESS", 1)
    _, device, seat = start()
    refusal = device.sit(seat.table).receive("refusal")
    assert "too many connections" in refusal["message"] and not refusal["final"]
    assert seat.set_speed("fast")["view"]["speed"] == "fast"


def test_silent_connections_are_limited_and_then_cut_off(serve, visit, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_PER_ADDRESS", 2)
    monkeypatch.setattr(limits, "REQUEST_WAIT", 1)
    server = serve()
    http = visit(server).http
    with plug(server) as silent, plug(server) as slow, plug(server) as third:
        slow.sendall(b"GET / HTTP/1.1\r\n")
        head, _, body = third.recv(1000).partition(b"\r\n\r\n")
        assert b" 503 " in head and "too many connections" in json.loads(body)["error"]
        assert silent.recv(1) == slow.recv(1) == b""
    assert http.get("/api/health").status_code == 200


def test_a_limiter_refills_and_stays_small():
    now = 0
    limiter = Limiter(Rate(2, 0.5), most_keys=3, clock=lambda: now)
    assert [limiter.allow("a") for _ in range(3)] == [True, True, False]
    assert limiter.spent("a") and not limiter.spent("b")
    now = 2
    assert [limiter.allow("a") for _ in range(2)] == [True, False]
    assert all(limiter.allow(key) for key in "bcd") and not limiter.spent("a")


def test_an_ipv6_household_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_no_secret_is_logged_or_stored(start, visit, caplog):
    caplog.set_level(logging.DEBUG, "sparrow")
    server, device, seat = start()
    token = device.http.cookies[COOKIE]
    code = device.http.post(f"/api/tables/{seat.table}/move").json()["code"]
    stored = b"".join(file.read_bytes() for file in server.file.parent.glob("games.db*"))
    server.sql("DROP TABLE seats")
    assert visit(server).http.post("/api/join", json={"code": code}).status_code == 503
    assert device.http.get("/api/tables").status_code == 503
    assert "The database failed" in caplog.text
    for secret in (token, code, code.replace(" ", "")):
        assert secret not in caplog.text and secret.encode() not in stored


def test_friends_are_given_the_home_networks_address(monkeypatch, capsys):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en1": "169.254.1.1", "en0": "10.0.0.5"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    def on(host):
        return listening.home_addresses(SimpleNamespace(getsockname=lambda: (host, 8144)))

    assert on("127.0.0.1") == []
    assert on("0.0.0.0") == ["http://10.0.0.5:8144", "http://172.17.0.1:8144"]
    _invite(on("0.0.0.0"))
    printed = capsys.readouterr().out
    assert "open http://10.0.0.5:8144" in printed and printed.count("█▀▀▀▀▀█") == 3
