"""What a club player knows of the rules' hands before the deal: their worth, and their rarity."""

from collections import defaultdict
from math import log
from statistics import fmean
from typing import NamedTuple

from sparrow.bots.club.chance import STEP, chance, nearest_forms, wanted_by
from sparrow.bots.racks import sample_racks
from sparrow.engine.ruleset import RuleSet
from sparrow.patterns.search import Search

_SAMPLE_RACKS = 32
_SIGHT = 0.1  # about the share of the unseen tiles that a player draws in a deal


class Menu(NamedTuple):
    """The hands that can be played for, by id."""

    worth: dict[str, float]  # only their ratios matter
    rarity: dict[str, float]  # beside the easiest hand, as if it were so many tiles further off
    everyday: list[str]  # the special hands that come so easily that a player may tire of them
    novelty: dict[str, float]  # how many times its worth a hand seems, for being seldom seen
    turns: int  # how many more draws a player counts on, before somebody else goes out


def beside_easiest(steps: dict[str, float]) -> dict[str, float]:
    return {key: each - min(steps.values()) for key, each in steps.items()}


def steps_to(rules: RuleSet, search: Search) -> dict[str, float]:
    """How hard each hand is, in tiles short, with more for tiles that are hard to come by. It is
    found by dealing a few racks, so it holds for house hands too."""
    tiles, logs = rules.tiles, defaultdict(list)
    for counts in sample_racks(rules, _SAMPLE_RACKS):
        unseen = tiles.tally(rules.wall_counts() - counts)
        for target, distance in search.missing(counts).items():
            useful = (wanted_by(nearest_forms(search, target, counts)) & unseen).bit_count()
            logs[target.id].append(log(chance(target, distance, useful, _SIGHT), STEP))
    return {key: round(fmean(each), 2) for key, each in logs.items()}
