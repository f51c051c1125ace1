"""Players who know only what a browser knows: a cookie, a socket, and the options on offer."""

import asyncio
import gzip
import http.client
import json
import random
import re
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
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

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

    async def post_often(self, path: str, body: Message) -> Message:
        """As a browser does, on a line kept open. A library would cost more than the server."""
        if not self._line or self._line[0].at_eof():
            self.hang_up()
            self._line = await asyncio.open_connection("127.0.0.1", self.home.port)
        (reader, writer), text = self._line, json.dumps(body)
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.home.port}\r\n"
            f"Origin: {self.home.address}\r\nCookie: {self._cookie['Cookie']}\r\n"
            "Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        try:
            head = await reader.readuntil(b"\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionResetError):  # closed as idle, just then
            self.hang_up()
            return await self.post_often(path, body)
        raw = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        answer = json.loads(gzip.decompress(raw) if b"content-encoding: gzip" in head else raw)
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer

    def hang_up(self) -> None:
        if self._line:
            self._line[1].close()
        self._line = None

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
