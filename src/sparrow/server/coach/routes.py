"""The routes that ask the coach: for advice in play, and for its review of a finished deal."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Request

from sparrow.engine.record import Record
from sparrow.server import thinking
from sparrow.server.coach.answers import advice_for, review_of
from sparrow.server.history.deals import finished_deal
from sparrow.server.history.routes import played_record, sent_record
from sparrow.server.http.devices import device_of
from sparrow.server.http.rations import ration
from sparrow.server.lessons.rehearsal import toward
from sparrow.server.protocol import Advice, AskCoach, Review
from sparrow.server.tables.company import PLAYERS_ONLY
from sparrow.server.tables.lobby import lobby_of

router = APIRouter(prefix="/api")


@router.post("/tables/{table_id}/coach")
async def ask_coach(request: Request, table_id: str, asked: AskCoach) -> Advice:
    sitting = (await lobby_of(request).find(table_id)).sitting
    seat = sitting.seat_of(device_of(request))
    if seat is None:
        raise HTTPException(403, PLAYERS_ONLY)
    if sitting.game.strict or not sitting.opened.coach:
        raise HTTPException(403, "This table plays without the coach.")
    if not sitting.started:
        raise HTTPException(409, "The game has yet to begin.")
    ration(request, "advice", f"{table_id} {seat}")
    view, deal = sitting.game.view(seat), len(sitting.game.deals)
    drill = sitting.opened.drill

    def advise() -> Advice:
        practising = drill and asked.pinned == drill.aim and asked.suggest and view.options
        given = toward(sitting.game.deal, drill) if drill and practising else None
        return advice_for(view, deal, sitting.moment, asked, given)

    return await thinking.COACH.think(advise)


@router.get("/tables/{table_id}/deals/{number}/review")
async def review_deal(request: Request, table_id: str, number: int) -> Review:
    record, seat = await played_record(request, table_id)
    return await _review(request, record, number, seat)


@router.post("/records/deals/{number}/review/{seat}")
async def review_sent_deal(
    request: Request, number: int, seat: Annotated[int, Path(ge=0, le=3)]
) -> Review:
    return await _review(request, await sent_record(request), number, seat)


async def _review(request: Request, record: Record, number: int, seat: int) -> Review:
    deal = finished_deal(record, number)
    ration(request, "reviews")
    return await thinking.REVIEW.think(partial(review_of, deal, seat))
