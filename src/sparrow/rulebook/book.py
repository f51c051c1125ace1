"""The rulebook of any rules."""

from functools import lru_cache

from sparrow.rulebook import australian, monster
from sparrow.rulebook.parts import Rulebook
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.base import Rules
from sparrow.rules.monster.rules import MonsterRules


@lru_cache(maxsize=16)
def rulebook_of(rules: Rules) -> Rulebook:
    if isinstance(rules, AustralianRules):
        return australian.rulebook(rules)
    assert isinstance(rules, MonsterRules)
    return monster.rulebook(rules)
