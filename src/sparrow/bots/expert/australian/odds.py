"""From the traits of a hand's plans to chances, by weights fitted to self-play.

A plain model of the race against the other players does most of the work, so that a nearer or
wider hand comes out better. A small network corrects it for each manner of hand.
`python -m bench.fitting` fits it. No input names a hand, so it carries over to house rules.
"""

from functools import cache, lru_cache, partial
from math import exp, factorial, log
from operator import mul
from typing import NamedTuple

from sparrow.bots.expert.australian import fitted
from sparrow.bots.expert.layer import Layer

_FARTHEST = 8
_LOOKS_AT_LAST = 3  # a go-round: the draw, and three discards that are less likely to be wanted
_CLAIMS = 2  # what the others' discards add to the draw, for a tile that can be claimed
_UNFORESEEN = 0.3  # what a quick table costs beyond the race, as measured under `companion`
_KEPT_TO = 0.21  # what keeping to one hand wins back there, for each of up to three tiles short
_FAR_OFF = (24.0, 18.0, 12.0, 8.0, 5.0)  # the useful tiles at each step, for a hand with no plan

# What `clock_inputs`, `inputs` and `rival_inputs` give, in order.
CLOCK_INPUTS = ("bias", "draws", "log_draws", "goulash", "exchanges", "rival_sets")
INPUTS = (
    *("race_win", "race_ready", "one_short", "two_short", "three_short", "distance"),
    *("useful", "then", "ways", "spread", "kinds", "claimable", "honours", "spares"),
    *("share_of_limit", "claims", "self_drawn", "knitted", "counted", "growth"),
    *("richer", "detour"),
    *("jokers", "sets", "lead", *CLOCK_INPUTS[1:]),
)
RIVAL_INPUTS = (
    *("bias", "same_wants", "no_room", "room", "farther", "best_distance"),
    *("same_hand", "same_hand_as_near", "repeats"),
)


class Traits(NamedTuple):
    """What decides how likely a plan is. Tiles are counted by their supply."""

    distance: int
    ways: float  # to finish it in that many steps
    spread: float  # how likely its tiles are to come by any way
    useful: float  # unseen tiles that would bring it nearer
    claimable: float  # those of them that would make a set that may be claimed
    then: float  # the useful tiles to expect after the first step, if they were searched for
    kinds: int  # of useful tiles
    honours: float  # their share of the useful tiles: others throw them sooner
    spares: int  # held tiles that only a longer way to it could use
    share_of_limit: float
    claims: bool  # its sets may be claimed
    self_drawn: bool  # the last tile may not
    knitted: bool
    counted: bool  # its value is a count, which may grow
    growth: float = 1.0  # how much of that growth its value already allows for
    beyond: int | None = None  # for a richer form, how much farther it is than the whole hand
    detour: bool = False  # its nearest layouts are gone, and these traits are rough


class Clock(NamedTuple):
    """How far the deal has gone, and what else all of a hand's plans have in common."""

    draws: float  # that the player has left, if the wall runs out
    unseen: int
    goulash: bool
    exchanges: int  # still to come, or under way
    rival_sets: int  # that the others have declared
    jokers: int = 0  # held
    sets: int = 0  # declared
    lead: float = 0.0  # the part of a go-round that has passed since the player's turn
    pace: float = 1.0  # see `pace_of`. The weights know nothing of it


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
        *(log(useful) - 2.5, log(plan.then + 0.3) - 2 if plan.then else 0.0),
        *(log(plan.ways + 0.1) / d - 1.5, log(plan.spread + 1e-6) / 2 + 2, log(plan.kinds + 1) - 2),
        # Counts, not shares, which would rise when a useful tile is thrown away.
        *(log(1 + plan.claimable), log(1 + plan.honours * useful) / 2, min(plan.spares, 4) / 2),
        log(min(2.0, max(0.02, plan.share_of_limit))) + 1,
        *(plan.claims, plan.self_drawn, plan.knitted, plan.counted, 2 * log(plan.growth)),
        *(plan.beyond is not None, plan.detour),
        *(clock.jokers, clock.sets / 2, 2 * clock.lead),
        *clock_inputs(clock)[1:],
    ]


def clock_inputs(clock: Clock) -> list[float]:
    draws = min(clock.draws, 22)
    time = (draws / 6 - 2, log(1 + draws) - 2.3)
    return [1.0, *time, clock.goulash, clock.exchanges / 2, min(clock.rival_sets, 6) / 3]


def odds_of(plan: Traits, clock: Clock) -> Odds:
    row, (hidden, outputs) = inputs(plan, clock), network()
    win, ready, weight = outputs.sums(hidden.rectified(row) + row)
    sooner, readier = _hurried(plan, clock)
    return Odds(_chance(win + sooner), _chance(ready + readier), exp(min(weight + sooner, 20)))


def pinned_chance(plan: Traits, clock: Clock) -> float:
    """Of going out with a hand that the player will not give up.

    What `odds_of` allows for pace suits a player who may change plans. It is too much for this one.
    """
    win = odds_of(plan, clock).win
    gain = clock.pace ** (_KEPT_TO * min(3, plan.distance))
    return float(win * gain / (1 - win + win * gain))


