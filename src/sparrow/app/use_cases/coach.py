"""Asking the coach: for advice in play, and for its review of a finished deal."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import Field

from sparrow.app.coach.answers import advice_for, review_of
from sparrow.app.context import App
from sparrow.app.errors import ConflictError, ForbiddenError, StoreError
from sparrow.app.history.deals import finished_deal, record_of
from sparrow.app.lessons.practice_advice import toward
from sparrow.app.lessons.review import review_practice
from sparrow.app.ports import Caller
from sparrow.app.protocol import Advice, AskCoach, Review
from sparrow.app.storage import NO_PIN
from sparrow.app.table_log.entries import PracticeHand
from sparrow.app.tables.seat_commands import PLAYERS_ONLY
from sparrow.app.use_cases.history import played_state, sent_record
from sparrow.bots.review import review
from sparrow.engine.deal import Deal
from sparrow.engine.view import view_of


async def ask_coach(app: App, caller: Caller, table_id: str, asked: AskCoach) -> Advice:
    state = (await app.lobby.find(table_id)).state
    seat = state.seat_of(caller.device)
    if seat is None:
        raise ForbiddenError(PLAYERS_ONLY)
    if state.game.strict or not state.opened.coach:
        raise ForbiddenError("This table plays without the coach.")
    if not state.started:
        raise ConflictError("The game has yet to begin.")
    app.rate_limits.count("advice", f"{table_id} {seat}")
    view, deal = state.game.view(seat), len(state.game.deals)
    drill = state.opened.drill
    if drill and asked.pinned == drill.aim:
        job = partial(_practice_advice, state.game.deal, seat, drill, deal, state.moment, asked)
    else:
        job = partial(advice_for, view, deal, state.moment, asked)
    advice = await app.executor.run("coach", job)
    # A pin that is a real hand is always on a card.
    pinned = next((aim.id for aim in advice.aims if aim.id == asked.pinned), NO_PIN)
    # A practice is judged for its own hand, so there the review must know of advice with no pin.
    if view.options and (pinned or drill):
        decision = sum(who == seat for who, _ in state.game.deal.actions)
        with suppress(StoreError):  # The store has logged it, and the advice is still good.
            await app.store.pins.add(table_id, deal, seat, decision, pinned)
    return advice


async def review_deal(app: App, caller: Caller, table_id: str, number: int) -> Review:
    state, seat = await played_state(app, caller, table_id)
    deal, drill = finished_deal(record_of(state), number), state.opened.drill
    app.rate_limits.count("reviews", caller.address)
    pinned = await app.store.pins.of_deal(table_id, number, seat)
    if state.opened.lesson:  # It allows only its own moves, so the learner chose nothing.
        return Review(mistakes=[])
    return await app.executor.run("review", partial(_review, deal, seat, pinned, drill))


async def review_sent_deal(
    app: App, caller: Caller, number: int, seat: Annotated[int, Field(ge=0, le=3)], file: bytes
) -> Review:
    deal = finished_deal(await sent_record(app, file), number)
    app.rate_limits.count("reviews", caller.address)
    return await app.executor.run("review", partial(_review, deal, seat, {}))


def _practice_advice(
    deal: Deal, seat: int, drill: PracticeHand, number: int, moment: str, asked: AskCoach
) -> Advice:
    view = view_of(deal, seat)
    given = toward(deal, drill) if asked.suggest and view.options else None
    return advice_for(view, number, moment, asked, given, must_stay=True)


def _review(
    deal: Deal, seat: int, pins: Mapping[int, Collection[str]], drill: PracticeHand | None = None
) -> Review:
    mistakes = review_practice(deal, drill, pins) if drill else review(deal, seat, pins)
    return review_of(deal, seat, mistakes)
