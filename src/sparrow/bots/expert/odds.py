"""From the features of a hand's plans to chances, by weights fitted to self-play.

Each plan gets a weight, exp(features · fitted), and competes with the others and with failure,
whose weight is 1. `python -m bench.fit` fits them. No feature names a hand, so they carry over
to house rules.
"""

from math import exp, factorial, lgamma, log
from operator import mul
from typing import NamedTuple

from sparrow.bots.expert import fitted

FARTHEST = 7
_USUAL_HONOURS = 0.2


class Traits(NamedTuple):
    """What decides how likely a plan is."""

    distance: int
    ways: int
    useful: int  # unseen tiles that would bring it nearer
    share_of_limit: float
    claims: bool  # its sets may be claimed
    self_drawn: bool  # the last tile may not
    knitted: bool
    honours: float = _USUAL_HONOURS  # their share of the useful tiles: others throw them sooner


class Clock(NamedTuple):
    draws: float  # that the player has left, if the wall runs out
    unseen: int
    goulash: bool
    jokers: int  # held
    exchanges: int  # still to come, or under way


def features(plan: Traits, clock: Clock) -> list[float]:
    d = plan.distance
    steps, ready = min(d, FARTHEST) - 1, float(d == 1)
    draws = clock.draws + 2 * clock.exchanges
    # The chance that the next d tiles finish it, and the number of ways to find d among the draws.
    luck = log(plan.ways + 0.3) - _log_choose(max(clock.unseen, d), d)
    room = _log_choose(draws + 1 + 0.6 * d, d) if draws + 1 > 0.4 * d else -2.0 * d
    # The draws that it should take. The ways tell how many tiles will help after the first does.
    useful = plan.useful + 0.3
    later = min(useful, ((plan.ways + 0.3) * factorial(d) / useful) ** (1 / max(1, d - 1)))
    pace = -log((1 / useful + (d - 1) / later) * (clock.unseen + 1) / 10)
    late, many = 1 / (1 + draws / 2), min(steps, 3)
    value = log(min(1.0, max(0.03, plan.share_of_limit)))
    honours = plan.honours - _USUAL_HONOURS
    return [
        *[float(steps == n) for n in range(FARTHEST)],
        *(luck * ready, luck * (d == 2), luck * (d > 2), pace * (d == 2), pace * (d > 2)),
        *(room * ready, room * (d == 2), room * (d > 2), late, late * many, draws * many / 20),
        *(plan.self_drawn * ready, plan.self_drawn * (1 - ready)),
        *(plan.claims * ready, plan.claims * many, plan.knitted * ready, plan.knitted * many),
        *(value * ready, value * (1 - ready)),
        *(float(clock.goulash), clock.goulash * many, clock.jokers * ready, clock.jokers * many),
        clock.exchanges * many,
        float(not plan.ways),
        *(honours * ready, honours * (1 - ready) * plan.claims, honours * (1 - ready)),
        *(0.0, 0.0, 0.0, 0.0),
    ]


def other_features(clock: Clock) -> list[float]:
    """Of all the hands that are too far off to have a plan of their own."""
    own = [1.0, log(1 + clock.draws), clock.draws / 20, float(clock.goulash)]
    return [0.0] * (len(fitted.WIN) - len(own)) + own


def draw_features(clock: Clock) -> list[float]:
    return [1.0, log(1 + clock.draws), clock.draws / 20, float(clock.goulash)]


def weights(row: list[float]) -> tuple[float, float]:
    """For going out with a plan; and, if another goes out, for being ready with it."""
    return exp(sum(map(mul, row, fitted.WIN))), exp(sum(map(mul, row, fitted.READY)))


def chance_of_draw(clock: Clock) -> float:
    """That nobody else goes out, given that this player does not."""
    return 1 / (1 + exp(-sum(map(mul, draw_features(clock), fitted.DRAW))))


def _log_choose(n: float, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
