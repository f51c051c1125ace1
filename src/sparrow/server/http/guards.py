"""Requests that are turned away before any route sees them, and the headers on every answer."""

import contextlib
from collections import Counter

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketClose, WebSocketDisconnect

from sparrow.app.operations.sizes import body_limit
from sparrow.app.protocol import Problem, Refusal
from sparrow.app.rate_limits import BACKUPS, Limiter
from sparrow.server import limits
from sparrow.server.http.addresses import client_of
from sparrow.server.http.site import Site

CROWDED = "There are too many connections just now. Close a tab, or try again soon."
_HASTY = "Too many requests have come from your network. Wait a moment, then try again."
_WRONG_NAME = (
    "Sparrow does not answer to this name. Use the address that it printed, "
    "or start it with --public-url."
)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "x-robots-tag": "noindex",
}


def problem(status: int, message: str) -> JSONResponse:
    headers = {"retry-after": "5"} if status in (429, 503) else None
    return JSONResponse(Problem(error=message).model_dump(), status, headers)


class Guards:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._requests = Limiter(limits.REQUESTS)
        self._backups = Limiter(BACKUPS)  # before the body is read
        self._records = Limiter(limits.RECORDS)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(HTTPConnection(scope), receive, send)
        else:
            await self._request(HTTPConnection(scope), receive, send)

    async def _socket(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        scope, client = connection.scope, client_of(connection)
        if self._site.is_secure(_host(connection)):
            scope["scheme"] = "wss"
        if not self._site.answers_to(_host(connection)) or self._foreign(connection):
            await WebSocketClose(1008)(scope, receive, send)
        elif not self._requests.allow(client):
            await _turn_away(WebSocket(scope, receive, send), _HASTY)
        elif self._sockets[client] >= limits.MOST_SOCKETS_PER_ADDRESS:
            await _turn_away(WebSocket(scope, receive, send), CROWDED)
        else:
            self._sockets[client] += 1
            try:
                await self._app(scope, receive, send)
            finally:
                self._sockets[client] -= 1
                if not self._sockets[client]:
                    del self._sockets[client]

    async def _request(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        host = _host(connection)
        known = self._site.answers_to(host)
        secure = self._site.is_secure(host)
        if secure:
            connection.scope["scheme"] = "https"
        # Older iPads do not count a WebSocket as 'self'.
        sockets = f" {connection.scope['scheme'].replace('http', 'ws')}://{host}"
        policy = _POLICY + (sockets if known and "[" not in host and "_" not in host else "")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({**_HEADERS, "content-security-policy": policy})
                if secure:
                    headers["strict-transport-security"] = "max-age=31536000"
            await send(message)

        refusal = self._refusal(connection) if known else problem(421, _WRONG_NAME)
        await (refusal or self._app)(connection.scope, receive, send_with_headers)

    def _refusal(self, connection: HTTPConnection) -> ASGIApp | None:
        headers, client = connection.headers, client_of(connection)
        if not self._requests.allow(client):
            return problem(429, _HASTY)
        if connection.scope["method"] in ("GET", "HEAD"):
            return None
        if self._foreign(connection):
            return problem(403, "That request came from another site's page.")
        if "transfer-encoding" in headers:
            return problem(411, "The request must state its length.")
        path = connection.scope["path"]
        if path.startswith("/api/records/") and not self._records.allow(client):
            return problem(429, _HASTY)
        if path == "/api/backup" and not self._backups.allow(client):
            return problem(429, _HASTY)
        limit = body_limit(path)
        length = headers.get("content-length", "0")
        if not length.isdecimal() or len(length) > 20 or int(length) > limit.most:
            return problem(413, limit.refusal)
        return None

    def _foreign(self, connection: HTTPConnection) -> bool:
        # A page on another port of this host is sent the cookie too.
        origin = connection.headers.get("origin")
        return origin is not None and not self._site.is_own_page(origin, _host(connection))


def _host(connection: HTTPConnection) -> str:
    return connection.headers.get("host", "")


async def _turn_away(socket: WebSocket, message: str) -> None:
    """A browser cannot read why a handshake failed, so the socket is opened to tell it."""
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        await socket.send_text(Refusal(message=message, final=False).model_dump_json())
        await socket.close(1013)
