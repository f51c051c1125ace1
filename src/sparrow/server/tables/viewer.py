"""One connection to a table, and what it has been told."""

import asyncio
from typing import cast

from sparrow.rules.base import Rules
from sparrow.server import limits
from sparrow.server.house.differences import differences
from sparrow.server.lessons.guide import holds_back, lesson_view, practice_view
from sparrow.server.levels import levels
from sparrow.server.log.sitting import Sitting
from sparrow.server.protocol import Company, Event, Pong, Refusal, Room, Update
from sparrow.server.shown.narration import Narrator
from sparrow.server.shown.prompts import prompt_for
from sparrow.server.shown.views import table_view
from sparrow.server.tables import timer
from sparrow.server.tables.company import company_for

NOT_YOURS = "This game belongs to another browser or device. Open it there, or start a new game."
_MOVED = "This game has moved to another device. Carry on there."
_FLEETING = {"seq", "events", "seconds_left"}


class Viewer:
    """Messages wait in its outbox, so one that stops reading holds up nobody."""

    def __init__(self, device: str) -> None:
        self.device = device
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = False
        self._seq = 0
        self._shown: object = None
        self._remarks: int | None = None  # how many had been made when it was last told
        self._told = (0, 0)  # the deal, and the place in its history
        self._undos = 0
        self._company: tuple[object, Company] | None = None

    async def next_message(self) -> str | None:
        """None when the connection should close."""
        return await self._outbox.get()

    def show(self, sitting: Sitting) -> None:
        """Send an update, unless it would say only that something hidden has happened."""
        seat = sitting.seat_of(self.device)
        if seat is None and not sitting.friends:
            moved = self.device in sitting.seating.held_before
            self.refuse(_MOVED if moved else NOT_YOURS, final=True)
            return
        message = self._update(sitting, seat) if sitting.started else self._room(sitting, seat)
        # The timer's running down is no news, but its starting again is.
        lasting = message.model_dump_json(exclude=_FLEETING)
        shown = (lasting, timer.deadline(sitting))
        if message.events or shown != self._shown:
            self._shown = shown
            self._seq += 1
            # Joined as text, since writing it out is the larger part of a move's work.
            self._send(f"{lasting[:-1]},{message.model_dump_json(include=_FLEETING)[1:]}")

    def pong(self) -> None:
        self._send(Pong().model_dump_json())

    def refuse(self, message: str, final: bool = False) -> None:
        self._send(Refusal(message=message, final=final).model_dump_json())
        if final:
            self.close()

    def close(self) -> None:
        self._closed = True
        self._outbox.put_nowait(None)

    def _send(self, message: str) -> None:
        if self._closed:
            return
        if self._outbox.qsize() >= limits.MOST_UNSENT:
            self.close()  # It will be sent the whole table when it connects again.
        else:
            self._outbox.put_nowait(message)

    def _update(self, sitting: Sitting, seat: int | None) -> Update:
        view = sitting.game.view(seat)
        return Update(
            seq=self._seq + 1,
            events=self._overheard(sitting) + self._news(sitting, seat),
            view=table_view(sitting, view),
            prompt=None if holds_back(sitting) else prompt_for(sitting, view),
            company=self._company_at(sitting) if sitting.friends else None,
            coach=sitting.opened.coach,
            lesson=lesson_view(sitting),
            practising=practice_view(sitting),
            seconds_left=timer.seconds_left(sitting),
        )

    def _company_at(self, sitting: Sitting) -> Company:
        """It seldom changes from one move to the next."""
        basis = (sitting.seating, sitting.game.needs_deal, sitting.confirmed)
        if not self._company or self._company[0] != basis:
            self._company = (basis, company_for(sitting, self.device))
        return self._company[1]

    def _room(self, sitting: Sitting, seat: int | None) -> Room:
        return Room(
            seq=self._seq + 1,
            events=self._overheard(sitting),
            game=sitting.kind,
            rules_name=sitting.game.rules.name,
            differences=differences(cast(Rules, sitting.game.rules)),
            rounds=sitting.game.rounds,
            strict=sitting.game.strict,
            coach=sitting.opened.coach,
            you=seat,
            levels=levels(),
            company=company_for(sitting, self.device),
        )

    def _overheard(self, sitting: Sitting) -> list[Event]:
        remarks = sitting.seating.remarks
        told, self._remarks = self._remarks, len(remarks)
        return [
            Event(kind=r.kind, seat=r.seat, other=None, tiles=[], call=r.call, text=r.text)
            for r in (() if told is None else remarks[told:])
            if r.only in (None, self.device)
        ]

    def _news(self, sitting: Sitting, seat: int | None) -> list[Event]:
        deal, number = sitting.game.deal, len(sitting.game.deals)
        (told_deal, told), self._told = self._told, (number, len(deal.history))
        narrator = Narrator(deal, sitting.players, seat)
        undos, self._undos = self._undos, sitting.undos
        if told_deal and undos != sitting.undos and sitting.taken_back:
            return [narrator.undoing(sitting.taken_back)]
        if told_deal:
            return narrator.since(told if told_deal == number else 0)
        # Someone who has just connected hears how the deal opened, if play has yet to begin.
        if deal.discarded or deal.result:
            return []
        return (narrator.seating() if number == 1 else []) + narrator.since(0)
