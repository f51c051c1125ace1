"""How often things may be done. The rates are high, since a club shares one address."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from sparrow.app.errors import BusyError, RateLimitError
from sparrow.app.limits import MOST_RESTORING


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    burst: int
    per_second: float


SCORINGS = Rate(600, 20)  # questions for the scorer and the hand finder, by address
DRAFTS = Rate(300, 10)  # questions, saves and simulations in the rules editor, by address
SHEETS = Rate(2_000, 50)  # score sheets read, previewed and edited, by address
EVENTS = Rate(3_000, 100)  # club events read and edited, and tables' codes opened, by address
DRAWS = Rate(300, 1)  # changes that may draw an event's tables, and lists of names, by address
PAGES = Rate(1_000, 20)  # rulebooks, saved rules, replays and QR codes, by address
NEW_TABLES = Rate(1_000, 0.2)  # by address
WRONG_CODES = Rate(60, 0.1)  # by address
LINKS = Rate(60, 0.1)  # codes typed to link devices, by address
VALUES = Rate(600, 5)  # changes to what devices keep, by address
MESSAGES = Rate(500, 50)  # by connection
CHAT = Rate(5, 0.5)  # by seat
SEATING = Rate(30, 0.5)  # messages about seats, by device
ADVICE = Rate(100, 5)  # by seat
REVIEWS = Rate(60, 0.5)  # by address
BACKUPS = Rate(30, 0.05)  # saved or restored, by address

Kind = Literal[
    "new", "advice", "reviews", "scorings", "drafts", "sheets", "pages", "values", "links",
    "backups", "events", "draws",
]  # fmt: skip


class Limiter:
    """A token bucket for each key. Past `most_keys`, the one unused for longest is forgotten."""

    def __init__(
        self, rate: Rate, most_keys: int = 10_000, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate = rate
        self._most_keys = most_keys
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allow(self, key: str = "", uses: int = 1) -> bool:
        """Counts them, unless the key has too few left. Any beyond a whole burst are owed."""
        left = self._left(key)
        allowed = left >= min(uses, self._rate.burst)
        self._buckets[key] = (left - uses if allowed else left, self._clock())
        self._buckets.move_to_end(key)
        if len(self._buckets) > self._most_keys:
            self._buckets.popitem(last=False)
        return allowed

    def spent(self, key: str = "") -> bool:
        """Whether `allow` would refuse. It counts nothing."""
        return self._left(key) < 1

    def _left(self, key: str) -> float:
        if key not in self._buckets:
            return self._rate.burst
        left, when = self._buckets[key]
        return min(self._rate.burst, left + (self._clock() - when) * self._rate.per_second)


class RateLimits:
    """A limiter for each kind of costly request."""

    def __init__(self) -> None:
        kinds: dict[Kind, tuple[Rate, str]] = {
            "new": (NEW_TABLES, "new tables, sheets and codes"),
            "advice": (ADVICE, "questions for the coach"),
            "reviews": (REVIEWS, "reviews"),
            "scorings": (SCORINGS, "hands"),
            "drafts": (DRAFTS, "changes"),
            "sheets": (SHEETS, "scores"),
            "events": (EVENTS, "requests"),
            "draws": (DRAWS, "draws"),
            "pages": (PAGES, "pages"),
            "values": (VALUES, "settings"),
            "links": (LINKS, "codes"),
            "backups": (BACKUPS, "backups"),
        }
        self._restoring = 0
        self._kinds = {kind: (Limiter(rate), what) for kind, (rate, what) in kinds.items()}

    def count(self, kind: Kind, key: str, uses: int = 1) -> None:
        """Counts uses by the key, usually an address. Raises RateLimitError if too few are left."""
        limiter, what = self._kinds[kind]
        if uses and not limiter.allow(key, uses):
            raise RateLimitError(f"That is a lot of {what} at once. Try again in a moment.")

    @contextmanager
    def restoring(self) -> Iterator[None]:
        """Holds one of the places for restoring a backup. Raises BusyError if there is none."""
        if self._restoring >= MOST_RESTORING:
            raise BusyError("Other backups are being restored. Try again in a minute.")
        self._restoring += 1
        try:
            yield
        finally:
            self._restoring -= 1
