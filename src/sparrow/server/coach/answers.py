"""The coach's answers and reviews, as the browser is given them."""

from sparrow.bots import coach
from sparrow.bots.reasons import describe, roughly
from sparrow.bots.review import review
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.record import retrace
from sparrow.engine.view import View, view_of
from sparrow.server import protocol


def advice_for(
    view: View,
    deal: int,
    moment: str,
    asked: protocol.AskCoach,
    given: coach.Suggestion | None = None,
) -> protocol.Advice:
    """It is given the seat's view and no more, so it cannot let a secret slip."""
    aims = [] if view.result else coach.aims(view, asked.pinned, asked.earlier)
    suggestion = None
    if asked.suggest and view.options:
        action, reasons = given or coach.suggest(view)
        suggestion = protocol.Suggestion(
            prompt=moment, move=shown_move(view, action), reasons=reasons
        )
    return protocol.Advice(deal=deal, aims=[shown_aim(aim) for aim in aims], suggestion=suggestion)


def review_of(deal: Deal, seat: int) -> protocol.Review:
    views = {len(now.actions): view_of(now, seat) for now in retrace(deal) if seat in now.asked}
    return protocol.Review(
        mistakes=[
            protocol.Mistake(
                action=mistake.place,
                played=shown_move(views[mistake.place], mistake.played),
                better=shown_move(views[mistake.place], mistake.better),
                cost=max(1, roughly(mistake.cost)),
                reasons=mistake.reasons,
            )
            for mistake in review(deal, seat)
        ]
    )


def shown_aim(aim: coach.Aim) -> protocol.Aim:
    return protocol.Aim(
        id=aim.id,
        name=aim.name,
        groups=[
            [protocol.Slot(tile=slot.tile, held_as=slot.held_as) for slot in group]
            for group in aim.groups
        ],
        needed=[protocol.Wait(tile=tile, unseen=unseen) for tile, unseen in aim.needed.items()],
        distance=aim.distance,
        value=round(aim.value),
        chance=aim.chance,
        possible=aim.possible,
    )


def shown_move(view: View, action: Action) -> protocol.Move:
    return protocol.Move(kind=action.kind, tiles=list(action.tiles), text=describe(view, action))
