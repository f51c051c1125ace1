"""Sparrow's own bots by name. Names come from the server's clients, so none is ever imported."""

import random
from collections.abc import Callable

from sparrow.bots.bot import Bot, RandomBot
from sparrow.bots.club import Club
from sparrow.bots.expert import Expert
from sparrow.bots.novice import Novice
from sparrow.bots.steady import Steady
from sparrow.errors import SparrowError, did_you_mean, quoted

LEVELS: dict[str, Callable[[random.Random], Bot]] = {
    "novice": Novice,
    "club": Club,
    "steady": lambda _: Steady(),
    "expert": lambda _: Expert(),
    "random": RandomBot,
}


def make_bot(name: str, rng: random.Random) -> Bot:
    """A bot of this level, which takes any chance that it needs from `rng`."""
    if name not in LEVELS:
        known = f"The bots are {', '.join(LEVELS)}.{did_you_mean(name, LEVELS)}"
        raise SparrowError(f"There is no bot called {quoted(name)}. {known}")
    return LEVELS[name](rng)
