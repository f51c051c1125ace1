"""A copy as text that fits in a link: "sparrow", the version, a full stop, then its JSON.

The JSON is compressed by zlib, whose checksum shows damage, and written in URL-safe Base64.
"""

import base64
import json
import re
import zlib
from typing import Any

from sparrow.app.limits import LARGEST_COPY
from sparrow.errors import SparrowError

VERSION = 1
PACKED = re.compile(r"sparrow([0-9]{1,6})\.([A-Za-z0-9_-]*)")

DAMAGED = "This link or file is damaged, and cannot be read. Ask for it to be sent again."
TOO_LARGE = f"A shared copy is at most {LARGEST_COPY // 10**6} MB, and this is larger."
_CUT_SHORT = "This link or file has been cut short or altered. Ask for the whole of it again."
_FOREIGN = (
    "That is not a hand, rules or a score sheet shared from Sparrow, or most of it is missing."
)
_LATER = "This was shared from a later Sparrow. Update this one to open it."


def pack(data: dict[str, Any]) -> str:
    text = json.dumps(data, separators=(",", ":")).encode()
    if len(text) > LARGEST_COPY:
        raise SparrowError(TOO_LARGE)
    # Messaging apps leave a final "-" or "_" out of a link, so a spare zero makes it end in "A".
    squeezed = zlib.compress(text, 9) + b"\0"
    return f"sparrow{VERSION}.{base64.urlsafe_b64encode(squeezed).decode().rstrip('=')}"


def unpack(text: str) -> Any:
    """From any text that holds a copy, such as a whole link or a file."""
    # The last, since a site's own name may look like one.
    found = PACKED.findall(text)
    if not found:
        raise SparrowError(_FOREIGN)
    version, letters = found[-1]
    if int(version) > VERSION:
        raise SparrowError(_LATER)
    if len(letters) % 4 == 1:  # Base64 never ends so.
        letters = letters[:-1]
    reader = zlib.decompressobj()
    try:
        squeezed = base64.urlsafe_b64decode(letters + "==")
        unpacked = reader.decompress(squeezed, LARGEST_COPY + 1)
    except (ValueError, zlib.error):
        raise SparrowError(DAMAGED) from None
    if len(unpacked) > LARGEST_COPY:
        raise SparrowError(TOO_LARGE)
    if not reader.eof:
        raise SparrowError(_CUT_SHORT)
    try:
        return json.loads(unpacked)
    except (ValueError, RecursionError):
        raise SparrowError(DAMAGED) from None
