"""Requests that are turned away before any route sees them."""

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from sparrow.engine.record import LARGEST_RECORD
from sparrow.server.protocol import Problem

LARGEST_BODY = 16_000  # bytes
LARGEST_MESSAGE = 4_000


def problem(status: int, message: str) -> JSONResponse:
    return JSONResponse(Problem(error=message).model_dump(), status)


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (_refusal(scope) or self._app)(scope, receive, send)


def _refusal(scope: Scope) -> ASGIApp | None:
    if scope["type"] == "lifespan" or scope.get("method") in ("GET", "HEAD"):
        return None
    headers = Headers(scope=scope)
    # A page on another port of this host is sent the cookie too.
    origin = headers.get("origin")
    foreign = origin is not None and origin.partition("://")[2] != headers.get("host")
    if scope["type"] == "websocket":
        return WebSocketClose(1008) if foreign else None
    if foreign:
        return problem(403, "That request came from another site's page.")
    if "transfer-encoding" in headers:
        return problem(411, "The request must state its length.")
    length = headers.get("content-length", "0")
    if scope["path"].startswith("/api/records/"):
        most, limit = LARGEST_RECORD, f"A record is at most {LARGEST_RECORD // 10**6} MB"
    else:
        most, limit = LARGEST_BODY, f"A request is at most {LARGEST_BODY // 1000} KB"
    if not length.isdecimal() or len(length) > 20 or int(length) > most:
        return problem(413, f"{limit}, and this is larger.")
    return None
