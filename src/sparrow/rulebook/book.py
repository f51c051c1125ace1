"""The rulebook of any rules."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from sparrow.rulebook import australian, monster
from sparrow.rulebook.parts import Rulebook
from sparrow.rules.base import Rules

# Each takes the rules of its own game.
WRITERS: Mapping[str, Callable[[Any], Rulebook]] = {
    "australian": australian.rulebook,
    "monster": monster.rulebook,
}


@lru_cache(maxsize=16)
def rulebook_of(rules: Rules) -> Rulebook:
    return WRITERS[rules.game](rules)
