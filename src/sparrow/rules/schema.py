"""Checking plain data against a dataclass, with messages that name the key at fault.

A field's key is its name, less a closing underscore. `Annotated[int, range(...)]` bounds a number,
and a text after the range is said when the number is refused.
"""

import dataclasses
import re
import types
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from sparrow.errors import SparrowError, did_you_mean, quoted

T = TypeVar("T")
Path = tuple[str, ...]

LONGEST_TEXT = 1000
_MOST_ITEMS = 200
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
# What else people call a seat, or the source of a winning tile.
_OTHER_WORDS = {
    "E": ("east", "eastwind"),
    "S": ("south", "southwind"),
    "W": ("west", "westwind"),
    "N": ("north", "northwind"),
    "wall": ("selfdrawn", "selfdraw", "self", "drawn", "thewall", "tsumo"),
    "discard": ("discarded", "adiscard", "claimed", "ron"),
    "supplement": ("replacement", "loosetile", "kongbox"),
    "robbed": ("robbedkong", "robbingthekong", "robbingakong"),
    "dealt": ("heavenly", "asdealt"),
    "first-discard": ("earthly",),
}


class SchemaError(SparrowError):
    def __init__(self, path: Path, problem: str) -> None:
        key = ".".join(quoted(part)[1:-1] for part in path)
        super().__init__(f'"{key}" {problem}' if path else f"It {problem}")
        self.path = path


def build(kind: type[T], data: object) -> T:
    return cast(T, _value(kind, data, ()))


def unbuild(value: Any, defaults: bool = True) -> Any:
    """The plain data again, without what is unset, and perhaps without what goes without saying."""
    if dataclasses.is_dataclass(value):
        value = {
            field.name: getattr(value, field.name)
            for field in dataclasses.fields(value)
            if defaults or getattr(value, field.name) != field.default
        }
    if isinstance(value, dict):
        return {str(k): unbuild(item, defaults) for k, item in value.items() if item is not None}
    return [unbuild(item, defaults) for item in value] if isinstance(value, tuple) else value


@cache
def _fields(kind: type) -> tuple[dict[str, tuple[str, Any]], list[str]]:
    unset = dataclasses.MISSING
    required = [
        field.name
        for field in dataclasses.fields(kind)
        if field.default is unset and field.default_factory is unset
    ]
    hints = get_type_hints(kind, include_extras=True)
    return {name.rstrip("_"): (name, hint) for name, hint in hints.items()}, required


def _value(kind: Any, data: object, path: Path) -> object:
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, types.UnionType):
        return None if data is None else _value(args[0], data, path)
    if origin is Annotated:
        allowed: range = args[1]
        if type(data) is not int or data not in allowed:
            wanted = f"a whole number from {allowed.start:,} to {allowed.stop - 1:,}"
            in_quotes = isinstance(data, str) and data.strip().isdecimal()
            hints = ("Leave out the quotes.",) if in_quotes else args[2:]
            raise _wrong(path, wanted, data, "".join(f" {hint}" for hint in hints))
        return data
    if origin is Literal:
        return _choice(args, data, path)
    if origin is tuple:
        if not isinstance(data, list | tuple):
            raise _wrong(path, "a list", data)
        _check_length(path, len(data))
        return tuple(_value(args[0], item, path) for item in data)
    if origin is dict or dataclasses.is_dataclass(kind):
        if not isinstance(data, Mapping):
            raise _wrong(path, "a table", data)
        _check_length(path, len(data))
        return _mapping(args, data, path) if origin is dict else _record(kind, data, path)
    if type(data) is not kind:
        raise _wrong(path, "true or false" if kind is bool else "text in quotes", data)
    if isinstance(data, str):
        if len(data) > LONGEST_TEXT:
            raise SchemaError(path, f"may be at most {LONGEST_TEXT:,} characters long.")
        if _UNPRINTABLE.search(data):
            raise SchemaError(path, "holds a character that cannot be shown.")
    return data


def _check_length(path: Path, length: int) -> None:
    if length > _MOST_ITEMS:
        raise SchemaError(
            path,
            f"has {length:,} entries in all, and may have at most {_MOST_ITEMS}. "
            f"Remove {length - _MOST_ITEMS:,}.",
        )


def _choice(choices: tuple[object, ...], data: object, path: Path) -> object:
    if any(type(data) is type(choice) and data == choice for choice in choices):
        return data
    hint = ""
    if isinstance(data, str) and len(data) <= LONGEST_TEXT:
        words = {w: c for c in choices if isinstance(c, str) for w in _OTHER_WORDS.get(c, ())}
        words |= {_plain(choice): choice for choice in choices if isinstance(choice, str)}
        if _plain(data) in words:
            return words[_plain(data)]
        hint = did_you_mean(data, map(str, choices)) or did_you_mean(data, words)
    raise _wrong(path, " or ".join(f'"{choice}"' for choice in choices), data, hint)


def _plain(word: str) -> str:
    """Without case, spaces or punctuation."""
    letters = unicodedata.normalize("NFKC", word).casefold()
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LNS")


def _mapping(args: tuple[Any, ...], data: Mapping[str, object], path: Path) -> dict[Any, object]:
    found = {}
    for key, item in data.items():
        numeric = get_origin(args[0]) is Annotated and key.isdecimal() and len(key) < 10
        here = (*path, key)
        name = _value(args[0], int(key) if numeric else key, here)
        if name in found:
            raise SchemaError(here, f"gives {name} a second time.")
        found[name] = _value(args[1], item, here)
    return found


def _record(kind: Any, data: Mapping[str, object], path: Path) -> object:
    hints, required = _fields(kind)
    for key in data:
        if key not in hints:
            hint = did_you_mean(key, hints) or f" The keys here are {', '.join(hints)}."
            raise SchemaError((*path, key), f"is not known.{hint}")
    for key in required:
        if key not in data:
            raise SchemaError((*path, key), "is missing.")
    return kind(**{hints[k][0]: _value(hints[k][1], item, (*path, k)) for k, item in data.items()})


def _wrong(path: Path, wanted: str, data: object, hint: str = "") -> SchemaError:
    if isinstance(data, Mapping | list):
        found = "a table" if isinstance(data, Mapping) else "a list"
    elif isinstance(data, int):
        found = str(data).lower() if abs(data) < 10**20 else "so large a number"
    else:
        found = "null" if data is None else quoted(data)
    return SchemaError(path, f"should be {wanted}, not {found}.{hint}")
