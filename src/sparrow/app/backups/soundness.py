"""Trying each part of a backup as restoring would, since one bad part has the whole file refused.

Each function raises SparrowError for a part that could not be restored.
"""

import hashlib
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from sparrow.app.backups import club_events, games
from sparrow.app.backups.file import SavedEvent, SavedGame, SavedRules, SavedSheet
from sparrow.app.house_rules.editor import fit_to_store
from sparrow.app.protocol import HouseDraft
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.app.table_log.entries import Stored
from sparrow.app.table_log.state import TableState
from sparrow.errors import SparrowError

Part = TypeVar("Part", bound=Stored)

_MOST_REMEMBERED = 50_000


def _remembered(check: Callable[[Part], None]) -> Callable[[Part], None]:
    """Playing a game through is slow, and most are the same from one backup to the next."""
    sound: set[bytes] = set()

    @wraps(check)
    def check_once(part: Part) -> None:
        try:
            digest = hashlib.sha256(part.model_dump_json().encode()).digest()
            if digest not in sound:
                check(part)
        except Exception as error:
            raise SparrowError("It could not be restored.") from error
        if len(sound) >= _MOST_REMEMBERED:
            sound.clear()
        sound.add(digest)

    return check_once


@_remembered
def check_game(game: SavedGame) -> None:
    games.played(TableState(games.opening(game, "anyone")), game.moves)


@_remembered
def check_sheet(sheet: SavedSheet) -> None:
    Ledger(Sheet.read(sheet.text).checked()).view("", 0)


@_remembered
def check_event(event: SavedEvent) -> None:
    club_events.check_whole(event)


@_remembered
def check_rules(rules: SavedRules) -> None:
    fit_to_store(HouseDraft(data=rules.data))