@cache
def network() -> tuple[Layer, Layer]:
    return Layer(fitted.HIDDEN), Layer(fitted.OUTPUTS)


def rival_inputs(
    plan: Traits, best: Traits, same_wants: float, room: int, same_hand: bool
) -> tuple[float, ...]:
    """How a lesser plan stands to the best one: the share of its useful tiles that help both, how
    many held tiles neither needs, and whether they are forms of one hand."""
    farther = max(-2, min(2, plan.distance - best.distance))
    return (
        *(1.0, same_wants, not room, min(room, 4) / 2, farther, min(best.distance, 6) / 2 - 2),
        *(same_hand, same_hand and not farther, plan.beyond == 0),
    )


def rival_share(row: tuple[float, ...]) -> float:
    """How much a lesser plan counts for, beside the best."""
    return exp(sum(map(mul, row, fitted.RIVAL)))


class BaseRates(NamedTuple):
    """The chances that follow from the stage of the deal, whatever the plan."""

    drawn: float  # the chance that nobody else goes out, given that this player does not
    other_win: float  # as in `Odds`, for all the hands too far off to have a plan
    other_weight: float
    power: float  # 1 if the worths of plans add up, and more the sooner one must be chosen


def base_rates(clock: Clock) -> BaseRates:
    row = clock_inputs(clock)
    assert len(row) == len(CLOCK_INPUTS)
    drawn, win, weight, power = (sum(map(mul, row, each)) for each in (fitted.DRAW, *fitted.CLOCK))
    sooner, _ = _hurried(None, clock)
    return BaseRates(
        _chance(drawn) ** clock.pace, _chance(win + sooner), exp(weight + sooner), 1 + exp(power)
    )


def risk(features: list[float], clock: Clock) -> float:
    """The chance that another goes out on a discard."""
    row = (*features, *clock_inputs(clock))
    assert len(row) == len(fitted.RISK)
    return _chance(sum(map(mul, row, fitted.RISK)) + log(clock.pace))


def _hurried(plan: Traits | None, clock: Clock) -> tuple[float, float]:
    """What the others' pace adds to the race's two log odds. None is a hand with no plan."""
    if clock.pace == 1:
        return 0.0, 0.0
    steps, self_drawn = (_steps(plan), plan.self_drawn) if plan else (_FAR_OFF, False)
    race = partial(_race, steps, self_drawn, clock.unseen, *_turns(clock))
    (win, ready), (usual_win, usually_ready) = race(clock.pace), race()
    return win - usual_win - _UNFORESEEN * log(clock.pace), ready - usually_ready


def _steps(plan: Traits) -> tuple[float, ...]:
    """The useful tiles at each step. The first step's are known, and a near plan's second.
    The rest fall off evenly, so that all multiply to the ways in every order."""
    d = plan.distance
    first = plan.useful + 0.1 + _CLAIMS * plan.claimable
    orders, then = (plan.ways + 0.1) * factorial(d), plan.then + 0.1
    if d == 1 or plan.then:
        steps = [first, then, min(1.2 * then, orders / (first * then))][:d]
    else:
        fall = min(1.2, (orders / first**d) ** (2 / (d * (d - 1))))
        steps = [first * fall**step for step in range(d)]
    return tuple([round(tiles, 1) for tiles in steps])


def _turns(clock: Clock) -> tuple[float, int]:
    return round(clock.draws + clock.lead, 1), 2 * clock.exchanges


@lru_cache(maxsize=2000)
def _race(
    steps: tuple[float, ...],
    self_drawn: bool,
    unseen: int,
    draws: float,
    free: int,
    pace: float = 1,
) -> tuple[float, float]:
    """The log odds of finishing before another player goes out, and of being ready if one does."""
    rates = [min(0.9, tiles / (unseen + 1)) for tiles in steps]
    if not self_drawn:
        rates[-1] = 1 - (1 - rates[-1]) ** _LOOKS_AT_LAST
    go_rounds = _go_rounds(draws + free + 0.5, pace)
    # Step by step: the chance of making it in each go-round, if nobody else goes out.
    at = 1.0
    made = [0.0] * len(go_rounds)
    for rate in rates:
        ready = 0.0
        for turn, (part, _, ended) in enumerate(go_rounds):
            moved = at * rate * part
            at += made[turn] - moved
            made[turn] = moved
            ready += ended * at
        at = 0.0
    won = sum([moved * going for moved, (_, going, _) in zip(made, go_rounds, strict=True)])
    return _logit(won), _logit(ready)


@lru_cache(maxsize=400)
def _go_rounds(left: float, pace: float) -> list[tuple[float, float, float]]:
    """For each: how much of it is played, and the chances that it is reached and that one of three
    steady bots goes out in it."""
    found, going = [], 1.0
    while left > 0:
        part = min(1.0, left)
        ended = going * part * min(0.45, pace * min(0.13, max(0.002, 0.011 * (19 - left))))
        found.append((part, going, ended))
        going, left = going - ended, left - 1
    return found


def _logit(chance: float) -> float:
    return log((chance + 1e-4) / (1.01 - chance))


def _chance(logit: float) -> float:
    return 1 / (1 + exp(min(-logit, 50)))
