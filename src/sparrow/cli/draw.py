"""`sparrow draw`"""

import json
from typing import Annotated

from typer import Argument, Option

from sparrow.app.events.draw import Remainder, Report, make_draw, report, size_note
from sparrow.app.events.names import Reading, alike, read_names
from sparrow.app.limits import LARGEST_NAME_LIST, MOST_EVENT_SESSIONS
from sparrow.app.player_names import likeness
from sparrow.cli import asking
from sparrow.cli.display import say, show_rows
from sparrow.cli.files import contents
from sparrow.errors import SparrowError, did_you_mean, quoted
from sparrow.rulebook.english import counted

_SEATS = ("East", "South", "West", "North", "Fifth")


def draw(
    file: Annotated[str, Argument(help="A text or CSV file of names, or - for standard input.")],
    sessions: Annotated[int, Option(min=1, max=MOST_EVENT_SESSIONS, help="How many.")] = 1,
    seed: Annotated[int, Option(help="The same seed gives the same draw.")] = 0,
    fives: Annotated[
        bool, Option("--fives", help="Tables of five for the remainder, in place of three.")
    ] = False,
    companion: Annotated[
        bool, Option("--companion", help="East and West go on to the next table at the bell.")
    ] = False,
    stay: Annotated[
        list[str] | None, Option(metavar="NAME", help="Someone who cannot move. May be repeated.")
    ] = None,
    read: Annotated[
        str | None, Option(metavar="WAY", help="How to read a file that has several meanings.")
    ] = None,
    as_json: asking.JsonOption = False,
) -> None:
    """Seat the players for a club day or a tournament."""
    remainder: Remainder = "fives" if fives else "threes"
    with asking.refusals_as_json(as_json):
        reading = _chosen(read_names(contents(file, LARGEST_NAME_LIST)), read)
        names = reading.names
        if groups := alike(names):
            twice = "; ".join(" and ".join(map(quoted, group[:2])) for group in groups[:5])
            raise SparrowError(f"Some names are alike: {twice}. Add an initial, or take one out.")
        drawn = make_draw(
            [names] * sessions,
            seed=seed,
            remainder=remainder,
            movement="companion" if companion else "mixed",
            staying={_named(name, names) for name in stay or ()},
        )
    notes = [note for note in (*reading.notes, size_note(len(names), remainder)) if note]
    found = report(drawn)
    if as_json:
        figures = {"repeats": found.repeats, "least_repeats": found.least_repeats}
        print(json.dumps({"sessions": drawn, **figures, "notes": notes}))
    else:
        _show(drawn, [*_fairness(found), *notes])


def _chosen(readings: list[Reading], way: str | None) -> Reading:
    chosen = [each for each in readings if way in (None, each.id)]
    if len(chosen) == 1:
        return chosen[0]
    problem = "in more than one way. Choose" if way is None else "only with"
    ways = [
        f"  --read {each.id:<4} {each.label} ({counted(len(each.names), 'name')}): "
        + ", ".join(map(quoted, each.names[:2]))
        for each in readings
    ]
    raise SparrowError("\n".join([f"The names can be read {problem}:", *ways]))


def _named(typed: str, names: list[str]) -> str:
    for name in names:
        if likeness(name) == likeness(" ".join(typed.split())):
            return name
    raise SparrowError(f"{quoted(typed)} is not in the list.{did_you_mean(typed, names)}")


def _fairness(found: Report[str]) -> list[str]:
    lines = ["Nobody meets anyone twice."]
    if found.repeats:
        lines = [f"{counted(found.repeats, 'repeated meeting')}."]
        if found.repeats == found.least_repeats:
            lines[0] += " No draw has fewer."
        elif found.least_repeats:
            lines[0] += f" Any draw has at least {found.least_repeats:,}, and may need more."
    shares = {"At a three": found.threes, "At a five": found.fives, "East": found.easts}
    for what, turns in shares.items():
        fewest, most = min(turns.values()), max(turns.values())
        if most:
            span = f"{fewest} to {most} times" if fewest < most else counted(most, "time")
            lines.append(f"{what}: {span} each.")
    return lines


def _show(drawn: list[list[list[str]]], remarks: list[str]) -> None:
    for number, session in enumerate(drawn, 1):
        seats = max(map(len, session))
        rows = [[str(n), *table, "", ""][: seats + 1] for n, table in enumerate(session, 1)]
        say(f"Session {number}", "bold")
        show_rows([["Table", *_SEATS[:seats]], *rows], "r" + "l" * seats, heading=True)
        say()
    for remark in remarks:
        say(remark)
