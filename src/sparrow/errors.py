"""The errors that bad input causes. Each message is fit to show to a player."""

import difflib
from collections.abc import Iterable


class SparrowError(ValueError):
    """Something that Sparrow was given cannot be used. The message is fit to show a player.

    >>> import sparrow
    >>> try:
    ...     sparrow.make_bot("wizard")
    ... except sparrow.SparrowError:
    ...     print("refused")
    refused
    """


class HandError(SparrowError):
    """A hand cannot be read, or cannot occur.

    >>> import sparrow
    >>> try:
    ...     sparrow.read_hand("11111m")
    ... except sparrow.HandError:
    ...     print("refused")
    refused
    """


class RulesError(SparrowError):
    """A preset or a house-rules file cannot be used.

    >>> import sparrow
    >>> try:
    ...     sparrow.load_rules("no-such-rules")
    ... except sparrow.RulesError:
    ...     print("refused")
    refused
    """


class RecordError(SparrowError):
    """A game record is damaged or foreign.

    >>> import sparrow
    >>> try:
    ...     sparrow.Game.from_record("{}")
    ... except sparrow.RecordError:
    ...     print("refused")
    refused
    """


class IllegalActionError(SparrowError):
    """The action is not on offer. The game is unchanged.

    >>> import sparrow
    >>> try:
    ...     sparrow.Game(seed=1).act(0, "pass")
    ... except sparrow.IllegalActionError:
    ...     print("refused")
    refused
    """


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append that names the closest known word, or nothing."""
    by_lower = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word[:60].lower(), by_lower, n=1)
    return f' Did you mean "{by_lower[close[0]]}"?' if close else ""


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to put in a message."""
    text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value)[:41])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
