"""Taking a port, and running the application on it."""

import errno
import os
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from sparrow.errors import SparrowError, quoted
from sparrow.server.guards import LARGEST_MESSAGE

USUAL_PORT = 8144
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port asked for, it has the usual one or another that is free."""
    if port is not None and not 0 <= port <= 65535:
        raise SparrowError(f"A port is a number up to 65535, not {port}.")
    try:
        family = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)[0][0]
    except (OSError, UnicodeError):
        raise SparrowError(f"There is no host {quoted(host)}. Try --host 127.0.0.1.") from None
    if host == "localhost":
        family = socket.AF_INET
    for each in (*range(USUAL_PORT, USUAL_PORT + 10), 0) if port is None else (port,):
        try:
            return socket.create_server((host, each), family=family, backlog=2048)
        except OSError as error:
            failure = error.errno or 0
    if failure == errno.EADDRINUSE:
        raise SparrowError(
            f"Port {port} is in use, perhaps by another Sparrow. Stop that program, choose another "
            "port with --port, or leave --port out and a free one will be found."
        )
    raise SparrowError(
        f"Cannot listen on {quoted(host)}: {os.strerror(failure)}. Try another --host or --port."
    )


def address_of(listener: socket.socket) -> str:
    """Where a browser on this computer finds it."""
    host, port = listener.getsockname()[:2]
    host = _EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    """Calls `ready` once it is answering."""

    def __init__(self, app: FastAPI, ready: Callable[[], object]) -> None:
        config = uvicorn.Config(
            app,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,  # It costs more memory than a whole table does.
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready()
