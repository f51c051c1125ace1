"""Limits on TCP connections: how many there are, and how long one may say or read nothing."""

import asyncio
import contextlib
import socket
import sys
from collections import Counter
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from sparrow.app.protocol import Problem
from sparrow.server import limits
from sparrow.server.http.addresses import network_of
from sparrow.server.http.guards import CROWDED
from sparrow.server.http.site import Site

_SPARE_FILES = 100  # for the database and the pages
_BODY = Problem(error=CROWDED).model_dump_json().encode()
_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nretry-after: 5\r\n"
    b"connection: close\r\ncontent-length: %d\r\n\r\n%s" % (len(_BODY), _BODY)
)
_LINGER = 0.5  # seconds; closing before the request is read would lose the refusal


class Census:
    """The open connections, by address. A proxy's are many people's, so they count only in all."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._most = min(limits.MOST_CONNECTIONS, _open_file_limit() - _SPARE_FILES)
        self._open: dict[asyncio.BaseTransport, str] = {}
        self._by_address: Counter[str] = Counter()

    def admit(self, transport: asyncio.BaseTransport) -> bool:
        peer = (transport.get_extra_info("peername") or ("",))[0]
        address = network_of(peer)
        crowding = self._by_address[address] >= limits.MOST_CONNECTIONS_PER_ADDRESS
        if len(self._open) >= self._most or (crowding and not self._site.is_proxy(peer)):
            return False
        self._open[transport] = address
        self._by_address[address] += 1
        return True

    def release(self, transport: asyncio.BaseTransport) -> None:
        if (address := self._open.pop(transport, None)) is not None:
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]


class Http(H11Protocol):
    def __init__(self, census: Census, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._census = census
        self._cut_off: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        if not self._census.admit(transport):
            transport.set_protocol(asyncio.Protocol())
            transport.write(_REFUSAL)
            self.loop.call_later(_LINGER, transport.abort)
            return
        # Or an update that closely follows another would wait 40 ms for its acknowledgement.
        with contextlib.suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().connection_made(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        self._census.release(self.transport)
        super().connection_lost(exc)

    def on_response_complete(self) -> None:
        self._start_clock()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._stop_clock()
        super().handle_websocket_upgrade(event)

    def _start_clock(self) -> None:
        self._stop_clock()
        self._cut_off = self.loop.call_later(limits.REQUEST_WAIT, self.transport.abort)

    def _stop_clock(self) -> None:
        if self._cut_off:
            self._cut_off.cancel()


class Socket(WebSocketsSansIOProtocol):
    def __init__(self, census: Census, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._census = census
        self._cut_off: asyncio.TimerHandle | None = None

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        self._census.release(self.transport)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        # A polite close would wait for ever on a client that has stopped reading.
        self._cut_off = self.loop.call_later(limits.READING_WAIT, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._stop_clock()
        super().resume_writing()

    def _stop_clock(self) -> None:
        if self._cut_off:
            self._cut_off.cancel()


def _open_file_limit() -> int:
    """Raises it first, since the usual 256 or 1,024 would not seat a large club."""
    wanted = limits.MOST_CONNECTIONS + _SPARE_FILES
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with contextlib.suppress(ValueError, OSError):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
