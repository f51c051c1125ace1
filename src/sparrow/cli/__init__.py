"""The `sparrow` command. Each of its commands has a module."""

import io
import os
import sys
from importlib.metadata import version as installed_version
from typing import Annotated

import typer

from sparrow.cli.advise import advise
from sparrow.cli.backup import backup
from sparrow.cli.draw import draw
from sparrow.cli.replay import replay
from sparrow.cli.rules import rules
from sparrow.cli.score import score
from sparrow.cli.serve import serve
from sparrow.cli.settle import settle
from sparrow.cli.simulate import simulate
from sparrow.errors import SparrowError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, score, advise, settle, simulate, draw, replay, backup):
    app.command()(command)
app.add_typer(rules, name="rules")


@app.callback(invoke_without_command=True)
def sparrow(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Australian Mah Jong and Monster Mahjong. With no command, it starts the table."""
    if version:
        print(f"Sparrow {installed_version('sparrow-mahjong')}")
        raise typer.Exit


def main(args: list[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args = ["serve", *args]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console lacks some characters
    try:
        app(args, prog_name="sparrow")
    except SparrowError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again on closing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
