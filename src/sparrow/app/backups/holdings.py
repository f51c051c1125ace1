"""Reading all that a device has, to save it or to merge a backup with it."""

import json
import logging
import re
from functools import partial
from typing import NamedTuple

from sparrow.app.backups import games, soundness
from sparrow.app.backups.club_events import HeldEvent, held_event
from sparrow.app.backups.file import Backup, SavedGame, SavedRules, SavedSheet
from sparrow.app.backups.revisions import with_edits
from sparrow.app.ports import Executor
from sparrow.app.protocol import LeftOut
from sparrow.app.sheets.sheet import Sheet
from sparrow.app.storage import Store, StoredRules, StoredSheet
from sparrow.app.table_log.damage import damage_explained
from sparrow.app.table_log.entries import Summary
from sparrow.errors import SparrowError

log = logging.getLogger(__name__)

# Settings, and the rules last chosen. A device's other values are keys to other people's things.
SAVED_VALUE = re.compile(r"settings|rules(\.[\w.-]{1,50})?")


class HeldSheet(NamedTuple):
    row: StoredSheet
    sheet: Sheet
    edits: frozenset[str]


class Holdings(NamedTuple):
    """By id. What is damaged, or from a later Sparrow, is left out so that the rest is saved."""

    games: dict[str, SavedGame]
    sheets: dict[str, HeldSheet]
    events: dict[str, HeldEvent]
    rules: dict[str, SavedRules]
    own_rules: set[str]  # those that count towards its limit, as a linked device's do not
    left_out: LeftOut


async def holdings_of(store: Store, executor: Executor, device: str) -> Holdings:
    held = Holdings({}, {}, {}, {}, set(), LeftOut())
    for removed in (False, True):
        for table, seat, text in await store.tables.tables_of(device, removed):
            stored = await store.tables.entries(table)
            try:
                work = partial(_saved_game, stored, seat, text, removed)
                if game := await executor.run("backups", work):
                    held.games[table] = game
            except SparrowError:
                held.left_out.games += 1
    async for rows in store.sheets.started_by(device):
        for row in rows:
            try:
                if sheet := await _held_sheet(store, executor, row):
                    held.sheets[row.id] = sheet
            except SparrowError:
                held.left_out.sheets += 1
    async for rows in store.club_events.started_by(device):
        for row in rows:
            try:
                if event := await held_event(store, executor, row.id):
                    await executor.run("backups", partial(soundness.check_event, event.saved))
                    held.events[row.id] = event
            except SparrowError:
                held.left_out.events += 1
    for rules in await store.house_rules.made_by(device, []):
        if rules.device == device:
            held.own_rules.add(rules.id)
        try:
            held.rules[rules.id] = await executor.run("backups", partial(_saved_rules, rules))
        except (ValueError, SparrowError):
            held.left_out.rules += 1
    if held.left_out != LeftOut():
        log.warning("A backup leaves out what cannot be read: %s", held.left_out)
    return held


async def backup_of(store: Store, held: Holdings, values: dict[str, str]) -> Backup:
    pinned = [
        game.model_copy(update={"pins": await _pins(store, table, game)})
        for table, game in held.games.items()
    ]
    return Backup(
        format="sparrow-backup",
        version=1,
        games=pinned,
        sheets=[SavedSheet(text=s.row.text, edits=sorted(s.edits)) for s in held.sheets.values()],
        events=[each.saved for each in held.events.values()],
        rules=list(held.rules.values()),
        values={name: text for name, text in values.items() if SAVED_VALUE.fullmatch(name)},
    )


async def _pins(store: Store, table: str, game: SavedGame) -> list[tuple[int, int, str]]:
    deals = sum('"dealt"' in move for move in game.moves)
    return [pin for pin in await store.pins.of_seat(table, game.seat) if pin[0] <= deals]


def _saved_game(stored: games.Log, seat: int, summary: str, removed: bool) -> SavedGame | None:
    with damage_explained():
        game = games.saved_game(stored, seat, Summary.model_validate_json(summary), removed)
    if game:
        soundness.check_game(game)
    return game


async def _held_sheet(store: Store, executor: Executor, row: StoredSheet) -> HeldSheet | None:
    if not (found := await with_edits(store.sheets, row.id)):
        return None
    return await executor.run("backups", partial(_sound_sheet, *found))


def _sound_sheet(row: StoredSheet, edits: frozenset[str]) -> HeldSheet:
    soundness.check_sheet(SavedSheet(text=row.text, edits=[]))
    return HeldSheet(row, Sheet.read(row.text), edits)


def _saved_rules(row: StoredRules) -> SavedRules:
    saved = SavedRules(id=row.id, revision=row.revision, data=json.loads(row.rules))
    soundness.check_rules(saved)
    return saved
