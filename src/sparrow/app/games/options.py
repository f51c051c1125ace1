"""An option of the rules, as the editor and `sparrow rules show` list it."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Option(NamedTuple):
    table: str
    key: str
    label: str
    hint: str = ""
    choices: Mapping[str, str] = {}
    tick: bool = False  # a switch that the rules leave out while it is off
    share: bool = False  # it may be given as a share of the limit, as "50%"
    default: str | int | None = None  # a choice or number that the rules leave out
    zero: str = "0"  # what 0 means, where it is no amount

    def value_in(self, data: Mapping[str, Any]) -> object:
        return data.get(self.table, {}).get(self.key, False if self.tick else self.default)


class Section(NamedTuple):
    title: str
    options: tuple[Option, ...]
    prefix: str = ""  # makes a label stand alone


def options_in(table: str, **labels: str) -> tuple[Option, ...]:
    """Options of one table, by key. A bar parts a label from its hint."""
    parted = ((key, *words.partition(" | ")) for key, words in labels.items())
    return tuple(Option(table, key, label, hint) for key, label, _, hint in parted)
