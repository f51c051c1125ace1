"""Who sits where, who is here, and what has been said, as a log leaves them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from sparrow.app.table_log.entries import (
    Agreed,
    Answered,
    Asked,
    Checked,
    Dropped,
    Minded,
    MoveOffered,
    Occupant,
    Present,
    Rematched,
    Said,
    Seated,
    SeatingEntry,
    Started,
    TimedOut,
    Unanswered,
)
from sparrow.rulebook.english import listed


class Remark(NamedTuple):
    """A line of chat, or a notice from the table."""

    kind: Literal["chat", "notice"]
    seat: int | None
    text: str
    call: str | None = None
    only: str | None = None  # the one device that is told


class PendingRequest(NamedTuple):
    """A watcher's request for a seat, with the seats that have agreed so far."""

    id: int
    asked: Asked
    agreed: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Seating:
    """The part of a `TableState` that is about people. `after` gives a new one."""

    players: tuple[Occupant, ...]
    host: int
    started: bool
    minded: frozenset[int] = frozenset()  # seats that a bot plays while their person is away
    presence: Mapping[str, Present] = field(default_factory=dict)  # by process
    checked: Mapping[str, float] = field(default_factory=dict)  # when each last check runs out
    unsure: frozenset[str] = frozenset()  # devices whose check is still open
    idle: frozenset[str] = frozenset()  # those that left it unanswered
    requests: tuple[PendingRequest, ...] = ()
    requests_made: int = 0
    moves: Mapping[int, MoveOffered] = field(default_factory=dict)  # codes that move a seat
    removed: frozenset[str] = frozenset()  # devices whose seat the host freed
    held_before: Mapping[str, int] = field(default_factory=dict)  # devices that gave up a seat
    displaced: Mapping[str, int] = field(default_factory=dict)  # those that had no say in it
    remarks: tuple[Remark, ...] = ()
    notices: tuple[str, ...] = ()  # of each seat handed over during the game
    rematch: Rematched | None = None

    @property
    def here(self) -> set[str]:
        """The devices that are connected, to any process."""
        return {device for present in self.presence.values() for device in present.devices}

    @property
    def seats_here(self) -> set[int]:
        here = self.here - self.idle
        return {seat for seat, player in enumerate(self.players) if player.device in here}

    def is_away(self, seat: int) -> bool:
        return not self.players[seat].bot and seat not in self.seats_here

    def seat_of(self, device: str) -> int | None:
        for seat, player in enumerate(self.players):
            if player.device == device:
                return seat
        return None

    def deciders(self, request: PendingRequest) -> set[int]:
        """All of them must agree to give a person's seat, and any one to give a bot's."""
        seat, here = request.asked.seat, self.seats_here
        if self.players[seat].bot:
            return {self.host} if self.host in here or not here else here
        return set() if seat in here else here  # Its player may yet answer a check.

    def request_outcome(self, device: str) -> tuple[Remark, ...]:
        """Why a watcher's request ended, which may have happened while they were not connected."""
        asking = any(request.asked.device == device for request in self.requests)
        if asking or device in self.held_before or self.seat_of(device) is not None:
            return ()
        return tuple(remark for remark in self.remarks if remark.only == device)[-1:]

    def in_doubt(self, seat: int) -> bool:
        """Its player has been checked on, and has yet to answer."""
        return self.players[seat].device in self.unsure | self.idle

    def after(self, entry: SeatingEntry) -> "Seating":
        match entry:
            case Seated():
                return self._seated(entry)
            case Started():
                return self._started(entry)
            case Present():
                return self._present(entry)
            case Asked():
                others = tuple(r for r in self.requests if r.asked.device != entry.device)
                made = self.requests_made + 1
                return replace(
                    self, requests=(*others, PendingRequest(made, entry)), requests_made=made
                )
            case Agreed():
                requests = (
                    r._replace(agreed=r.agreed | {entry.seat}) if r.id == entry.request else r
                    for r in self.requests
                )
                return replace(self, requests=tuple(requests))
            case Dropped():
                why = "The table has said no. You are welcome to watch." if entry.declined else ""
                return self._drop_requests([r for r in self.requests if r.id == entry.request], why)
            case Minded():
                by, whose = self.players[entry.by].name, self.players[entry.seat].name
                if entry.mind:
                    later = replace(self, minded=self.minded | {entry.seat})
                    return later.with_notice(entry.seat, f"{by} asks a bot to mind {whose}’s seat.")
                later = replace(self, minded=self.minded - {entry.seat})
                return later.with_notice(entry.seat, f"{by} asks the table to wait for {whose}.")
            case Checked() | Unanswered() | Answered():
                return self._after_check(entry)
            case Said():
                text = f"{self.players[entry.seat].name}: {entry.phrase}"
                said = Remark("chat", entry.seat, text, entry.phrase)
                return replace(self, remarks=(*self.remarks, said))
            case TimedOut():
                # Nobody else is told, since only a seat that could claim is asked.
                text = "Your time ran out, so the table played for you."
                return self.with_notice(entry.seat, text, self.players[entry.seat].device)
            case MoveOffered():
                return replace(self, moves={**self.moves, entry.seat: entry})
            case Rematched():
                return replace(self, rematch=entry)

    def with_notice(self, seat: int | None, text: str, only: str | None = None) -> "Seating":
        return replace(self, remarks=(*self.remarks, Remark("notice", seat, text, None, only)))

    def _after_check(self, entry: Checked | Unanswered | Answered) -> "Seating":
        player = self.players[entry.seat]
        device = player.device or ""
        if isinstance(entry, Checked):
            checked = {**self.checked, device: entry.until}
            return replace(self, checked=checked, unsure=self.unsure | {device})
        later = replace(self, unsure=self.unsure - {device})
        if isinstance(entry, Unanswered):
            later = replace(later, idle=self.idle | {device})
            return later.with_notice(entry.seat, f"{player.name} has not answered.")
        if entry.seat not in self.minded:
            later = later.with_notice(entry.seat, f"{player.name} is here.")
        return replace(later, idle=self.idle - {device})._return_seats()

    def _drop_requests(self, requests: list[PendingRequest], why: str) -> "Seating":
        later = replace(self, requests=tuple(r for r in self.requests if r not in requests))
        for request in requests if why else ():
            later = later.with_notice(None, why, request.asked.device)
        return later

    def _started(self, entry: Started) -> "Seating":
        devices = [player.device for player in entry.players]
        host = devices.index(self.players[self.host].device)
        moves = {devices.index(self.players[s].device): move for s, move in self.moves.items()}
        later = self._drop_requests(list(self.requests), "The game has begun. You may ask again.")
        return replace(later, players=entry.players, host=host, started=True, moves=moves)

    def _present(self, entry: Present) -> "Seating":
        presence = {**self.presence, entry.process: entry}
        later = replace(self, presence={key: p for key, p in presence.items() if p.devices})
        here = later.here
        lapsed = [r for r in later.requests if r.asked.version == 1 and r.asked.device not in here]
        return later._drop_requests(lapsed, "")._return_seats()

    def _return_seats(self) -> "Seating":
        """Whoever is here has their seat back, from a bot or from someone asking for it."""
        later, seats = self, self.seats_here
        for seat in sorted(self.minded & seats):
            later = later.with_notice(seat, f"{self.players[seat].name} is back.")
        sure = {seat for seat in seats if not self.in_doubt(seat)}
        needless = [r for r in later.requests if r.asked.seat in sure]
        later = later._drop_requests(needless, "That seat’s player is back.")
        return replace(later, minded=self.minded - seats)

    def _seated(self, entry: Seated) -> "Seating":
        seat, new, old = entry.seat, entry.player, self.players[entry.seat]
        players, host, was = list(self.players), self.host, None
        if new.device and (was := self.seat_of(new.device)) is not None:
            players[was] = old  # a change of seat in the waiting room
            host = seat if host == was else host
        players[seat] = new
        if players[host].bot:
            host = next(each for each, player in enumerate(players) if not player.bot)
        later = replace(
            self,
            players=tuple(players),
            host=host,
            minded=self.minded - {seat},
            moves={each: move for each, move in self.moves.items() if each not in (seat, was)},
            unsure=self.unsure - {old.device, new.device},
            idle=self.idle - {old.device, new.device},
            removed=self.removed - {new.device},
            displaced={d: s for d, s in self.displaced.items() if d != new.device},
        )
        later = later._drop_requests(
            [r for r in later.requests if r.asked.device == new.device], ""
        )
        if new.device:
            beaten = [r for r in later.requests if r.asked.seat == seat]
            later = later._drop_requests(beaten, "That seat has been taken.")
        if old.device:
            later = later._record_former_holder(old.device, entry)
        if not (text := self._handover_notice(entry)):
            return later
        notices = (*self.notices, text) if self.started else self.notices
        return replace(later, notices=notices).with_notice(seat, text)

    def _record_former_holder(self, device: str, entry: Seated) -> "Seating":
        if entry.how == "removed":
            later = replace(self, removed=self.removed | {device})
            return later.with_notice(None, "The host has freed your seat.", device)
        if not self.started:
            return self
        later = replace(self, held_before={**self.held_before, device: entry.seat})
        if entry.how == "given":
            return replace(later, displaced={**self.displaced, device: entry.seat})
        if entry.how == "reclaimed":
            # Whoever came after the owner has no claim of their own.
            order = list(later.held_before)
            since = order[order.index(entry.player.device or "") :]
            return replace(
                later,
                displaced={
                    d: s for d, s in self.displaced.items() if s != entry.seat or d not in since
                },
            )
        return later

    def _handover_notice(self, entry: Seated) -> str:
        name, old = entry.player.name, self.players[entry.seat]
        match entry.how:
            case "given" if self.started and old.bot:
                return f"{name} has taken over from the bot {old.name}."
            case "given" if not old.bot:
                agreed = listed(self.players[seat].name for seat in sorted(entry.agreed))
                return f"{name}’s seat was given to a new device, as agreed by {agreed}."
            case "reclaimed":
                return f"{name} has taken the seat back on the device that had it before."
            case "moved":
                return f"{name} has moved to another device."
        return ""
