"""The contract of storage. tests/storage holds every implementation to it.

Any coroutine here may raise StoreError. A write is all or nothing, and is durable when it returns.
A `device` is the digest of a device's token, and a `digest` is that of a code which people type.
"""

from collections.abc import AsyncIterator, Callable, Mapping
from typing import Protocol

from sparrow.app.storage.rows import Append, Batch, Listed, StoredRules, StoredSheet, StoredValue

MOST_PINS = 32  # for one decision
NO_PIN = ""  # the aim of a player who had pinned nothing; kept only in a practice


class TooManyLinkedError(Exception):
    """The link would join more devices than are allowed."""


class TableStore(Protocol):
    """Each table's log: entries numbered from 0, which are only ever added to."""

    @property
    def notifies(self) -> bool:
        """Whether `watch` reports every other writer. If not, the caller must look for itself."""

    def watch(self, callback: Callable[[str | None], object]) -> None:
        """It is called on the event loop with the id of a table that another writer has added to.

        None means that any table may have changed, as after a break in the connection.
        """

    async def append(self, append: Append) -> None:
        """Adds to a log, whose length `append.first` must not exceed.

        Raises OvertakenError if one of those numbers is taken: of two writers who both think that
        they are next, one fails. A caller that is cancelled does not stop the write.
        """

    async def entries(self, table: str, first: int = 0) -> list[tuple[int, str]]:
        """Each number and entry, in order, from `first`. Empty if there is no such table."""

    async def amend_summary(self, table: str, old: str, new: str) -> None:
        """Does nothing unless the summary is still `old`. The table keeps its place in lists."""

    async def tables_of(self, device: str, removed: bool = False) -> list[Listed]:
        """Where it or a linked device has a seat, last played first.

        Each table comes once: with the device's own seat, or else the lowest. Those taken off its
        lists are left out; with `removed`, only they are given.
        """


class Directory(Protocol):
    """Where typed codes lead, and which of the processes that share the store are alive."""

    async def add_code(self, digest: str, table: str, seconds: float) -> bool:
        """Makes the code lead to the table for so long. False if it is taken and has not lapsed."""

    async def renew_code(self, digest: str, table: str, seconds: float) -> None:
        """As `add_code`, but the table's own code starts its time again. Another's is left."""

    async def table_for(self, digest: str) -> str | None:
        """None if the code is unknown or has lapsed."""

    async def report_alive(self, process: str) -> dict[str, float]:
        """Gives the time.time() at which each process last did so, this one included.

        A process that has been silent for an hour may be forgotten.
        """


class SheetStore(Protocol):
    """Score sheets. The revision orders the edits, whichever process makes them.

    Club events are kept in just the same way, in a second one of these.
    """

    async def create(self, sheet: StoredSheet, device: str) -> None:
        """Raises OvertakenError if there is one of that id."""

    async def find(self, sheet_id: str) -> StoredSheet | None:
        """Its latest revision. None if there is no such sheet."""

    async def revision_of(self, sheet_id: str) -> int | None:
        """A cheap way to see whether it has changed. None if there is no such sheet."""

    async def revisions_by(self, device: str) -> dict[str, int]:
        """The revision of each that this very device started, by id. It is cheap."""

    def started_by(self, device: str) -> AsyncIterator[list[StoredSheet]]:
        """Its own and its linked devices', newest first.

        They come a few at a time, since a club's years of sheets are a lot to hold.
        """

    async def edit_made(self, sheet_id: str, edit_id: str) -> str | None:
        """The `edit` that `revise` kept under this id, by which one sent again is known."""

    async def edit_ids(self, sheet_id: str) -> set[str]:
        """Of every edit that it has taken."""

    async def revise(self, old: StoredSheet, text: str, edit_id: str, edit: str) -> None:
        """Stores `text` as the next revision, with the edit that led to it.

        Raises OvertakenError unless `old` is still the latest and the edit's id is new to it.
        """

    async def remove(self, old: StoredSheet, sheets_of: str | None = None) -> bool:
        """Deletes it and its edits. False, with nothing changed, unless `old` is the latest.

        Every score sheet of the owner `sheets_of` goes in the same step.
        """


