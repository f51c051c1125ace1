"""The routes beside the tables: their limits, their threads, their secrets and their faults."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sparrow.app import rate_limits
from sparrow.app.rate_limits import Limiter
from sparrow.app.sheets.sheet import Sheet
from sparrow.app.use_cases import lessons
from sparrow.rules import loading
from sparrow.rules.loading import load_preset
from sparrow.server import executors
from tests.app.test_sheets import DRAW, Keeper

PRACTICE = {"rules": "monster", "hand": "ordinary", "name": "Ann"}


def club(device):
    """Saved rules, a sheet and a table, and requests that read each, by the limit they count to."""
    http = device.http
    sheet, table = Keeper(http), device.open(friends=True, name="Ann")
    draft = {"id": "a" * 12, "data": {**load_preset("monster").to_data(), "name": "Club"}}
    rules = http.post("/api/house", json=draft).json()
    saved = f"/api/house/{rules['id']}"
    return (sheet, rules, table), {
        "PAGES": [
            (f"/api/rulebook?rules={rules['id']}", None),
            (saved, None),
            ("/api/rules", None),
            (f"{saved}/links", {"key": ""}),
            (f"/api/tables/{table}/qr.svg", None),
            (f"/api/tables/{table}/deals", None),
        ],
        "SHEETS": [
            (sheet.at, None),
            (f"{sheet.at}/scores.csv", None),
            (f"{sheet.at}/preview", {"entry": DRAW}),
            ("/api/sheets", None),
        ],
        "DRAFTS": [(f"{saved}/rules.toml", None)],
        "NEW_TABLES": [("/api/practice", PRACTICE)],
    }


def ask(device, path, body):
    return device.http.request("GET" if body is None else "POST", path, json=body)


@pytest.mark.parametrize("limit", ["PAGES", "SHEETS", "DRAFTS", "NEW_TABLES"])
def test_costly_requests_are_refused_past_their_limit(serve, visit, monkeypatch, limit):
    monkeypatch.setattr(rate_limits, limit, rate_limits.Rate(12, 0))
    device = visit(serve())
    requests = club(device)[1][limit]
    assert all(ask(device, *request).is_success for request in requests)
    for _ in range(12):
        ask(device, *requests[0])
    for request in requests:
        answer = ask(device, *request)
        assert answer.status_code == 429 and "Try again" in answer.json()["error"], request


def test_no_rules_or_sheet_is_read_on_the_event_loop(serve, visit, monkeypatch):
    device, threads = visit(serve()), {}

    def watch(owner, name):
        work = getattr(owner, name)

        def watched(*given):
            threads.setdefault(name, set()).add(threading.current_thread())
            return work(*given)

        monkeypatch.setattr(owner, name, watched)

    watch(loading, "_rules_from_json")
    watch(Sheet, "read")
    watch(Limiter, "allow")  # Only the event loop counts requests.
    (sheet, _, _), by_limit = club(device)
    sheet.add(DRAW)
    requests = [each for some in by_limit.values() for each in some]
    requests += [
        ("/api/tables", {"rules": "monster"}),
        ("/api/lessons", {"lesson": "monster"}),
        ("/api/scorer/kit", {"rules": sheet.view["rules"]}),
    ]
    assert all(ask(device, *request).is_success for request in requests)
    assert not threads["allow"] & (threads["read"] | threads["_rules_from_json"])


def test_practice_is_set_up_one_at_a_time_while_tables_open(serve, visit, monkeypatch):
    begun, go, arrange = threading.Event(), threading.Event(), lessons.set_up_practice

    def slowly(*wanted):
        begun.set()
        go.wait(10)
        return arrange(*wanted)

    monkeypatch.setattr(lessons, "set_up_practice", slowly)
    monkeypatch.setitem(executors.QUEUES, "practice", executors.WorkQueue("The practice table", 1))
    server = serve()
    learner, player = visit(server), visit(server)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(ask, learner, "/api/practice", PRACTICE)
        assert begun.wait(10)
        second = ask(player, "/api/practice", PRACTICE)
        assert second.status_code == 503 and "busy" in second.json()["error"]
        assert player.sit(player.open()).wait().view
        go.set()
        assert first.result().status_code == 201


def test_a_table_or_sheet_gives_a_stranger_its_rules_and_no_more(serve, visit):
    server = serve()
    owner, stranger = visit(server), visit(server).http
    (sheet, rules, _), _ = club(owner)
    for name in (f"table-{owner.open()}", f"sheet-{sheet.made['id']}"):
        for path in ("/api/rulebook?rules={}", "/api/house/{}/rules.toml"):
            theirs, preset = (stranger.get(path.format(each)) for each in (name, "australian"))
            assert theirs.is_success and theirs.text == preset.text
    stored = str([server.sql(f"SELECT * FROM {each}") for each in ("sheets", "house_rules")])
    seen = stranger.get(sheet.at).text + stranger.get(f"/api/house/{rules['id']}").text
    for key in (sheet.made["key"], rules["key"]):
        assert key and key not in stored + seen


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not move a file that is open.")
def test_a_missing_database_is_explained_and_then_forgotten(serve, visit):
    server = serve()
    device = visit(server)
    (sheet, rules, _), by_limit = club(device)
    requests = [each for some in by_limit.values() for each in some if "/tables/" not in each[0]]
    requests.remove(("/api/rules", None))  # which still gives the presets
    requests += [
        ("/api/lessons", {"lesson": "monster", "name": "Ann"}),
        (f"{sheet.at}/remove", {"key": sheet.made["key"], "revision": 0}),
        (f"/api/house/{rules['id']}/remove", {"key": rules["key"], "revision": 0}),
    ]
    elsewhere = server.file.rename(server.file.with_name("moved"))
    for request in requests:
        answer = ask(device, *request)
        assert answer.status_code == 503 and "database is away" in answer.json()["error"], request
    elsewhere.rename(server.file)
    assert all(ask(device, *request).is_success for request in requests)
