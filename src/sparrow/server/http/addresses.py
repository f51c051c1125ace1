"""The address that a client's limits are counted by."""

import ipaddress

from starlette.requests import HTTPConnection


def client_of(connection: HTTPConnection) -> str:
    return network_of(connection.client.host if connection.client else "")


def network_of(host: str) -> str:
    """An IPv6 household has a whole /64 of addresses, which count as one."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
