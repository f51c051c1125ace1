"""Printing for people. What users wrote is always plain text, never Rich's markup."""

import os
import re
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from sparrow.engine.state import Line
from sparrow.tiles.hand import write_tiles
from sparrow.tiles.kinds import MONSTER_COLOURS, MONSTER_REDS

# The terminal's own colours, which its theme keeps readable on a light or a dark ground.
_MONSTER_STYLES = {"purple": "magenta", "brown": "dark_orange3", "gold": "yellow"}
_TILE_STYLES = {
    r"\d+m|Rd": "red",
    r"\d+p": "blue",
    r"\d+s|Gd": "green",
    r"E|S|W(?!d)|N": "cyan",
    r"Wd": "bold",
    r"\d+[fy]": "magenta",
    r"J": "yellow",
    **{
        rf"(?:{'|'.join(names)})(?:\*\d+)?": _MONSTER_STYLES.get(colour, colour)
        for colour, names in {**MONSTER_COLOURS, "red": MONSTER_REDS}.items()
    },
}
_TILE = re.compile("|".join(f"({pattern})" for pattern in _TILE_STYLES))
_UNIT_STYLES = {"doubles": "magenta", "tai": "magenta"}


def console(stderr: bool = False) -> Console:
    # Rich alone would drop the colours under NO_COLOR, but keep the escapes for bold.
    terminal = False if os.environ.get("NO_COLOR") else None
    return Console(
        markup=False, highlight=False, emoji=False, stderr=stderr, force_terminal=terminal
    )


def say(text: str | Text = "", style: str | None = None) -> None:
    console().print(text, style=style, soft_wrap=True)


def painted(notation: str) -> Text:
    """Tiles in the notation, each in the colour of its suit."""
    text, styles = Text(notation), list(_TILE_STYLES.values())
    for match in _TILE.finditer(notation):
        text.stylize(styles[(match.lastindex or 1) - 1], *match.span())
    return text


def signed(amount: int) -> Text:
    """A gain in green, or a loss in red."""
    return Text(f"{amount:+,}", "green" if amount > 0 else "red" if amount else "")


def show_rows(rows: Iterable[Sequence[str | Text]], align: str, heading: bool = False) -> None:
    """Indented columns, each aligned by its letter in `align`: l or r. A row is never wrapped."""
    table = [[Text.assemble(cell) for cell in row] for row in rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*table, strict=True)]
    for number, row in enumerate(table):
        line = Text()
        for cell, width, letter in zip(row, widths, align, strict=True):
            room = " " * (width - cell.cell_len)
            line += Text.assemble("  ", *((room, cell) if letter == "r" else (cell, room)))
        line.rstrip()
        say(line, "bold" if heading and not number else None)


def show_lines(lines: Iterable[Line]) -> None:
    rows = []
    for line in lines:
        worth = Text(line.worth, _UNIT_STYLES.get(line.unit, "green"))
        rows.append((line.label, painted(write_tiles(line.tiles)), worth))
    show_rows(rows, "llr")
