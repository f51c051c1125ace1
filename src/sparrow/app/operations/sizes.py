"""How large a request's body may be, in every host."""

from typing import NamedTuple

from sparrow.app.backups.file import TOO_LARGE
from sparrow.app.limits import LARGEST_BACKUP, LARGEST_COPY, LARGEST_NAME_LIST
from sparrow.engine.record import LARGEST_RECORD
from sparrow.rules.files import LARGEST_FILE

_LARGEST_BODY = 16_000  # bytes
_LARGEST_EVENT = 120_000  # bytes in a request that may list every player
_LARGEST_RULES = 120_000  # bytes in a request that carries house rules


class BodyLimit(NamedTuple):
    most: int  # bytes
    words: str

    @property
    def refusal(self) -> str:
        return f"{self.words}, and this is larger."


def body_limit(path: str) -> BodyLimit:
    if path == "/api/backup":
        return BodyLimit(LARGEST_BACKUP, TOO_LARGE)
    if path.startswith("/api/records/"):
        return BodyLimit(LARGEST_RECORD, f"A record is at most {LARGEST_RECORD // 10**6} MB")
    if path.startswith("/api/copies/"):
        return BodyLimit(LARGEST_COPY, f"A shared copy is at most {LARGEST_COPY // 10**6} MB")
    if path == "/api/events/names":
        return BodyLimit(
            LARGEST_NAME_LIST, f"A list of names is at most {LARGEST_NAME_LIST // 1000} KB"
        )
    if path.startswith("/api/events"):
        return BodyLimit(_LARGEST_EVENT, f"A request is at most {_LARGEST_EVENT // 1000} KB")
    if path.startswith("/api/house"):
        return BodyLimit(_LARGEST_RULES, f"Rules are at most {LARGEST_FILE // 1000} KB")
    return BodyLimit(_LARGEST_BODY, f"A request is at most {_LARGEST_BODY // 1000} KB")
