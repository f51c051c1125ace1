"""Listing and opening tables, and their WebSocket."""

import asyncio
import contextlib

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from sparrow.errors import SparrowError
from sparrow.server import limits
from sparrow.server.house.lookup import rules_named
from sparrow.server.http.devices import device_of
from sparrow.server.http.rations import ration
from sparrow.server.protocol import (
    ClientMessage,
    NewTable,
    Ping,
    Refusal,
    TableSummary,
)
from sparrow.server.storage.store import StoreError
from sparrow.server.tables.lobby import FullError, lobby_of
from sparrow.server.tables.table import Table
from sparrow.server.tables.viewer import Viewer

router = APIRouter(prefix="/api")

_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


@router.get("/tables")
async def list_tables(request: Request) -> list[TableSummary]:
    return await lobby_of(request).tables_of(device_of(request))


@router.post("/tables", status_code=201)
async def open_table(request: Request, wanted: NewTable) -> TableSummary:
    ration(request, "new")
    rules = await rules_named(request, wanted.rules)
    return await lobby_of(request).open(device_of(request), wanted, rules)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    try:
        table = await lobby_of(socket).find(table_id)
    except SparrowError as error:
        await _turn_away(
            socket, Refusal(message=str(error), final=not isinstance(error, FullError))
        )
    except StoreError as error:
        message = f"The game cannot be read just now ({error})."
        await _turn_away(socket, Refusal(message=message, final=False))
    else:
        await _attend(socket, table, Viewer(device_of(socket)))


async def _turn_away(socket: WebSocket, refusal: Refusal) -> None:
    with contextlib.suppress(WebSocketDisconnect):
        await socket.send_text(refusal.model_dump_json())
        await socket.close()


async def _attend(socket: WebSocket, table: Table, viewer: Viewer) -> None:
    sender = asyncio.create_task(_send_all(socket, viewer))
    messages = limits.Limiter(limits.MESSAGES)
    try:
        await table.join(viewer)
        while (frame := await socket.receive())["type"] == "websocket.receive":
            message = _read(frame.get("text") or "")
            if not messages.allow() and not table.expects(viewer, message):
                viewer.refuse("That is too many messages at once. Wait a moment.")
            elif message is None:
                viewer.refuse("The table did not understand that. Try reloading the page.")
            elif isinstance(message, Ping):
                viewer.pong()
            else:
                await table.hear(viewer, message)
    except SparrowError as error:
        # Not final, since room is made when a dead connection is noticed.
        viewer.refuse(str(error))
        viewer.close()
        await sender
    finally:
        table.leave(viewer)
        sender.cancel()


def _read(text: str) -> ClientMessage | None:
    try:
        return _CLIENT_MESSAGE.validate_json(text)
    except ValidationError:
        return None


async def _send_all(socket: WebSocket, viewer: Viewer) -> None:
    # The server raises RuntimeError for a connection that it has already closed.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while message := await viewer.next_message():
            await socket.send_text(message)
        await socket.close()
