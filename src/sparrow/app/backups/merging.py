"""Deciding what a backup adds to a device. Nothing here writes.

A thing is only ever compared with the device's own, and what is new gets a new id. So a file
cannot name anything of another person's, and the same file may be restored by many.
"""

import json
import secrets
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import Any

from sparrow.app import keys, limits
from sparrow.app.backups import club_events, games
from sparrow.app.backups.file import LATER, Backup, SavedEvent, SavedGame, SavedRules, SavedSheet
from sparrow.app.backups.holdings import SAVED_VALUE, HeldSheet, Holdings
from sparrow.app.devices import values
from sparrow.app.errors import AppError, OvertakenError, StoreError
from sparrow.app.events.club_event import ClubEvent
from sparrow.app.house_rules.editor import fit_to_store
from sparrow.app.ports import Caller, Executor
from sparrow.app.protocol import HouseDraft, Merged, Restored
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.app.storage import MOST_PINS, Batch, Pin, SheetCopy, Store, StoredRules, StoredSheet
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.writer import append_for
from sparrow.app.versions import LaterVersionError, refuse_later_rules
from sparrow.errors import SparrowError

_MARK = " (restored)"


class Merge:
    """Fills `batch`. With the same `salt`, two merges of one file choose the same ids."""

    def __init__(
        self, store: Store, executor: Executor, caller: Caller, held: Holdings, salt: str
    ) -> None:
        self.batch = Batch(caller.device)
        self.report = Restored(
            games=Merged(),
            sheets=Merged(),
            events=Merged(),
            rules=Merged(),
            with_friends=0,
            settings=False,
        )
        self._store, self._caller, self._held, self._salt = store, caller, held, salt
        self._run = partial(executor.run, "backups")
        self._rules_ids: dict[str, str] = {}  # the device's, by the file's
        self._copies: defaultdict[str, dict[str, SavedGame]] = defaultdict(dict)
        for table, game in held.games.items():
            self._copies[games.identity(game)][table] = game

    async def take(self, backup: Backup, settings: bool) -> None:
        for rules in reversed(backup.rules):  # Oldest first, as they were made.
            with _checking("a set of house rules"):
                await self._run(partial(self._take_rules, rules))
        # The furthest first, so that nothing in the batch has to be added to.
        for game in sorted(backup.games, key=lambda game: -len(game.moves)):
            with _checking("a game"):
                await self._take_game(game)
        for sheet in sorted(backup.sheets, key=lambda sheet: -len(sheet.edits)):
            with _checking("a score sheet"):
                await self._run(partial(self._take_sheet, sheet))
        for event in sorted(backup.events, key=lambda event: -len(club_events.history(event))):
            with _checking("an event"):
                await self._take_event(event)
        if settings:
            with _checking("a setting"):
                self._take_values(backup.values)

    def _new_id(self, content: str) -> str:
        return keys.id_for(self._caller, f"restored {self._salt} {content}")

    async def _take_game(self, game: SavedGame) -> None:
        copies, tally = self._copies[games.identity(game)], self.report.games
        if any(games.includes(copy, game) for copy in copies.values()):
            tally.same += 1
            return
        # A table with friends is theirs too, so a file never adds to it.
        behind = (
            t for t, copy in copies.items() if not copy.friends and games.includes(game, copy)
        )
        moved_at, pins = min(game.moved_at, time.time()), []
        if table := next(behind, None):
            log = await self._store.tables.entries(table)
            pins = await self._store.pins.of_seat(table, game.seat)
            own = await self._store.devices.seated_at(table, self.batch.device)
            await self._run(partial(self._play_on, table, log, own, game, moved_at))
            tally.updated += 1
        else:
            table = self._new_id(f"{games.identity(game)} {game.moves}")
            await self._run(partial(self._open, table, game, moved_at))
            self.report.with_friends += game.friends
            tally.both += bool(copies)
            tally.added += not copies
        copies[table] = game
        self._add_pins(table, game, pins)

    def _open(self, table: str, game: SavedGame, moved_at: float) -> None:
        refuse_later_rules(game.opened.rules)
        opened = games.opening(game, self.batch.device)
        if (drill := opened.drill) and drill.rules in self._rules_ids:
            drill = drill.model_copy(update={"rules": self._rules_ids[drill.rules]})
            opened = opened.model_copy(update={"drill": drill})
        made, state = games.played(TableState(opened), game.moves)
        self.batch.appends.append(append_for(table, [opened, *made], state, moved_at))
        if game.removed:
            self.batch.removed.append(table)

    def _play_on(
        self, table: str, log: games.Log, own: list[str], game: SavedGame, moved_at: float
    ) -> None:
        """`own` are those seated there who are this device, or linked to it."""
        before, here = TableState.replay(log), self._held.games[table]
        now = games.saved_game(log, here.seat, before.summary(0), False)
        if not now or now.moves != here.moves or before.devices.get(here.seat) not in own:
            raise OvertakenError("a game was being played")
        made, state = games.played(before, game.moves[len(here.moves) :])
        self.batch.appends.append(append_for(table, made, state, moved_at, before))

    def _add_pins(self, table: str, game: SavedGame, kept: list[tuple[int, int, str]]) -> None:
        aims: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        for deal, decision, aim in kept:
            aims[deal, decision].add(aim)
        for deal, decision, aim in game.pins[: len(game.moves) + MOST_PINS]:  # a bound on rows
            if aim not in (there := aims[deal, decision]) and len(there) < MOST_PINS:
                there.add(aim)
                self.batch.pins.append(Pin(table, deal, game.seat, decision, aim))

    def _take_sheet(self, saved: SavedSheet) -> None:
        sheet, edits, tally = Sheet.read(saved.text), frozenset(saved.edits), self.report.sheets
        copies = [each for each in self._held.sheets.values() if _related(each, sheet, edits)]
        if any(copy.edits >= edits for copy in copies):
            tally.same += 1
            return
        sheet = sheet.checked()
        Ledger(sheet).view("", 0)
        if old := next((copy for copy in copies if copy.edits < edits), None):
            new_edits = sorted(edits - old.edits)
            revision = old.row.revision + len(new_edits)
            row = old.row._replace(revision=revision, text=sheet.model_dump_json())
            tally.updated += 1
        else:
            if copies:
                sheet = sheet.model_copy(update={"title": _marked(sheet.title)})
            sheet_id, new_edits = self._new_id(f"{saved.text} {saved.edits}"), sorted(edits)
            key = keys.digest(keys.key_for(self._caller, "sheet", sheet_id))
            row = StoredSheet(sheet_id, key, len(edits), sheet.model_dump_json())
            tally.both += bool(copies)
            tally.added += not copies
        started = min(datetime.fromisoformat(sheet.started_at).timestamp(), time.time())
        replaces = old.row.revision if old else None
        self.batch.sheets.append(SheetCopy(row, new_edits, started, replaces))
        self._held.sheets[row.id] = HeldSheet(row, sheet, edits)

    async def _take_event(self, saved: SavedEvent) -> None:
        event, tally = await self._run(partial(ClubEvent.read, saved.text)), self.report.events
        history = club_events.history(saved)
        copies = [
            (each, club_events.history(each.saved))
            for each in self._held.events.values()
            if each.event.origin == event.origin
        ]
        if any(own >= history for _, own in copies):
            tally.same += 1
            return
        if old := next((copy for copy, own in copies if own < history), None):
            row, event.salt = old.row, old.event.salt
            tally.updated += 1
        else:
            event_id = self._new_id(f"{event.origin} {sorted(history)}")
            key = keys.digest(keys.key_for(self._caller, "event", event_id))
            row, event.salt = StoredSheet(event_id, key, 0, ""), secrets.token_hex(12)
            event.title = _marked(event.title) if copies else event.title
            tally.both += bool(copies)
            tally.added += not copies
        await club_events.add_to(self.batch, self._store, self._run, saved, event, row, old)
        self._held.events[row.id] = club_events.HeldEvent(row, event, saved)

    def _take_rules(self, saved: SavedRules) -> None:
        """Rules keep no history, so no set is ever replaced."""
        refuse_later_rules(saved.data)
        held, tally = self._held.rules, self.report.rules
        rules_id = keys.id_for(self._caller, f"restored {json.dumps(saved.data)}")
        for own in held.values():
            since_edited = own.id == rules_id or (
                own.id == saved.id and own.revision >= saved.revision
            )
            if since_edited or _unmarked(own.data) == _unmarked(saved.data):
                self._rules_ids[saved.id] = own.id
                tally.same += 1
                return
        data = saved.data
        if namesake := any(own.data.get("name") == data["name"] for own in held.values()):
            data = data | {"name": _marked(data["name"])}
        text = fit_to_store(HouseDraft(data=data))
        key = keys.digest(keys.key_for(self._caller, "rules", rules_id))
        self.batch.rules.append(StoredRules(rules_id, key, self.batch.device, 0, text))
        if len(self._held.own_rules) + len(self.batch.rules) > limits.MOST_HOUSE_RULES:
            raise NoRoomError(
                f"A device keeps {limits.MOST_HOUSE_RULES} sets of house rules, and with this "
                "backup’s it would have more. Remove some first."
            )
        held[rules_id] = SavedRules(id=rules_id, revision=0, data=data)
        self._rules_ids[saved.id] = rules_id
        tally.both += namesake
        tally.added += not namesake

    def _take_values(self, saved: dict[str, str]) -> None:
        if len(saved) > limits.MOST_KEPT:
            raise ValueError
        for name, text in saved.items():
            if not SAVED_VALUE.fullmatch(name):
                continue
            value = json.loads(values.checked(name, text))
            if isinstance(value, str) and keys.ID.fullmatch(value):
                if value in self._rules_ids:
                    self.batch.values[name] = json.dumps(self._rules_ids[value])
            elif value is not None:
                self.batch.values[name] = text
        self.report.settings = "settings" in self.batch.values


class NoRoomError(AppError):
    status = 400


@contextmanager
def _checking(what: str) -> Iterator[None]:
    """A file may hold anything, so whatever goes wrong in reading a part of it is damage."""
    try:
        yield
    except (AppError, StoreError):
        raise
    except LaterVersionError as error:
        raise SparrowError(LATER) from error
    except Exception as error:
        raise SparrowError(f"It has {what} that is damaged.") from error


def _related(held: HeldSheet, sheet: Sheet, edits: frozenset[str]) -> bool:
    own = held.sheet
    if (own.started_at, own.rules) != (sheet.started_at, sheet.rules):
        return False
    return bool(held.edits & edits) or own.names == sheet.names


def _marked(title: str) -> str:
    return (title.removesuffix(_MARK)[: limits.LONGEST_TITLE - len(_MARK)] + _MARK).strip()


def _unmarked(data: dict[str, Any]) -> str:
    """As text, since the order of the hands matters."""
    return json.dumps(data | {"name": _marked(str(data.get("name")))})
