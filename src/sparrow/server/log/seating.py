"""Who sits where, who is here, and what has been said, as a log leaves them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from sparrow.rulebook.english import listed
from sparrow.server.log.entries import (
    Agreed,
    Asked,
    Dropped,
    Minded,
    MoveOffered,
    Player,
    Present,
    Rematched,
    Said,
    Seated,
    SeatingEntry,
    Started,
    TimedOut,
)


class Remark(NamedTuple):
    kind: Literal["chat", "notice"]
    seat: int | None
    text: str
    call: str | None = None
    only: str | None = None  # the one device that is told


class Request(NamedTuple):
    id: int
    asked: Asked
    agreed: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Seating:
    players: tuple[Player, ...]
    host: int
    started: bool
    minded: frozenset[int] = frozenset()
    presence: Mapping[str, Present] = field(default_factory=dict)  # by process
    requests: tuple[Request, ...] = ()
    requests_made: int = 0
    moves: Mapping[int, MoveOffered] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()
    held_before: Mapping[str, int] = field(default_factory=dict)  # devices that gave up a seat
    displaced: Mapping[str, int] = field(default_factory=dict)  # those that had no say in it
    remarks: tuple[Remark, ...] = ()
    notices: tuple[str, ...] = ()
    rematch: Rematched | None = None

    @property
    def here(self) -> set[str]:
        return {device for present in self.presence.values() for device in present.devices}

    @property
    def seats_here(self) -> set[int]:
        here = self.here
        return {seat for seat, player in enumerate(self.players) if player.device in here}

    def is_away(self, seat: int) -> bool:
        return not self.players[seat].bot and seat not in self.seats_here

    def seat_of(self, device: str) -> int | None:
        return next((s for s, player in enumerate(self.players) if player.device == device), None)

    def deciders(self, request: Request) -> set[int]:
        return {self.host} if self.players[request.asked.seat].bot else self.seats_here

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
                return replace(self, requests=(*others, Request(made, entry)), requests_made=made)
            case Agreed():
                requests = (
                    r._replace(agreed=r.agreed | {entry.seat}) if r.id == entry.request else r
                    for r in self.requests
                )
                return replace(self, requests=tuple(requests))
            case Dropped():
                why = "The table has said no. You are welcome to watch." if entry.declined else ""
                return self._without([r for r in self.requests if r.id == entry.request], why)
            case Minded():
                by, whose = self.players[entry.by].name, self.players[entry.seat].name
                if entry.mind:
                    later = replace(self, minded=self.minded | {entry.seat})
                    return later._noting(entry.seat, f"{by} asks a bot to mind {whose}’s seat.")
                later = replace(self, minded=self.minded - {entry.seat})
                return later._noting(entry.seat, f"{by} asks the table to wait for {whose}.")
            case Said():
                text = f"{self.players[entry.seat].name}: {entry.phrase}"
                said = Remark("chat", entry.seat, text, entry.phrase)
                return replace(self, remarks=(*self.remarks, said))
            case TimedOut():
                # Nobody else is told, since only a seat that could claim is asked.
                text = "Your time ran out, so the table played for you."
                return self._noting(entry.seat, text, self.players[entry.seat].device)
            case MoveOffered():
                return replace(self, moves={**self.moves, entry.seat: entry})
            case Rematched():
                return replace(self, rematch=entry)

    def _noting(self, seat: int | None, text: str, only: str | None = None) -> "Seating":
        return replace(self, remarks=(*self.remarks, Remark("notice", seat, text, None, only)))

    def _without(self, requests: list[Request], why: str) -> "Seating":
        later = replace(self, requests=tuple(r for r in self.requests if r not in requests))
        for request in requests if why else ():
            later = later._noting(None, why, request.asked.device)
        return later

    def _started(self, entry: Started) -> "Seating":
        devices = [player.device for player in entry.players]
        host = devices.index(self.players[self.host].device)
        moves = {devices.index(self.players[s].device): move for s, move in self.moves.items()}
        later = self._without(list(self.requests), "The game has begun. You may ask again.")
        return replace(later, players=entry.players, host=host, started=True, moves=moves)

    def _present(self, entry: Present) -> "Seating":
        presence = {**self.presence, entry.process: entry}
        later = replace(self, presence={key: p for key, p in presence.items() if p.devices})
        here, seats = later.here, later.seats_here
        for seat in sorted(self.minded & seats):
            later = later._noting(seat, f"{self.players[seat].name} is back.")
        later = later._without([r for r in later.requests if r.asked.device not in here], "")
        needless = [r for r in later.requests if r.asked.seat in seats]
        later = later._without(needless, "That seat’s player is back.")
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
            removed=self.removed - {new.device},
            displaced={d: s for d, s in self.displaced.items() if d != new.device},
        )
        later = later._without([r for r in later.requests if r.asked.device == new.device], "")
        if new.device:
            beaten = [r for r in later.requests if r.asked.seat == seat]
            later = later._without(beaten, "That seat has been taken.")
        if old.device:
            later = later._displacing(old.device, entry)
        if not (text := self._telling(entry)):
            return later
        notices = (*self.notices, text) if self.started else self.notices
        return replace(later, notices=notices)._noting(seat, text)

    def _displacing(self, device: str, entry: Seated) -> "Seating":
        if entry.how == "removed":
            later = replace(self, removed=self.removed | {device})
            return later._noting(None, "The host has freed your seat.", device)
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

    def _telling(self, entry: Seated) -> str:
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
