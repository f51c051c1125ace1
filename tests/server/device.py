"""What a browser does, without the browser."""

from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.support.seat import Seat


class Device(ExitStack):
    def __init__(self, server):
        super().__init__()
        self.server = server
        client = httpx.Client(base_url=server.address, trust_env=False, timeout=30)
        self.http = self.enter_context(client)

    def open(self, rules="australian", **choices):
        answer = self.http.post("/api/tables", json={"rules": rules, **choices})
        return answer.raise_for_status().json()["id"]

    def sit(self, table, server=None, origin=None):
        address = (server or self.server).address
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        socket = connect(
            f"{address.replace('http', 'ws')}/api/tables/{table}/socket",
            origin=origin or address,
            additional_headers={"Cookie": cookie},
            proxy=None,
            max_queue=None,
        )
        given = [("set-cookie", each) for each in socket.response.headers.get_all("set-cookie")]
        asked = httpx.Request("GET", address)
        self.http.cookies.extract_cookies(httpx.Response(101, headers=given, request=asked))
        return Seat(table, self.enter_context(socket), self)
