"""What the rules files of both games have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from sparrow.rules.schema import Path, SchemaError

Amount = Annotated[int, range(1_000_001)]
Rounds = Annotated[int, range(1, 5)]

_LONGEST_NAME = 100
_MOST_NAMES = 10


@dataclass(frozen=True, kw_only=True)
class Heading:
    """What every rules file begins with."""

    version: Annotated[int, range(1, 1000)]
    game: str
    name: str
    description: str = ""
    follows: str | None = None  # a line on the book or source that the rules follow


def check_names(path: Path, name: str, also: Sequence[str] = ()) -> None:
    """Of a hand or a yaku. Its id is the last of the path."""
    if not path[-1].strip() or len(path[-1]) > _LONGEST_NAME:
        raise SchemaError(path, f"needs an id of 1 to {_LONGEST_NAME} characters.")
    check_name((*path, "name"), name)
    if len(also) > _MOST_NAMES:
        raise SchemaError((*path, "also"), f"may hold at most {_MOST_NAMES} names.")
    for other in also:
        check_name((*path, "also"), other)


def check_name(path: Path, name: str) -> None:
    if not name.strip() or len(name) > _LONGEST_NAME:
        raise SchemaError(path, f"should be a name of 1 to {_LONGEST_NAME} characters.")
