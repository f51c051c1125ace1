"""Printing for people. What users wrote is always plain text, never Rich's markup."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from sparrow.engine.state import Line
from sparrow.tiles.hand import write_tiles


def console(stderr: bool = False) -> Console:
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def say(text: str | Text = "", style: str | None = None) -> None:
    console().print(text, style=style, soft_wrap=True)


def show_rows(rows: Iterable[Sequence[str | Text]], align: str, heading: bool = False) -> None:
    """Indented columns, each aligned by its letter in `align`: l or r."""
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    for letter in align:
        table.add_column(justify="right" if letter == "r" else "left")
    for number, row in enumerate(rows):
        table.add_row(*row, style="bold" if heading and not number else None)
    if table.row_count:
        console().print(table)


def counted(amount: int, unit: str) -> str:
    return f"{amount:,} {unit}{'' if amount == 1 else 's'}"


def show_lines(lines: Iterable[Line]) -> None:
    show_rows(((line.label, write_tiles(line.tiles), _worth(line)) for line in lines), "llr")


def _worth(line: Line) -> str:
    if line.unit == "note":
        return ""
    if line.unit == "tai":
        return f"{line.amount} Tai"
    return counted(line.amount, "double" if line.unit == "doubles" else "point")
