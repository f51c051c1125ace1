"""A device is known by a random token in a cookie. The server keeps only the token's hash.

A cookie outlives a change of port, and Safari's clearing of what scripts have stored.

A request without the cookie does not prove that the browser has none: Safari sometimes leaves it
out, and two first requests may cross. So a read is never given a token, and a browser's new token
goes in a spare cookie, whose name is unique and so replaces nothing. The next request that brings
cookies shows all that the browser holds. Their devices are then linked, and one cookie is left.
"""

import re
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from sparrow.app.keys import digest

COOKIE = "sparrow_device"
_SPARE = "sparrow_new_"
_MOST_SPARES = 8  # taken from one request
_LIFETIME = 400 * 24 * 60 * 60  # the most that browsers allow
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


class Recognised(NamedTuple):
    device: str  # the one that the request acts as
    spares_linked: bool


# Given the devices of a request's cookies, with its own first.
Recognise = Callable[[HTTPConnection, Sequence[str]], Awaitable[Recognised]]


def device_of(connection: HTTPConnection) -> str:
    """For a request with no token, a new device. A write that succeeds is sent its token."""
    connection.state.device_used = True
    device: str = connection.state.device
    return device


def token_of(connection: HTTPConnection) -> str:
    token: str = connection.state.token
    return token


def has_token(connection: HTTPConnection) -> bool:
    known: bool = connection.state.has_token
    return known


def held_tokens(cookies: Mapping[str, str], secure: bool) -> dict[str, str]:
    """By the cookie's name, with the one to go by first."""
    spare = re.compile(f"{_spare_prefix(secure)}[0-9a-f]{{12}}")
    names = [COOKIE, *sorted(filter(spare.fullmatch, cookies))[:_MOST_SPARES]]
    return {name: cookies[name] for name in names if _TOKEN.fullmatch(cookies.get(name, ""))}


def _spare_prefix(secure: bool) -> str:
    # A site on a neighbouring subdomain cannot plant a __Host- cookie, to be linked by it.
    return f"__Host-{_SPARE}" if secure else _SPARE


def _cookie(name: str, token: str, secure: bool) -> str:
    """With no token, it removes the cookie."""
    cookie = f"{name}={token}; Max-Age={_LIFETIME if token else 0}; Path=/; HttpOnly; SameSite=Lax"
    return f"{cookie}; Secure" if secure else cookie


class Devices:
    """Gives each request its device, and sets or renews the cookie on pages and API answers."""

    def __init__(self, app: ASGIApp, recognise: Recognise) -> None:
        self._app = app
        self._recognise = recognise

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        state, secure = connection.state, scope["scheme"] in ("https", "wss")
        held = held_tokens(connection.cookies, secure)
        if scope["type"] == "websocket" and not held and "known" in connection.query_params:
            # The page says that there is a cookie. It will try again, and not sit as a stranger.
            await WebSocketClose()(scope, receive, send)
            return
        token = next(iter(held.values()), None) or secrets.token_urlsafe(32)
        state.token, state.has_token = token, bool(held)
        state.device, state.device_used = digest(token), False
        if held:
            devices = [digest(each) for each in held.values()]
            state.device, linked = await self._recognise(connection, devices)
            spent = [name for name in held if linked and name != COOKIE]
            cookies = [_cookie(COOKIE, token, secure), *(_cookie(n, "", secure) for n in spent)]
        else:
            # A browser names its origin on every write. A program's cookie jar leaves nothing out.
            browser = "origin" in connection.headers
            name = _spare_prefix(secure) + secrets.token_hex(6) if browser else COOKIE
            cookies = [_cookie(name, token, secure)]

        def due(message: Message) -> bool:
            if message["type"] == "websocket.accept":
                return not held  # the last chance, since a seat is taken by a message
            if message["type"] != "http.response.start":
                return False
            if MutableHeaders(scope=message).setdefault("cache-control", "no-store") != "no-store":
                return False
            wrote = scope["method"] == "POST" and message["status"] < 400 and state.device_used
            return bool(held or wrote)

        async def send_with_cookies(message: Message) -> None:
            if due(message):
                added = [(b"set-cookie", cookie.encode()) for cookie in cookies]
                message["headers"] = [*(message.get("headers") or ()), *added]
            await send(message)

        await self._app(scope, receive, send_with_cookies)
