"""The two kinds of table that `bench.load` keeps busy."""

import asyncio
import contextlib
import json
import math
import random
import time
from collections import Counter

from websockets.exceptions import WebSocketException

from bench.guests import GAMES, Guest, Message, choose, gather_at_table
from bench.served import Served

_EARLIER_KEPT = 6  # as in web/src/coach/useCoach.ts
_COACH_RETRY = 3.0  # likewise
_READING = 1.0  # seconds that a coached player takes over each decision


class Run:
    """What the tables share. Play begins at `began`, and counts from `timed_from` until `ends`."""

    def __init__(self, interval: float) -> None:
        self.interval = interval
        self.began, self.timed_from, self.ends = 0.0, math.inf, math.inf
        self.going = asyncio.Event()
        self.times: list[float] = []  # of the plain tables' discards
        self.coach_times: list[float] = []
        self.coached_discards = 0
        self.errors: Counter[str] = Counter()

    @property
    def timing(self) -> bool:
        return self.timed_from <= time.perf_counter() < self.ends


class PlainTable:
    """Four people."""

    def __init__(self, run: Run, server: Served, number: int) -> None:
        self._run = run
        self._rules = GAMES[number % len(GAMES)]
        self._chance = random.Random(number)
        self._due = self._chance.uniform(0, run.interval)  # counted from the start of the run
        self._sent, self._mover, self._timed = 0.0, -1, False
        self.guests = [Guest(f"Player {seat + 1}", server) for seat in range(4)]
        self.untold: set[Guest] = set()
        self.tasks: set[asyncio.Task[None]] = set()
        self.moves = 0
        self.all_told = asyncio.Event()
        self.all_told.set()

    async def open(self) -> None:
        await gather_at_table(self.guests, self._rules)
        self.tasks |= {asyncio.create_task(self._listen(guest)) for guest in self.guests}

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*(guest.socket.close() for guest in self.guests))

    async def _listen(self, guest: Guest) -> None:
        answered = None
        try:
            while True:
                message = await guest.receive()
                if message["type"] == "refusal":
                    self._run.errors[message["message"]] += 1
                elif message["type"] == "update":
                    self._note(guest, message["events"])
                    if (prompt := message["prompt"]) and prompt["id"] != answered:
                        answered = prompt["id"]
                        task = asyncio.create_task(self._answer(guest, message))
                        self.tasks.add(task)
                        task.add_done_callback(self.tasks.discard)
        except WebSocketException:
            self._run.errors["A connection closed."] += 1

    def _note(self, guest: Guest, events: list[Message]) -> None:
        told = any(e["kind"] == "discard" and e["seat"] == self._mover for e in events)
        if told and guest in self.untold:
            self.untold.remove(guest)
            if not self.untold:
                if self._timed:
                    self._run.times.append(time.perf_counter() - self._sent)
                self.moves += 1
                self.all_told.set()

    async def _answer(self, guest: Guest, update: Message) -> None:
        run, action = self._run, choose(update["prompt"], self._chance)
        await run.going.wait()
        if action.startswith("discard"):
            await asyncio.sleep(run.began + self._due - time.perf_counter())
            await self.all_told.wait()
            if run.began + self._due >= run.ends or time.perf_counter() >= run.ends + 0.1:
                return
            self._timed = run.began + self._due >= run.timed_from
            self._due += run.interval
            self.untold, self._mover = set(self.guests), update["view"]["you"]
            self.all_told.clear()
            self._sent = time.perf_counter()
        with contextlib.suppress(WebSocketException):  # Its listener counts that.
            await guest.send("answer", prompt=update["prompt"]["id"], action=action)


class CoachedTable:
    """One person and three experts. The coach's panel is open, and the person takes its advice."""

    def __init__(self, run: Run, server: Served, number: int) -> None:
        self._run = run
        self._rules = GAMES[number % len(GAMES)]
        self._chance = random.Random(number)
        self._guest = Guest("Learner", server)
        self._update: Message = {}
        self._news = asyncio.Event()
        self.tasks: set[asyncio.Task[None]] = set()
        self.moves = 0

    async def open(self) -> None:
        wanted = {"rules": self._rules, "bots": ["expert"] * 3}
        self._guest.table = (await asyncio.to_thread(self._guest.post, "/api/tables", wanted))["id"]
        self.tasks |= {asyncio.create_task(part()) for part in (self._listen, self._consult)}

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        self._guest.hang_up()
        if self._update:
            await self._guest.socket.close()

    async def _listen(self) -> None:
        run = self._run
        await run.going.wait()  # The bots play as soon as their person is here.
        await asyncio.sleep(self._chance.uniform(0, run.interval))
        try:
            await self._guest.connect()
            while True:
                message = await self._guest.receive()
                if message["type"] == "refusal":
                    run.errors[message["message"]] += 1
                elif message["type"] == "update":
                    discards = sum(event["kind"] == "discard" for event in message["events"])
                    self.moves += discards
                    run.coached_discards += discards * run.timing
                    self._update = message
                    self._news.set()
        except (WebSocketException, OSError):
            run.errors["A connection closed."] += 1

    async def _consult(self) -> None:
        """As the client does: one question at a time, whenever the position has changed."""
        asked, earlier = None, []
        while True:
            await self._news.wait()
            self._news.clear()
            view, prompt = self._update["view"], self._update["prompt"]
            if asked == (asked := _position(view, prompt)):
                continue
            if view["result"]:
                earlier, action = [], prompt and choose(prompt, self._chance)
            else:
                advice = await self._ask({"earlier": earlier, "suggest": bool(prompt)})
                shown = [aim["id"] for aim in advice["aims"] if aim["possible"]]
                earlier = list(dict.fromkeys([*shown, *earlier]))[:_EARLIER_KEPT]
                move = (advice["suggestion"] or {}).get("move")
                action = move and " ".join([move["kind"], *move["tiles"]])
            if prompt and action:
                await asyncio.sleep(_READING)
                with contextlib.suppress(WebSocketException):  # Its listener counts that.
                    await self._guest.send("answer", prompt=prompt["id"], action=action)

    async def _ask(self, body: Message) -> Message:
        path = f"/api/tables/{self._guest.table}/coach"
        while True:
            sent, timed = time.perf_counter(), self._run.timing
            try:
                advice = await self._guest.post_often(path, body)
            except (RuntimeError, OSError, EOFError) as error:
                self._run.errors[str(error)] += 1
                await asyncio.sleep(_COACH_RETRY)
            else:
                if timed:
                    self._run.coach_times.append(time.perf_counter() - sent)
                return advice


def _position(view: Message, prompt: Message | None) -> str:
    """As web/src/coach/positionKey.ts has it."""
    seen = [each["tile"] for each in filter(None, [*view["pool"], view["offer"]])]
    seen += [tile for seat in view["seats"] for tile in seat["discards"]]
    seats = [(seat["melds"], seat["flowers"], seat["riichi"] is None) for seat in view["seats"]]
    position = [view["deal"], view["hand"], view["dora"], seats, sorted(seen)]
    return json.dumps([position, prompt and prompt["id"]])
