"""`sparrow backup`."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer

from sparrow.rulebook.english import counted


def backup(
    file: Annotated[
        Path, typer.Argument(help="The copy's name, or a folder to put a dated copy in.")
    ] = Path(),
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The database. Left out, the one in your data folder."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file of that name.")] = False,
) -> None:
    """Copy the saved games. It is safe to do while people play."""
    from sparrow.server.storage.backup import back_up

    if os.path.isdir(file):  # noqa: PTH112 - Path.is_dir raises if the name is too long
        file /= time.strftime("sparrow-%Y-%m-%d-%H%M%S.db")
    games = back_up(db, file, force)
    print(f"Copied {counted(games, 'game')} to {file}")
