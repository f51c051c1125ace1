"""What the page does with the browser edition's host."""

import asyncio
import json
from contextlib import asynccontextmanager

from sparrow.browser.host import Body, Host
from tests.support.chance import seeded


@asynccontextmanager
async def running(database):
    host = await Host.open(database, "https://club.example/sparrow/#", seeded(1), pace=0)
    try:
        yield host
    finally:
        await host.close()


async def ask(host, name, body=None, status=None, **arguments):
    raw = body if isinstance(body, bytes) else json.dumps(body).encode()

    async def read():
        return raw

    answer = await host.call(name, arguments, None if body is None else Body(len(raw), read))
    assert answer.status == status if status else answer.status < 300, answer
    return json.loads(answer.content)


class Seat:
    def __init__(self, host, table):
        self._heard = asyncio.Queue()
        self._connection = host.connect(table, self._heard.put_nowait)

    async def next(self):
        text = await asyncio.wait_for(self._heard.get(), 30)
        return text and json.loads(text)

    async def asked(self):
        while not (update := await self.next()).get("prompt"):
            pass
        return update

    def answer(self, update):
        prompt = update["prompt"]
        action = prompt["options"][-1]["action"]
        self._connection.put(
            json.dumps({"type": "answer", "prompt": prompt["id"], "action": action})
        )
