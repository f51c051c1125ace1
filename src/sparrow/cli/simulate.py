"""`sparrow simulate`"""

import json
import os
import shlex
import subprocess
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import Progress
from typer import Option

from sparrow.bots.arena import Tally
from sparrow.cli import asking
from sparrow.cli.display import console, say, show_rows
from sparrow.errors import SparrowError
from sparrow.rulebook.english import counted
from sparrow.rules.base import Rules
from sparrow.rules.loading import DEFAULT_PRESET, load_rules
from sparrow.simulation.cluster import ClusterError, play_on_cluster
from sparrow.simulation.custom import check_name
from sparrow.simulation.match import Match, standing_of
from sparrow.simulation.pool import DealError, fails_alone, play_match
from sparrow.simulation.records import RecordFolder

_MOST_DEALS = 10**7


def simulate(
    rules: asking.RulesOption = DEFAULT_PRESET,
    deals: Annotated[int, Option(min=1, max=_MOST_DEALS, help="Four to a wall.")] = 400,
    bots: Annotated[
        str,
        Option(
            metavar="A,B,C,D", help="Each is novice, club, steady, expert, random, or module:Class."
        ),
    ] = "steady,steady,steady,steady",
    seed: Annotated[int, Option(help="The same seed gives the same figures.")] = 0,
    only: Annotated[
        int | None, Option(min=1, max=_MOST_DEALS, help="Play just the deal of this number.")
    ] = None,
    jobs: Annotated[
        int | None, Option(min=1, max=512, help="Processes to use; by default one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    goulash: Annotated[bool, Option("--goulash", help="Make every deal a Goulash.")] = False,
    records: Annotated[
        str | None, Option(metavar="FOLDER", help="Save each deal's record in this folder.")
    ] = None,
    as_json: asking.JsonOption = False,
) -> None:
    """Have bots play duplicate walls, and say how each did."""
    numbers = range(deals) if only is None else range(only - 1, only)
    with asking.refusals_as_json(as_json):
        loaded = load_rules(rules)
        saving = records is not None
        match = Match(loaded.to_data(), _names(bots), seed, str(Path.cwd()), goulash, saving)
        standing_of(match, loaded)  # rules with no Goulash are refused before any worker starts
        folder = None if records is None else RecordFolder(records)
        try:
            figures, status = _measure(match, numbers, jobs or _cores(), scheduler, folder)
        except DealError as error:
            if only is not None:
                raise
            which = f"That was deal {error.number + 1} of seed {seed}."
            how = _how_to_repeat(rules, match, error.number)
            raise SparrowError(f"{error}\n\n{which} {how}") from None
    if as_json:
        print(json.dumps(figures))
    elif figures["deals"]:
        _show(loaded, figures)
    if status:
        raise typer.Exit(status)


def _names(bots: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in bots.split(","))
    if len(names) != 4:
        raise SparrowError(f"--bots needs four names with commas between, not {len(names)}.")
    for name in names:
        check_name(name)
    return names


def _measure(
    match: Match, numbers: range, jobs: int, scheduler: str | None, folder: RecordFolder | None
) -> tuple[dict[str, Any], int]:
    """The figures, so far if the match is cut short, and the exit status."""
    tally, status, started = Tally(match.bots), 0, time.perf_counter()
    if scheduler is None:
        batches = play_match(match, numbers, jobs)
    else:
        batches = play_on_cluster(match, numbers, scheduler)
    errors = console(stderr=True)
    try:
        hidden = not errors.is_terminal or len(numbers) == 1  # a debugger may want the terminal
        with Progress(console=errors, transient=True, disable=hidden) as bar, closing(batches):
            task = bar.add_task("Playing", total=len(numbers))
            for batch in batches:
                for place, played in enumerate(batch, tally.deals):
                    if folder and played.record:
                        folder.save(numbers[place], played.record)
                for first in range(0, len(batch), 4):
                    tally.add(batch[first : first + 4])
                bar.advance(task, len(batch))
    except KeyboardInterrupt:
        status = 130
    except ClusterError as error:
        if not tally.deals:
            raise
        status = 2
        errors.print(f"Error: {error}", soft_wrap=True)
    if status:
        errors.print(f"Stopped after {tally.deals:,} of {len(numbers):,} deals.")
    return tally.figures() | {"seconds": round(time.perf_counter() - started, 3)}, status


def _how_to_repeat(rules: str, match: Match, number: int) -> str:
    if not fails_alone(match, number):
        return (
            "It went well when it was played again by itself, so the bot remembers earlier deals, "
            "or takes chance from elsewhere than the functions of `random`."
        )
    words = ["sparrow", "simulate", *(("--rules", rules) if rules != DEFAULT_PRESET else ())]
    words += ["--goulash"] * match.goulash
    words += ["--bots", ",".join(match.bots), "--seed", str(match.seed), "--only", str(number + 1)]
    command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    return f"To repeat it:\n  {command}"


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _show(rules: Rules, figures: dict[str, Any]) -> None:
    deals = figures["deals"]
    say(f"{counted(deals, 'deal')} in {figures['seconds']:.1f} s; {figures['drawn']:,} drawn.\n")
    rows = [
        (b["name"], f"{b['wins']:,}", f"{b['mean']:+.0f}", "{:+.0f} to {:+.0f}".format(*b["ci95"]))
        for b in figures["bots"]
    ]
    rows.insert(0, ("Bot", "Wins", "Points a deal", "95% interval"))
    align = "lrrr" if deals > 1 else "lrr"  # one deal has no interval
    show_rows([row[: len(align)] for row in rows], align, heading=True)
    hands = [
        (rules.hand_names[k], f"{n:,}", f"{n / deals:.1%}") for k, n in figures["hands"].items()
    ]
    if hands:
        say()
        show_rows([("Hand", "Wins", "Of deals"), *hands], "lrr", heading=True)
