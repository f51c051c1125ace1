"""A table's WebSocket, as a connection that the application can attend to."""

import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from sparrow.app.tables.session import attend
from sparrow.server.http.callers import app_of
from sparrow.server.http.devices import device_of

# The server raises RuntimeError for a connection that it has already closed.
_CLOSED = (WebSocketDisconnect, RuntimeError)


class SocketConnection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> str | None:
        frame = await self._socket.receive()
        return (frame.get("text") or "") if frame["type"] == "websocket.receive" else None

    async def send(self, text: str) -> None:
        with contextlib.suppress(*_CLOSED):
            await self._socket.send_text(text)

    async def close(self) -> None:
        with contextlib.suppress(*_CLOSED):
            await self._socket.close()


async def table_socket(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    await attend(app_of(socket).lobby, device_of(socket), table_id, SocketConnection(socket))


async def no_such_socket(socket: WebSocket) -> None:
    await socket.close(1008)
