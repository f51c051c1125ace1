"""Reading a list of players that was typed, pasted from a spreadsheet or saved as a file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sparrow.app.events.name_rows import Row, rows_of, text_of, too_many
from sparrow.app.limits import LONGEST_NAME, MOST_EVENT_PLAYERS
from sparrow.app.player_names import likeness, tidy_name
from sparrow.errors import SparrowError, quoted

# Headings, with only their letters.
_WHOLE = re.compile(r"(players?|members?|entrants?|full|your)?names?|players?|entrants?|members?")
_FIRST = re.compile(r"(players?|members?)?(first|given|christian|fore)(names?)?")
_LAST = re.compile(r"(players?|members?)?((last|family)(names?)?|surnames?)")
_OTHER = re.compile(r"(phone|mobile)(number|no)?|email(address)?|club|paid|number|notes?|address")
_HEADING_WITHIN = 10  # rows, since a title may stand above it

_NUMBERING = re.compile(r"^(?:[#(]?\d{1,3}(?:\s?[.):–-]\s*|\s+)|[-–*•·]\s+|•|'(?=[-=+@]))(?=\D)")
_NO_NAME = re.compile(r"[\W\d_]*|\S+@\S+\.\S+|y|n|x|yes|no|true|false|paid|unpaid", re.IGNORECASE)
_REMARK = re.compile(r"(grand )?totals?\b[\W\d]*(players)?|.*:|# .*|```.*", re.IGNORECASE)
_MOST_OFFERED = 4  # columns, when none has a heading


@dataclass(frozen=True)
class Reading:
    """One thing that a list may mean."""

    id: str  # short, for `sparrow draw --read`
    label: str  # for the organiser, such as "Columns 1 and 2 together"
    names: list[str]
    notes: list[str]  # sentences about what was left out or shortened


def read_names(source: str | bytes) -> list[Reading]:
    """What the list may mean, likeliest first. If there are several, the organiser chooses."""
    rows = rows_of(text_of(source))
    distinct: dict[tuple[str, ...], Reading] = {}
    for reading in _readings(rows):
        if reading.names:
            distinct.setdefault(tuple(reading.names), reading)
    if not distinct:
        raise SparrowError("There are no names in that list. Put one on each line.")
    first, *others = distinct.values()
    if len(first.names) > MOST_EVENT_PLAYERS:
        raise too_many(f"{len(first.names):,} names")
    return [first, *(each for each in others if len(each.names) <= MOST_EVENT_PLAYERS)]


def alike(names: Iterable[str]) -> list[list[str]]:
    """Each group of names that read alike."""
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(likeness(name), []).append(name)
    return [group for group in groups.values() if len(group) > 1]


def _readings(rows: list[Row]) -> Iterator[Reading]:
    filled = [row for row in rows if any(row)]
    if not filled:
        return
    top = [n for n, row in enumerate(filled[:_HEADING_WITHIN]) if _is_heading(row)]
    if top:
        # A title such as "Players" may stand above the true heading.
        at = max(top, key=lambda n: sum(map(bool, filled[n])))
        body = [row for row in filled[at + 1 :] if row != filled[at]]
        for reading in _under(filled[at], body):
            yield replace(reading, notes=_left_out(map(_line, filled[:at])) + reading.notes)
        return
    if len(filled) == 1:
        yield from _unheaded([[cell] for cell in filled[0] if cell])  # typed along one line
        return
    start = rows.index(filled[0])
    blanks = [not any(row) for row in rows[start : start + len(filled) + 1]]
    title = blanks[1:2] == [True] and sum(blanks) == 1 and len(filled) > 3
    yield from _unheaded(filled)
    if title:
        for each in _unheaded(filled[1:]):
            label = f"{each.label}, with {quoted(_line(filled[0]))} as a title"
            yield replace(each, id=f"{each.id}-titled", label=label)


def _letters(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", cell[:100].casefold())


def _is_heading(row: Row) -> bool:
    words = [_letters(cell) for cell in row if cell]
    if any(_WHOLE.fullmatch(word) for word in words if not word.startswith("member")):
        return True
    # One such word alone may be someone's: Christian, or Last.
    known = [w for w in words if any(p.fullmatch(w) for p in (_WHOLE, _FIRST, _LAST, _OTHER))]
    return len(known) > 1 or any("name" in w or w in ("members", "phone", "email") for w in known)


def _under(heading: Row, rows: list[Row]) -> Iterator[Reading]:
    columns = _name_columns(rows)
    whole, first, last = (
        [n for n in columns if pattern.fullmatch(_letters(heading[n]))]
        for pattern in (_WHOLE, _FIRST, _LAST)
    )
    if last and (first or whole):
        choices = [[(first or whole)[0], last[0]]] + [[n] for n in whole if first]
    else:
        choices = [[n] for n in whole or first or last]
    # An unquoted comma, as in Smith, Ann, spills into a column with no heading.
    lone = sum(map(bool, heading)) == 1
    if not choices or (len(columns) > 1 and lone):
        notes = [] if lone else _passed_over(heading, rows)
        yield from (replace(each, notes=notes + each.notes) for each in _unheaded(rows))
        return
    for choice in choices:
        label = " and ".join(quoted(heading[n]) for n in choice)
        yield _from_columns(rows, choice, f"The names under {label}")


def _passed_over(heading: Row, rows: list[Row]) -> list[str]:
    """For a heading that promises names, with none under it. An empty column is refused."""
    patterns = (_WHOLE, _FIRST, _LAST)
    named = [
        n for n, cell in enumerate(heading) if any(p.fullmatch(_letters(cell)) for p in patterns)
    ]
    if not named:
        return []
    lack = f"There are no names under {quoted(heading[named[0]])}"
    if not any(row[n] for row in rows for n in named):
        raise SparrowError(f"{lack}. Put them there, or move that heading to their column.")
    return [f"{lack}, so these are from elsewhere."]


def _unheaded(rows: list[Row]) -> Iterator[Reading]:
    columns = _name_columns(rows)
    if len(columns) == 1:
        yield _from_columns(rows, columns, "One name on each line")
    elif columns:
        a, b = columns[:2]
        if max(sum(bool(row[n]) for n in columns) for row in rows) == 1:
            yield _from_columns(rows, columns, "One name on each line")  # some are indented
            return
        yield _from_columns(rows, [a, b], f"Columns {a + 1} and {b + 1} together")
        yield _from_columns(rows, [b, a], f"Columns {b + 1} and {a + 1}: the surname was first")
        for n in columns[:_MOST_OFFERED]:
            yield _from_columns(rows, [n], f"Only column {n + 1}")
        cells = [[row[n]] for row in rows for n in columns if row[n]]
        yield replace(_from_columns(cells, [0], "Several players on each line"), id="all")


def _name_columns(rows: list[Row]) -> list[int]:
    """Those that are not numbers, addresses or ticks. Failing any, players go by their numbers."""
    columns = {
        n: cells
        for n, each in enumerate(zip(*rows, strict=True))
        if (cells := [*filter(None, each)])
    }
    worded = [
        n
        for n, cells in columns.items()
        if 2 * sum(not _NO_NAME.fullmatch(cell[:100]) for cell in cells) > len(cells)
    ]
    return worded or list(columns)[:1]


def _from_columns(rows: list[Row], columns: Sequence[int], label: str) -> Reading:
    names, skipped, notes = [], [], []
    for row in rows:
        whole = " ".join(row[n] for n in columns if row[n])
        name = _NUMBERING.sub("", whole)
        if not likeness(name) or _REMARK.fullmatch(whole) or not name.strip("-=_*`. "):
            skipped.append(_line(row))
            continue
        names.append(tidy_name(name[:LONGEST_NAME]))
        if len(name) > LONGEST_NAME:
            notes.append(f"{quoted(name)} is cut to {LONGEST_NAME} letters: {quoted(names[-1])}.")
    id_ = "+".join(str(n + 1) for n in columns)
    return Reading(id_, label, [name for name in names if name], _left_out(skipped) + notes)


def _line(row: Row) -> str:
    return " ".join(filter(None, row))


def _left_out(lines: Iterable[str]) -> list[str]:
    shown = [quoted(line) for line in lines]
    more = f" and {len(shown) - 5} more" if len(shown) > 5 else ""
    return [f"Left out: {', '.join(shown[:5])}{more}."] if shown else []