class HouseRulesStore(Protocol):
    """House rules. The revision orders the saves, whichever process makes them."""

    async def create(self, row: StoredRules) -> None:
        """Raises OvertakenError if there are rules of that id."""

    async def find(self, rules_id: str) -> StoredRules | None:
        """Their latest revision. None if there are no such rules."""

    async def made_by(self, device: str, also: list[str]) -> list[StoredRules]:
        """The device's own, its linked devices', and those of these ids, newest first."""

    async def revise(self, rules_id: str, revision: int, rules: str) -> bool:
        """Stores the next revision. False, with nothing changed, unless this is the latest."""

    async def remove(self, rules_id: str, revision: int) -> bool:
        """False, with nothing changed, unless `revision` is still the latest."""


class PinStore(Protocol):
    """The hands that were pinned when the coach was asked, kept for its review.

    They are not in the table's log, whose every entry is noticed by the other players.
    """

    async def add(self, table: str, deal: int, seat: int, decision: int, aim: str) -> None:
        """Does nothing if it is there already, or if the decision has MOST_PINS.

        `decision` is how many actions the seat had made in the deal. Raises OvertakenError if there
        is no such table, or if another process adds the same pin at the same moment.
        """

    async def of_deal(self, table: str, deal: int, seat: int) -> dict[int, list[str]]:
        """The aims, sorted, by decision, from the earliest."""

    async def of_seat(self, table: str, seat: int) -> list[tuple[int, int, str]]:
        """Each deal, decision and aim, in order of deal and decision."""


class RemovalStore(Protocol):
    """Which tables a device has taken off its lists. Nothing of a game itself is deleted."""

    async def add(self, table: str, device: str) -> None:
        """Takes it off the lists of the device and those linked to it, unless it is off already.

        Raises OvertakenError if there is no such table, or if another process has just done this.
        """

    async def drop(self, table: str, device: str) -> None:
        """Puts it back, whichever of the linked devices took it off. Does nothing if none did."""


class DeviceStore(Protocol):
    """Which devices are linked, the codes that link them, and the values that each keeps."""

    async def link(self, one: str, other: str, most: int) -> None:
        """Makes one group of both and of all that are linked to either.

        Raises TooManyLinkedError if it would have more than `most` devices.
        """

    async def are_linked(self, one: str, other: str) -> bool:
        """A device counts as linked to itself."""

    async def seated_at(self, table: str, device: str) -> list[str]:
        """Those of the device and its linked devices that have a seat there, in seat order."""

    async def offer_code(self, device: str, digest: str, seconds: float) -> None:
        """It replaces the device's last. Raises OvertakenError if it is another's live code."""

    async def offered_by(self, digest: str) -> str | None:
        """The device whose code it is. None if it is unknown, used or has lapsed."""

    async def link_by_code(self, digest: str, one: str, other: str, most: int) -> bool:
        """As `link`, and uses the code up. False, with no link made, if it is no longer good.

        The code stays good if TooManyLinkedError is raised.
        """

    async def values_of(self, device: str) -> list[StoredValue]:
        """Its own and its linked devices', from the longest unchanged to the last changed."""

    async def put_values(self, device: str, changes: Mapping[str, str], most: int) -> None:
        """Sets one or more values, in order, and keeps at most `most` of the device's own.

        The first to go are the oldest entries of lists. A name with a slash is such an entry.
        """


class Store(Protocol):
    """All that a host keeps."""

    @property
    def tables(self) -> TableStore: ...

    @property
    def directory(self) -> Directory: ...

    @property
    def sheets(self) -> SheetStore: ...

    @property
    def club_events(self) -> SheetStore: ...

    @property
    def house_rules(self) -> HouseRulesStore: ...

    @property
    def pins(self) -> PinStore: ...

    @property
    def removals(self) -> RemovalStore: ...

    @property
    def devices(self) -> DeviceStore: ...

    async def write_batch(self, batch: Batch, most_values: int) -> None:
        """Stores all of it, and tells those who `watch` of each table.

        Raises OvertakenError, with nothing changed, if an id, a pin or an entry's number is taken,
        or if a sheet has moved on. `most_values` is as for `DeviceStore.put_values`.
        """

    async def check(self) -> None:
        """Raises StoreError if the store cannot be read, or has just refused a move."""

    async def close(self) -> None:
        """Finishes the appends that have begun. Nothing may be asked of it afterwards."""
