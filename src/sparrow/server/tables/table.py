"""A table in play. Changes queue for one lock, and each is checked, stored, then shown."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Sequence

from sparrow.engine.actions import Action
from sparrow.errors import SparrowError
from sparrow.server import limits, protocol
from sparrow.server.log.chance import Chance
from sparrow.server.log.damage import DAMAGED, damage_explained
from sparrow.server.log.entries import Acted, ClockSet, Entry
from sparrow.server.log.sitting import Sitting
from sparrow.server.storage.store import Append, OvertakenError, Store, StoreError
from sparrow.server.tables import timer
from sparrow.server.tables.hearing import Heard, entries_for
from sparrow.server.tables.pacing import beat, bots_answers, moving_on
from sparrow.server.tables.presence import Attendance, Pulse
from sparrow.server.tables.viewer import Viewer

log = logging.getLogger(__name__)

_RETRY = 1.0  # seconds

Decide = Callable[[Sitting], Sequence[Entry]]


class Table:
    """Every process with a player at the table paces it, and the log settles who was first.

    Each counts a beat from when it learnt of the moment, so a race can never shorten one.
    """

    def __init__(
        self,
        table_id: str,
        sitting: Sitting,
        store: Store,
        chance: Chance,
        pace: float,
        pulse: Pulse,
    ) -> None:
        self.id = table_id
        self.sitting = sitting
        self.viewers: set[Viewer] = set()
        self.used_at = time.monotonic()
        self._store = store
        self._chance = chance
        self._pace = pace
        self._pulse = pulse
        self._attendance = Attendance(pulse, pace)
        self._chat = limits.Limiter(limits.CHAT, 4 * limits.MOST_WATCHERS)
        self._asking = limits.Limiter(limits.SEATING, 4 * limits.MOST_WATCHERS)
        self._queue = asyncio.Lock()
        self._closed = False
        self._stirred = asyncio.Event()
        self._nudged = asyncio.Event()
        self._behind = False
        self._began = time.monotonic()  # when this moment was first shown
        self._moved_at = time.time()
        self._stalled = False
        self._interrupted = True  # by a restart or an outage, so the timer is to start afresh
        self._tasks = [
            asyncio.create_task(self._repeat(job)) for job in (self._play_moment, self._keep_up)
        ]

    @property
    def stopped(self) -> bool:
        return any(task.done() for task in self._tasks)

    async def join(self, viewer: Viewer) -> None:
        """The caller must `leave`, whatever happens."""
        self._admit(viewer.device)
        if not self._attended:
            self._began = time.monotonic()
        self.viewers.add(viewer)
        if self.sitting.friends:
            with contextlib.suppress(StoreError):
                await self.change(lambda _: ())  # so that the first message shows them as here
        viewer.show(self.sitting)
        self.nudge()

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self.used_at = time.monotonic()
            if self.sitting.friends:
                self._attendance.left(viewer.device)
                self._nudged.set()

    def nudge(self, behind: bool = False) -> None:
        """Look again at who is here and, if another process may have written, at the log."""
        self._behind |= behind
        self._nudged.set()
        self._stirred.set()

    def interrupt(self) -> None:
        """The database is away. The timer holds, and starts afresh when it is back."""
        self._interrupted = True
        self._nudged.set()

    def expects(self, viewer: Viewer, message: object) -> bool:
        sitting = self.sitting
        return (
            isinstance(message, protocol.Answer)
            and message.prompt == sitting.moment
            and sitting.seat_of(viewer.device) in sitting.awaited
        )

    async def hear(self, viewer: Viewer, message: Heard) -> None:
        limiter = self._chat if isinstance(message, protocol.Say) else self._asking
        if isinstance(message, protocol.SeatingMessage) and not limiter.allow(viewer.device):
            viewer.refuse("That is a lot at once. Wait a moment, and try again.")
            return
        try:
            await self.change(
                lambda sitting: entries_for(sitting, viewer.device, message, self._chance)
            )
        except SparrowError as error:
            viewer.refuse(str(error))
        except StoreError as error:
            viewer.refuse(f"That could not be saved ({error}), so nothing changed. Try again.")

    async def change(self, decide: Decide) -> bool:
        """Store what `decide` gives, asking again if overtaken. False if it gives nothing."""
        # Shielded, so that a move is shown to the others even if its sender drops out meanwhile.
        outcome = await asyncio.shield(self._change(decide))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def catch_up(self) -> None:
        async with self._queue:
            await self._read_on()

    async def close(self) -> None:
        async with self._queue:
            self._closed = True
            for task in self._tasks:
                task.cancel()
        await asyncio.wait(self._tasks)

    @property
    def _attended(self) -> bool:
        return any(self.sitting.seat_of(viewer.device) is not None for viewer in self.viewers)

    def _admit(self, device: str) -> None:
        if sum(viewer.device == device for viewer in self.viewers) >= limits.MOST_TABS:
            raise SparrowError(
                f"This table is already open in {limits.MOST_TABS} tabs. Close one, and try again."
            )
        seated = self.sitting.devices.values()
        watching = sum(viewer.device not in seated for viewer in self.viewers)
        if device not in seated and watching >= limits.MOST_WATCHERS:
            raise SparrowError(f"This table has {limits.MOST_WATCHERS} watchers, and no more room.")

    async def _change(self, decide: Decide) -> bool | SparrowError | StoreError:
        async with self._queue:
            if self._closed:
                return StoreError("the table is closing")
            try:
                while True:
                    entries = decide(self.sitting)
                    if await self._commit(entries):
                        return bool(entries)
            except SparrowError as error:
                return error
            except StoreError as error:
                self.interrupt()
                return error

    async def _commit(self, entries: Sequence[Entry]) -> bool:
        """False if another writer got in first. The table has then caught up with it."""
        before = self.sitting
        after = before.after(entries) if entries else before
        if after.friends and (upkeep := self._upkeep(before, after)):
            entries, after = [*entries, *upkeep], after.after(upkeep)
        if not entries:
            return True
        moved_at = self._moved_at if after.moment == before.moment else time.time()
        try:
            await self._store.append(appending(self.id, entries, after, moved_at, before))
        except OvertakenError:
            if not await self._read_on():
                raise StoreError("the game is no longer in the database") from None
            return False
        self._interrupted &= after.clock == before.clock
        self._show(after, _only_to_be_told(entries, before, after))
        self._moved_at = moved_at
        return True

    def _upkeep(self, before: Sitting, after: Sitting) -> list[Entry]:
        """Who has come or gone, and the timer's start. These share a commit with their cause."""
        connected = {viewer.device for viewer in self.viewers}
        changes = self._attendance.corrections(after.seating, connected)
        now = after.after(changes) if changes else after
        afresh = (
            now.moment != before.moment
            or now.people - before.people
            or (self._interrupted and self._attended)
            or (now.seating.seats_here and not before.seating.seats_here)
            or any(change.process != self._pulse.process for change in changes)
        )
        if afresh and timer.deadline(now) is not None:
            return [*changes, ClockSet(at=time.time())]
        return [*changes]

    async def _read_on(self) -> bool:
        missed = await self._store.entries(self.id, self.sitting.length)
        if missed:
            try:
                with damage_explained():
                    later = self.sitting.after_stored(missed)
            except SparrowError as error:
                self._stop(str(error))
                raise
            self._show(later)
            self._nudged.set()
        return bool(missed)

    def _show(self, sitting: Sitting, only: set[int] | None = None) -> None:
        if sitting.moment != self.sitting.moment:
            self._began, self._moved_at = time.monotonic(), time.time()
        self.sitting = sitting
        self._stalled = False
        for viewer in self.viewers:
            if only is None or sitting.seat_of(viewer.device) in only:
                viewer.show(sitting)
        self._stirred.set()

    async def _repeat(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            while True:
                await job()
        except Exception:
            log.exception("A table has stopped.")
            self._stop()

    def _stop(self, why: str = DAMAGED) -> None:
        for viewer in self.viewers:
            viewer.refuse(why, final=True)
        for task in self._tasks:
            task.cancel()

    async def _keep_up(self) -> None:
        await _wait(self._nudged, self._attendance.next_change())
        self._nudged.clear()
        behind, self._behind = self._behind, False
        try:
            if behind:
                await self.catch_up()
            if self.sitting.friends:
                await self.change(lambda _: ())
        except StoreError:
            await asyncio.sleep(_RETRY)
            self.nudge(behind)

    async def _play_moment(self) -> None:
        """Let the bots think, wait for the beat and for every person, then move on."""
        await asyncio.sleep(0)  # Updates go out first, or their delay would show a bot thinking.
        thought = self.sitting.question
        answers = await bots_answers(self.sitting)
        while self.sitting.question == thought:
            self._stirred.clear()
            wait = self._time_left()
            if wait is not None and wait <= 0:
                try:
                    await self.change(
                        lambda now: self._due(answers) if now.question == thought else ()
                    )
                    continue
                except StoreError as error:
                    self._stall(error)
                    wait = _RETRY
            await _wait(self._stirred, wait)

    def _due(self, answers: dict[int, Action]) -> list[Entry]:
        wait = self._time_left()
        return (
            moving_on(self.sitting, answers, self._chance) if wait is not None and wait <= 0 else []
        )

    def _time_left(self) -> float | None:
        """None while it is not for the clock to move play on."""
        sitting = self.sitting
        if not sitting.started or not self._attended or sitting.game.over:
            return None
        pause = self._began + beat(sitting) * self._pace - time.monotonic()
        if not sitting.awaited:
            return pause
        deadline = timer.deadline(sitting)
        if deadline is None or self._interrupted:
            return None
        left = max(pause, deadline - time.time())
        # A player whose process has just died could not have answered.
        return left if left > 0 or self._pulse.all_alive_after(sitting.seating, deadline) else None

    def _stall(self, error: StoreError) -> None:
        if not self._stalled:
            self._stalled = True
            for viewer in self.viewers:
                viewer.refuse(
                    f"The game cannot be saved just now ({error}). Play will wait for it."
                )


def _only_to_be_told(entries: Sequence[Entry], before: Sitting, after: Sitting) -> set[int] | None:
    """A pass, a claim or a choice of tiles changes nothing that the other seats can see."""
    acts = [entry for entry in entries if isinstance(entry, Acted)]
    if len(acts) < len(entries) or len(after.game.deal.history) != len(before.game.deal.history):
        return None
    return {act.seat for act in acts}


async def _wait(event: asyncio.Event, seconds: float | None) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def appending(
    table_id: str,
    entries: Sequence[Entry],
    after: Sitting,
    moved_at: float,
    before: Sitting | None = None,
) -> Append:
    """What to store for the entries that lead to `after`."""
    return Append(
        table_id,
        after.length - len(entries),
        [entry.model_dump_json() for entry in entries],
        after.summary(moved_at).model_dump_json(),
        None if before and before.devices == after.devices else after.devices,
    )
