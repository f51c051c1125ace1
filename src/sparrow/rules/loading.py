"""Finding rules: a preset by name, a house-rules file, or the copy stored with a game."""

import json
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import resources
from os import PathLike, fspath
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from sparrow.engine.record import Record, replay_record
from sparrow.errors import RulesError, SparrowError, did_you_mean, quoted
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.base import Rules
from sparrow.rules.monster.rules import MonsterRules

VERSION = 1
PRESETS = ("australian", "australian-extended", "monster")
LARGEST_FILE = 100_000  # bytes

_GAMES = {"australian": AustralianRules, "monster": MonsterRules}
_in_use: WeakValueDictionary[str, Rules] = WeakValueDictionary()


def load_rules(rules: str | PathLike[str] = "australian") -> Rules:
    """A preset by its name, or house rules from a file."""
    name = fspath(rules)
    if name.strip().lower() in PRESETS:
        return load_preset(name.strip().lower())
    try:
        with Path(name).open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, ValueError):
        raise _no_such_rules(name, " or a file") from None
    except OSError as error:
        raise RulesError(f"Cannot read the rules in {quoted(name)}: {error.strerror}.") from None
    try:
        return read_rules(raw)
    except RulesError as error:
        raise RulesError(f"In {Path(name).name}: {error}") from error


@cache
def load_preset(name: str) -> Rules:
    """A preset, and never a file, so the name may come from anywhere."""
    return rules_from_data(_preset_data(name))


@lru_cache(maxsize=16)
def read_rules(raw: bytes) -> Rules:
    """The rules in a TOML file's bytes."""
    if len(raw) > LARGEST_FILE:
        raise RulesError(f"A rules file is at most {LARGEST_FILE // 1000} KB, and this is larger.")
    try:
        data = tomllib.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise RulesError("The file is not plain text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise RulesError(f"The file is not valid TOML: {error}.") from None
    return rules_from_data(_extended(data))


def rules_from_data(data: Mapping[str, Any]) -> Rules:
    """The rules that `to_data` gave. Equal rules are one object, and share their caches."""
    try:
        return _rules_from_json(json.dumps(data, default=str))
    except RecursionError:
        raise RulesError("The rules are nested too deeply.") from None


def read_record(text: str | bytes) -> Record:
    """A saved game, checked move by move against the rules stored in it."""
    return replay_record(text, rules_from_data)


@lru_cache(maxsize=16)
def _rules_from_json(text: str) -> Rules:
    data = json.loads(text)
    version, game = data.get("version"), data.get("game")
    if type(version) is int and version > VERSION:
        raise RulesError(
            f"The rules are of version {version}, from a later Sparrow. Upgrade to use them."
        )
    if game is None:
        raise RulesError('The rules must name a preset to build on, as extends = "australian".')
    if not isinstance(game, str) or game not in _GAMES:
        raise RulesError(f'"game" should be "australian" or "monster", not {quoted(game)}.')
    try:
        rules = _GAMES[game](data)
    except SparrowError as error:
        raise RulesError(str(error)) from error
    # A file leaves its defaults out and a record spells them out, so compare the rules in full.
    return _in_use.setdefault(json.dumps(rules.to_data()), rules)


def _preset_data(name: str) -> dict[str, Any]:
    if name not in PRESETS:
        raise _no_such_rules(name)
    text = resources.files("sparrow.rules").joinpath(f"presets/{name}.toml").read_text("utf-8")
    return _extended(tomllib.loads(text))


def _extended(data: dict[str, Any]) -> dict[str, Any]:
    base = data.pop("extends", None)
    return data if base is None else _merged(_preset_data(str(base)), data)


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


def _no_such_rules(name: str, otherwise: str = "") -> RulesError:
    return RulesError(
        f"There are no rules called {quoted(name)}. Name a preset ({', '.join(PRESETS)})"
        f"{otherwise}.{did_you_mean(name, PRESETS)}"
    )
