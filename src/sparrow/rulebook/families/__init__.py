"""Sorting hands into families, such as runs and pairs, so that a long list is easy to pick from."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from sparrow.rulebook.families import australian
from sparrow.rulebook.families.shapes import FAMILIES, Family, Filing, families_of
from sparrow.rules.base import Rules

__all__ = ["FAMILIES", "Family", "Filing", "families_of", "filing_of", "filings"]

# Each takes the rules of its own game. Monster's hands are too few to need families.
_FILERS: Mapping[str, Callable[[Any], Mapping[str, Filing]]] = {
    "australian": australian.filings,
    "monster": lambda _: {},
}


@lru_cache(maxsize=16)
def filings(rules: Rules) -> Mapping[str, Filing]:
    """Of every hand by its id, even one that is switched off."""
    return _FILERS[rules.game](rules)


def filing_of(rules: Rules, hand_id: str) -> Filing | None:
    return filings(rules).get(hand_id)
