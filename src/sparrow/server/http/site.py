"""The names that this server answers to, and the address that friends are given."""

import ipaddress
import re
import socket
from collections.abc import Sequence

from starlette.requests import HTTPConnection

from sparrow.errors import SparrowError, quoted

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::[0-9]{1,5})?")
# Nobody can register a name that ends like this, so no other site can point one at us.
_HOME_ENDINGS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal")
_LOOPBACK = ("127.0.0.1", "::1")


class Site:
    """`host` is the name listened on, and `home` its address on the home network."""

    def __init__(
        self,
        public_url: str | None = None,
        proxies: Sequence[str] = (),
        host: str = "localhost",
        home: str | None = None,
    ) -> None:
        self.public = None if public_url is None else _read_public(public_url)
        self.home = home
        self.proxies = [_read_proxy(each) for each in proxies or _LOOPBACK * bool(self.public)]
        self._public_name = self.public and _name_in(self.public.partition("://")[2])
        machine = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), machine, self._public_name}
        self._names |= {machine.partition(".")[0] + ending for ending in _HOME_ENDINGS}

    def answers_to(self, host: str) -> bool:
        """False for a name that another site may have pointed here, as in DNS rebinding."""
        name = _name_in(host)
        return name is not None and (name in self._names or _ip(name) is not None)

    def is_own_page(self, origin: str, host: str) -> bool:
        if origin == self.public:
            return True
        return not self.is_secure(host) and origin in (f"http://{host}", f"https://{host}")

    def is_secure(self, host: str) -> bool:
        """Whether this is the public name, and that has TLS."""
        return (self.public or "").startswith("https:") and _name_in(host) == self._public_name

    def is_proxy(self, peer: str) -> bool:
        address = _ip(peer)
        return address is not None and any(address in network for network in self.proxies)

    def for_friends(self, connection: HTTPConnection) -> str:
        """How a link should begin, for others to follow it."""
        host = connection.headers.get("host", "")
        name = _name_in(host) or ""
        only_here = name == "localhost" or bool((address := _ip(name)) and address.is_loopback)
        scheme = connection.scope["scheme"].replace("ws", "http")
        return self.public or (only_here and self.home) or f"{scheme}://{host}"


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.state.site
    return site


def _name_in(host: str) -> str | None:
    match = _HOST.fullmatch(host.lower())
    return (match["v6"] or match["name"].removesuffix(".")) if match else None


def _ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def _read_public(url: str) -> str:
    scheme, _, host = url.lower().removesuffix("/").partition("://")
    if scheme not in ("http", "https") or not _name_in(host):
        raise SparrowError(
            "--public-url takes an address with no path, such as https://mahjong.example.org, "
            f"not {quoted(url)}."
        )
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def _read_proxy(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise SparrowError(
            f"--proxy takes an IP address or a network, such as 10.0.0.0/24, not {quoted(text)}."
        ) from None
