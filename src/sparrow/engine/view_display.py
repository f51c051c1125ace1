"""A view as text for `print`, and as tiles for Jupyter."""

from collections.abc import Sequence
from html import escape
from typing import Protocol

from sparrow.engine.actions import Action
from sparrow.tiles.hand import Hand, Meld, write_tiles
from sparrow.tiles.kinds import WIND_NAMES, Tile
from sparrow.tiles.pictures import picture, table


class _Seat(Protocol):
    @property
    def wind(self) -> Tile: ...
    @property
    def melds(self) -> Sequence[Meld]: ...
    @property
    def flowers(self) -> tuple[Tile, ...]: ...
    @property
    def fishing(self) -> bool: ...


class _Offer(Protocol):
    @property
    def tile(self) -> Tile: ...


class Displayable(Protocol):
    """The parts of a `View` that are displayed."""

    @property
    def seat(self) -> int | None: ...
    @property
    def wind(self) -> Tile: ...
    @property
    def wall(self) -> int: ...
    @property
    def hand(self) -> Hand: ...
    @property
    def options(self) -> Sequence[Action]: ...
    @property
    def offer(self) -> _Offer | None: ...
    @property
    def dora(self) -> Tile | None: ...
    @property
    def seats(self) -> Sequence[_Seat]: ...
    @property
    def pool(self) -> tuple[Tile, ...]: ...


def as_text(view: Displayable) -> str:
    rows = [f"{label}: {' '.join(map(write_tiles, row))}" for label, row in _rows(view)]
    return "\n".join([*_heading(view), *rows])


def as_html(view: Displayable) -> str:
    heading = "".join(f"<p>{escape(line)}</p>" for line in _heading(view))
    return heading + table((label, picture(groups)) for label, groups in _rows(view))


def _heading(view: Displayable) -> list[str]:
    who = "A watcher" if view.seat is None else f"Seat {view.seat}, {WIND_NAMES[view.wind]}"
    options = [f"Options: {', '.join(map(str, view.options))}"] if view.options else []
    fishing = [f"{WIND_NAMES[seat.wind]} is fishing" for seat in view.seats if seat.fishing]
    return ["; ".join([who, f"{view.wall} tiles in the wall", *fishing]), *options]


def _rows(view: Displayable) -> list[tuple[str, list[tuple[Tile, ...]]]]:
    """Each label with its groups of tiles, leaving out whatever is empty."""
    rows: list[tuple[str, list[tuple[Tile, ...]]]] = [
        ("Hand", [view.hand.held]),
        ("On offer", [(view.offer.tile,)] if view.offer else []),
        ("Dora", [(view.dora,)] if view.dora else []),
        *((WIND_NAMES[s.wind], [*(m.faces for m in s.melds), s.flowers]) for s in view.seats),
        ("Discards", [view.pool]),
    ]
    return [(label, [*filter(None, groups)]) for label, groups in rows if any(groups)]
