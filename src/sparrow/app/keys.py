"""The keys in the links that let someone edit a sheet, an event or rules. Only a digest is kept."""

import base64
import hashlib
import hmac
import re
from typing import Literal

from sparrow.app.ports import Caller

ID = re.compile(r"[0-9a-f]{24}")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def id_for(caller: Caller, token: str) -> str:
    """The same for a request that is sent again, so that it makes nothing twice."""
    return digest(f"{caller.device} {token}")[:24]


def key_for(caller: Caller, kind: Literal["sheet", "event", "rules"], thing_id: str) -> str:
    """Made from the device's token, which is not stored, so its maker can always have it again."""
    return _derived(caller.token, f"{kind} {thing_id}")


def owners_key(own_key: str, key_digest: str) -> str:
    """For its maker or a linked device only. That lacks the maker's token, so has a second key."""
    return own_key if opens(own_key, key_digest) else _second_key(key_digest)


def opens(key: str, key_digest: str) -> bool:
    both = (key_digest, digest(_second_key(key_digest)))
    return any(hmac.compare_digest(digest(key), each) for each in both)


def key_within(key_digest: str, part: str) -> str:
    """Opens one part of a thing, and tells nothing of the key to the whole."""
    return _derived(key_digest, f"part {part}")


def _second_key(key_digest: str) -> str:
    return _derived(key_digest, "linked device")


def _derived(secret: str, purpose: str) -> str:
    key = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(key[:24]).decode()
