"""The routes for finished deals: a table's own, or those of a record that is sent and not kept."""

from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response

from sparrow.engine.record import Record
from sparrow.server.history.deals import open_record, past_game, record_of, replay_of
from sparrow.server.http.devices import device_of
from sparrow.server.http.rations import ration
from sparrow.server.protocol import PastGame, Replay
from sparrow.server.tables.lobby import lobby_of
from sparrow.server.tables.viewer import NOT_YOURS
from sparrow.server.thinking import REPLAYS

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/record")
async def download_record(request: Request, table_id: str) -> Response:
    record, _ = await played_record(request, table_id)
    name = f"sparrow-{record.game.rules.game}-{table_id[:6]}.json"
    return Response(
        await REPLAYS.think(record.to_json),
        media_type="application/json",
        headers={"content-disposition": f'attachment; filename="{name}"'},
    )


@router.get("/tables/{table_id}/deals")
async def list_deals(request: Request, table_id: str) -> PastGame:
    return past_game(*await played_record(request, table_id))


@router.get("/tables/{table_id}/deals/{number}")
async def replay_deal(request: Request, table_id: str, number: int) -> Replay:
    record, seat = await played_record(request, table_id)
    return await REPLAYS.think(partial(replay_of, record, seat, number))


@router.post("/records/deals")
async def list_sent_deals(request: Request) -> PastGame:
    return past_game(await sent_record(request), None)


@router.post("/records/deals/{number}")
async def replay_sent_deal(request: Request, number: int) -> Replay:
    return await REPLAYS.think(partial(replay_of, await sent_record(request), None, number))


async def played_record(request: Request, table_id: str) -> tuple[Record, int]:
    ration(request, "pages")
    sitting = (await lobby_of(request).find(table_id)).sitting
    device = device_of(request)
    seat = sitting.seat_of(device)
    if seat is None:
        seat = sitting.seating.held_before.get(device)
    if seat is None:
        raise HTTPException(403, NOT_YOURS)
    return record_of(sitting), seat


async def sent_record(request: Request) -> Record:
    return await REPLAYS.think(partial(open_record, await request.body()))
