"""The HTTP routes and the tables' WebSocket."""

import asyncio
import contextlib
from typing import cast

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from starlette.requests import HTTPConnection

from sparrow.errors import SparrowError
from sparrow.rules.loading import PRESETS, load_preset
from sparrow.server.devices import device_of
from sparrow.server.lobby import Lobby
from sparrow.server.protocol import (
    ClientMessage,
    GameKind,
    NewTable,
    Refusal,
    RulesChoice,
    TableSummary,
)
from sparrow.server.storage.store import StoreError
from sparrow.server.table import Table
from sparrow.server.viewer import Viewer

router = APIRouter(prefix="/api")

_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
NOT_YOURS = "This game belongs to another browser or device. Open it there, or start a new game."


def lobby_of(connection: HTTPConnection) -> Lobby:
    return cast(Lobby, connection.state.lobby)


@router.get("/rules")
async def list_rules() -> list[RulesChoice]:
    return [
        RulesChoice(
            id=name,
            game=cast(GameKind, rules.game),
            name=rules.name,
            description=rules.description,
            rounds=rules.rounds,
            most_rounds=rules.most_rounds,
            can_be_strict=rules.can_be_strict,
            levels=["steady"],
        )
        for name, rules in zip(PRESETS, map(load_preset, PRESETS), strict=True)
    ]


@router.get("/tables")
async def list_tables(request: Request) -> list[TableSummary]:
    return await lobby_of(request).tables_of(device_of(request))


@router.post("/tables", status_code=201)
async def open_table(request: Request, wanted: NewTable) -> TableSummary:
    return await lobby_of(request).open(device_of(request), wanted)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    try:
        table = await lobby_of(socket).find(table_id)
    except SparrowError as error:
        await _turn_away(socket, Refusal(message=str(error), final=True))
    except StoreError as error:
        message = f"The game cannot be read just now ({error})."
        await _turn_away(socket, Refusal(message=message, final=False))
    else:
        seat = table.sitting.seat_of(device_of(socket))
        if seat is None:
            await _turn_away(socket, Refusal(message=NOT_YOURS, final=True))
        else:
            await _attend(socket, table, Viewer(seat))


async def _turn_away(socket: WebSocket, refusal: Refusal) -> None:
    with contextlib.suppress(WebSocketDisconnect):
        await socket.send_text(refusal.model_dump_json())
        await socket.close()


async def _attend(socket: WebSocket, table: Table, viewer: Viewer) -> None:
    table.join(viewer)
    sender = asyncio.create_task(_send_all(socket, viewer))
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            try:
                message = _CLIENT_MESSAGE.validate_json(frame.get("text") or "")
            except ValidationError:
                viewer.refuse("The table did not understand that. Try reloading the page.")
            else:
                await table.hear(viewer, message)
    finally:
        table.leave(viewer)
        sender.cancel()


async def _send_all(socket: WebSocket, viewer: Viewer) -> None:
    # The server raises RuntimeError for a connection that it has already closed.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while message := await viewer.next_message():
            await socket.send_text(message)
        await socket.close()
