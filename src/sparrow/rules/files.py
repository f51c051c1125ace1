"""A rules file's bytes as plain data, and the line on which each key stands."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from sparrow.errors import RulesError, quoted
from sparrow.rules.schema import Path

LARGEST_FILE = 100_000  # bytes
_MOST_DOTS = 60  # on a line: the time to read a dotted key grows with the square of its length

_NOT_PLAIN = {
    b"{\\rtf": "rich text (RTF). In TextEdit, choose Format > Make Plain Text and save it again.",
    b"PK\x03\x04": "a Word or Pages document, or a zip. Save the rules as plain text.",
    b"%PDF": "a PDF. Save the rules as plain text.",
}
# What may be wrong with a line that is not TOML, likeliest first.
_SLIPS = {
    '^[^"]*[\u2018\u2019\u201c\u201d]|[\u201c\u201d]': (
        'It has curly quotes. Type straight ones ("), with Smart Quotes switched off.'
    ),
    '^[^"]*[\u2010-\u2015\u2212]': 'It has a long dash. Type a plain "-".',
    '^[^"]*[\u00a0\u2000-\u200b\u202f\ufeff]': "It has an unusual space. Type the spaces again.",
    r"=\s*\d+(,\d{3})+\s*(#|$)": "Write a number without commas, as in 2000.",
    r"\b(dragon_sets|faulty_out|ready|\d+)\s*=\s*\d+\s*%": (
        'Put a share of the limit in quotes, as in "50%".'
    ),
    r"=\s*\d+\s*%": "Write the number without a per cent sign.",
    r"=\s*(?!true|false)(?i:true|false|yes|no|on|off)\s*(#|$)": "Write true or false.",
    r"=\s*(?!true|false)[^\W\d]": 'Put text in quotes, as in name = "Our rules".',
    r'^[^"]*("[^"]*"[^"]*)*"[^"]*$': "A closing quote is missing.",
    r"^\s*\[[^\]]*\w +\w": "An id has hyphens in place of spaces, as in [hands.windy-chows].",
    r"^[^=\[]*$": "A setting is written as key = value, and a comment begins with #.",
}
_WORD = r"""(?:[A-Za-z0-9_-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_KEY = re.compile(rf"[ \t]*(\[*)[ \t]*({_WORD}(?:[ \t]*\.[ \t]*{_WORD})*)[ \t]*[=\]]")


def text_of(raw: bytes) -> str:
    if len(raw) > LARGEST_FILE:
        raise RulesError(f"A rules file is at most {LARGEST_FILE // 1000} KB, and this is larger.")
    for start, what in _NOT_PLAIN.items():
        if raw.startswith(start):
            raise RulesError(f"The file is {what}")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise RulesError(
            f"Line {line}: A character is not UTF-8, so the file may have been saved as ANSI. "
            "Save it again as UTF-8."
        ) from None
    if "\0" in text:
        raise RulesError("The file is not plain text. Save it as UTF-8.")
    return re.sub("\r\n?", "\n", text)


def data_of(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise RulesError(f"Line {number}: A line may hold at most {_MOST_DOTS} full stops.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise RulesError("The rules are nested too deeply.") from None
    except tomllib.TOMLDecodeError as error:
        problem, _, where = str(error).rpartition(" (at ")
    except ValueError:
        raise RulesError("A number in the file is too long.") from None
    found = re.match(r"line (\d+)", where)
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = lines[number - 1].strip()[:2000]
    if "twice" in problem or "overwrite" in problem:
        advice = "It was given further up too. Put the two together."
    else:
        advice = next((v for slip, v in _SLIPS.items() if re.search(slip, line)), f"{problem}.")
    raise RulesError(f"Line {number}: {quoted(line)} is not valid TOML. {advice}")


def line_of(text: str, path: Path) -> int | None:
    """Where the key is given or else, if it is missing or inline, the table that should hold it."""
    best, found = 0, None
    for number, key in _keys(text):
        shared = min(len(key), len(path))
        if key[:shared] == path[:shared] and shared > best:
            best, found = shared, number
    return found


def _keys(text: str) -> Iterator[tuple[int, Path]]:
    table: Path = ()
    within = ""  # the quotes of a text that runs over several lines
    for number, line in enumerate(text.split("\n"), 1):
        if not within and (match := _KEY.match(line)):
            key = tuple(word.strip("\"'") for word in re.findall(_WORD, match[2]))
            table = key if match[1] else table
            yield number, key if match[1] else table + key
        for quotes in re.findall("\"\"\"|'''", line):
            within = quotes if not within else "" if quotes == within else within
