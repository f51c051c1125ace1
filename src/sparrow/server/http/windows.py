"""An event loop for Windows that goes on listening after a failed accept.

Python's proactor loop closes the listening socket if a device drops out while connecting (CPython
issue 93821). The selector loop does not, but on Windows it fails beyond 512 sockets. So this is
the proactor loop, with an accept that tries again.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_PAUSE = 0.02  # seconds, so that a lasting failure does not spin

Accepted = tuple[socket.socket, Any]


def event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
                return loop.create_task(_accept_until_one_works(super().accept, listener))

        loop = asyncio.ProactorEventLoop(Proactor())
        loop.set_exception_handler(_report)
        return loop
    raise RuntimeError("This event loop is for Windows.")


async def _accept_until_one_works(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:  # closed, as the server stops
                raise
        await asyncio.sleep(_PAUSE)


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Python also watches each accept from a task of its own, which would print the failure."""
    watcher = "accept_coro" in repr(context.get("future"))
    if not (watcher and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)
