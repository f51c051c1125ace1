"""A programmer's own bot, named as `module:Class`."""

import inspect
import random
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sparrow.bots.bot import checked
from sparrow.bots.levels import make_bot
from sparrow.engine.actions import Action
from sparrow.engine.view import View
from sparrow.errors import IllegalActionError, SparrowError, did_you_mean, quoted

_FORM = "Name your own bot as module:Class, such as my_bot:MyBot for MyBot in my_bot.py."


def is_custom(name: str) -> bool:
    return ":" in name


def check_name(name: str) -> None:
    """Refuse what cannot name a bot, without importing anything."""
    if is_custom(name):
        module, _, attribute = name.partition(":")
        words = [*module.replace("-", "_").split("."), attribute]
        if module.endswith(".py") or not all(word.isidentifier() for word in words):
            raise SparrowError(f"{quoted(name)} does not name a bot. {_FORM}")
        return
    try:
        make_bot(name, random.Random())
    except SparrowError as error:
        raise SparrowError(f"{error} {_FORM}") from None


@cache
def find_class(name: str) -> Any:
    module_name, _, class_name = name.partition(":")
    try:
        module = import_module(module_name)
    except BaseException as error:
        absent = error.name if isinstance(error, ModuleNotFoundError) else None
        if absent and f"{module_name}.".startswith(f"{absent}."):
            hint = did_you_mean(module_name, (file.stem for file in Path().glob("*.py")))
            raise SparrowError(
                f"There is no module {quoted(module_name)} in {Path.cwd()} or among the installed "
                f"packages.{hint}"
            ) from None
        raise SparrowError(_failure(f"Importing {module_name}", error)) from None
    if not hasattr(module, class_name):
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        where = getattr(module, "__file__", None) or module_name
        hint = did_you_mean(class_name, classes)
        raise SparrowError(f"There is no class {quoted(class_name)} in {where}.{hint}")
    found = getattr(module, class_name)
    if not isinstance(found, type):
        raise SparrowError(f"{name} is not a class. A bot is a class with choose(self, view).")
    if not callable(getattr(found, "choose", None)):
        raise SparrowError(f"{name} has no method choose(self, view).")
    if lack := _cannot_take(found):
        raise SparrowError(f"{name} is made with no arguments, so give each a default: {lack}.")
    return found


class CustomBot:
    """A new instance of the class, whose every mistake becomes a report for its programmer."""

    def __init__(self, name: str) -> None:
        self._name, made_by = name, find_class(name)
        try:
            self._bot = made_by()
        except BaseException as error:
            raise SparrowError(_failure(f"Making {name}", error)) from None

    def choose(self, view: View) -> Action:
        try:
            answer = self._bot.choose(view)
        except BaseException as error:
            if _cannot_take(self._bot.choose, view):
                report = f"{self._name} should have choose(self, view).{self._place()}"
            else:
                report = _failure(self._name, error)
        else:
            try:
                return checked(answer, view, self._name)
            except IllegalActionError as error:
                report = f"{error}{self._place()}"
        saw = "".join(f"\n  {line}" for line in str(view).splitlines())
        raise SparrowError(f"{report}\n\nIt saw:{saw}")

    def _place(self) -> str:
        code = getattr(inspect.unwrap(self._bot.choose), "__code__", None)
        return f'\n  File "{code.co_filename}", line {code.co_firstlineno}' if code else ""


def _cannot_take(function: Any, *arguments: object) -> str:
    """Why the function cannot be called so, if it cannot."""
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError as error:
        return str(error)
    except ValueError:
        pass  # compiled code may have no signature
    return ""


def _failure(who: str, error: BaseException) -> str:
    """Python's own account of the error, from the programmer's first frame on."""
    account = traceback.TracebackException.from_exception(error)
    machinery = (__file__, inspect.getfile(import_module), "<frozen importlib")
    account.stack[:] = [f for f in account.stack if not f.filename.startswith(machinery)]
    lines = [line for line in account.format() if not line.startswith("Traceback (most")]
    did = "called sys.exit" if isinstance(error, SystemExit) else "raised an error"
    return f"{who} {did}.\n{''.join(lines).rstrip()}"
