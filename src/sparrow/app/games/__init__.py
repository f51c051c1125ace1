"""What the application does differently for each game. `adapter.py` says what a game supplies."""

from collections.abc import Mapping
from typing import Any

from sparrow.app.games import australian, monster
from sparrow.app.games.adapter import GameAdapter
from sparrow.engine.ruleset import RuleSet

ADAPTERS: Mapping[str, GameAdapter[Any]] = {
    "australian": australian.ADAPTER,
    "monster": monster.ADAPTER,
}


def adapter_of(rules: RuleSet) -> GameAdapter[Any]:
    return ADAPTERS[rules.game]
