"""A table in play. Changes queue for one lock, and each is checked, stored, then shown."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Sequence

from sparrow.engine.actions import Action
from sparrow.engine.state import Turn
from sparrow.errors import SparrowError
from sparrow.server.chance import Chance
from sparrow.server.entries import Acted, Entry, SpeedSet, Stepped, Undone
from sparrow.server.pacing import beat, bots_answers
from sparrow.server.prompts import read_answer
from sparrow.server.protocol import ClientMessage, SetSpeed, Undo
from sparrow.server.sitting import Sitting
from sparrow.server.storage.store import Append, OvertakenError, Store, StoreError
from sparrow.server.viewer import Viewer

log = logging.getLogger(__name__)

DAMAGED = "This game is damaged and cannot go on. Your other games are safe."
_RETRY = 1.0  # seconds


class Table:
    def __init__(
        self, table_id: str, sitting: Sitting, store: Store, chance: Chance, pace: float
    ) -> None:
        self.id = table_id
        self.sitting = sitting
        self.viewers: set[Viewer] = set()
        self.used_at = time.monotonic()
        self._store = store
        self._chance = chance
        self._pace = pace
        self._queue = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._began = time.monotonic()  # when this moment was first shown
        self._stalled = False
        self._pacer = asyncio.create_task(self._keep_playing())

    @property
    def stopped(self) -> bool:
        return self._pacer.done()

    def join(self, viewer: Viewer) -> None:
        if not self._attended:
            self._began = time.monotonic()
        viewer.show(self.sitting)
        self.viewers.add(viewer)
        self._stirred.set()

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self.used_at = time.monotonic()

    async def hear(self, viewer: Viewer, message: ClientMessage) -> None:
        # Shielded, so that a move is shown to the others even if its sender drops out meanwhile.
        await asyncio.shield(self._hear(viewer, message))

    async def close(self) -> None:
        async with self._queue:
            self._pacer.cancel()
        await asyncio.wait([self._pacer])

    @property
    def _attended(self) -> bool:
        return any(viewer.seat is not None for viewer in self.viewers)

    async def _hear(self, viewer: Viewer, message: ClientMessage) -> None:
        async with self._queue:
            try:
                while entry := self._entry_for(viewer.seat, message):
                    if await self._commit([entry]):
                        break
            except SparrowError as error:
                viewer.refuse(str(error))
            except StoreError as error:
                viewer.refuse(f"That could not be saved ({error}), so nothing changed. Try again.")

    def _entry_for(self, seat: int | None, message: ClientMessage) -> Entry | None:
        """None for a stale or repeated message."""
        sitting = self.sitting
        if seat is None:
            raise SparrowError("Only the players can do that.")
        if isinstance(message, SetSpeed):
            return None if message.speed == sitting.speed else SpeedSet(speed=message.speed)
        if isinstance(message, Undo):
            if len(sitting.people) > 1:
                raise SparrowError("Moves can be taken back only in a game against bots.")
            return Undone(seat=seat) if message.decision == sitting.undoable(seat) else None
        if message.prompt != sitting.moment or seat not in sitting.awaited:
            return None
        return read_answer(sitting, seat, message.action)

    async def _commit(self, entries: Sequence[Entry]) -> bool:
        """False if another writer got in first. The table has then caught up with it."""
        before = self.sitting
        after = before.after(entries)
        try:
            await self._store.append(appending(self.id, entries, after, before))
        except OvertakenError:
            missed = await self._store.entries(self.id, before.length)
            if not missed:
                raise StoreError("the game is no longer in the database") from None
            self._show(before.after_stored(missed))
            return False
        self._show(after)
        return True

    def _show(self, sitting: Sitting) -> None:
        if sitting.moment != self.sitting.moment:
            self._began = time.monotonic()
        self.sitting = sitting
        self._stalled = False
        for viewer in self.viewers:
            viewer.show(sitting)
        self._stirred.set()

    async def _keep_playing(self) -> None:
        try:
            while True:
                await self._play_moment()
        except Exception:
            log.exception("A table has stopped.")
            for viewer in self.viewers:
                viewer.refuse(DAMAGED, final=True)

    async def _play_moment(self) -> None:
        """Let the bots think, wait for the beat and for every person, then move on."""
        await asyncio.sleep(0)  # Updates go out first, or their delay would show a bot thinking.
        thought = self.sitting
        answers = await bots_answers(thought)
        while self.sitting.moment == thought.moment:
            self._stirred.clear()
            wait = self._time_left()
            if wait is not None and wait <= 0:
                try:
                    async with self._queue:
                        if self.sitting.moment == thought.moment:
                            await self._commit(self._moving_on(answers))
                    continue
                except StoreError as error:
                    self._stall(error)
                    wait = _RETRY
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._stirred.wait()

    def _time_left(self) -> float | None:
        """None while it is not for the clock to move play on."""
        sitting = self.sitting
        if not self._attended or sitting.game.over or sitting.awaited:
            return None
        return self._began + beat(sitting) * self._pace - time.monotonic()

    def _moving_on(self, answers: dict[int, Action]) -> list[Entry]:
        """The bots' answers share a commit with the window's closing, so they take no time."""
        game = self.sitting.game
        if game.needs_deal:
            return [self._chance.deal(game)]
        acts: list[Entry] = [
            Acted(seat=seat, action=str(answers[seat])) for seat in game.deal.asked
        ]
        return acts if acts and isinstance(game.deal.phase, Turn) else [*acts, Stepped()]

    def _stall(self, error: StoreError) -> None:
        if not self._stalled:
            self._stalled = True
            for viewer in self.viewers:
                viewer.refuse(
                    f"The game cannot be saved just now ({error}). Play will wait for it."
                )


def appending(
    table_id: str, entries: Sequence[Entry], after: Sitting, before: Sitting | None = None
) -> Append:
    """What to store for the entries that lead to `after`."""
    return Append(
        table_id,
        after.length - len(entries),
        [entry.model_dump_json() for entry in entries],
        after.summary().model_dump_json(),
        None if before and before.devices == after.devices else after.devices,
    )
