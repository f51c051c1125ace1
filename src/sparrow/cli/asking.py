"""The options that commands share, and answering one request from flags or many from a batch."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from sparrow.cli.batch import read_requests
from sparrow.errors import SparrowError
from sparrow.rules.answers import Answer, Request
from sparrow.rules.base import Rules
from sparrow.rules.loading import GAMES, load_rules

HandArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="HAND", help='The tiles, such as "[333p] 567p 888p NNN 22p".'),
]
HandOption = Annotated[str | None, typer.Option("--hand", hidden=True)]
RulesOption = Annotated[str, typer.Option(help="A preset's name, or a house-rules file.")]
SeatOption = Annotated[str | None, typer.Option(help="The player's wind: E (default), S, W or N.")]
RoundOption = Annotated[str | None, typer.Option("--round", help="The round's wind.")]
GoulashOption = Annotated[bool, typer.Option("--goulash", help="The deal is a Goulash.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
BatchOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="Answer one JSON request a line; - is standard input."),
]

Answerer = Callable[[Rules, Request], Answer]
_FLAGS = ("last", "first_discard_set", "goulash", "riichi", "w_riichi", "ippatsu")


def hand_text(words: list[str] | None, option: str | None, batch: str | None) -> str | None:
    text = " ".join(words) if words else option
    if (text is None) == (batch is None):
        raise SparrowError('Give either a hand, such as "123s 456s 789s EEE NN", or --batch FILE.')
    return text


@contextmanager
def refusals_as_json(as_json: bool) -> Iterator[None]:
    """A program that asked for JSON is told the reason in JSON, as well as on standard error."""
    try:
        yield
    except SparrowError as error:
        if as_json:
            print(json.dumps({"error": str(error)}))
        raise


def ask(
    answerer: Answerer,
    show: Callable[[Rules, Answer], None],
    flags: Request,
    batch: str | None,
    as_json: bool,
) -> None:
    """Answer the flags' request; or a batch, for whose requests the flags are the defaults."""
    if batch is not None:
        _answer_batch(answerer, flags, batch)
        return
    with refusals_as_json(as_json):
        rules, answer = _answer(answerer, flags)
    if as_json:
        print(json.dumps(answer))
    else:
        show(rules, answer)


def _answer(answerer: Answerer, request: Request) -> tuple[Rules, Answer]:
    # A flag that is off says nothing, so it may be one of the other game's.
    fields = {
        key: value
        for key, value in request.items()
        if key not in ("name", "expect") and value is not None
        if not (key in _FLAGS and value is False)
    }
    name = fields.pop("rules", "australian")
    if not isinstance(name, str):
        raise SparrowError('"rules" should be the name of a preset or of a file.')
    rules = load_rules(name)
    try:
        return rules, answerer(rules, fields)
    except SparrowError as error:
        for game, other in GAMES.items():
            strays = [field for field in other.hinted_fields if field in fields]
            if strays and not isinstance(rules, other):
                hint = f'"{strays[0]}" is for {other.game_title}: add --rules {game}.'
                raise SparrowError(f"{error} {hint}") from None
        raise


def _answer_batch(answerer: Answerer, flags: Request, path: str) -> None:
    failed = False
    for request in read_requests(path):
        try:
            if isinstance(request, SparrowError):
                raise request
            answer = _answer(answerer, {**flags, **request})[1]
        except SparrowError as error:
            answer, failed = {"error": str(error)}, True
        # A program that talks to us through a pipe waits for each answer.
        print(json.dumps(answer), flush=path == "-")
    if failed:
        raise typer.Exit(1)
