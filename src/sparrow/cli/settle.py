"""`sparrow settle`"""

import re
from typing import Annotated

from rich.text import Text
from typer import Option

from sparrow.cli import asking
from sparrow.cli.display import say, show_rows, signed
from sparrow.errors import SparrowError, quoted
from sparrow.rules import answers
from sparrow.rules.base import Rules
from sparrow.tiles.kinds import WIND_NAMES, WINDS


def settle(
    rules: asking.RulesOption = "australian",
    scores: Annotated[str | None, Option(help="Each seat's score: E=2,S=46,W=12,N=192.")] = None,
    winner: Annotated[str | None, Option(help="E, S, W or N.")] = None,
    faulty_claims: Annotated[
        str | None, Option("--faulty-claims", "--faulty_claims", help="How many each made: S=1.")
    ] = None,
    stake: Annotated[int | None, Option(help="What each player has in the Goulash pool.")] = None,
    faulty_out: Annotated[
        str | None, Option("--faulty-out", "--faulty_out", help="Who went out wrongly.")
    ] = None,
    tai: Annotated[int | None, Option(help="Monster: the winner's Tai.")] = None,
    discarder: Annotated[str | None, Option(help="Monster: leave it out for a Tsumo.")] = None,
    players: Annotated[int | None, Option(help="4, or 3 for a table with no North.")] = None,
    as_json: asking.JsonOption = False,
    batch: asking.BatchOption = None,
) -> None:
    """Say who pays whom."""
    flags = {
        "rules": rules,
        "scores": _by_seat("--scores", scores),
        "winner": winner,
        "faulty_claims": _by_seat("--faulty-claims", faulty_claims),
        "stake": stake,
        "faulty_out": faulty_out,
        "tai": tai,
        "discarder": discarder,
        "players": players,
    }
    asking.ask(answers.settle, _show, flags, batch, as_json)


def _by_seat(flag: str, text: str | None) -> dict[str, int] | None:
    """`E=2,S=46`, the same as a JSON object, or a number for each seat from East."""
    if text is None:
        return None
    words = re.findall(r"[^\s,;=:{}\"']+", text)
    if len(words) in (3, 4) and all(word.isdecimal() for word in words):
        seats, numbers = list(WINDS[: len(words)]), words
    else:
        seats, numbers = [word.upper() for word in words[::2]], words[1::2]
    if len(set(seats)) != len(numbers) or not all(re.fullmatch(r"-?\d{1,9}", n) for n in numbers):
        raise SparrowError(f"{flag} should read like E=2,S=46,W=12,N=192, not {quoted(text)}.")
    return {seat: int(number) for seat, number in zip(seats, numbers, strict=False)}


def _show(_: Rules, answer: answers.Answer) -> None:
    if not answer["payments"]:
        say("Nothing is paid.")
    rows = []
    for debt in answer["payments"]:
        who = f"{WIND_NAMES[debt['from']]} pays {WIND_NAMES[debt['to']]}"
        rows.append((who, f"{debt['amount']:,}", debt["for"], debt.get("working", "")))
    show_rows(rows, "lrll")
    nets = (Text.assemble(f"{WIND_NAMES[w]} ", signed(net)) for w, net in answer["net"].items())
    say(Text("  ").join(nets), "bold")
