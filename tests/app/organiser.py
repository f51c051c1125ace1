"""An event's organiser and its tables' phones, over HTTP."""

import secrets


def token():
    return secrets.token_hex(8)


def new_event(players=12, **more):
    names = [f"Player {n}" for n in range(players)] if isinstance(players, int) else players
    usual = {"id": token(), "rules": "australian", "title": "Club day", "sessions": 3}
    return usual | {"players": [{"name": name} for name in names]} | more


class Organiser:
    """`view` is the event as this device last saw it. Sessions are given by number."""

    def __init__(self, http, players=12, made=None, **more):
        self.http = http
        made = made or self._ok(http.post("/api/events", json=new_event(players, **more)))
        self.made, self.key, self.path = made, made["key"], f"/api/events/{made['id']}"
        self.look()

    def _ok(self, answer):
        assert answer.is_success, answer.text
        return answer.json()

    def look(self):
        self.view = self._ok(self.http.get(self.path))
        return self.view

    def session(self, number):
        return self.view["sessions"][number - 1]

    def table(self, session, number):
        return self.session(session)["tables"][number - 1]

    def seating(self):
        return [[t["players"] for t in each["tables"]] for each in self.view["sessions"]]

    def send(self, action, session=None, **more):
        body = {"id": token(), "key": self.key, "revision": self.view["revision"], "action": action}
        body["session"] = session and self.session(session)["id"]
        return self.http.post(f"{self.path}/edits", json=body | more)

    def edit(self, action, session=None, **more):
        self.view = self._ok(self.send(action, session, **more))
        return self.view

    def refusal(self, action, session=None, status=400, **more):
        before = self.http.get(self.path).json()
        answer = self.send(action, session, **more)
        assert answer.status_code == status, answer.text
        assert self.http.get(self.path).json() == before
        return answer.json()["error"]

    def score(self, session, table, totals, counters=False, **more):
        typed = {"totals": totals, "counters": counters}
        return self.edit("score", session, table=table, typed=typed, **more)

    def codes(self, session):
        path = f"{self.path}/sessions/{self.session(session)['id']}"
        codes = self._ok(self.http.post(f"{path}/codes", json={"key": self.key}))["codes"]
        return [(f"{path}/tables/{code['table']}", code["key"]) for code in codes]


class Phone:
    """At a table, having scanned its code."""

    def __init__(self, http, code):
        self.http = http
        self.opened = http.post(code[0], json={"key": code[1]}).raise_for_status().json()
        self.key, self.path = self.opened["key"], f"/api/sheets/{self.opened['sheet']}"

    def look(self):
        return self.http.get(self.path).raise_for_status().json()

    def send(self, action, **more):
        body = {"id": token(), "key": self.key, "revision": self.look()["revision"]}
        return self.http.post(f"{self.path}/edits", json=body | {"action": action} | more)

    def win(self, player, score):
        return self.send("add", entry=won(player, score, len(self.opened["names"])))


def won(player, score, players=4):
    """A deal in which only the winner scores."""
    marks = [{"score": score if each == player else 0} for each in range(players)]
    out = {"out": 4} if players == 5 else {}
    return {"ending": "win", "player": player, "marks": marks} | out
