"""A table's log as a backup holds it, and back again.

Only play is kept. All that names a device, a code or another table is in the other entries.
"""

import re
from collections.abc import Sequence

from sparrow.app import limits
from sparrow.app.backups.file import SavedGame
from sparrow.app.bot_levels import USUAL_LEVEL, checked_level
from sparrow.app.history.deals import record_of
from sparrow.app.player_names import tidy_name
from sparrow.app.table_log import entries
from sparrow.app.table_log.entries import Acted, Entry, Occupant, Opened, Stepped, Summary
from sparrow.app.table_log.state import TableState
from sparrow.app.views.table import table_view
from sparrow.engine.record import LARGEST_RECORD
from sparrow.errors import RecordError

Log = Sequence[tuple[int, str]]

_STEP = "step"
_RARER = (entries.Dealt, entries.Confirmed, entries.PageTurned, entries.Undone, entries.StoodIn)


def saved_game(log: Log, seat: int, summary: Summary, removed: bool) -> SavedGame | None:
    """With no pins yet. None for a game with friends that has no finished deal."""
    opened, *rest = (entries.read_entry(text) for _, text in log)
    if not isinstance(opened, Opened):
        raise RecordError("The log does not begin by opening a table.")
    if log[-1][0] != len(rest):
        raise RecordError("The log has a gap.")
    friends = opened.code is not None
    speeds = [opened.speed, *(each.speed for each in rest if isinstance(each, entries.SpeedSet))]
    players = [player.model_copy(update={"device": None}) for player in opened.players]
    if friends:
        rest = _with_stand_ins(log, _finished_deals(log, rest, summary), seat)
        players = [
            Occupant(name=name, bot=None if each == seat else USUAL_LEVEL)
            for each, name in enumerate(summary.names)
        ]
    if not (moves := [move for entry in rest if (move := _move(entry))]):
        return None
    alone = {"players": tuple(players), "speed": speeds[-1], "code": None, "timer": None}
    return SavedGame(
        opened=opened.model_copy(update=alone),
        seat=seat,
        moves=moves,
        pins=[],
        moved_at=summary.moved_at,
        removed=removed,
        friends=friends,
    )


def identity(game: SavedGame) -> str:
    """The same for every copy of a game, since the first deal has a random salt."""
    opened = game.opened
    return f"{game.seat} {opened.rounds} {opened.strict} {opened.start} {game.moves[0]}"


def includes(game: SavedGame, other: SavedGame) -> bool:
    """Whether `game` is `other`, or has grown from it."""
    same_rules = game.opened.rules == other.opened.rules
    return same_rules and game.moves[: len(other.moves)] == other.moves


def opening(game: SavedGame, device: str) -> Opened:
    """The first entry of this device's copy. Whatever the file says, nobody else has a seat."""
    players = tuple(
        Occupant(
            name=tidy_name(player.name),
            bot=None if seat == game.seat else checked_level(player.bot or ""),
            device=device if seat == game.seat else None,
            throw=player.throw,
        )
        for seat, player in enumerate(game.opened.players)
    )
    own = {"players": players, "host": game.seat, "code": None, "timer": None}
    opened = game.opened.model_copy(update=own)
    if len(opened.model_dump_json()) > limits.LARGEST_OPENING:
        raise RecordError("The table is too large.")
    return opened


def played(state: TableState, moves: Sequence[str]) -> tuple[list[Entry], TableState]:
    """The moves as entries, and where they lead. Raises unless a table could show the outcome."""
    made = [_entry(move) for move in moves]
    state = state.after(made)
    if len(record_of(state).to_json().encode()) > LARGEST_RECORD:
        raise RecordError("The game is too long.")
    dealt = [entry for entry in made if isinstance(entry, entries.Dealt)]
    for entry, deal in zip(dealt[::-1], state.game.deals[::-1], strict=False):
        whole = sorted(entry.wall.split()) == sorted(state.game.rules.wall_tiles(deal.goulash))
        dice = len(entry.dice) == 2 and all(1 <= die <= 6 for die in entry.dice)
        if not (whole and dice and re.fullmatch("[0-9a-f]{32}", entry.salt)):
            raise RecordError("A deal could not have been dealt.")
    if (lesson := state.opened.lesson) and state.taught >= len(lesson.steps):
        raise RecordError("The lesson has run out of steps.")
    table_view(state, state.game.view(None))
    return made, state


def _finished_deals(log: Log, rest: list[Entry], summary: Summary) -> list[Entry]:
    """Nothing of the deal in play, whose wall and hands are secret."""
    if not summary.finished:
        deals = TableState.replay(log).game.deals
        if deals and not deals[-1].result:
            rest = rest[: max(at for at, e in enumerate(rest) if isinstance(e, entries.Dealt))]
    # Who is ready for the next deal may change after a backup, and is not part of the game.
    return [entry for entry in rest if not isinstance(entry, entries.Confirmed)]


def _with_stand_ins(log: Log, rest: list[Entry], seat: int) -> list[Entry]:
    """Marks each deal in which a bot called this seat's win, which is not the player's."""
    if not any(isinstance(each, entries.Minded | entries.Seated) for each in rest):
        return rest
    bots_wins, number = TableState.replay(log).bots_wins, 0
    marked: list[Entry] = []
    for entry in rest:
        marked.append(entry)
        if isinstance(entry, entries.Dealt) and ((number := number + 1), seat) in bots_wins:
            marked.append(entries.StoodIn(seat=seat))
    return marked


def _move(entry: Entry) -> str | None:
    """The two commonest entries are written briefly."""
    if isinstance(entry, Acted):
        return f"{entry.seat} {entry.action}"
    if isinstance(entry, Stepped):
        return _STEP
    return entry.model_dump_json() if isinstance(entry, _RARER) else None


def _entry(move: str) -> Entry:
    if len(move) > limits.LONGEST_SAVED_MOVE:
        raise RecordError("A move is too long.")
    if move == _STEP:
        return Stepped()
    if not move.startswith("{"):
        seat, action = move.split(" ", 1)
        return Acted(seat=int(seat), action=" ".join(action.split()))
    entry = entries.read_entry(move)
    if not isinstance(entry, _RARER):
        raise RecordError("That entry is not a move.")
    return entry
