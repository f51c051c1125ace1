"""A score sheet as it is stored: its rules, its players, and what happened in each deal."""

import json
from datetime import UTC, datetime
from typing import Any

from sparrow.app.games import adapter_of
from sparrow.app.limits import LARGEST_OPENING, LONGEST_TITLE, MOST_SHEET_DEALS
from sparrow.app.player_names import tidy_names
from sparrow.app.protocol import Model, NewSheet, SheetEdit, SheetEntry, SheetFixture
from sparrow.app.protocol.sheets import MOST_NAMES
from sparrow.app.sheets.fixtures import SET_BY_ORGANISER, check_allowed
from sparrow.app.sheets.seating import check_present
from sparrow.app.sheets.stored import damaged, read_versioned
from sparrow.errors import SparrowError
from sparrow.rules.base import Rules
from sparrow.rules.loading import rules_from_data

# Version 2 adds `present`, `fixture`, an entry's `careless`, and a mark's `tiles`, `ruling`
# and `value`.
VERSION = 2
RULES_OF = "sheet-"  # before a sheet's id, it names the sheet's rules
_WHAT = "score sheet"
_LARGEST_ENTRY = 20_000  # bytes, which is more than a request can bring


class Sheet(Model):
    version: int = VERSION
    rules: dict[str, Any]
    title: str
    names: list[str]  # of all who have played, or are here to
    started_at: str
    entries: dict[str, SheetEntry]  # by id, in the order of play
    # Who is here now, in the order of play. Until someone comes or goes, it is all the names,
    # and neither the sheet nor its entries say.
    present: list[int] | None = None
    fixture: SheetFixture | None = None  # if it is a table's in a club event

    @classmethod
    def start(cls, wanted: NewSheet, rules: Rules) -> "Sheet":
        check_present(range(len(wanted.names)), wanted.names)
        return cls(
            rules=with_added_points(rules, wanted.added_points).to_data(),
            title=tidy_title(wanted.title),
            names=tidy_names(wanted.names),
            started_at=datetime.now(UTC).isoformat(timespec="seconds"),
            entries={},
        )

    @classmethod
    def read(cls, text: str) -> "Sheet":
        return read_versioned(cls, text, VERSION, _WHAT)

    def checked(self) -> "Sheet":
        """For one from elsewhere: it is held to the limits of one made here, and is no event's."""
        try:
            started_at = datetime.fromisoformat(self.started_at).isoformat()
        except ValueError:
            raise damaged(_WHAT) from None
        large = len(json.dumps(self.rules)) > LARGEST_OPENING or any(
            len(key) + len(entry.model_dump_json()) > _LARGEST_ENTRY
            for key, entry in self.entries.items()
        )
        if large or len(self.names) > MOST_NAMES or len(self.entries) > MOST_SHEET_DEALS:
            raise damaged(_WHAT)
        try:
            check_present(self.here, self.names)
        except SparrowError:
            raise damaged(_WHAT) from None
        heading = {"title": tidy_title(self.title), "names": tidy_names(self.names)}
        return self.model_copy(update={**heading, "started_at": started_at, "fixture": None})

    @property
    def here(self) -> list[int]:
        """Who is here now, in the order of play."""
        return list(range(len(self.names))) if self.present is None else self.present

    def before(self, deal: str | None) -> "Sheet":
        """The sheet as it was when this deal began. With none, the whole sheet."""
        if deal is None:
            return self
        earlier = list(self.entries.items())[: list(self.entries).index(self._known(deal))]
        present = self.entries[deal].present
        return self.model_copy(update={"entries": dict(earlier), "present": present})

    def after(self, edit: SheetEdit) -> "Sheet":
        if self.fixture:
            check_allowed(self.fixture, edit, len(self.entries))
        if edit.action in ("finish", "resume"):
            if not self.fixture:
                raise SparrowError("Only a table's sheet in an event is handed in.")
            fixture = self.fixture.model_copy(update={"finished": edit.action == "finish"})
            return self.model_copy(update={"fixture": fixture})
        if edit.action == "rename":
            if len(edit.names) != len(self.names):
                raise SparrowError(f"This sheet is for {len(self.names)} players.")
            heading = {"title": tidy_title(edit.title), "names": tidy_names(edit.names)}
            return self.model_copy(update={**heading, "version": VERSION})
        if edit.action == "seat":
            return self._seated(edit.names, edit.present)
        entries = dict(self.entries)
        if edit.action == "remove":
            del entries[self._known(edit.deal)]
        elif edit.entry is None:
            raise SparrowError("Say how the deal ended.")
        else:
            deal = None if edit.action == "add" else self._known(edit.deal)
            present = edit.entry.present or self.before(deal).here
            if self.fixture and present != self.here:
                raise SparrowError(SET_BY_ORGANISER)
            said = None if self.present is None and present == self.here else present
            entries[deal or edit.id] = edit.entry.model_copy(update={"present": said})
        if len(entries) > MOST_SHEET_DEALS:
            raise SparrowError(f"A sheet holds {MOST_SHEET_DEALS} deals. Start another to go on.")
        return self.model_copy(update={"entries": entries, "version": VERSION})

    def _seated(self, names: list[str], present: list[int]) -> "Sheet":
        """Each deal so far keeps its own players. Newcomers' names follow those on the sheet."""
        if names[: len(self.names)] != self.names:
            raise SparrowError("The names on the sheet have changed. Close this, and try again.")
        check_present(present, names)
        entries = {
            key: entry.model_copy(update={"present": entry.present or self.here})
            for key, entry in self.entries.items()
        }
        # Taking off the last to come, if they never played, undoes their arrival.
        last = max(*present, *(max(entry.present or ()) for entry in entries.values()))
        seated = {"names": tidy_names(names[: last + 1]), "present": present, "entries": entries}
        return self.model_copy(update={**seated, "version": VERSION})

    def _known(self, deal: str | None) -> str:
        if deal is None or deal not in self.entries:
            raise SparrowError("That deal is no longer on the sheet.")
        return deal


def with_added_points(rules: Rules, on: bool | None) -> Rules:
    """None leaves it as the rules have it."""
    if on is None:
        return rules
    return rules_from_data(adapter_of(rules).sheet.with_added_points(rules.to_data(), on))


def tidy_title(typed: str) -> str:
    title = " ".join(typed.split())
    if len(title) > LONGEST_TITLE:
        raise SparrowError(f"A title has at most {LONGEST_TITLE} letters.")
    if not title.replace("\N{ZERO WIDTH JOINER}", "").isprintable():
        raise SparrowError("That title has a character that cannot be shown.")
    return title
