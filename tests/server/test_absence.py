"""What tests/app/test_absence.py leaves to a real server and its database."""

import json
import time

import pytest

from sparrow.app.table_log.entries import Present
from sparrow.app.tables import codes, presence, timer
from tests.app.test_absence import A_PUNG_FOR_SOUTH, moved
from tests.support.chance import Stacked
from tests.support.known_walls import EAST_HAS_WON
from tests.support.party import answer, asked, goes_away


@pytest.fixture
def quick_pulse(monkeypatch):
    monkeypatch.setattr(presence, "HEARTBEAT_INTERVAL", 0.03)


def test_a_seat_moves_once_by_a_secret_that_is_not_stored(gather, visit):
    server, ada, bo = gather(Stacked(EAST_HAS_WON))
    hand, tablet = ada.view["hand"], visit(server)
    older, refusal = moved(ada, bo.device)
    assert "already has a seat" in refusal.json()["error"]
    move, joined = moved(ada, tablet)
    assert joined.json() == {"table": ada.table, "moved": True}
    secret = codes.bare(move["code"])
    assert move["link"].endswith(f"/move#{secret}") and move["qr"].startswith("data:image/svg")
    new = tablet.sit(ada.table).settle()
    assert (new.view["hand"], new.company["host"]) == (hand, 0) and "win" in new.options
    assert (ada.settle().you, ada.view["hand"], ada.company["reclaim"]) == (None, [], None)
    assert "moved to another device" in bo.settle().company["notices"][0]
    for used in (move, older):
        assert visit(server).http.post("/api/join", json={"code": used["code"]}).status_code == 400
    kept = repr([server.log(ada.table), server.sql("SELECT * FROM codes"), bo.heard])
    assert secret not in kept and move["code"] not in kept
    assert ada.device.http.get(f"/api/tables/{ada.table}/record").is_success


def test_an_outage_costs_nobody_their_time(gather):
    server, ada, bo = gather(Stacked(EAST_HAS_WON), timer=600)
    server.stop()
    long_ago = json.dumps({"type": "clock", "at": time.time() - 7 * 86400})
    server.sql("UPDATE entries SET entry = ? WHERE entry LIKE '%\"clock\"%'", long_ago)
    server.start()
    assert bo.device.sit(bo.table).settle().update["seconds_left"] > 590
    assert ada.device.sit(ada.table).settle().prompt == ada.prompt


def test_two_servers_serve_one_table_and_one_carries_on(gather, quick_pulse, monkeypatch):
    server, ada, bo = gather(Stacked(A_PUNG_FOR_SOUTH), second=True)
    answer(ada, "discard 9p")
    answer(bo, "pung 9p 9p 9p")
    ada.until(lambda seat: seat.view["seats"][1]["melds"])
    assert sum("Bo calls Pung" in text for text in ada.said) == 1
    monkeypatch.setattr(presence, "DEAD_AFTER", 0.5)
    server.stop()
    bo.until(lambda seat: seat.chairs("away")[0]).do("mind", seat=0)
    while sum("Ada discards" in text for text in bo.said) < 2:
        answer(bo, list(asked(bo).options)[-1])
    assert ada.device.sit(ada.table, bo.device.server).settle().you == 0


def test_a_dead_process_holds_the_timer_until_its_players_are_shown_as_away(
    gather, quick_pulse, monkeypatch
):
    monkeypatch.setattr(presence, "DEAD_AFTER", 1.2)
    monkeypatch.setattr(timer, "SECOND", 0.12)
    server, ada, bo = gather(Stacked(EAST_HAS_WON), timer=5)
    goes_away(ada, bo)
    state = server.state(ada.table)
    last_words = Present(process="dead", devices=(state.devices[0],), at=time.time())
    row = (ada.table, state.length, last_words.model_dump_json())
    server.sql("INSERT INTO entries VALUES (?, ?, ?)", *row)
    bo.do("say", phrase="Hello!")
    assert not bo.chairs("away")[0]
    bo.until(lambda seat: seat.chairs("away")[0])
    assert not bo.view["result"] and bo.update["seconds_left"] >= 4
    bo.until(lambda seat: seat.view["result"])
