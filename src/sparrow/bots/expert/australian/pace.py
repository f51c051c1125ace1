"""How much sooner the other players go out under some rules than under those of the fit."""

from functools import lru_cache

from sparrow.bots.racks import sample_racks
from sparrow.rules.australian.rules import AustralianRules

_RACKS = 64
# Tiles short, for a dealt rack. Under `australian` the mean is a little more, and so its pace is 1.
_USUALLY_SHORT = 5.4
_FOR_EACH_TILE = 3.0  # set so that the coach's chances come true under `companion`


@lru_cache(maxsize=8)
def pace_of(rules: AustralianRules) -> float:
    """How many times as likely another is to go out in a go-round, judged by a few dealt racks."""
    search = rules.search((), "E", "E", False)
    short = sum(map(search.distance, sample_racks(rules, _RACKS))) / _RACKS
    return 1 + _FOR_EACH_TILE * max(0.0, _USUALLY_SHORT - short)
