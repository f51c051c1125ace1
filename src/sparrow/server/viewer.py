"""One connection to a table, and what it has been told."""

import asyncio

from sparrow.server.narration import Narrator
from sparrow.server.prompts import prompt_for
from sparrow.server.protocol import Event, Prompt, Refusal, TableView, Update
from sparrow.server.sitting import Sitting
from sparrow.server.views import table_view

_MOST_UNSENT = 200


class Viewer:
    """Messages wait in its outbox, so one that stops reading holds up nobody."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = False
        self._seq = 0
        self._shown: tuple[TableView, Prompt | None] | None = None
        self._told = (0, 0)  # the deal, and the place in its history
        self._undos = 0

    async def next_message(self) -> str | None:
        """None when the connection should close."""
        return await self._outbox.get()

    def show(self, sitting: Sitting) -> None:
        """Send an update, unless it would say only that something hidden has happened."""
        view = sitting.game.view(self.seat)
        shown = (table_view(sitting, view), prompt_for(sitting, view))
        events = self._news(sitting)
        if events or shown != self._shown:
            self._shown = shown
            self._seq += 1
            self._send(
                Update(
                    seq=self._seq,
                    events=events,
                    view=shown[0],
                    prompt=shown[1],
                    company=None,
                    coach=True,
                    seconds_left=None,
                )
            )

    def refuse(self, message: str, final: bool = False) -> None:
        self._send(Refusal(message=message, final=final))
        if final:
            self.close()

    def close(self) -> None:
        self._closed = True
        self._outbox.put_nowait(None)

    def _send(self, message: Update | Refusal) -> None:
        if self._closed:
            return
        if self._outbox.qsize() >= _MOST_UNSENT:
            self.close()  # It will be sent the whole table when it connects again.
        else:
            self._outbox.put_nowait(message.model_dump_json())

    def _news(self, sitting: Sitting) -> list[Event]:
        deal, number = sitting.game.deal, len(sitting.game.deals)
        (told_deal, told), self._told = self._told, (number, len(deal.history))
        narrator = Narrator(deal, sitting.players, self.seat)
        undos, self._undos = self._undos, sitting.undos
        if told_deal and undos != sitting.undos and sitting.taken_back:
            return [narrator.undoing(sitting.taken_back)]
        if told_deal:
            return narrator.since(told if told_deal == number else 0)
        # Someone who has just connected hears how the deal opened, if play has yet to begin.
        if deal.discarded or deal.result:
            return []
        return (narrator.seating() if number == 1 else []) + narrator.since(0)
