"""The backup file: JSON, in gzip, whose checksum shows any damage."""

import json
import zlib
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from sparrow.app import limits
from sparrow.app.table_log.entries import Opened, Seat, Stored
from sparrow.errors import SparrowError

VERSION = 1
FORMAT = "sparrow-backup"
TOO_LARGE = f"A backup is at most {limits.LARGEST_BACKUP // 10**6} MB"
LATER = "It is from a later Sparrow. Upgrade to restore it."

_GZIP = 31  # zlib's setting for it
_OPENING = b'{"format":"%s"' % FORMAT.encode()
_FOREIGN = "It is not a Sparrow backup, whose name ends in “.sparrow”."
_RECORD = "It is the record of one game, and not a backup. Use “Open a record” in History."
_DAMAGED = "It is damaged, or was cut short. Try another copy of it."

_Count = Annotated[int, Field(ge=0, le=1_000_000)]
_EditId = Annotated[str, Field(pattern=r"^[^\x00]{1,32}$")]


class SavedGame(Stored):
    """A game as one person's against bots. It names no device, code or other table."""

    opened: Opened
    seat: Seat
    moves: list[str] = Field(min_length=1, max_length=limits.MOST_SAVED_MOVES)
    pins: list[tuple[_Count, _Count, Annotated[str, Field(pattern=r"^[^\x00]{0,200}$")]]]
    moved_at: float = Field(ge=0, allow_inf_nan=False)
    removed: bool
    friends: bool  # Bots sit in their places.


class SavedSheet(Stored):
    text: str  # as it is stored, with a version of its own
    # The ids of all its edits, which show whether one copy has grown from another.
    edits: list[_EditId] = Field(max_length=limits.MOST_SHEET_EDITS)


class SavedTableSheet(SavedSheet):
    session: int  # its id
    table: int


class SavedEvent(Stored):
    text: str  # as for a sheet
    edits: list[_EditId] = Field(max_length=limits.MOST_EVENT_EDITS)
    sheets: list[SavedTableSheet]


class SavedRules(Stored):
    id: str
    revision: _Count
    data: dict[str, Any]


class Backup(Stored):
    format: Literal["sparrow-backup"]
    version: Literal[1]
    games: list[SavedGame]
    sheets: list[SavedSheet]
    events: list[SavedEvent] = Field([])
    rules: list[SavedRules]
    values: dict[str, str]


def write(backup: Backup) -> bytes:
    """Raises SparrowError rather than give a file that `read` would refuse."""
    text, packer = backup.model_dump_json().encode(), zlib.compressobj(wbits=_GZIP)
    packed = packer.compress(text) + packer.flush()
    if len(text) > limits.LARGEST_UNPACKED or len(packed) > limits.LARGEST_BACKUP:
        raise SparrowError("This device has more than one backup can hold.")
    return packed


def read(raw: bytes) -> Backup:
    if len(raw) > limits.LARGEST_BACKUP:
        raise SparrowError(f"{TOO_LARGE}, and this is larger.")
    if not raw:
        raise SparrowError("It is empty. Try another copy of it.")
    if not raw.startswith(b"\x1f\x8b"):
        raise SparrowError(_RECORD if b'"sparrow-record"' in raw[:100] else _FOREIGN)
    text = _unpacked(raw)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise SparrowError(_DAMAGED if text.startswith(_OPENING) else _FOREIGN) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SparrowError(_FOREIGN)
    if _later(data.get("version"), VERSION):
        raise SparrowError(LATER)
    try:
        return Backup.model_validate(data)
    except ValidationError as error:
        # A game's first entry has a version of its own.
        if any(e["loc"][-1:] == ("version",) and _later(e["input"], 1) for e in error.errors()):
            raise SparrowError(LATER) from None
        raise SparrowError(_DAMAGED) from None


def _later(version: object, known: int) -> bool:
    return type(version) is int and version > known


def _unpacked(raw: bytes) -> bytes:
    unpacker = zlib.decompressobj(_GZIP)
    try:
        text = unpacker.decompress(raw, limits.LARGEST_UNPACKED + 1)
    except zlib.error:
        raise SparrowError(_DAMAGED) from None
    if len(text) > limits.LARGEST_UNPACKED:
        most = limits.LARGEST_UNPACKED // 10**6
        raise SparrowError(f"A backup unpacks to at most {most} MB, and this is larger.")
    if not unpacker.eof or unpacker.unused_data:
        raise SparrowError(_DAMAGED)
    return text
