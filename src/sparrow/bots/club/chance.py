"""A rule of thumb for a hand's chance, good enough to choose between hands and very cheap."""

from math import exp

from sparrow.patterns.search import Search, Target, Uses

STEP = 0.3  # about what is left of a hand's chance when it is one tile further off
_FORMS = 3
_CLAIMABLE = 1.15  # how much faster tiles come to a hand that may claim sets
_LAST_TILE = 3.0  # and how much faster the last comes, since anyone may throw it


def nearest_forms(search: Search, target: Target, counts: int) -> list[Uses]:
    """A few of the nearest forms of a hand, such as in one suit or another."""
    lacks, numbers = search.lacks(counts), search.numbers_of[target]
    least = min(map(lacks.__getitem__, numbers))
    nearest = [number for number in numbers if lacks[number] == least]
    return [search.uses(number, counts) for number in nearest[:_FORMS]]


def wanted_by(forms: list[Uses]) -> int:
    wanted = 0
    for form in forms:
        wanted |= form.wanted
    return wanted


def chance(target: Target, distance: int, useful: int, sight: float) -> float:
    """`sight` is the share of the unseen tiles that the player will draw. Each gap in the hand is
    taken to have an equal share of the `useful` ones."""
    gaps = max(1, distance)
    rate = (useful / gaps + 0.1) * sight
    early = 1 - exp(-rate * (_CLAIMABLE if target.declares == "any" else 1))
    return early ** (gaps - 1) * (1 - exp(-rate * _LAST_TILE))
