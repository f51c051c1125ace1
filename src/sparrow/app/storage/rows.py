"""What goes into a store and comes out. A store never looks inside the JSON that these carry."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Append(NamedTuple):
    """Entries for one table's log, stored all or none. Entry 0 creates the table."""

    table: str
    first: int  # the number of the first of these entries
    entries: Sequence[str]
    summary: str  # what lists of games show; it replaces the last
    devices: Mapping[int, str] | None  # every seated device, by seat, if they have changed


class Listed(NamedTuple):
    """A table in a device's list of games."""

    table: str
    seat: int
    summary: str


class StoredSheet(NamedTuple):
    id: str
    key_digest: str  # of the key that lets a person edit it
    revision: int
    text: str


class StoredRules(NamedTuple):
    id: str
    key_digest: str  # of the key that lets a person edit them
    device: str  # that made them
    revision: int
    rules: str  # in full, as JSON, with their version


class StoredValue(NamedTuple):
    """One of a device's settings or keys."""

    device: str
    name: str
    value: str


class Pin(NamedTuple):
    table: str
    deal: int
    seat: int
    decision: int
    aim: str


class SheetCopy(NamedTuple):
    """A sheet that was edited somewhere else. One that is already here keeps its key and owner."""

    sheet: StoredSheet
    edits: Sequence[str]  # the ids that are new to it; what each edit was is not kept
    started_at: float
    replaces: int | None  # the revision that must still be the latest; None for a new sheet
    owner: str | None = None  # of a new one, if not the batch's device


@dataclass(frozen=True)
class Batch:
    """Many things for one device, stored all or none. Each table and sheet comes at most once."""

    device: str
    appends: list[Append] = field(default_factory=list)
    pins: list[Pin] = field(default_factory=list)  # at those tables
    removed: list[str] = field(default_factory=list)  # of the tables that it creates
    sheets: list[SheetCopy] = field(default_factory=list)
    club_events: list[SheetCopy] = field(default_factory=list)
    rules: list[StoredRules] = field(default_factory=list)  # all new, oldest first
    values: dict[str, str] = field(default_factory=dict)
