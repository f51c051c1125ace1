"""A few dealt racks, by which a bot can find out how easy some rules' hands are."""

import random

from sparrow.engine.ruleset import RuleSet
from sparrow.tiles.kinds import BONUS


def sample_racks(rules: RuleSet, count: int) -> list[int]:
    """As counts. They are always the same ones, on any version of Python."""
    rng, wall = random.Random(0), [tile for tile in rules.wall_tiles() if tile not in BONUS]
    walls = [sorted(wall, key=lambda _: rng.random()) for _ in range(count)]
    return [rules.tiles.counts(each[: rules.hand_size]) for each in walls]
