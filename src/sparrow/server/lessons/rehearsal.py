"""Playing for the hand being practised: as advice, and to try a deal before it is offered."""

from collections import Counter

from sparrow.bots import coach
from sparrow.bots.coach import Suggestion
from sparrow.engine.actions import DISCARDS, PASS, WIN
from sparrow.engine.deal import Deal
from sparrow.engine.view import view_of
from sparrow.server.lessons.partners import LEARNER, idle_move
from sparrow.server.lessons.practice import made
from sparrow.server.log.entries import Drill

MOST_DISCARDS = 8


def toward(deal: Deal, drill: Drill) -> Suggestion | None:
    """The learner's move by the pinned picture, if it shows one. The coach may prefer another hand.

    It rests on nothing that the learner cannot see.
    """
    view = view_of(deal, LEARNER)
    if WIN in view.options and made(_after_winning(deal), drill.hand):
        return Suggestion(WIN, f"That is {drill.name}!")
    aim = next((aim for aim in coach.aims(view, drill.aim) if aim.id == drill.aim), None)
    if not aim or not aim.possible:
        return None
    if view.offer:
        if view.offer.tile in aim.needed and not drill.tip:
            return None
        return Suggestion(PASS, f"Claiming it would not bring you {drill.name}.")
    for action in view.options:
        if action.kind == drill.call:
            return Suggestion(action, f"{drill.name} depends on it.")
    kept = Counter(slot.held_as or "" for group in aim.groups for slot in group)
    for tile in Counter(view.hand.held) - kept:
        if DISCARDS[tile] in view.options:
            return Suggestion(DISCARDS[tile], "The pinned hand has no use for it.")
    return None


def rehearse(deal: Deal, drill: Drill) -> Deal | None:
    """The deal won with the hand, if following the picture soon does that."""
    deal, most = deal.copy(), deal.players[LEARNER].discarded + MOST_DISCARDS
    deal.run_on()
    while not deal.result and deal.players[LEARNER].discarded <= most:
        seat = min(deal.asked)
        advice = toward(deal, drill) if seat == LEARNER else None
        deal.act(seat, advice.action if advice else idle_move(deal, seat))
        deal.run_on()
    return deal if made(deal, drill.hand) else None


def _after_winning(deal: Deal) -> Deal:
    won = deal.copy()
    won.act(LEARNER, WIN)
    for seat in list(won.asked):
        won.act(seat, PASS)
    won.run_on()
    return won
