"""A pasted list or a saved file as rows of cells."""

import codecs
import csv
import io
import re
import unicodedata

from sparrow.app.limits import LARGEST_NAME_LIST, MOST_EVENT_PLAYERS
from sparrow.errors import SparrowError

Row = list[str]

_MOST_COLUMNS = 100
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")  # Office, old and new, and RTF
_SAVE_AS_TEXT = "That is not a text or CSV file. Save it as CSV, or copy the names and paste them."


def text_of(source: str | bytes) -> str:
    if len(source) > LARGEST_NAME_LIST:
        raise SparrowError(f"A list of names is at most {LARGEST_NAME_LIST // 1000} KB.")
    if isinstance(source, bytes):
        if source.startswith(_NOT_TEXT):
            raise SparrowError(_SAVE_AS_TEXT)
        wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        raw = source
        try:
            source = raw.decode("utf-16" if wide else "utf-8-sig")
        except UnicodeDecodeError:
            # Excel's plain "CSV" on Windows.
            source = raw.decode("cp1252", "replace")
    if "\0" in source:
        raise SparrowError(_SAVE_AS_TEXT)
    return "\n".join(source.replace("\ufeff", "").splitlines())


def rows_of(text: str) -> list[Row]:
    """A row for each line, and a blank one for each gap, all as long as the longest."""
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's way to name the separator
        separator, text = declared[1], text[declared.end() :]
    else:
        lines = re.sub(r'"[^"\n]*"', "", text).split("\n")
        counts = {mark: sum(mark in line.strip() for line in lines) for mark in "\t;|,"}
        # A comma is the likeliest to be part of a cell, so it needs to be far the commonest.
        separator = max(counts, key=lambda mark: counts[mark] * (1 if mark == "," else 2))
    try:
        rows = list(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except (csv.Error, ValueError):  # the quotes are someone's own, as in "Bunny" Smith
        rows = [line.split(separator) for line in text.split("\n")]
    rows = [[_shown(cell) for cell in row] for row in rows]
    if (count := sum(map(any, rows))) > 2 * MOST_EVENT_PLAYERS:
        raise too_many(f"{count:,} lines")
    if count == 1:
        return [row for row in rows if any(row)]
    # A spreadsheet may save thousands of empty rows and columns.
    rows = [row for n, row in enumerate(rows) if any(row) or any(rows[n - 1])]
    width = min(_MOST_COLUMNS, max(map(len, rows), default=0))
    return [(row + [""] * width)[:width] for row in rows]


def too_many(found: str) -> SparrowError:
    return SparrowError(f"An event has at most {MOST_EVENT_PLAYERS} players. That has {found}.")


def _shown(cell: str) -> str:
    """Without the unseen marks that come along with text copied from a message or a page."""
    cell = " ".join(cell.split())
    if not cell.isprintable():
        unseen = ("Cc", "Cs", "Cf")
        cell = "".join(
            c for c in cell if unicodedata.category(c) not in unseen or c in "\u200c\u200d"
        )
    return unicodedata.normalize("NFC", cell).strip()
