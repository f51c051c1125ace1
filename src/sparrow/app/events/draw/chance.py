"""Chance that is the same on every Python, which promises that only of `random()`."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def shuffled(things: Iterable[T], chance: random.Random) -> list[T]:
    return sorted(things, key=lambda _: chance.random())
