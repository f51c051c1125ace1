"""What a bot is."""

import random
from typing import Protocol

from sparrow.engine.actions import Action
from sparrow.engine.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.options`."""
        ...


class RandomBot:
    """Plays any sound option. It is for tests."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Action:
        return self._rng.choice(view.options)
