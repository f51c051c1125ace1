"""The coach's answers and reviews, as the browser is given them."""

from collections.abc import Sequence

from sparrow.app import protocol
from sparrow.bots import coach
from sparrow.bots.coach.words import WHY_NOT, describe, roughly
from sparrow.bots.review import Mistake
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.record import retrace
from sparrow.engine.view import View, view_of


def advice_for(
    view: View,
    deal: int,
    moment: str,
    asked: protocol.AskCoach,
    given: coach.Suggestion | None = None,
    must_stay: bool = False,
) -> protocol.Advice:
    """It is given the seat's view and no more, so it cannot let a secret slip."""
    if view.result:
        return protocol.Advice(deal=deal, aims=[], suggestion=None, named=None)
    appraisal = coach.Appraisal(view, asked.pinned, must_stay=must_stay)
    suggestion = None
    if asked.suggest and view.options:
        advice = given or appraisal.advice
        move = move_view(view, advice.action)
        suggestion = protocol.Suggestion(prompt=moment, move=move, reasons=advice.reasons)
    aims = [aim_view(aim) for aim in appraisal.cards(asked.earlier)]
    return protocol.Advice(deal=deal, aims=aims, suggestion=suggestion, named=appraisal.best)


def review_of(deal: Deal, seat: int, mistakes: Sequence[Mistake]) -> protocol.Review:
    """Words each mistake from what the seat could see when it was made."""
    views = {len(now.actions): view_of(now, seat) for now in retrace(deal) if seat in now.asked}
    return protocol.Review(
        mistakes=[
            protocol.Mistake(
                action=mistake.place,
                played=move_view(views[mistake.place], mistake.played),
                better=move_view(views[mistake.place], mistake.better),
                cost=max(1, roughly(mistake.cost)) if mistake.cost else 0,
                reasons=mistake.reasons,
            )
            for mistake in mistakes
        ]
    )


def aim_view(aim: coach.Aim) -> protocol.Aim:
    return protocol.Aim(
        id=aim.id,
        name=aim.name,
        groups=[[protocol.Slot(**slot._asdict()) for slot in group] for group in aim.groups],
        needed=[protocol.Wait(tile=tile, unseen=unseen) for tile, unseen in aim.needed.items()],
        distance=aim.distance,
        value=round(aim.value),
        chance=aim.chance,
        possible=aim.possible,
        why_not=WHY_NOT[aim.obstacle] if aim.obstacle else "",
        value_is=aim.value_is,
    )


def move_view(view: View, action: Action) -> protocol.Move:
    return protocol.Move(kind=action.kind, tiles=list(action.tiles), text=describe(view, action))
