"""The errors that bad input causes. Each message is fit to show to a player."""

import difflib
from collections.abc import Iterable


class SparrowError(ValueError):
    """Something that Sparrow was given cannot be used."""


class HandError(SparrowError):
    """A hand cannot be read, or cannot occur."""


class RulesError(SparrowError):
    """A preset or a house-rules file cannot be used."""


class RecordError(SparrowError):
    """A game record is damaged or foreign."""


class IllegalActionError(SparrowError):
    """The action is not on offer. The game is unchanged."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append that names the closest known word, or nothing."""
    by_lower = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word[:60].lower(), by_lower, n=1)
    return f' Did you mean "{by_lower[close[0]]}"?' if close else ""


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to put in a message."""
    text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value)[:41])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
