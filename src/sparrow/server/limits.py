"""Every limit of the server. They stand well above real use, since a club shares one address."""

import ipaddress
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from starlette.requests import HTTPConnection


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    burst: int
    per_second: float


LARGEST_BODY = 16_000  # bytes
LARGEST_RULES = 120_000  # bytes in a request that carries house rules
LARGEST_MESSAGE = 4_000  # bytes
LONGEST_NAME = 24
LONGEST_TITLE = 60  # of a score sheet, or of house rules
REQUEST_WAIT = 60.0  # seconds for a request to arrive and be answered
READING_WAIT = 30.0  # seconds before a client that has stopped reading is cut off

MOST_CONNECTIONS = 8_000  # of every kind
MOST_CONNECTIONS_PER_ADDRESS = 4_000
MOST_SOCKETS_PER_ADDRESS = 3_600  # fewer, so that the page can still load and say why
MOST_TABLES = 2_000  # in memory
MOST_WATCHERS = 50  # at one table
MOST_ASKING = 6  # people asking for a seat at one table
MOST_TABS = 8  # one device's connections to one table
MOST_UNSENT = 200  # messages waiting for a client that has stopped reading
MOST_SHEET_DEALS = 150  # as many as print on one page
MOST_SHEET_EDITS = 2_000
MOST_HOUSE_RULES = 50  # for each device
TRIAL_DEALS = 20  # in one request to simulate a hand
TRIAL_SPELL = 0.5  # seconds after which that request starts no more deals
IDLE = 60.0  # seconds that an empty table stays in memory

REQUESTS = Rate(10_000, 200)  # by address
RECORDS = Rate(100, 1)  # records opened from a file, by address
SCORINGS = Rate(600, 20)  # questions for the scorer and the hand finder, by address
DRAFTS = Rate(300, 10)  # questions, saves and simulations in the rules editor, by address
SHEETS = Rate(2_000, 50)  # score sheets read, previewed and edited, by address
PAGES = Rate(1_000, 20)  # rulebooks, saved rules, replays and QR codes, by address
NEW_TABLES = Rate(1_000, 0.2)  # by address
WRONG_CODES = Rate(60, 0.1)  # by address
MESSAGES = Rate(500, 50)  # by connection
CHAT = Rate(5, 0.5)  # by seat
SEATING = Rate(30, 0.5)  # messages about seats, by device
ADVICE = Rate(100, 5)  # by seat
REVIEWS = Rate(60, 0.5)  # by address


class Limiter:
    """A token bucket for each key. Past `most_keys`, the one unused for longest is forgotten."""

    def __init__(
        self, rate: Rate, most_keys: int = 10_000, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate = rate
        self._most_keys = most_keys
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allow(self, key: str = "") -> bool:
        """Counts one use, unless the key has none left."""
        left = self._left(key)
        self._buckets[key] = (left - 1 if left >= 1 else left, self._clock())
        self._buckets.move_to_end(key)
        if len(self._buckets) > self._most_keys:
            self._buckets.popitem(last=False)
        return left >= 1

    def spent(self, key: str = "") -> bool:
        """Whether `allow` would refuse. It counts nothing."""
        return self._left(key) < 1

    def _left(self, key: str) -> float:
        if key not in self._buckets:
            return self._rate.burst
        left, when = self._buckets[key]
        return min(self._rate.burst, left + (self._clock() - when) * self._rate.per_second)


def client_of(connection: HTTPConnection) -> str:
    """The address that a request's limits are counted by."""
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
