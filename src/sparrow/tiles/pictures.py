"""Tiles as HTML, for notebooks, in the table's own art."""

import base64
import re
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from importlib import resources

from sparrow.tiles.kinds import Tile, tile_name

_WIDTH, _HEIGHT, _GAP = 90, 120, 30
_SCALE = 0.45
_STYLE = "<style>.tile-stark{opacity:0}.tile-corner{fill:currentColor}</style>"
_REFERENCE = re.compile(r"#(tile-[\w-]+)")


def picture(groups: Iterable[Sequence[Tile]]) -> str:
    """An image of the groups in a row. It stands alone, since notebooks strip inline SVG."""
    uses: list[str] = []
    names, x = [], 0
    for group in filter(None, groups):
        x += _GAP * bool(uses)
        for tile in group:
            uses.append(f'<use href="#tile-{tile}" x="{x}" width="{_WIDTH}" height="{_HEIGHT}"/>')
            names.append(tile_name(tile))
            x += _WIDTH
    if not uses:
        return ""
    row = "".join(uses)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x} {_HEIGHT}">'
        f"{_STYLE}<defs>{_drawings_for(row)}</defs>{row}</svg>"
    )
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return f'<img src="{source}" width="{round(x * _SCALE)}" alt="{escape(", ".join(names))}">'


def table(rows: Iterable[Sequence[str]]) -> str:
    """Rows of cells that are already HTML."""
    cell = '<td style="text-align:left">{}</td>'
    lines = (f"<tr>{''.join(map(cell.format, row))}</tr>" for row in rows)
    return f"<table>{''.join(lines)}</table>"


def _drawings_for(markup: str) -> str:
    """Those that the markup refers to, and those that they refer to."""
    wanted, found = _REFERENCE.findall(markup), {}
    while wanted:
        if (name := wanted.pop()) not in found:
            found[name] = _drawings()[name]
            wanted += _REFERENCE.findall(found[name])
    return "".join(found.values())


@cache
def _drawings() -> dict[str, str]:
    text = resources.files("sparrow.tiles").joinpath("art.gen.txt").read_text("utf-8")
    return {line.split('id="', 1)[1].split('"', 1)[0]: line for line in text.splitlines()[1:]}
