"""What is odd about Monster house rules: two yaku that the same hands earn."""

from collections.abc import Iterator

from sparrow.patterns.cover import Cover
from sparrow.rules.base import Overlap, Rules
from sparrow.rules.checking import both_names
from sparrow.rules.monster.scoring import Scorer
from sparrow.rules.monster.settings import Settings


def overlaps(rules: Rules, settings: Settings, scorer: Scorer, key: str) -> Iterator[Overlap]:
    """Yaku add up, so none hides another."""
    every, shapes, cover = settings.yaku, scorer.shapes, Cover(rules.tiles)
    for other in rules.hand_names if key in every else ():
        if other == key or other not in every:
            continue
        yaku, each = every[key], every[other]
        same = (yaku.when, yaku.each_set) == (each.when, each.each_set)
        if same and key in shapes:
            one, two = shapes[key].alternatives, shapes[other].alternatives
            same = cover.holds(one, two) and cover.holds(two, one)
        if same:
            message = (
                f"{both_names(rules, key, other)} are earned by the same hands, which score both."
            )
            yield Overlap("same", other, message)
