"""The text that is stored of a score sheet and its edits. A club event is kept the same way."""

import json
from typing import TypeVar

from sparrow.app.protocol import ClubEventEdit, Model, SheetEdit
from sparrow.app.versions import LaterVersionError, refuse_later_rules
from sparrow.errors import SparrowError

M = TypeVar("M", bound=Model)


def damaged(what: str) -> SparrowError:
    return SparrowError(f"This {what} is damaged, and cannot be read.")


def read_versioned(kind: type[M], text: str, latest: int, what: str) -> M:
    """`kind` has a `version`, of which `latest` is the highest known here, and `rules`."""
    try:
        data = json.loads(text)
        found = kind.model_validate(data) if data["version"] <= latest else None
    except (ValueError, KeyError, TypeError):
        raise damaged(what) from None
    if found is None:
        raise LaterVersionError(f"This {what} is from a later Sparrow. Upgrade to open it.")
    refuse_later_rules(data["rules"])
    return found


def edit_text(edit: SheetEdit | ClubEventEdit) -> str:
    """The same for an edit that is sent again, whatever revision its sender has seen since."""
    try:
        return edit.model_dump_json(exclude={"key", "revision"})
    except ValueError:
        raise SparrowError("That has a character that cannot be shown.") from None
