"""Scores that no hand could make under a sheet's rules. A club may still rule that one stands."""

from sparrow.app.games import adapter_of
from sparrow.app.protocol import SheetEntry, SheetMark, SheetStanding
from sparrow.rules.base import Rules


def impossible(rules: Rules, entry: SheetEntry, standing: SheetStanding) -> dict[int, str]:
    """Why, by player. It errs towards silence: a score that passes may still be miscounted."""
    found = {}
    losers_paid = adapter_of(rules).sheet.paid(rules) != "winner"
    for seat in standing.seats if entry.ending == "win" else ():
        won = seat.player == entry.player
        if seat.player >= len(entry.marks) or not (won or losers_paid):
            continue
        if why := why_not(rules, entry.marks[seat.player], won, standing.goulash):
            found[seat.player] = why
    return found


def why_not(rules: Rules, mark: SheetMark, won: bool, goulash: bool) -> str:
    """Why the mark is impossible. Empty if it may be right."""
    sheet = adapter_of(rules).sheet
    if mark.special is not None:
        barred = [
            s.name for s in sheet.specials(rules) if s.id == mark.special and not s.in_goulash
        ]
        return f"{barred[0]} is not played in a Goulash." if goulash and barred else ""
    if mark.score is None or mark.tiles is not None:
        return ""
    return sheet.why_impossible(rules, mark.score, won)
