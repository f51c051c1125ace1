"""Finding rules: a preset by name, a house-rules file, or the copy stored with a game."""

import copyreg
import json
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
from sparrow.rules.extending import check_extends_was_not_meant, extend
from sparrow.rules.files import LARGEST_FILE as LARGEST_FILE
from sparrow.rules.files import data_of, line_of, text_of
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.schema import SchemaError

VERSION = 2
# Each game by the name that rules files give it, which is also that of its first preset.
GAMES: Mapping[str, type[AustralianRules | MonsterRules]] = {
    "australian": AustralianRules,
    "monster": MonsterRules,
}
PRESETS = ("australian", "australian-extended", "companion", "beginners", "monster")
DEFAULT_PRESET = "australian"

_in_use: WeakValueDictionary[str, Rules] = WeakValueDictionary()


def load_rules(rules: str | PathLike[str] = "australian") -> Rules:
    """A preset by its name, or house rules from a file.

    >>> import sparrow
    >>> sparrow.load_rules("monster").game
    'monster'
    """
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
        where = ", l" + str(error)[1:] if str(error).startswith("Line ") else f": {error}"
        raise RulesError(f"In {Path(name).name}{where}") from error


@cache
def load_preset(name: str) -> Rules:
    """A preset, and never a file, so the name may come from anywhere."""
    return rules_from_data(preset_data(name))


@lru_cache(maxsize=16)
def read_rules(raw: bytes) -> Rules:
    """The rules in a TOML file's bytes."""
    text = text_of(raw)
    try:
        return rules_from_data(_extended(data_of(text)))
    except SparrowError as error:
        fault = error if isinstance(error, SchemaError) else error.__cause__
        if not isinstance(fault, SchemaError):
            raise
        line = line_of(text, fault.path)
        raise RulesError(f"Line {line}: {fault}" if line else str(fault)) from fault


def rules_from_data(data: Mapping[str, Any]) -> Rules:
    """The rules that `to_data` gave. Equal rules are one object, and share their caches."""
    try:
        text = json.dumps(data, default=str)
    except RecursionError:
        raise RulesError("The rules are nested too deeply.") from None
    except ValueError:
        raise RulesError("A number in the rules is too long.") from None
    return _rules_from_json(text)


def _pickled(rules: Rules) -> tuple[Any, ...]:
    """Only the settings are pickled or copied, so a game or a view can go between processes."""
    return rules_from_data, (rules.to_data(),)


for _game in GAMES.values():
    copyreg.pickle(_game, _pickled)


def check_version(data: Mapping[str, Any]) -> None:
    """Before all else, since later rules may have keys and presets that are unknown here."""
    version = data.get("version")
    if type(version) is int and VERSION < version < 10**9:
        raise RulesError(
            f"The rules are of version {version}, from a later Sparrow. Upgrade to use them."
        )


def read_record(text: str | bytes) -> Record:
    """A saved game, checked move by move against the rules stored in it."""
    return replay_record(text, rules_from_data)


@lru_cache(maxsize=16)
def _rules_from_json(text: str) -> Rules:
    try:
        data = json.loads(text)
    except RecursionError:
        raise RulesError("The rules are nested too deeply.") from None
    check_version(data)
    game = data.get("game")
    if game is None:
        raise RulesError('The rules must name a preset to build on, as extends = "australian".')
    if not isinstance(game, str) or game not in GAMES:
        names = " or ".join(f'"{name}"' for name in GAMES)
        raise RulesError(f'"game" should be {names}, not {quoted(game)}.')
    try:
        rules = GAMES[game](data)
    except SparrowError as error:
        raise RulesError(str(error)) from error
    # A file leaves its defaults out and a record spells them out, so compare the rules in full.
    return _in_use.setdefault(json.dumps(rules.to_data()), rules)


def preset_text(name: str) -> str:
    if name not in PRESETS:
        raise _no_such_rules(name)
    return resources.files("sparrow.rules").joinpath(f"presets/{name}.toml").read_text("utf-8")


def preset_data(name: str) -> dict[str, Any]:
    """As its file gives it, with nothing compiled."""
    return _extended(data_of(preset_text(name)))


def _extended(data: dict[str, Any]) -> dict[str, Any]:
    _check_typed_version(data)
    base = data.pop("extends", None)
    if base is None:
        check_extends_was_not_meant(data)
        return data
    name = base.strip().lower() if isinstance(base, str) else ""
    if name not in PRESETS:
        hint = did_you_mean(name, PRESETS)
        raise SchemaError(("extends",), f"should name a preset ({', '.join(PRESETS)}).{hint}")
    return extend(preset_data(name), data)


def _check_typed_version(data: dict[str, Any]) -> None:
    """A file needs none, whatever it uses. A club may mistake it for the edition of its rules."""
    hint = '"version" is that of the file format: to number your own rules, use "name".'
    version = data.setdefault("version", 1)
    if type(version) is not int or not 0 < version < 10**9:
        raise SchemaError(("version",), f"should be 1 or {VERSION}, or left out. {hint}")
    try:
        check_version(data)
    except RulesError as error:
        raise RulesError(f"{error} {hint}") from None


def _no_such_rules(name: str, otherwise: str = "") -> RulesError:
    return RulesError(
        f"There are no rules called {quoted(name)}. Name a preset ({', '.join(PRESETS)})"
        f"{otherwise}.{did_you_mean(name, PRESETS)}"
    )
