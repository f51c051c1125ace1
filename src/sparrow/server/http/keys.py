"""The keys in the links that let someone edit. Only a key's digest is stored."""

import base64
import hmac
import re
import secrets

from starlette.requests import HTTPConnection

from sparrow.server.http.devices import COOKIE, device_of
from sparrow.server.http.devices import digest as digest

ID = re.compile(r"[0-9a-f]{24}")


def id_for(request: HTTPConnection, token: str) -> str:
    """The same for a request that is sent again, so that it makes nothing twice."""
    return digest(f"{device_of(request)} {token}")[:24]


def key_for(request: HTTPConnection, thing: str) -> str:
    """Made from the device's cookie, which is not stored, so its maker can always have it again."""
    token = request.cookies.get(COOKIE, "")
    if digest(token) != device_of(request):
        token = secrets.token_urlsafe(32)
    key = hmac.digest(token.encode(), thing.encode(), "sha256")
    return base64.urlsafe_b64encode(key[:24]).decode()


def opens(key: str, key_digest: str) -> bool:
    return hmac.compare_digest(digest(key), key_digest)
