"""How a Monster deal may end for a player, as judged by a small network fitted to play."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from math import exp
from typing import NamedTuple

from sparrow.bots.expert.layer import Layer
from sparrow.bots.expert.monster import fitted


class Ending(IntEnum):
    RON = 0  # the player's own wins
    TSUMO = 1
    DEALER_NOW = 2  # Ron by the dealer, or by another, on the discard that the player is making
    OTHER_NOW = 3
    DEALER_LATER = 4  # on a later discard of the player's
    OTHER_LATER = 5
    DEALER_RON = 6  # on somebody else's discard
    DEALER_TSUMO = 7
    OTHER_TSUMO = 8
    OTHER_RON = 9
    DRAWN = 10


class Forecast(NamedTuple):
    chances: list[float]  # by Ending
    more_tai: float  # that a win will bring, beyond what the hand shows
    their_tai: float


def forecast(row: Sequence[float]) -> Forecast:
    *hidden, last = network()
    for layer in hidden:
        row = layer.rectified(row)
    *scores, more_tai, their_tai = last.sums(row)
    most = max(scores)
    weights = [exp(score - most) for score in scores]
    total = sum(weights)
    return Forecast([weight / total for weight in weights], more_tai, their_tai)


@cache
def network() -> list[Layer]:
    return [Layer(units) for units in fitted.LAYERS]
