"""A page at a table, on any host of the application."""

import json

from sparrow.bots.steady import Steady


class Seat:
    """One connection. `update` is the last that was read, and `heard` has every message."""

    def __init__(self, table, socket, device=None):
        self.table, self.socket, self.device = table, socket, device
        self.heard = []
        self.update = None

    @property
    def view(self):
        return self.update["view"]

    @property
    def prompt(self):
        return self.update["prompt"]

    @property
    def options(self):
        return {option["action"]: option for option in self.prompt["options"]}

    @property
    def said(self):
        return [e["text"] for message in self.heard for e in message.get("events", ()) if e["text"]]

    def receive(self, kind="update"):
        message = json.loads(self.socket.recv(timeout=30))
        assert message["type"] == kind, message
        self.heard.append(message)
        if kind == "update":
            self.update = message
        return message

    @property
    def company(self):
        return self.update["company"]

    @property
    def you(self):
        return self.update.get("view", self.update)["you"]

    def chairs(self, field):
        return [chair[field] for chair in self.company["chairs"]]

    def tell(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def next(self):
        """The next message, of whatever kind."""
        message = json.loads(self.socket.recv(timeout=30))
        if message["type"] != "pong":
            self.heard.append(message)
        if message["type"] in ("update", "room"):
            self.update = message
        return message

    def until(self, holds):
        while not (self.update and holds(self)):
            assert self.next()["type"] != "refusal", self.heard[-1]
        return self

    def settle(self):
        """Read all that has been sent so far, in answer to this connection or otherwise."""
        self.tell("ping")
        while self.next()["type"] != "pong":
            pass
        return self

    def do(self, kind, **fields):
        before = len(self.heard)
        self.tell(kind, **fields).settle()
        assert not [each for each in self.heard[before:] if each["type"] == "refusal"]
        return self

    def refused(self, kind, **fields):
        before = len(self.heard)
        self.tell(kind, **fields).settle()
        (refusal,) = (each for each in self.heard[before:] if each["type"] == "refusal")
        return refusal["message"]

    def wait(self):
        """Read on to the next question, or the end of the game."""
        while not self.receive()["prompt"] and self.view["phase"] != "game-over":
            pass
        return self

    def send(self, action, prompt=None):
        prompt = prompt or self.prompt["id"]
        self.socket.send(json.dumps({"type": "answer", "prompt": prompt, "action": action}))

    def play(self, *actions):
        for action in actions:
            self.send(action)
            self.wait()
        return self

    def undo(self, decision=None):
        self.socket.send(json.dumps({"type": "undo", "decision": decision or self.view["undo"]}))
        return self

    def set_speed(self, speed):
        self.socket.send(json.dumps({"type": "speed", "speed": speed}))
        return self.receive()

    def play_until(self, server, *phases):
        while self.view["phase"] not in phases:
            self.play(steady_move(server.state(self.table), self.view["you"]))
        return self


def steady_move(state, seat):
    """What the steady bot would do in the person's place."""
    view = state.game.view(seat)
    if view.result:
        return "next-deal"
    move = Steady().choose(view)
    # A strict table offers a claim without its tiles, unless there is a choice of them.
    ways = [way for way in (*view.options, *view.faulty_options) if way.kind == move.kind]
    return move.kind if view.strict and view.offer and len(ways) == 1 else str(move)
