"""Opening a table for friends, the waiting room, chat, and the end of a deal and of a game."""

import pytest

from sparrow.app import limits, rate_limits
from sparrow.bots.levels import LEVELS
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import EAST_HAS_WON
from tests.support.party import answer, asked

SOUTH_WINS = {"E": "9p", "S": "111p 222p 333p 777p 9p"}


def test_guesses_at_codes_run_out(gather, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", rate_limits.Rate(3, 0))
    _, ada = gather(people=1, start=False)
    typed = [ada.company["code"]] * 4 + ["", "AAAAAA", "A" * 10, ada.company["code"]]
    got = [ada.device.http.post("/api/join", json={"code": code}).status_code for code in typed]
    assert got == [200] * 4 + [400] * 3 + [429]


def test_the_waiting_room(gather, visit, monkeypatch):
    monkeypatch.setitem(LEVELS, "sharp", LEVELS["steady"])
    server, ada, bo = gather(seeded(1), start=False)
    cy = visit(server).sit(ada.table)
    for name in ("a\x07b", "a\nb", "\u202eadA"):
        assert "cannot be shown" in cy.refused("sit", name=name)
    assert "Type a name" in cy.refused("sit", name=" \u3164")
    assert "Bo is sitting" in cy.refused("sit", name="Cy", seat=1)
    assert cy.do("sit", name="ADA", seat=3).chairs("name") == ["Ada", "Bo", "", "ADA 2"]
    assert cy.do("sit", name="Cy", seat=2).chairs("name") == ["Ada", "Bo", "Cy", ""]
    for kind, fields in {
        "start": {},
        "remove": {"seat": 2},
        "bot": {"seat": 3, "level": "sharp"},
    }.items():
        assert "Only the host" in bo.refused(kind, **fields)
    assert "no " in ada.refused("bot", seat=3, level="random")
    ada.do("bot", seat=3, level="sharp").do("remove", seat=2)
    assert cy.settle().you is None and cy.do("sit", name="Cy").you is None
    assert ada.do("stand").company["host"] == 1
    assert "needs a host" in bo.refused("stand")
    ada.do("sit", name="Robin")
    bo.do("start")
    assert sorted(filter(None, bo.chairs("bot"))) == ["sharp", "steady"]
    assert len(set(bo.chairs("name"))) == 4 and bo.company["host"] == bo.you
    assert ada.settle().chairs("name")[ada.you] == "Robin" and ada.view["hand"]


def test_a_solo_game_takes_a_level_for_each_bot(start, monkeypatch):
    monkeypatch.setitem(LEVELS, "sharp", LEVELS["steady"])
    _, device, seat = start(Stacked(EAST_HAS_WON), bots=["sharp", "steady", "sharp"])
    assert [each["bot"] for each in seat.view["seats"]] == [None, "sharp", "steady", "sharp"]
    assert seat.company is None and "with friends" in seat.refused("say", phrase="Hello!")
    for wrong in ({"bots": ["random"]}, {"timer": 30}, {"friends": True}):
        assert device.http.post("/api/tables", json={"rules": "monster", **wrong}).is_client_error


def test_a_late_friend_needs_the_hosts_consent(gather, visit):
    server, ada, bo = gather(Stacked(EAST_HAS_WON))
    cy = visit(server).sit(ada.table).do("sit", name="Cy")
    assert cy.you is None and cy.view["hand"] == [] and cy.company["requests"][0]["yours"]
    assert "host" in bo.refused("consent", request=1, agree=True)
    assert "players" in cy.refused("consent", request=1, agree=True)
    ada.do("consent", request=1, agree=False)
    assert cy.settle().you is None and "said no" in cy.said[-1]
    cy.do("sit", name="Cy")
    ada.do("consent", request=2, agree=True)
    assert cy.settle().you == 2 and len(cy.view["hand"]) == 13 and not any(cy.chairs("away"))
    assert "Cy has taken over" in bo.settle().company["notices"][0]


def test_chat_is_set_phrases_at_a_civil_rate(gather, visit):
    server, ada, bo = gather(start=False)
    watcher = visit(server).sit(ada.table).settle()
    assert "phrases" in ada.refused("say", phrase="I have three dragons")
    assert "players" in watcher.refused("say", phrase="Hello!")
    for _ in range(rate_limits.CHAT.burst):
        bo.do("say", phrase="Hello!")
    assert "Wait a moment" in bo.refused("say", phrase="Hello!")
    assert ada.settle().said == watcher.settle().said == ["Bo: Hello!"] * rate_limits.CHAT.burst


def test_all_confirm_before_the_next_deal(gather):
    _, ada, bo = gather(Stacked(EAST_HAS_WON))
    answer(ada, "win")
    assert ada.view["undo"] is None and "against bots" in ada.refused("undo", decision="1.1.0")
    answer(ada, "next-deal")
    assert bo.settle().chairs("confirmed") == [True, False, True, True] and bo.view["deal"] == 1
    answer(bo, "next-deal")
    ada.until(lambda seat: seat.view["deal"] == 2)


def test_a_rematch_keeps_the_seats_and_all_who_sat_have_the_record(gather, visit):
    server, ada, bo = gather(Stacked(SOUTH_WINS, passes=3), rounds=1, timer=60)
    home, watcher = f"/api/tables/{ada.table}", visit(server).http
    assert bo.device.http.post(f"{home}/rematch").status_code == 400
    wall = " ".join(server.state(ada.table).game.deal.shuffle.wall)
    assert wall not in bo.device.http.get(f"{home}/record").text
    assert bo.device.http.get(f"{home}/deals/1").status_code == 400
    answer(ada, "discard 9p")
    answer(bo, "win").until(lambda seat: seat.view["phase"] == "game-over")
    for seat in (ada, bo):
        assert seat.device.http.get(f"{home}/deals").json()["you"] == seat.you
        assert seat.device.http.get(f"{home}/deals/1").json()["steps"]
    assert watcher.get(f"{home}/record").status_code == 403
    assert watcher.post(f"{home}/rematch").status_code == 403
    (table,) = {seat.device.http.post(f"{home}/rematch").json()["id"] for seat in (bo, ada, bo)}
    assert ada.settle().company["rematch"] == "Bo"
    again = bo.device.sit(table).do("start")
    assert again.chairs("name") == ada.chairs("name") and again.company["timer"] == 60


def test_nobody_acts_for_another_seat(gather, visit):
    server, ada, bo = gather(Stacked(EAST_HAS_WON))
    watcher = visit(server).sit(ada.table).settle()
    move, log = {"prompt": asked(ada).prompt["id"], "action": "win"}, server.log(ada.table)
    bo.do("answer", **move)
    assert "understand" in bo.refused("answer", seat=0, **move)
    assert "players" in watcher.refused("answer", **move)
    assert "Ada is sitting" in watcher.refused("sit", name="Ada", seat=0)
    assert "already have" in bo.refused("sit", name="Bo", seat=2)
    assert "away" in bo.refused("mind", seat=0)
    assert watcher.device.http.post(f"/api/tables/{ada.table}/move").status_code == 403
    assert server.log(ada.table) == log


@pytest.mark.parametrize(("limit", "word"), [("MOST_WATCHERS", "watchers"), ("MOST_TABS", "tabs")])
def test_a_crowd_is_turned_away_and_a_player_is_not(gather, visit, monkeypatch, limit, word):
    monkeypatch.setattr(limits, limit, 2)
    server, ada = gather(people=1)
    watcher = visit(server)
    watcher.sit(ada.table).settle()
    watcher.sit(ada.table).settle()
    assert word in watcher.sit(ada.table).receive("refusal")["message"]
    assert ada.device.sit(ada.table).settle().you == ada.you


def test_limits_on_tables_and_messages(gather, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    monkeypatch.setattr(rate_limits, "NEW_TABLES", rate_limits.Rate(2, 0))
    monkeypatch.setattr(rate_limits, "MESSAGES", rate_limits.Rate(5, 0))
    _, ada = gather(Stacked(EAST_HAS_WON), people=1)
    another = ada.device.open()
    refusal = ada.device.sit(another).receive("refusal")
    assert "full" in refusal["message"] and not refusal["final"]
    assert ada.device.http.get(f"/api/tables/{another}/invitation").status_code == 503
    assert ada.device.http.post("/api/tables", json={"rules": "monster"}).status_code == 429
    while (message := ada.tell("ping").next())["type"] == "pong":
        pass
    assert "too many messages" in message["message"]
    assert answer(ada, "win").view["result"]


def test_limits_on_asking_for_seats(gather, visit, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ASKING", 1)
    monkeypatch.setattr(rate_limits, "SEATING", rate_limits.Rate(2, 0))
    server, ada = gather(Stacked(EAST_HAS_WON), people=1)
    first, second = (visit(server).sit(ada.table) for _ in range(2))
    first.do("sit", name="Eve")
    for words in ("Too many people", "Too many people", "a lot at once"):
        assert words in second.refused("sit", name="Flo")
