"""The links that people pass to one another, and their QR codes."""

import io
import re
from base64 import b64encode
from functools import partial

from sparrow.app.context import App
from sparrow.app.ports import Caller
from sparrow.app.protocol import SheetLinks
from sparrow.app.rate_limits import Kind

_THIS_COMPUTER = re.compile(r"https?://(localhost|127\.[0-9.]+|\[::1\])(:[0-9]+)?", re.IGNORECASE)


def copy_address(caller: Caller, packed: str) -> tuple[str, bool]:
    """A copy's link, and whether that is of use on this computer alone.

    The copy follows a "#", so no host is sent it. iOS would rewrite a second "#".
    """
    return page_address(caller, f"/shared{'/' if '#' in caller.site else '#'}{packed}")


def page_address(caller: Caller, route: str) -> tuple[str, bool]:
    """A page's link in either edition, and whether that is of use on this computer alone."""
    link = caller.site + route
    origin = "/".join(link.split("/")[:3])
    return link, bool(_THIS_COMPUTER.fullmatch(origin))


async def watch_and_edit_links(app: App, caller: Caller, route: str, key: str) -> SheetLinks:
    """For a sheet or an event. The key follows a "#", so no host is sent it."""
    watch, local_only = page_address(caller, route)
    edit = f"{watch}/edit#{key}"
    return SheetLinks(
        watch=watch,
        watch_qr=await qr_uri(app, caller, watch),
        edit=edit,
        edit_qr=await qr_uri(app, caller, edit),
        local_only=local_only,
    )


async def qr_svg(app: App, caller: Caller, link: str, counted_as: Kind = "pages") -> bytes:
    app.rate_limits.count(counted_as, caller.address)
    return await app.executor.run("pages", partial(_drawn, link))


async def qr_uri(app: App, caller: Caller, link: str, counted_as: Kind = "pages") -> str:
    """For a secret link, which must not be part of a picture's address."""
    picture = await qr_svg(app, caller, link, counted_as)
    return f"data:image/svg+xml;base64,{b64encode(picture).decode()}"


def _drawn(link: str) -> bytes:
    import segno  # Seldom needed, so it is kept out of the application's start.

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=6, light="#fff")
    return picture.getvalue()
