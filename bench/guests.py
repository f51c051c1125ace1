"""Players who know only what a browser knows: a cookie, a socket, and the options on offer."""

import asyncio
import http.client
import json
import random
import secrets
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from bench.served import Served
from sparrow.server.http.devices import COOKIE

GAMES = ("australian", "monster")
PATIENCE = 30.0  # seconds

Message = dict[str, Any]


class Guest:
    def __init__(self, name: str, home: Served) -> None:
        self.name, self.home = name, home
        self.table = ""
        self.socket: ClientConnection
        self._cookie = {"Cookie": f"{COOKIE}={secrets.token_urlsafe(32)}"}

    def post(self, path: str, body: Message) -> Message:
        link = http.client.HTTPConnection("127.0.0.1", self.home.port, timeout=PATIENCE)
        try:
            headers = {**self._cookie, "Content-Type": "application/json"}
            link.request("POST", path, json.dumps(body), headers)
            answer = json.load(link.getresponse())
        finally:
            link.close()
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer

    async def connect(self, server: Served | None = None) -> None:
        server = server or self.home
        self.socket = await connect(
            f"ws://127.0.0.1:{server.port}/api/tables/{self.table}/socket",
            origin=server.address,
            additional_headers=self._cookie,
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE,
            close_timeout=1,
            max_queue=None,
        )

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def receive(self) -> Message:
        return json.loads(await self.socket.recv())

    async def wait_for_people(self, count: int) -> None:
        while True:
            room = await self.receive()
            if room["type"] == "refusal":
                raise RuntimeError(room["message"])
            if sum(bool(c["name"]) and not c["bot"] for c in room["company"]["chairs"]) >= count:
                return


async def gather_at_table(guests: list[Guest], rules: str, **choices: object) -> None:
    """The first opens a table, the rest sit, and play starts, with bots in any other seats."""
    host = guests[0]
    wanted = {"rules": rules, "name": host.name, "friends": True, **choices}
    async with asyncio.timeout(PATIENCE):
        table = await asyncio.to_thread(host.post, "/api/tables", wanted)
        for guest in guests:
            guest.table = table["id"]
            await guest.connect()
            if guest is not host:
                await guest.send("sit", name=guest.name)
        await host.wait_for_people(len(guests))
        await host.send("start")


def choose(prompt: Message, chance: random.Random) -> str:
    """Go out if it can, make sets that do no harm, and otherwise discard at random."""
    if prompt["choose"]:
        return " ".join(["exchange", *chance.sample(prompt["choose_from"], prompt["choose"])])
    options = prompt["options"]
    for option in options:
        if option["kind"] in ("win", "pung", "kong", "next-deal") and not option["warning"]:
            return option["action"]
    return chance.choice([o for o in options if o["kind"] in ("discard", "pass")])["action"]
