"""Playing a practice deal through in advance, as someone would who follows the pinned hand."""

from collections import Counter

from sparrow.bots import coach
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.deal import Deal
from sparrow.engine.view import view_of
from sparrow.server.entries import Drill
from sparrow.server.lessons.partners import LEARNER, idle_move
from sparrow.server.lessons.practice import made

MOST_DISCARDS = 8


def rehearse(deal: Deal, drill: Drill, call: str | None) -> Deal | None:
    """The deal won with the hand, if that soon happens. `call` is made whenever it can be."""
    deal, most = deal.copy(), deal.players[LEARNER].discarded + MOST_DISCARDS
    deal.run_on()
    while not deal.result and deal.players[LEARNER].discarded <= most:
        seat = min(deal.asked)
        if seat == LEARNER and WIN in deal.asked[seat].sound:
            won = _after_winning(deal)
            if made(won, drill.hand):
                return won
        deal.act(seat, _move(deal, drill, call) if seat == LEARNER else idle_move(deal, seat))
        deal.run_on()
    return None


def _after_winning(deal: Deal) -> Deal:
    won = deal.copy()
    won.act(LEARNER, WIN)
    for seat in list(won.asked):
        won.act(seat, PASS)
    won.run_on()
    return won


def _move(deal: Deal, drill: Drill, call: str | None) -> Action:
    view = view_of(deal, LEARNER)
    if view.offer:
        return PASS
    moves = [action for action in view.options if action.kind == call]
    for aim in () if moves else coach.aims(view, drill.aim):
        if aim.id == drill.aim:
            kept = Counter(slot.held_as or "" for group in aim.groups for slot in group)
            moves = [DISCARDS[tile] for tile in Counter(view.hand.held) - kept]
    return next((move for move in moves if move in view.options), idle_move(deal, LEARNER))
