"""A game and its players, as a log leaves them. There is no clock, chance or I/O here."""

import copy
from collections.abc import Iterable, Sequence
from typing import cast

from sparrow.engine.actions import Action
from sparrow.engine.game import Game
from sparrow.engine.state import Shuffle
from sparrow.errors import IllegalActionError, RecordError
from sparrow.rules.loading import rules_from_data
from sparrow.server.entries import (
    Acted,
    Confirmed,
    Dealt,
    Entry,
    Opened,
    SpeedSet,
    Stepped,
    Summary,
    read_entry,
)
from sparrow.server.protocol import GameKind


class Sitting:
    """It never changes: `after` gives a new one, so a move that is not stored leaves no trace."""

    def __init__(self, opened: Opened) -> None:
        self.game = Game(rules_from_data(opened.rules), opened.rounds, opened.strict, opened.start)
        self.players = opened.players
        self.speed = opened.speed
        self.confirmed: frozenset[int] = frozenset()
        self.length = 1  # of the log

    @classmethod
    def replay(cls, log: Sequence[tuple[int, str]]) -> "Sitting":
        opened = read_entry(log[0][1])
        if not isinstance(opened, Opened):
            raise RecordError("The log does not begin by opening a table.")
        sitting = cls(opened).after_stored(log[1:])
        if not sitting.game.deals:
            raise RecordError("The log has no deal.")
        return sitting

    def after_stored(self, log: Sequence[tuple[int, str]]) -> "Sitting":
        if log and log[-1][0] != self.length + len(log) - 1:
            raise RecordError("The log has a gap.")
        return self.after(read_entry(text) for _, text in log)

    def after(self, entries: Iterable[Entry]) -> "Sitting":
        later = copy.copy(self)
        later.game = self.game.copy()
        for entry in entries:
            later._apply(entry)
            later.length += 1
        return later

    @property
    def kind(self) -> GameKind:
        return cast(GameKind, self.game.rules.game)

    @property
    def devices(self) -> dict[int, str]:
        return {seat: player.device for seat, player in enumerate(self.players) if player.device}

    @property
    def moment(self) -> str:
        """How far play has got, counting only what everyone saw. No seat is asked twice in one."""
        public = sum(happening.public is not None for happening in self.game.deal.history)
        return f"{len(self.game.deals)}.{public}"

    @property
    def awaited(self) -> set[int]:
        """The people who have yet to answer."""
        people = {seat for seat, player in enumerate(self.players) if not player.bot}
        if self.game.needs_deal:
            return people - self.confirmed
        return people & self.game.deal.asked.keys()

    def seat_of(self, device: str) -> int | None:
        return next((seat for seat, holder in self.devices.items() if holder == device), None)

    def summary(self) -> Summary:
        game = self.game
        return Summary(
            game=self.kind,
            rules_name=game.rules.name,
            names=[player.name for player in self.players],
            totals=list(game.totals),
            deal=len(game.deals),
            finished=game.over,
        )

    def _apply(self, entry: Entry) -> None:
        match entry:
            case Acted():
                self.game.deal.act(entry.seat, Action.read(entry.action))
            case Stepped():
                self.game.deal.step()
            case Dealt():
                self.game.next_deal(Shuffle(tuple(entry.wall.split()), entry.dice, entry.salt))
                self.confirmed = frozenset()
            case Confirmed():
                if not self.game.needs_deal:
                    raise IllegalActionError("No deal is waiting to begin.")
                self.confirmed |= {entry.seat}
            case SpeedSet():
                self.speed = entry.speed
            case Opened():
                raise RecordError("The log opens its table twice.")
