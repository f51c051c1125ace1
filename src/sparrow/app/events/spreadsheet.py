"""An event's results as CSV, for Excel and its like."""

import csv
import io

from sparrow.app.protocol import ClubEventView, SessionTable
from sparrow.app.sheets.spreadsheet import as_text


def as_csv(view: ClubEventView) -> bytes:
    """One row for each player, best first. The byte-order mark tells Excel that it is UTF-8."""
    seats = [{p: table for table in each.tables for p in table.players} for each in view.sessions]
    numbers = [session.number for session in view.sessions]
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    heads = [f"{what} {number}" for what in ("Session", "Table in session") for number in numbers]
    writer.writerow(["Place", "Name", "Total", *heads, "Notes"])
    for placing in view.standings:
        tables = [seated.get(placing.player) for seated in seats]
        notes = [_note(n, table) for n, table in zip(numbers, tables, strict=True) if table]
        writer.writerow(
            [
                placing.place,
                as_text(placing.name),
                placing.total if placing.place else None,
                *placing.by_session,
                *(table and table.number for table in tables),
                " ".join(filter(None, notes)),
            ]
        )
    return file.getvalue().encode("utf-8-sig")


def _note(session: int, table: SessionTable) -> str:
    if table.state == "out":
        return f"Session {session} is still out."
    if table.out_by:
        return f"The table's totals in session {session} are out by {abs(table.out_by):,}."
    return ""
