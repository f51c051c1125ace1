"""The routes that lead people to a table: its link and code, a seat's move, and a rematch."""

from fastapi import APIRouter, HTTPException, Request, Response

from sparrow.errors import SparrowError
from sparrow.server.http.devices import device_of
from sparrow.server.http.links import qr_svg, qr_uri, shared_address
from sparrow.server.http.rations import ration
from sparrow.server.limits import client_of
from sparrow.server.protocol import Code, Invitation, Joined, SeatMove, TableSummary
from sparrow.server.tables import codes
from sparrow.server.tables.company import PLAYERS_ONLY
from sparrow.server.tables.lobby import lobby_of
from sparrow.server.tables.table import Table

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/invitation")
async def invitation(request: Request, table_id: str) -> Invitation:
    code = (await lobby_of(request).find(table_id)).sitting.opened.code
    if not code:
        raise SparrowError("A game alone against bots has no invitation.")
    address, local_only = shared_address(request)
    return Invitation(
        link=f"{address}/table/{table_id}",
        code=code,
        qr=f"/api/tables/{table_id}/qr.svg",
        local_only=local_only,
    )


@router.get("/tables/{table_id}/qr.svg")
async def invitation_picture(request: Request, table_id: str) -> Response:
    link = (await invitation(request, table_id)).link
    return Response(await qr_svg(request, link), media_type="image/svg+xml")


@router.post("/tables/{table_id}/move")
async def offer_move(request: Request, table_id: str) -> SeatMove:
    table = await _own_table(request, table_id)
    ration(request, "new")
    code = await lobby_of(request).offer_move(device_of(request), table)
    address, local_only = shared_address(request)
    link = f"{address}/move#{codes.bare(code)}"
    return SeatMove(
        link=link,
        code=code,
        qr=await qr_uri(request, link),
        seconds=codes.MOVE_CODE_LASTS,
        local_only=local_only,
    )


@router.post("/tables/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> TableSummary:
    table = await _own_table(request, table_id)
    if not table.sitting.seating.rematch:
        ration(request, "new")
    return await lobby_of(request).rematch(device_of(request), table)


@router.post("/join")
async def join(request: Request, typed: Code) -> Joined:
    lobby, client = lobby_of(request), client_of(request)
    async with lobby.guessing:  # One at a time, or a burst would all pass before any was counted.
        if lobby.wrong_codes.spent(client):
            raise HTTPException(429, "Too many wrong codes. Wait a minute, or ask for the link")
        if not (table_id := await lobby.table_for(typed.code)):
            lobby.wrong_codes.allow(client)
    if table_id and (joined := await lobby.follow(device_of(request), table_id, typed.code)):
        return joined
    if len(codes.bare(typed.code)) == codes.MOVE_CODE:
        raise SparrowError(
            f"That code does not move a seat. Each works once, for {codes.MOVE_CODE_LASTS // 60} "
            "minutes. Check it, or make another on the device that has the seat."
        )
    raise SparrowError(
        f"No table has that code. Check it with your host: it has {codes.TABLE_CODE} characters."
    )


async def _own_table(request: Request, table_id: str) -> Table:
    table = await lobby_of(request).find(table_id)
    if table.sitting.seat_of(device_of(request)) is None:
        raise HTTPException(403, PLAYERS_ONLY)
    return table
