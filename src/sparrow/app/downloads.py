"""The answer of a use case that gives a file, and not JSON."""

from typing import NamedTuple


class File(NamedTuple):
    content: bytes
    media_type: str
    name: str = ""  # to save it under; a picture that is only shown has none
