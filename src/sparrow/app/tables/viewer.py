"""One connection to a table, and what it has been told."""

import asyncio
from typing import cast

from sparrow.app import limits
from sparrow.app.bot_levels import levels
from sparrow.app.house_rules.differences import differences
from sparrow.app.lessons.guide import holds_back, lesson_view, practice_view
from sparrow.app.protocol import Event, Pong, Refusal, Room
from sparrow.app.table_log.state import TableState
from sparrow.app.tables import timer
from sparrow.app.views.narration import Narrator
from sparrow.app.views.prompts import prompt_for
from sparrow.app.views.scene import Scene, members
from sparrow.app.views.seating import seating_view
from sparrow.rules.base import Rules

NOT_YOURS = "This game belongs to another browser or device. Open it there, or start a new game."
_MOVED = "This game has moved to another device. Carry on there."


class Viewer:
    """Messages wait in its outbox, so one that stops reading holds up nobody."""

    def __init__(self, device: str) -> None:
        self.device = device
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = False
        self._seq = 0
        self._last_sent: object = None  # the last update, without its transient fields
        self._remarks_sent: int | None = None  # how many had been made when it was last told
        self._told = (0, 0)  # the deal, and the place in its history
        self._undos = 0
        self._seating: tuple[object, str] | None = None

    async def next_message(self) -> str | None:
        """None when the connection should close."""
        return await self._outbox.get()

    def show(self, scene: Scene) -> None:
        """Send an update, unless it would say only that something hidden has happened."""
        state = scene.state
        seat = state.seat_of(self.device)
        if seat is None and not state.friends:
            moved = self.device in state.seating.held_before
            self.refuse(_MOVED if moved else NOT_YOURS, final=True)
            return
        events = self._new_remarks(state)
        transient: dict[str, object] = {"seq": self._seq + 1, "events": events}
        if state.started:
            events += self._new_events(state, seat)
            lasting = self._update(scene, seat)
            transient["seconds_left"] = timer.seconds_left(state)
        else:
            lasting = self._room(state, seat).model_dump_json(exclude=set(transient))[1:-1]
        # The timer's running down is no news, but its starting again is.
        content = (lasting, timer.deadline(state))
        if events or content != self._last_sent:
            self._last_sent = content
            self._seq += 1
            self._send(f"{{{lasting},{members(transient)}}}")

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

    def _update(self, scene: Scene, seat: int | None) -> str:
        """The members of an `Update` that last until the table changes."""
        state = scene.state
        view = state.game.view(seat)
        fields: dict[str, object] = {
            "type": "update",
            "prompt": None if holds_back(state) else prompt_for(state, view),
            "coach": state.opened.coach,
            "lesson": lesson_view(state),
            "practising": practice_view(state),
        }
        company = self._company(state) if state.friends else "null"
        return f'{members(fields)},"view":{scene.table_json(view)},"company":{company}'

    def _company(self, state: TableState) -> str:
        """It seldom changes from one move to the next."""
        key = (state.seating, state.game.needs_deal, state.confirmed, state.old_notices)
        if not self._seating or self._seating[0] != key:
            self._seating = (key, seating_view(state, self.device).model_dump_json())
        return self._seating[1]

    def _room(self, state: TableState, seat: int | None) -> Room:
        return Room(
            seq=0,
            events=[],
            game=state.kind,
            rules_name=state.game.rules.name,
            differences=differences(cast(Rules, state.game.rules)),
            rounds=state.game.rounds,
            strict=state.game.strict,
            coach=state.opened.coach,
            you=seat,
            levels=levels(),
            company=seating_view(state, self.device),
        )

    def _new_remarks(self, state: TableState) -> list[Event]:
        """The chat and notices that it has not yet been sent."""
        remarks = state.seating.remarks
        told, self._remarks_sent = self._remarks_sent, len(remarks)
        unsent = state.seating.request_outcome(self.device) if told is None else remarks[told:]
        return [
            Event(kind=r.kind, seat=r.seat, other=None, tiles=[], call=r.call, text=r.text)
            for r in unsent
            if r.only in (None, self.device)
        ]

    def _new_events(self, state: TableState, seat: int | None) -> list[Event]:
        """What has happened in the deal since it was last updated."""
        deal, number = state.game.deal, len(state.game.deals)
        (told_deal, told), self._told = self._told, (number, len(deal.history))
        narrator = Narrator(deal, state.players, seat)
        undos, self._undos = self._undos, state.undos
        if told_deal and undos != state.undos and state.taken_back:
            return [narrator.undo_event(state.taken_back)]
        if told_deal:
            return narrator.since(told if told_deal == number else 0)
        # Someone who has just connected hears how the deal opened, if play has yet to begin.
        if deal.discarded or deal.result:
            return []
        return (narrator.seating_events() if number == 1 else []) + narrator.since(0)
