"""`sparrow serve`."""

import contextlib
import math
import os
import sys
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
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a TLS proxy."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="A proxy whose X-Forwarded-For is believed. With --public-url, this computer.",
        ),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=64,
            metavar="N",
            help="The most processes that think for the bots and the coach. "
            "Left out, one for each spare core, from 1 to 4.",
        ),
    ] = None,
) -> None:
    """Start the table, and open it in the browser."""
    # Imported here, so that the other commands start quickly.
    from sparrow.server.app import create_app
    from sparrow.server.executors import usual_workers
    from sparrow.server.garbage import collect_gently
    from sparrow.server.http.listening import Server, address_of, home_addresses, listen
    from sparrow.server.http.site import Site
    from sparrow.server.storage.database import place_of

    pace = _pace()
    workers = usual_workers() if workers is None else workers
    with listen(host, port) as listener:
        address = address_of(listener)
        home = home_addresses(listener)
        site = Site(public_url, proxy or (), host, home[0] if home else None)

        def ready() -> None:
            print(f"Sparrow is ready at {address}")
            if site.public:
                print(f"Players reach it at {site.public}")
            elif home:
                _invite(home)
            elif host in ("0.0.0.0", "::"):
                print("This computer does not seem to be on a network, so friends cannot join.")
            if place := place_of(db):
                print(f"Games are kept in {place}")
                print("Every move is saved. Press Ctrl+C to stop.", flush=True)
            else:
                print("Games are kept only until Sparrow stops. Press Ctrl+C to stop.", flush=True)
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        with contextlib.suppress(KeyboardInterrupt):
            server = Server(create_app(db, pace, site=site, workers=workers), ready)
            collect_gently()
            # The database's thread needs the interpreter many times a commit, each for a moment.
            sys.setswitchinterval(0.0005)
            server.run([listener])


def _invite(addresses: list[str]) -> None:
    import segno
    from rich.console import Console

    print(f"Friends on this network can open {addresses[0]} or scan this:")
    code = segno.make_qr(addresses[0])
    rows = [tuple(row) for row in code.matrix_iter(border=4)]
    rows.append(rows[0])
    console = Console(highlight=False)
    if "utf" in (sys.stdout.encoding or "").lower():
        # In set colours, since a camera may not read a code that is light on dark.
        for upper, lower in zip(rows[::2], rows[1::2], strict=True):
            line = "".join(" ▄▀█"[2 * a + b] for a, b in zip(upper, lower, strict=True))
            console.print(line, style="#000000 on #ffffff", soft_wrap=True)
    else:
        code.terminal()
    if addresses[1:]:
        print(f"If that does not work, try {' or '.join(addresses[1:])}")


def _pace() -> float:
    text = os.environ.get("SPARROW_PACE") or "1"
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise SparrowError(f"SPARROW_PACE should be a number, 0 or more, not {quoted(text)}.")
