"""The use cases that lead people to a table: its link and code, a seat's move, and a rematch."""

from sparrow.app.context import App
from sparrow.app.downloads import File
from sparrow.app.errors import ForbiddenError, RateLimitError
from sparrow.app.links import page_address, qr_svg, qr_uri
from sparrow.app.ports import Caller
from sparrow.app.protocol import Code, Invitation, Joined, LatestRematch, SeatMove, TableSummary
from sparrow.app.tables import codes
from sparrow.app.tables.seat_commands import PLAYERS_ONLY
from sparrow.app.tables.table import LiveTable
from sparrow.errors import SparrowError


async def show_invitation(app: App, caller: Caller, table_id: str) -> Invitation:
    code = (await app.lobby.find(table_id)).state.opened.code
    if not code:
        raise SparrowError("A game alone against bots has no invitation.")
    link, local_only = page_address(caller, f"/table/{table_id}")
    return Invitation(
        link=link,
        code=code,
        qr=f"/api/tables/{table_id}/qr.svg",
        local_only=local_only,
    )


async def draw_invitation(app: App, caller: Caller, table_id: str) -> File:
    link = (await show_invitation(app, caller, table_id)).link
    return File(await qr_svg(app, caller, link), "image/svg+xml")


async def offer_move(app: App, caller: Caller, table_id: str) -> SeatMove:
    table = await _own_table(app, caller, table_id)
    app.rate_limits.count("new", caller.address)
    code = await app.lobby.offer_move(caller.device, table)
    link, local_only = page_address(caller, f"/move#{codes.bare(code)}")
    return SeatMove(
        link=link,
        code=code,
        qr=await qr_uri(app, caller, link),
        seconds=codes.MOVE_CODE_LASTS,
        local_only=local_only,
    )


async def rematch(app: App, caller: Caller, table_id: str) -> TableSummary:
    table = await _own_table(app, caller, table_id)
    lobby = app.lobby
    return await lobby.rematch(
        caller.device, table, lambda: app.rate_limits.count("new", caller.address)
    )


async def find_rematch(app: App, caller: Caller, table_id: str) -> LatestRematch:
    app.rate_limits.count("pages", caller.address)
    return await app.lobby.latest(table_id)


async def join_table(app: App, caller: Caller, typed: Code) -> Joined:
    lobby, client = app.lobby, caller.address
    async with lobby.guessing:  # One at a time, or a burst would all pass before any was counted.
        if lobby.wrong_codes.spent(client):
            raise RateLimitError("Too many wrong codes. Wait a minute, or ask for the link.")
        if not (table_id := await lobby.table_for(typed.code)):
            lobby.wrong_codes.allow(client)
    if table_id and (joined := await lobby.follow(caller.device, table_id, typed.code)):
        return joined
    if len(codes.bare(typed.code)) == codes.MOVE_CODE:
        raise SparrowError(
            f"That code does not move a seat. Each works once, for {codes.MOVE_CODE_LASTS // 60} "
            "minutes. Check it, or make another on the device that has the seat."
        )
    raise SparrowError(
        f"No table has that code. Check it with your host: it has {codes.TABLE_CODE} characters."
    )


async def _own_table(app: App, caller: Caller, table_id: str) -> LiveTable:
    table = await app.lobby.find(table_id)
    if table.state.seat_of(caller.device) is None:
        raise ForbiddenError(PLAYERS_ONLY)
    return table
