"""What a bot is."""

import random
import reprlib
from contextlib import suppress
from typing import Protocol

from sparrow.engine.actions import Action, read_stored
from sparrow.engine.view import View
from sparrow.errors import IllegalActionError, quoted


class Bot(Protocol):
    """A computer player: any object whose `choose` picks an option from a view.

    >>> import sparrow
    >>> game = sparrow.Game("monster", seed=3, rounds=1)
    >>> class Hasty:
    ...     def choose(self, view):
    ...         return view.options[0]
    >>> sum(game.play_deal([Hasty()] * 4).net)
    0
    """

    def choose(self, view: View) -> Action:
        """One of `view.options`."""
        ...


def checked(answer: object, view: View, who: str) -> Action:
    """The option that a bot's answer names, with its tiles in any order."""
    if isinstance(answer, Action):
        with suppress(TypeError, IllegalActionError):
            if (action := read_stored(str(answer))) in (*view.options, *view.faulty_options):
                return action
        shown = f"Action({reprlib.repr(answer.kind)}, {reprlib.repr(answer.tiles)})"
        hint = ' Its tiles are a tuple, such as ("5p",).' if isinstance(answer.tiles, str) else ""
        raise IllegalActionError(f"{who} chose {shown}, which is not one of view.options.{hint}")
    if isinstance(answer, str):
        raise IllegalActionError(
            f"{who} returned the text {quoted(answer)}. "
            "Return one of view.options, or sparrow.Action.read(text)."
        )
    raise IllegalActionError(f"{who} returned {reprlib.repr(answer)}. Return one of view.options.")


class RandomBot:
    """The `random` bot, which plays any sound option."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Action:
        return self._rng.choice(view.options)
