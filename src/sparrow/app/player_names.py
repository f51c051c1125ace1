"""Players' names: tidying them, and telling them apart."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from sparrow.app.limits import LONGEST_NAME
from sparrow.errors import SparrowError, quoted

_JOINERS = "\u200c\u200d"  # Persian and emoji are spelt with these.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters that show as nothing


def tidy_name(name: str) -> str:
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cs", "Cf") and letter not in _JOINERS:
            raise SparrowError("That name has a character that cannot be shown.")
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise SparrowError(f"A name has at most {LONGEST_NAME} letters.")
    return name if likeness(name) else ""


def tidy_names(typed: list[str]) -> list[str]:
    names = [tidy_name(name) for name in typed]
    if not all(names):
        raise SparrowError("Type a name for each player.")
    alike = Counter(likeness(name) for name in names)
    for name in names:
        if alike[likeness(name)] > 1:
            raise SparrowError(f"Two players are called {quoted(name)}. Add an initial to one.")
    return names


def name_among(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if someone else has it."""
    if not (name := tidy_name(name)):
        raise SparrowError("Type a name, so that the others know who you are.")
    taken = {likeness(other) for other in (*others, "You")}
    chosen, number = name, 1
    while likeness(chosen) in taken:
        number += 1
        chosen = f"{name[: LONGEST_NAME - 2].rstrip()} {number}"
    return chosen


def likeness(name: str) -> str:
    """The same for two names that read alike."""
    shown = "".join(letter for letter in name if letter not in _JOINERS + _BLANKS)
    return unicodedata.normalize("NFKC", shown).casefold().strip()
