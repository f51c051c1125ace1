"""Taking a port, and running the application on it."""

import errno
import ipaddress
import logging
import os
import socket
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import ifaddr
import uvicorn
from fastapi import FastAPI

from sparrow.errors import SparrowError, quoted
from sparrow.server.http.connections import Census, Http, Socket
from sparrow.server.limits import LARGEST_MESSAGE

USUAL_PORT = 8144
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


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
    return _url(_EVERYWHERE.get(host, host), port)


def home_addresses(listener: socket.socket) -> list[str]:
    """Where other devices find it, the likeliest first. There are none if it is on loopback."""
    host, port = listener.getsockname()[:2]
    if host not in _EVERYWHERE:
        return [] if ipaddress.ip_address(host).is_loopback else [_url(host, port)]
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for each in adapter.ips:
            ip = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if (ip.version == 6) == (":" in host) and not (ip.is_loopback or ip.is_link_local):
                found.append((virtual, not str(ip).startswith("192.168."), not ip.is_private, ip))
    return [_url(str(ip), port) for *_, ip in sorted(found)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    """Calls `ready` once it is answering."""

    def __init__(self, app: FastAPI, ready: Callable[[], object]) -> None:
        site = app.state.site
        census = Census(site)
        config = uvicorn.Config(
            app,
            loop="sparrow.server.http.windows:event_loop" if sys.platform == "win32" else "auto",
            http=cast(Any, partial(Http, census)),
            ws=cast(Any, partial(Socket, census)),
            proxy_headers=bool(site.proxies),
            forwarded_allow_ips=[str(network) for network in site.proxies],
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,  # It costs more memory than a whole table does.
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        logging.getLogger("uvicorn.error").addFilter(_worth_logging)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready()


def _worth_logging(record: logging.LogRecord) -> bool:
    """A stranger's nonsense is no fault of the server's, and must not fill its log."""
    return not str(record.msg).startswith(("Invalid UTF-8", "Invalid HTTP", "Unsupported upgrade"))
