"""Looking back over a practice, where a move is judged by what it did for the hand practised."""

from collections.abc import Collection, Mapping
from typing import cast

from sparrow.app.games import adapter_of
from sparrow.app.lessons.idle_players import LEARNER
from sparrow.app.lessons.practice import taken_over_at
from sparrow.app.lessons.practice_advice import appraise, toward, wins_it
from sparrow.app.table_log.entries import PracticeHand
from sparrow.bots.coach import Appraisal, Suggestion
from sparrow.bots.review import MOST_MISTAKES, Mistake, decisions
from sparrow.engine.actions import DISCARDS, WIN, Action
from sparrow.engine.deal import Deal
from sparrow.engine.view import view_of
from sparrow.rules.base import Rules


def review_practice(
    deal: Deal, drill: PracticeHand, pins: Mapping[int, Collection[str]]
) -> list[Mistake]:
    """The first mistakes, in the order of play. Points are not the aim, so each costs 0.

    `pins` has what was pinned at each decision, with an empty key for asking with no pin.
    """
    fullest_wall = taken_over_at(cast(Rules, deal.rules), drill.hand)
    mistakes, promised = [], set[Action]()
    for decision, (place, then, played) in enumerate(decisions(deal, LEARNER)):
        if fullest_wall and then.wall_left > fullest_wall:
            continue
        advice, view = toward(then, drill), view_of(then, LEARNER)
        others = set(pins.get(decision, ())) - {drill.aim}
        given = [advice, *(Appraisal(view, pin or None).advice for pin in others)]
        followed = [each for each in given if each and each.action == played]
        if advice and not followed and played not in promised:
            reasons = _fault(then, drill, played, advice)
            mistakes += [Mistake(place, played, advice.action, 0, reasons)] if reasons else []
        # "Call Pung, then discard…" is advice for the next decision too.
        promised = {DISCARDS[each.then] for each in followed if each.then}
    return mistakes[:MOST_MISTAKES]


def _fault(deal: Deal, drill: PracticeHand, played: Action, advice: Suggestion) -> str | None:
    """What the coach would have said against the move, if it harms the practised hand."""
    if wins_it(deal, drill):
        return advice.reasons
    if played == WIN:
        return f"Play on: going out now would not count as {drill.name}."
    practice = adapter_of(deal.rules).practice
    if forfeit := practice.why_forfeited(
        deal.rules, deal, LEARNER, drill.hand, played, advice.action
    ):
        return f"{advice.reasons} {forfeit}"
    appraisal = appraise(deal, drill)
    # The coach sees only tiles, so a win that it would take may be no win for this practice.
    if not appraisal or appraisal.choice.action == WIN or not appraisal.sets_back(played):
        return None
    if appraisal.choice.action == advice.action:
        return appraisal.advice_against(played).reasons
    return advice.reasons
