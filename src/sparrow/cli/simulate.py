"""`sparrow simulate`"""

import json
import os
import random
import time
from contextlib import closing
from typing import Annotated, Any

import typer
from rich.progress import Progress
from typer import Option

from sparrow.bots.arena import Match, Tally, play_match
from sparrow.bots.levels import make_bot
from sparrow.cli import asking
from sparrow.cli.display import console, say, show_rows
from sparrow.errors import SparrowError
from sparrow.rules.base import Rules
from sparrow.rules.loading import load_rules


def simulate(
    rules: asking.RulesOption = "australian",
    deals: Annotated[int, Option(min=1, max=10**7, help="Four to a wall.")] = 400,
    bots: Annotated[str, Option(help="Four bots, with commas.")] = "steady,steady,steady,steady",
    seed: Annotated[int, Option(help="The same seed gives the same figures.")] = 0,
    jobs: Annotated[
        int | None, Option(min=1, max=512, help="Processes to use; by default one a core.")
    ] = None,
    as_json: asking.JsonOption = False,
) -> None:
    """Have bots play duplicate walls, and say how each did."""
    loaded = load_rules(rules)
    names = tuple(name.strip() for name in bots.split(","))
    if len(names) != 4:
        raise SparrowError(f"--bots needs four names with commas between, not {len(names)}.")
    for name in names:
        make_bot(name, random.Random(seed))  # a wrong name is refused before any play

    tally, stopped, started = Tally(names), False, time.perf_counter()
    walls = play_match(Match(loaded.to_data(), names, deals, seed), jobs or _cores())
    errors = console(stderr=True)
    try:
        bar = Progress(console=errors, transient=True, disable=not errors.is_terminal)
        with bar, closing(walls):
            task = bar.add_task("Playing", total=deals)
            for wall in walls:
                tally.add(wall)
                bar.advance(task, len(wall))
    except KeyboardInterrupt:
        stopped = True
        errors.print(f"Stopped after {tally.deals:,} of {deals:,} deals.")
    figures = tally.figures() | {"seconds": round(time.perf_counter() - started, 3)}
    if as_json:
        print(json.dumps(figures))
    elif tally.deals:
        _show(loaded, figures)
    if stopped:
        raise typer.Exit(130)


def _cores() -> int:
    # Windows can wait on at most 61 workers.
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else min(os.cpu_count() or 1, 61)


def _show(rules: Rules, figures: dict[str, Any]) -> None:
    deals = figures["deals"]
    say(f"{deals:,} deals in {figures['seconds']:.1f} s; {figures['drawn']:,} drawn.\n")
    rows = [
        (b["name"], f"{b['wins']:,}", f"{b['mean']:+.0f}", "{:+.0f} to {:+.0f}".format(*b["ci95"]))
        for b in figures["bots"]
    ]
    show_rows([("Bot", "Wins", "Points a deal", "95% interval"), *rows], "lrrr", heading=True)
    say()
    hands = [
        (rules.hand_names[k], f"{n:,}", f"{n / deals:.1%}") for k, n in figures["hands"].items()
    ]
    show_rows([("Hand", "Wins", "Of deals"), *hands], "lrr", heading=True)
