"""A score sheet as CSV, for Excel and its like."""

import csv
import io
import re
from datetime import date

from sparrow.app.games import ADAPTERS
from sparrow.app.protocol import ClubEventView, SheetView

_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
# What a spreadsheet would turn into a number, date, time or truth value.
_CONVERTED = re.compile(
    rf"true|false|(?=.*\d)(\d|{_MONTH})([\d\W]|{_MONTH}|[ap]m?|[et])*", re.IGNORECASE
)


def file_name(view: SheetView | ClubEventView, day: date | None) -> str:
    """`day` is its first day in the reader's time zone."""
    title = " ".join(re.sub(r'[\\/:*?"<>|%]', " ", view.title).split()).lstrip(". ")
    return f"{title or 'Mahjong scores'} {day or view.started_at[:10]}.csv"


def as_csv(view: SheetView) -> bytes:
    """One row for each deal. The byte-order mark tells Excel that it is UTF-8."""
    names, sheet = view.names, ADAPTERS[view.game].sheet

    def named(player: int | None) -> str:
        return "" if player is None else as_text(names[player])

    heads = ["Deal", sheet.ROUND_HEADING, sheet.DEALER_HEADING]
    heads += ["Sat out", "Goulash pool", "Winner", "Result"]
    kinds = (sheet.SCORE_HEADING, "Change", "Total")
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*heads, *(f"{kind}: {name}" for kind in kinds for name in names)])
    blanks = [""] * (len(heads) - 2 + 2 * len(names))
    writer.writerow([0, *blanks[:5], "Start", *blanks[5:], *[view.starting_points] * len(names)])
    for number, deal in enumerate(view.deals, 1):
        standing = deal.standing
        winner = deal.entry.player if deal.entry.ending == "win" else None
        result = as_text(deal.summary)
        where = [number, standing.round, named(standing.dealer), named(standing.out)]
        what = [standing.pool or "", named(winner), result]
        net = [n if player in standing.present else None for player, n in enumerate(deal.net)]
        writer.writerow([*where, *what, *deal.scores, *net, *deal.totals])
    return file.getvalue().encode("utf-8-sig")


def as_text(words: str) -> str:
    """An apostrophe goes before what could be taken for a formula, number, date or truth value."""
    plain = words[0].isalnum() and not _CONVERTED.fullmatch(words)
    return words if plain else f"'{words}"
