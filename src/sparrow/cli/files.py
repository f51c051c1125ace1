"""Reading the file that a command names, where `-` is standard input."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from sparrow.errors import SparrowError, quoted


@contextmanager
def opened(file: str) -> Iterator[io.BufferedReader]:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            yield cast(io.BufferedReader, stream)
    except OSError as error:
        raise SparrowError(f"Cannot read {quoted(file)}: {error.strerror}.") from None


def contents(file: str, most: int) -> bytes:
    """Of a longer file it gives one byte more than `most`, so that the caller can refuse it."""
    with opened(file) as stream:
        return stream.read(most + 1)
