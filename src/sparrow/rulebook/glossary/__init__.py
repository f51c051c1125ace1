"""What the words of a result mean, under the rules in force."""

import re
from collections.abc import Mapping
from functools import lru_cache
from types import ModuleType

from sparrow.rulebook.glossary import australian, monster
from sparrow.rulebook.parts import Cause, Term
from sparrow.rules.base import Rules

# Each has `words`, its terms by a pattern that finds them in a text, and `named`, for a line.
# A game with a Goulash also has `explained`.
VOCABULARIES: Mapping[str, ModuleType] = {"australian": australian, "monster": monster}


class Glossary:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._vocabulary = rules, VOCABULARIES[rules.game]
        self._words: list[tuple[re.Pattern[str], Term]] = [
            (re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE), term)
            for pattern, term in self._vocabulary.words(rules).items()
        ]
        self.of_line = lru_cache(maxsize=512)(self._of_line)
        self.used_in = lru_cache(maxsize=512)(self._used_in)

    def of_goulash(
        self, cause: Cause, stake: int, wind: str | None, names: Mapping[str, str]
    ) -> list[str]:
        return list(self._vocabulary.explained(self._rules, cause, stake, wind, names))

    def _of_line(self, label: str, unit: str) -> tuple[Term, ...]:
        """The meaning of a line of a score or, with the unit `title`, of a hand's title."""
        named = tuple(self._vocabulary.named(self._rules, label, unit))
        return named or (self.used_in(label) if unit == "note" else ())

    def _used_in(self, text: str) -> tuple[Term, ...]:
        """The words of the game that the text uses, in the order that it does."""
        found = ((pattern.search(text), term) for pattern, term in self._words)
        return tuple(term for _, term in sorted((at.start(), term) for at, term in found if at))


@lru_cache(maxsize=16)
def glossary_of(rules: Rules) -> Glossary:
    return Glossary(rules)
