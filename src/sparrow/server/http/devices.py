"""A device is known by a random token in a cookie. The server keeps only the token's hash.

A cookie outlives a change of port, and Safari's clearing of what scripts have stored.
"""

import hashlib
import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "sparrow_device"
_LIFETIME = 400 * 24 * 60 * 60  # the most that browsers allow
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def device_of(connection: HTTPConnection) -> str:
    device: str = connection.state.device
    return device


class Devices:
    """Gives each request its device, and sets or renews the cookie on pages and API answers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        token = connection.cookies.get(COOKIE, "")
        if not _TOKEN.fullmatch(token):
            token = secrets.token_urlsafe(32)
        connection.state.device = digest(token)
        cookie = f"{COOKIE}={token}; Max-Age={_LIFETIME}; Path=/; HttpOnly; SameSite=Lax"
        if scope["scheme"] == "https":
            cookie += "; Secure"
        # Another site's request comes without the cookie, and a new one would lose the seats.
        foreign = connection.headers.get("sec-fetch-site") == "cross-site"
        renew = not foreign or (
            scope.get("method") == "GET" and connection.headers.get("sec-fetch-dest") == "document"
        )

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.setdefault("cache-control", "no-store") == "no-store" and renew:
                    headers.append("set-cookie", cookie)
            await send(message)

        await self._app(scope, receive, send_with_cookie)
