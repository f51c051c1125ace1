"""`sparrow serve`."""

import contextlib
import math
import os
import threading
import webbrowser
from typing import Annotated

import typer

from sparrow.errors import SparrowError, quoted


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(help="The port. Left out, a free one is found.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where to keep games, such as sqlite:///games.db. Left out, in your data folder.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
) -> None:
    """Start the table, and open it in the browser."""
    # Imported here, so that the other commands start quickly.
    from sparrow.server.app import create_app
    from sparrow.server.listening import Server, address_of, listen

    pace = _pace()
    with listen(host, port) as listener:
        address = address_of(listener)

        def ready() -> None:
            print(f"Sparrow is ready at {address}")
            print("Every move is saved. Press Ctrl+C to stop.", flush=True)
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        with contextlib.suppress(KeyboardInterrupt):
            Server(create_app(db, pace), ready).run([listener])


def _pace() -> float:
    text = os.environ.get("SPARROW_PACE") or "1"
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise SparrowError(f"SPARROW_PACE should be a number, 0 or more, not {quoted(text)}.")
