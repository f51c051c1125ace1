"""What a player can do, and what the table sees happen."""

from html import escape
from typing import NamedTuple

from sparrow.errors import IllegalActionError, quoted
from sparrow.tiles.kinds import ORDER, Tile, in_order
from sparrow.tiles.pictures import picture


class Action(NamedTuple):
    """A move, written as its kind and its tiles: `discard 5p`, `chow 3p 4p 5p`, `win`.

    A call names the whole set that it makes. A call without tiles is one that the hand cannot
    make, which only a strict table offers.
    """

    kind: str
    tiles: tuple[Tile, ...] = ()

    @classmethod
    def read(cls, text: str) -> "Action":
        kind, *tiles = text.split() or [""]
        if not kind or not all(tile in ORDER for tile in tiles):
            raise IllegalActionError(f'{quoted(text)} is not an action, such as "discard 5p".')
        return cls(kind, in_order(tiles))

    def __str__(self) -> str:
        return " ".join((self.kind, *self.tiles))

    def __repr__(self) -> str:
        return f"<Action {self}>"

    def _repr_html_(self) -> str:
        return f"{escape(self.kind)} {picture([self.tiles])}"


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


class Happening(NamedTuple):
    """An event as its own seat sees it, and as everyone else does, if at all."""

    own: Event
    public: Event | None

    def seen_by(self, seat: int | None) -> Event | None:
        return self.own if seat is not None and seat == self.own.seat else self.public
