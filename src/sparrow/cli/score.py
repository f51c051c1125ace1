"""`sparrow score`"""

from typing import Annotated

from rich.text import Text
from typer import Option

from sparrow.cli import asking
from sparrow.cli.display import painted, say, show_lines
from sparrow.engine.state import Line
from sparrow.rules import answers
from sparrow.rules.base import Rules

_FROM_HELP = "wall (default) or discard; Australian also supplement, robbed, dealt, first-discard."


def score(
    words: asking.HandArgument = None,
    hand: asking.HandOption = None,
    rules: asking.RulesOption = "australian",
    win: Annotated[str | None, Option(help="The winning tile. Leave it out for a loser.")] = None,
    source: Annotated[str | None, Option("--from", help=_FROM_HELP)] = None,
    last: Annotated[bool, Option("--last", help="The wall was empty by then.")] = False,
    seat: asking.SeatOption = None,
    round_wind: asking.RoundOption = None,
    first_discard_set: Annotated[
        bool,
        Option(
            "--first-discard-set",
            "--first_discard_set",
            help="A claimed set took East's first discard.",
        ),
    ] = False,
    goulash: asking.GoulashOption = False,
    riichi: Annotated[bool, Option("--riichi", help="Monster: Riichi was declared.")] = False,
    w_riichi: Annotated[
        bool, Option("--w-riichi", "--w_riichi", help="Monster: with the first discard.")
    ] = False,
    ippatsu: Annotated[
        bool, Option("--ippatsu", help="Monster: won before the next discard.")
    ] = False,
    dora: Annotated[str | None, Option(help="Monster: the tile turned up.")] = None,
    as_json: asking.JsonOption = False,
    batch: asking.BatchOption = None,
) -> None:
    """Score a winner's or a loser's hand, line by line."""
    flags = {
        "rules": rules,
        "hand": asking.hand_text(words, hand, batch),
        "win": win,
        "from": source,
        "last": last,
        "seat": seat,
        "round": round_wind,
        "first_discard_set": first_discard_set,
        "goulash": goulash,
        "riichi": riichi,
        "w_riichi": w_riichi,
        "ippatsu": ippatsu,
        "dora": dora,
    }
    asking.ask(answers.score, _show, flags, batch, as_json)


def _show(rules: Rules, answer: answers.Answer) -> None:
    say(painted(answer["hand"]), "bold")
    if "reason" in answer:
        say(Text.assemble(("Not a winning hand.", "red"), f" {answer['reason']}"))
        return
    show_lines(Line(**line) for line in answer["lines"])
    if "waits" in answer:
        waits = painted(" ".join(answer["waits"]))
        ready = rules.ready_word
        say(Text.assemble(f"{ready.title()}, waiting for ", waits) if waits else f"Not {ready}")
    if names := [rules.hand_names[key] for key in answer.get("specials", ())]:
        say(f"Special hands: {'; '.join(names)}")
    tai = f" ({answer['tai']} Tai)" if "tai" in answer else ""
    grade = f", {answer['title']}" if "tai" in answer and "title" in answer else ""
    say(f"Score: {answer['score']:,}{tai}{grade}", "bold green")
