"""Looking back over a deal. Each decision is judged on what the player could see at the time."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from sparrow.bots.coach import Appraisal
from sparrow.engine.actions import DISCARDS, Action
from sparrow.engine.deal import Deal
from sparrow.engine.record import retrace
from sparrow.engine.view import view_of

MOST_MISTAKES = 5
# Of a big hand. Smaller differences are within the error of the coach's own figures.
_LEAST_SHARE = 0.02


class Mistake(NamedTuple):
    place: int  # among the deal's actions
    played: Action
    better: Action
    cost: float  # in expected points
    reasons: str


def decisions(deal: Deal, seat: int) -> list[tuple[int, Deal, Action]]:
    """Each of the seat's: its place among the actions, the deal as it then was, and the choice."""
    moments = {len(then.actions): then.copy() for then in retrace(deal) if seat in then.asked}
    return [(at, moments[at], move) for at, (who, move) in enumerate(deal.actions) if who == seat]


def review(
    deal: Deal, seat: int, pins: Mapping[int, Collection[str]] = MappingProxyType({})
) -> list[Mistake]:
    """The seat's costliest decisions, worst first. No move that the coach advised is among them.

    `pins` has the hands that were pinned at each of the seat's decisions, counted from 0.
    """
    mistakes, promised = [], set[Action]()
    for decision, (place, then, played) in enumerate(decisions(deal, seat)):
        view = view_of(then, seat)
        pinned = [Appraisal(view, pin) for pin in sorted(pins.get(decision, ()))]
        every = [*pinned, Appraisal(view)]
        following = [each.choice for each in every if each.choice.action == played]
        if not following and played not in promised and played.kind != "swap":
            mistakes += _judge(pinned or every, place, played)
        # "Call Pung, then discard…" is advice for the next decision too.
        promised = {DISCARDS[choice.then] for choice in following if choice.then}
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]


def _judge(appraisals: list[Appraisal], place: int, played: Action) -> list[Mistake]:
    """Against the advice that it falls least short of. Empty if the cost is slight."""
    appraisal = min(appraisals, key=lambda each: each.choice.points)
    view, best = appraisal.view, appraisal.choice
    if played in view.faulty_options:
        word = view.rules.word(played.kind)
        reasons = f"Your hand could not make the call of {word}, which a strict table fines."
        cost = float(appraisal.expert.fine(played))
    else:
        reasons, cost = "", best.points - appraisal.option(played).points
    if cost <= _LEAST_SHARE * appraisal.hands.big_hand:
        return []
    reasons = reasons or appraisal.advice_against(played).reasons
    return [Mistake(place, played, best.action, cost, reasons)]
