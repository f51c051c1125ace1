"""The links that people pass to one another, and their QR codes."""

import io
import re
from base64 import b64encode
from functools import partial

import segno
from starlette.requests import HTTPConnection

from sparrow.server import thinking
from sparrow.server.http.rations import ration
from sparrow.server.http.site import site_of

_THIS_COMPUTER = re.compile(r"https?://(localhost|127\.[0-9.]+|\[::1\])(:[0-9]+)?", re.IGNORECASE)


def shared_address(request: HTTPConnection) -> tuple[str, bool]:
    """How links begin, and whether that is of use on this computer alone."""
    address = site_of(request).for_friends(request)
    return address, bool(_THIS_COMPUTER.fullmatch(address))


async def qr_svg(request: HTTPConnection, link: str) -> bytes:
    ration(request, "pages")
    return await thinking.PAGES.think(partial(_drawn, link))


async def qr_uri(request: HTTPConnection, link: str) -> str:
    """For a secret link, which must not be part of a picture's address."""
    return f"data:image/svg+xml;base64,{b64encode(await qr_svg(request, link)).decode()}"


def _drawn(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=6, light="#fff")
    return picture.getvalue()
