"""One connection to a table, from opening to closing, over whatever transport the host has."""

import asyncio
from typing import Protocol

from pydantic import TypeAdapter, ValidationError

from sparrow.app import rate_limits
from sparrow.app.errors import BusyError, FullError, StoreError
from sparrow.app.protocol import ClientMessage, Ping, Refusal
from sparrow.app.tables.lobby import Lobby
from sparrow.app.tables.table import LiveTable
from sparrow.app.tables.viewer import Viewer
from sparrow.errors import SparrowError

_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class Connection(Protocol):
    """A two-way line to one page, such as a WebSocket. No method raises when the page has gone."""

    async def receive(self) -> str | None:
        """The next message, or None once either end has closed the connection."""

    async def send(self, text: str) -> None:
        """It may wait for a page that is slow to read."""

    async def close(self) -> None:
        """Ends the connection, after whatever has been sent."""


async def attend(lobby: Lobby, device: str, table_id: str, connection: Connection) -> None:
    """Sends the table's updates and carries out the device's messages until the connection ends."""
    try:
        table = await lobby.find(table_id)
    except (FullError, BusyError) as error:
        await _turn_away(connection, str(error), final=False)
    except SparrowError as error:
        await _turn_away(connection, str(error), final=True)
    except StoreError as error:
        await _turn_away(connection, f"The game cannot be read just now ({error}).", final=False)
    else:
        await _serve(connection, table, Viewer(device))


async def _turn_away(connection: Connection, message: str, final: bool) -> None:
    await connection.send(Refusal(message=message, final=final).model_dump_json())
    await connection.close()


async def _serve(connection: Connection, table: LiveTable, viewer: Viewer) -> None:
    sender = asyncio.create_task(_send_all(connection, viewer))
    messages = rate_limits.Limiter(rate_limits.MESSAGES)
    try:
        await table.join(viewer)
        while (text := await connection.receive()) is not None:
            message = _parse(text)
            if not messages.allow() and not table.expects(viewer, message):
                viewer.refuse("That is too many messages at once. Wait a moment.")
            elif message is None:
                viewer.refuse("The table did not understand that. Try reloading the page.")
            elif isinstance(message, Ping):
                viewer.pong()
            else:
                await table.handle(viewer, message)
    except SparrowError as error:
        # Not final, since room is made when a dead connection is noticed.
        viewer.refuse(str(error))
        viewer.close()
        await sender
    finally:
        table.leave(viewer)
        sender.cancel()


def _parse(text: str) -> ClientMessage | None:
    try:
        return _CLIENT_MESSAGE.validate_json(text)
    except ValidationError:
        return None


async def _send_all(connection: Connection, viewer: Viewer) -> None:
    while message := await viewer.next_message():
        await connection.send(message)
    await connection.close()
