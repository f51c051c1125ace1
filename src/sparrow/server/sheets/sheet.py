"""A score sheet as it is stored: its rules, its players, and what happened in each deal."""

import json
from datetime import UTC, datetime
from typing import Any

from sparrow.errors import SparrowError, quoted
from sparrow.rules.base import Rules
from sparrow.rules.loading import check_version
from sparrow.server.limits import LONGEST_TITLE, MOST_SHEET_DEALS
from sparrow.server.names import likeness, tidy_name
from sparrow.server.protocol import Model, NewSheet, SheetEdit, SheetEntry

VERSION = 1
RULES_OF = "sheet-"  # before a sheet's id, it names the sheet's rules


class Sheet(Model):
    version: int = VERSION
    rules: dict[str, Any]
    title: str
    names: list[str]
    started_at: str
    entries: dict[str, SheetEntry]  # by id, in the order of play

    @classmethod
    def start(cls, wanted: NewSheet, rules: Rules) -> "Sheet":
        if len(wanted.names) not in (4, 5):
            raise SparrowError("A sheet is for four players, or five with one sitting out.")
        return cls(
            rules=rules.to_data(),
            title=_tidy_title(wanted.title),
            names=_tidy_names(wanted.names),
            started_at=datetime.now(UTC).isoformat(timespec="seconds"),
            entries={},
        )

    @classmethod
    def read(cls, text: str) -> "Sheet":
        try:
            data = json.loads(text)
            sheet = cls.model_validate(data) if data["version"] <= VERSION else None
        except (ValueError, KeyError, TypeError):
            raise SparrowError("This score sheet is damaged, and cannot be read.") from None
        if sheet is None:
            raise SparrowError("This score sheet is from a later Sparrow. Upgrade to open it.")
        check_version(sheet.rules)
        return sheet

    def before(self, deal: str | None) -> "Sheet":
        """The sheet as far as this deal. With none, the whole sheet."""
        if deal is None:
            return self
        earlier = list(self.entries.items())[: list(self.entries).index(self._known(deal))]
        return self.model_copy(update={"entries": dict(earlier)})

    def after(self, edit: SheetEdit) -> "Sheet":
        if edit.action == "rename":
            if len(edit.names) != len(self.names):
                raise SparrowError(f"This sheet is for {len(self.names)} players.")
            heading = {"title": _tidy_title(edit.title), "names": _tidy_names(edit.names)}
            return self.model_copy(update=heading)
        entries = dict(self.entries)
        if edit.action == "remove":
            del entries[self._known(edit.deal)]
        elif edit.entry is None:
            raise SparrowError("Say how the deal ended.")
        else:
            entries[edit.id if edit.action == "add" else self._known(edit.deal)] = edit.entry
        if len(entries) > MOST_SHEET_DEALS:
            raise SparrowError(f"A sheet holds {MOST_SHEET_DEALS} deals. Start another to go on.")
        return self.model_copy(update={"entries": entries})

    def _known(self, deal: str | None) -> str:
        if deal is None or deal not in self.entries:
            raise SparrowError("That deal is no longer on the sheet.")
        return deal


def _tidy_names(typed: list[str]) -> list[str]:
    names = [tidy_name(name) for name in typed]
    if not all(names):
        raise SparrowError("Type a name for each player.")
    alike = [likeness(name) for name in names]
    for name in names:
        if alike.count(likeness(name)) > 1:
            raise SparrowError(f"Two players are called {quoted(name)}. Add an initial to one.")
    return names


def _tidy_title(typed: str) -> str:
    title = " ".join(typed.split())
    if len(title) > LONGEST_TITLE:
        raise SparrowError(f"A title has at most {LONGEST_TITLE} letters.")
    if not title.replace("\N{ZERO WIDTH JOINER}", "").isprintable():
        raise SparrowError("That title has a character that cannot be shown.")
    return title
