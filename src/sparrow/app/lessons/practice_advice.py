"""Playing for the hand being practised: as advice, and to try a deal before it is offered."""

from sparrow.app.lessons.idle_players import LEARNER, idle_move
from sparrow.app.lessons.practice import made
from sparrow.app.table_log.entries import PracticeHand
from sparrow.bots.coach import Appraisal, Suggestion
from sparrow.bots.coach.words import capital, describe
from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.deal import Deal
from sparrow.engine.view import view_of

MOST_DISCARDS = 8


def appraise(deal: Deal, drill: PracticeHand) -> Appraisal | None:
    """The coach's view of the practised hand's tiles, if it has one and they can still be had."""
    appraisal = Appraisal(view_of(deal, LEARNER), drill.aim, must_stay=True)
    return appraisal if appraisal.pinned and appraisal.card(appraisal.pinned).possible else None


def toward(deal: Deal, drill: PracticeHand) -> Suggestion | None:
    """The coach's advice for the practised hand, or None if it sees no way to that hand.

    The coach knows a hand by its tiles, so this adds how it must be won. It rests on nothing that
    the learner cannot see.
    """
    view = view_of(deal, LEARNER)

    def say(action: Action, why: str) -> Suggestion:
        return Suggestion(action, f"{capital(describe(view, action))}: {why}")

    if wins_it(deal, drill):
        return say(WIN, "this is the win that you came to practise!")
    appraisal = appraise(deal, drill)
    if not appraisal:
        return None
    advice, name = appraisal.advice, drill.name
    if advice.action == WIN:
        if view.offer:
            return say(PASS, f"going out on this tile would not count as {name}.")
        return say(WIN, f"your tiles are complete, though this win will not count as {name}.")
    if view.offer and drill.tip and advice.action != PASS:
        return say(PASS, f"the wall is stacked for {name}, and a claim changes who draws what.")
    calls = [a for a in view.options if a.kind == drill.call and not appraisal.sets_back(a)]
    if calls:
        call = next((a for a in calls if a.tiles == advice.action.tiles), calls[0])
        return say(call, "the win that you are practising depends on this call.")
    return advice


def play_by_advice(deal: Deal, drill: PracticeHand) -> Deal | None:
    """The deal won with the hand, if following the advice soon does that."""
    deal, most = deal.copy(), deal.players[LEARNER].discarded + MOST_DISCARDS
    deal.run_on()
    while not deal.result and deal.players[LEARNER].discarded <= most:
        seat = min(deal.asked)
        advice = toward(deal, drill) if seat == LEARNER else None
        deal.act(seat, advice.action if advice else idle_move(deal, seat))
        deal.run_on()
    return deal if made(deal, drill.hand) else None


def wins_it(deal: Deal, drill: PracticeHand) -> bool:
    """Whether the learner can go out now with the practised hand."""
    if WIN not in deal.asked[LEARNER].sound:
        return False
    won = deal.copy()
    won.act(LEARNER, WIN)
    for seat in list(won.asked):
        won.act(seat, PASS)
    won.run_on()
    return made(won, drill.hand)
