"""`sparrow advise`"""

from typing import Annotated

from rich.text import Text
from typer import Option

from sparrow.bots import advice
from sparrow.bots.coach.words import worth
from sparrow.cli import asking
from sparrow.cli.display import painted, say, show_rows
from sparrow.rules import answers
from sparrow.rules.base import Rules, tiles_short

_MOST_SHOWN = 8


def advise(
    words: asking.HandArgument = None,
    hand: asking.HandOption = None,
    rules: asking.RulesOption = "australian",
    seat: asking.SeatOption = None,
    round_wind: asking.RoundOption = None,
    goulash: asking.GoulashOption = False,
    seen: Annotated[
        str | None, Option(help="The tiles seen: discards, and the others' declared sets.")
    ] = None,
    wall: Annotated[
        int | None, Option("--wall", "--left", help="How many tiles are left in the wall.")
    ] = None,
    dora: Annotated[str | None, Option(help="Monster: the tile turned up.")] = None,
    aim: Annotated[
        str | None, Option(metavar="NAME", help="A hand to play for, however far off it is.")
    ] = None,
    as_json: asking.JsonOption = False,
    batch: asking.BatchOption = None,
) -> None:
    """Say how far each winning hand is, and what to discard."""
    flags = {
        "rules": rules,
        "hand": asking.hand_text(words, hand, batch),
        "seat": seat,
        "round": round_wind,
        "goulash": goulash,
        "seen": seen,
        "wall": wall,
        "dora": dora,
        "aim": aim,
    }
    asking.ask(advice.advise, _show, flags, batch, as_json)


def _show(rules: Rules, answer: answers.Answer) -> None:
    say(painted(answer["hand"]), "bold")
    nearest = list(answer["reachable"].items())[:_MOST_SHOWN]
    if not answer["missing"]:
        say("No winning hand has these declared sets together.")
    elif not nearest:
        say("Every winning hand that is open to this one needs tiles that have gone.")
    for aim in answer["aims"]:
        if not aim["possible"]:
            say(f"\n{aim['name']}: can no longer be made. {aim['why_not']}.", "bold")
            continue
        chance = f"{aim['chance']:.0%}" if aim["chance"] >= 0.005 else "under 1%"
        say(f"\n{aim['name']}: {worth(aim['value'], aim['value_is'])}, chance {chance}", "bold")
        say(painted(f"  {aim['tiles']}"))
        if aim["needed"]:
            needs = (painted(t) + f" ({n} unseen)" for t, n in aim["needed"].items())
            say(Text.assemble("  needs ", Text(", ").join(needs)))
    if len(nearest) > 1:
        say("\nThe nearest hands")
        rows = ((rules.hand_names[key], tiles_short(n) if n else "complete") for key, n in nearest)
        show_rows(rows, "ll")
    if "reasons" in answer:
        say(f"\n{answer['reasons']}", "bold")
