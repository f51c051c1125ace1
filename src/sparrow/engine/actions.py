"""What a player can do, and what the table sees happen."""

import re
from html import escape
from typing import NamedTuple

from sparrow.errors import HandError, IllegalActionError, quoted
from sparrow.tiles.kinds import ORDER, Tile, in_order
from sparrow.tiles.notation import read_tiles
from sparrow.tiles.pictures import picture

_SET_SIZES = {"pung": 3, "kong": 4, "concealed-kong": 4}
_KINDS = {*_SET_SIZES, "added-kong", "chow", "discard", "exchange", "pass", "riichi", "swap", "win"}
_OTHER_NAMES = {"pon": "pung", "pong": "pung", "kan": "kong", "chi": "chow", "chii": "chow"}
_TYPED = re.compile(
    r"((?:concealed|added)[\s_-]+kong|[^\s:]+)[\s:]*(?:of\s)?(.*)", re.IGNORECASE | re.DOTALL
)


class Action(NamedTuple):
    """A move, written as its kind and its tiles: `discard 5p`, `chow 3p 4p 5p`, `win`.

    A call names the whole set that it makes. A call without tiles is one that the hand cannot
    make, which only a strict table offers.

    >>> import sparrow
    >>> action = sparrow.Action.read("chow 345p")
    >>> action.kind, action.tiles
    ('chow', ('3p', '4p', '5p'))
    """

    kind: str
    tiles: tuple[Tile, ...] = ()

    @classmethod
    def read(cls, text: str) -> "Action":
        """The action that someone typed, with its tiles in any form of the notation."""
        kind, *tiles = text.split() or [""]
        whole = len(tiles) != 1 or kind not in _SET_SIZES
        if kind in _KINDS and whole and all(tile in ORDER for tile in tiles):
            return cls(kind, in_order(tiles))
        return _read_typed(text)

    def __str__(self) -> str:
        return " ".join((self.kind, *self.tiles))

    def __repr__(self) -> str:
        return f"<Action {self}>"

    def _repr_html_(self) -> str:
        return f"{escape(self.kind)} {picture([self.tiles])}"


def read_stored(text: str) -> Action:
    """An action just as Sparrow writes it. Records, logs and the protocol take no other form."""
    kind, *tiles = text.split() or [""]
    if not kind or not all(tile in ORDER for tile in tiles):
        raise _not_an_action(text)
    return Action(kind, in_order(tiles))


def _read_typed(text: str) -> Action:
    parts = _TYPED.fullmatch(text.strip())
    if not parts:
        raise _not_an_action(text)
    kind, rest = re.sub(r"[\s_-]+", "-", parts[1].lower()), parts[2].strip()
    kind = kind if kind in _KINDS else _OTHER_NAMES.get(kind, parts[1])
    if rest[:1] + rest[-1:] in ("[]", "()"):
        rest = rest[1:-1]
    problems = []
    for numbered in (True, False):  # no tile's name belongs to both games
        try:
            tiles = read_tiles(rest, numbered=numbered)
        except HandError as error:
            problems.append(str(error))
        else:
            copies = _SET_SIZES.get(kind, 1) if len(tiles) == 1 else 1
            return Action(kind, in_order(tiles * copies))
    monster = "belongs to Monster" in problems[0]
    raise _not_an_action(text, f" {problems[monster]}")


def _not_an_action(text: str, why: str = "") -> IllegalActionError:
    why = re.sub(r" \(at character \d+\)", "", why)  # it counts from the tiles, not from the kind
    return IllegalActionError(f'{quoted(text)} is not an action, such as "discard 5p".{why}')


PASS = Action("pass")
WIN = Action("win")
DISCARDS = {tile: Action("discard", (tile,)) for tile in ORDER}


class Choices(NamedTuple):
    """What a seat is asked. The faulty calls are on offer too, at a strict table."""

    sound: tuple[Action, ...]
    faulty: tuple[Action, ...] = ()


class Event(NamedTuple):
    """Something that happened.

    `other` is the discarder, the partner in an exchange, or the seat whose claim won. `calls` are
    the kinds of action concerned: for `outranked`, the one that lost and the one that won.
    """

    kind: str
    seat: int | None = None
    tiles: tuple[Tile, ...] = ()
    other: int | None = None
    calls: tuple[str, ...] = ()


class HistoryEntry(NamedTuple):
    """An event as its own seat sees it, and as everyone else does, if at all."""

    own: Event
    public: Event | None

    def seen_by(self, seat: int | None) -> Event | None:
        return self.own if seat is not None and seat == self.own.seat else self.public
