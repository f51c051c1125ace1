"""How often each kind of costly request may be made. Past that, it is answered with 429."""

from typing import Literal

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from sparrow.server import limits

Kind = Literal["new", "advice", "reviews", "scorings", "drafts", "sheets", "pages"]


class Rations:
    def __init__(self) -> None:
        kinds: dict[Kind, tuple[limits.Rate, str]] = {
            "new": (limits.NEW_TABLES, "new tables, sheets and codes"),
            "advice": (limits.ADVICE, "questions for the coach"),
            "reviews": (limits.REVIEWS, "reviews"),
            "scorings": (limits.SCORINGS, "hands"),
            "drafts": (limits.DRAFTS, "changes"),
            "sheets": (limits.SHEETS, "scores"),
            "pages": (limits.PAGES, "pages"),
        }
        self._kinds = {kind: (limits.Limiter(rate), what) for kind, (rate, what) in kinds.items()}

    def count(self, kind: Kind, key: str) -> None:
        limiter, what = self._kinds[kind]
        if not limiter.allow(key):
            raise HTTPException(429, f"That is a lot of {what} at once. Try again in a moment.")


def ration(request: HTTPConnection, kind: Kind, key: str = "") -> None:
    """Counts one use: by the key, or else by the client's address."""
    request.state.rations.count(kind, key or limits.client_of(request))
