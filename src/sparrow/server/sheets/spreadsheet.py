"""A score sheet as CSV, for Excel and its like."""

import csv
import io

from sparrow.server.protocol import SheetView


def as_csv(view: SheetView) -> bytes:
    """One row for each deal. The byte-order mark tells Excel that it is UTF-8."""
    names, monster = view.names, view.game == "monster"

    def named(player: int | None) -> str:
        return "" if player is None else _as_text(names[player])

    heads = ["Deal", *(("Circuit", "Dealer") if monster else ("Round", "East"))]
    heads += ["Sat out", "Goulash pool", "Winner", "Result"]
    kinds = ("Tai" if monster else "Score", "Change", "Total")
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*heads, *(f"{kind}: {name}" for kind in kinds for name in names)])
    blanks = [""] * (len(heads) - 2 + 2 * len(names))
    writer.writerow([0, *blanks[:5], "Start", *blanks[5:], *[view.starting_points] * len(names)])
    for number, deal in enumerate(view.deals, 1):
        standing = deal.standing
        winner = deal.entry.player if deal.entry.ending == "win" else None
        result = deal.summary if deal.summary[0].isalpha() else _as_text(deal.summary)
        where = [number, standing.round, named(standing.dealer), named(standing.out)]
        what = [standing.pool or "", named(winner), result]
        writer.writerow([*where, *what, *deal.scores, *deal.net, *deal.totals])
    return file.getvalue().encode("utf-8-sig")


def _as_text(words: str) -> str:
    """An apostrophe goes before what could be taken for a formula, number, date or truth value."""
    dated = any(letter.isdigit() for letter in words)
    plain = words[0].isalpha() and not dated and words.upper() not in ("TRUE", "FALSE")
    return words if plain else f"'{words}"
