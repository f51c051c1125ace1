"""Reading a file of JSON requests, one a line, as it comes."""

import codecs
import io
import json
from collections.abc import Iterator

from sparrow.cli.files import opened
from sparrow.errors import SparrowError
from sparrow.rules.answers import Request

LONGEST_LINE = 100_000


def read_requests(path: str) -> Iterator[Request | SparrowError]:
    """Each request, or what is wrong with its line. Blank lines are skipped."""
    with opened(path) as raw:
        yield from _requests(raw)


def _requests(raw: io.BufferedReader) -> Iterator[Request | SparrowError]:
    # Windows PowerShell and Notepad can save as UTF-16.
    wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with io.TextIOWrapper(raw, "utf-16" if wide else "utf-8", errors="replace") as text:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            if len(line.removesuffix("\n")) > LONGEST_LINE:
                rest = line
                while rest and not rest.endswith("\n"):
                    rest = text.readline(LONGEST_LINE)
                yield SparrowError(f"Line {number} is longer than {LONGEST_LINE:,} characters.")
            elif content := line.lstrip("\ufeff").strip():
                yield _request(content, number)


def _request(line: str, number: int) -> Request | SparrowError:
    try:
        request = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        return SparrowError(f"Line {number} is not JSON: {error.msg} (column {error.colno}).")
    except (ValueError, RecursionError):
        return SparrowError(f"Line {number} is nested too deeply, or holds too long a number.")
    if not isinstance(request, dict):
        return SparrowError(f'Line {number} should be a JSON object, such as {{"hand": "..."}}.')
    return request
