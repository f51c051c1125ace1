"""From the traits of a hand's plans to chances, by weights fitted to self-play.

A plain model of the race against the other players does most of the work, so that a nearer or
wider hand comes out better. A small network corrects it for each manner of hand.
`python -m bench.fit` fits it. No input names a hand, so it carries over to house rules.
"""

from functools import lru_cache
from math import exp, factorial, log
from operator import mul
from typing import NamedTuple

from sparrow.bots.expert.australian import fitted

_FARTHEST = 8
_LOOKS_AT_LAST = 3  # a go-round: the draw, and three discards that are less likely to be wanted
_CLAIMS = 2  # what the others' discards add to the draw, for a tile that can be claimed


class Traits(NamedTuple):
    """What decides how likely a plan is. Tiles are counted by their supply."""

    distance: int
    ways: float
    useful: float  # unseen tiles that would bring it nearer
    claimable: float  # those of them that would make a set that may be claimed
    waits: float  # what it can expect to wait for once ready, if it is two tiles short
    kinds: int  # of useful tiles
    honours: float  # their share of the useful tiles: others throw them sooner
    spares: int  # held tiles that only a longer way to it could use
    share_of_limit: float
    claims: bool  # its sets may be claimed
    self_drawn: bool  # the last tile may not
    knitted: bool
    counted: bool  # its value is a count, which may grow


class Clock(NamedTuple):
    draws: float  # that the player has left, if the wall runs out
    unseen: int
    goulash: bool
    exchanges: int  # still to come, or under way
    rival_sets: int  # that the others have declared
    jokers: int = 0  # held
    sets: int = 0  # declared
    lead: float = 0.0  # the part of a go-round that has passed since the player's turn


class Odds(NamedTuple):
    win: float  # the chance of going out, for a player who goes for this plan
    ready: float  # and of being ready for it when another goes out
    weight: float  # against 1 for failure, in the share-out of the coach's chances


def inputs(plan: Traits, clock: Clock) -> list[float]:
    """The race's two log odds come first. All are scaled to about one."""
    d, useful = plan.distance, plan.useful + 0.3
    win, ready = _race(_steps(plan), plan.self_drawn, clock.unseen, *_turns(clock))
    return [
        *(win / 3, ready / 3, d == 1, d == 2, d == 3, min(d, _FARTHEST) / 2 - 2),
        *(log(useful) - 2.5, log(plan.ways + 0.1) / d - 1.5, log(plan.kinds + 1) - 2),
        *(2 * plan.claimable / useful, 2 * plan.honours, min(plan.spares, 4) / 2),
        log(min(2.0, max(0.02, plan.share_of_limit))) + 1,
        *(plan.claims, plan.self_drawn, plan.knitted, plan.counted),
        *(clock.jokers, clock.sets / 2, 2 * clock.lead),
        *clock_inputs(clock)[1:],
    ]


def clock_inputs(clock: Clock) -> list[float]:
    draws = min(clock.draws, 22)
    time = (draws / 6 - 2, log(1 + draws) - 2.3)
    return [1.0, *time, clock.goulash, clock.exchanges / 2, min(clock.rival_sets, 6) / 3]


def odds_of(plan: Traits, clock: Clock) -> Odds:
    row = inputs(plan, clock)
    row.append(1.0)
    row += [max(0.0, sum(map(mul, row, unit))) for unit in fitted.HIDDEN]
    win, ready, weight = (sum(map(mul, row, output)) for output in fitted.OUTPUTS)
    return Odds(_chance(win), _chance(ready), exp(min(weight, 20)))


class Backdrop(NamedTuple):
    """What the clock alone decides."""

    drawn: float  # the chance that nobody else goes out, given that this player does not
    other_win: float  # as in `Odds`, for all the hands too far off to have a plan
    other_weight: float
    power: float  # 1 if the worths of plans add up, and more the sooner one must be chosen


def backdrop(clock: Clock) -> Backdrop:
    row = clock_inputs(clock)
    drawn, win, weight, power = (sum(map(mul, row, each)) for each in (fitted.DRAW, *fitted.CLOCK))
    return Backdrop(_chance(drawn), _chance(win), exp(weight), 1 + exp(power))


def risk(signs: list[float], clock: Clock) -> float:
    """The chance that another goes out on a discard."""
    return _chance(sum(map(mul, (*signs, *clock_inputs(clock)), fitted.RISK)))


def _steps(plan: Traits) -> tuple[float, ...]:
    """The useful tiles at each step. The first step's are known, and so are those of a second
    that is the last. Otherwise they fall off evenly, and multiply to the ways in every order."""
    d = plan.distance
    first = plan.useful + 0.1 + _CLAIMS * plan.claimable
    if d <= 2:
        steps = [first, plan.waits + 0.1][:d]
    else:
        fall = min(1.2, ((plan.ways + 0.1) * factorial(d) / first**d) ** (2 / (d * (d - 1))))
        steps = [first * fall**step for step in range(d)]
    return tuple([round(tiles, 1) for tiles in steps])


def _turns(clock: Clock) -> tuple[float, int]:
    return round(clock.draws + clock.lead, 1), 2 * clock.exchanges


@lru_cache(maxsize=2000)
def _race(
    steps: tuple[float, ...], self_drawn: bool, unseen: int, draws: float, free: int
) -> tuple[float, float]:
    """The log odds of finishing before another player goes out, and of being ready if one does."""
    last = len(steps) - 1
    rates = [min(0.9, tiles / (unseen + 1)) for tiles in steps]
    if not self_drawn:
        rates[-1] = 1 - (1 - rates[-1]) ** _LOOKS_AT_LAST
    at = [1.0] + [0.0] * len(steps)  # by the steps made, if nobody else goes out
    won = ready = 0.0
    going, left = 1.0, draws + free + 0.5
    for turn in range(int(left) + 1):
        part = min(1.0, left)
        for step in range(min(turn, last), -1, -1):
            moved = at[step] * rates[step] * part
            at[step] -= moved
            at[step + 1] += moved
        # The chance that one of three steady bots goes out in a go-round.
        ended = going * part * min(0.13, max(0.002, 0.011 * (19 - left)))
        won, at[-1] = won + going * at[-1], 0.0
        ready += ended * at[last]
        going, left = going - ended, left - 1
    return _logit(won), _logit(ready)


def _logit(chance: float) -> float:
    return log((chance + 1e-4) / (1.01 - chance))


def _chance(logit: float) -> float:
    return 1 / (1 + exp(min(-logit, 50)))
