"""The options of any rules. Each game words its own, and the limits come from its settings."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from sparrow.app.games import ADAPTERS
from sparrow.app.games.options import Option, Section


def sections(data: Mapping[str, Any]) -> Iterator[Section]:
    """The options of these rules, which are given in full."""
    return ADAPTERS[data["game"]].editor.sections(data)


def bounds(game: str, option: Option) -> range | None:
    """The numbers that the option may take, if it is a number."""
    settings = ADAPTERS[game].editor.SETTINGS
    table = _hints(settings)[option.table]
    kind = get_args(table)[1] if get_origin(table) is dict else _hints(table)[option.key]
    return next((each for each in get_args(kind) if isinstance(each, range)), None)


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)
