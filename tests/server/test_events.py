"""A hall of tables saving at once, from one address, while the server is killed."""

import asyncio

import httpx

from bench.served import Served
from tests.app.organiser import Organiser, token, won

TABLES, DEALS = 35, 3
TYPED = 5  # more tables, whose totals the organiser's devices type meanwhile


def test_35_tables_lose_and_double_nothing_across_a_killed_server(tmp_path):
    saved, resent = [], []
    midway = asyncio.Event()

    async def post(http, path, body):
        """As a phone does: the very same request, until it is answered."""
        while True:
            try:
                return (await http.post(path, json=body)).raise_for_status().json()
            except httpx.TransportError:
                resent.append(path)
                await asyncio.sleep(0.5)

    async def keep_sheet(http, number, path, code):
        opened = await post(http, path, {"key": code})
        for deal in range(DEALS):
            entry = won(0, 100 * (1 + (number + deal) % 5))
            edit = {"id": token(), "key": opened["key"], "revision": deal, "action": "add"}
            for _ in range(1 + (deal == 1)):  # One is sent again, as if its answer had been lost.
                await post(http, f"/api/sheets/{opened['sheet']}/edits", edit | {"entry": entry})
            saved.append(number)
            if len(saved) == TABLES:
                midway.set()

    async def type_totals(http, number):
        await midway.wait()
        edit = {"id": token(), "key": day.key, "revision": day.view["revision"], "action": "score"}
        edit |= {"session": day.session(1)["id"], "table": number}
        await post(http, f"{day.path}/edits", edit | {"typed": {"totals": [number, -number, 0, 0]}})

    async def kill():
        await midway.wait()
        server.kill()
        await asyncio.to_thread(server.start)

    async def play(codes):
        async with httpx.AsyncClient(base_url=server.address, timeout=60, trust_env=False) as http:
            await asyncio.gather(
                *(keep_sheet(http, n, *code) for n, code in enumerate(codes[:TABLES], 1)),
                *(type_totals(http, TABLES + 1 + n) for n in range(TYPED)),
                kill(),
            )

    with Served(f"sqlite:///{tmp_path}/games.db") as server:
        with httpx.Client(base_url=server.start().address, timeout=60, trust_env=False) as http:
            day = Organiser(http, 4 * (TABLES + TYPED), sessions=1, deals=DEALS)
            day.edit("start", 1)
            asyncio.run(asyncio.wait_for(play(day.codes(1)), 120))
            day.look()
        assert resent and "Traceback" not in server.log
    assert day.session(1)["state"] == "finished"
    for number, table in enumerate(day.session(1)["tables"], 1):
        # East wins every deal, so stays East, and each of the others pays double.
        each = sum(200 * (1 + (number + deal) % 5) for deal in range(DEALS))
        by_phone = [3 * each, -each, -each, -each]
        assert table["points"] == (by_phone if number <= TABLES else [number, -number, 0, 0])
        assert number > TABLES or table["sheet"]["deals"] == DEALS
