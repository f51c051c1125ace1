"""A game and its players, as a log leaves them. There is no clock, chance or I/O here."""

import copy
from collections.abc import Iterable, Sequence
from typing import cast

from sparrow.engine.actions import Action
from sparrow.engine.game import Game
from sparrow.engine.record import retrace
from sparrow.engine.state import Shuffle
from sparrow.errors import IllegalActionError, RecordError
from sparrow.rules.loading import rules_from_data
from sparrow.server.levels import USUAL_LEVEL
from sparrow.server.log.entries import (
    Acted,
    ClockSet,
    Confirmed,
    Dealt,
    Entry,
    LessonStep,
    Opened,
    PageTurned,
    Player,
    SpeedSet,
    Stepped,
    Summary,
    Undone,
    read_entry,
)
from sparrow.server.log.seating import Seating
from sparrow.server.protocol import GameKind


class Sitting:
    """It never changes: `after` gives a new one, so a move that is not stored leaves no trace."""

    def __init__(self, opened: Opened) -> None:
        self.game = Game(rules_from_data(opened.rules), opened.rounds, opened.strict, opened.start)
        self.opened = opened
        self.friends = opened.code is not None
        self.seating = Seating(opened.players, opened.host, started=not self.friends)
        self.clock = 0.0  # when the timer last started
        self.speed = opened.speed
        self.confirmed: frozenset[int] = frozenset()
        self.undos = 0
        self.taught = 0  # steps of the lesson that are done
        self.taken_back: Action | None = None  # by the last undo
        self.length = 1  # of the log
        self._moment = ""  # once worked out

    @classmethod
    def replay(cls, log: Sequence[tuple[int, str]]) -> "Sitting":
        opened = read_entry(log[0][1])
        if not isinstance(opened, Opened):
            raise RecordError("The log does not begin by opening a table.")
        sitting = cls(opened).after_stored(log[1:])
        if sitting.seating.started and not sitting.started:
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
            later._moment = ""
        return later

    @property
    def kind(self) -> GameKind:
        return cast(GameKind, self.game.rules.game)

    @property
    def started(self) -> bool:
        return bool(self.game.deals)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seating.players

    @property
    def names(self) -> list[str]:
        return ["" if p.bot and not self.started else p.name for p in self.players]

    @property
    def levels(self) -> tuple[str | None, ...]:
        """The bot that plays each seat just now."""
        minded = self.seating.minded
        return tuple(USUAL_LEVEL if s in minded else p.bot for s, p in enumerate(self.players))

    @property
    def question(self) -> object:
        """While this stays the same, the bots' answers hold."""
        return self.moment, self.levels

    @property
    def devices(self) -> dict[int, str]:
        return {seat: player.device for seat, player in enumerate(self.players) if player.device}

    @property
    def moment(self) -> str:
        """How far play has got, counting only what everyone saw. No seat is asked twice in one."""
        if not self.started:
            return ""
        if not self._moment:
            public = sum(happening.public is not None for happening in self.game.deal.history)
            self._moment = f"{len(self.game.deals)}.{public}.{self.undos}"
        return self._moment

    @property
    def practice(self) -> bool:
        return self.undos > 0 or self.stacked

    @property
    def stacked(self) -> bool:
        return bool(self.opened.lesson or self.opened.drill)

    @property
    def finished(self) -> bool:
        """A lesson ends at its last step, and practice at a hand after one deal."""
        if lesson := self.opened.lesson:
            return self.taught == len(lesson.steps) - 1
        return self.game.over or bool(self.opened.drill and self.started and self.game.deal.result)

    @property
    def step(self) -> LessonStep | None:
        """The step of the lesson that play is waiting on."""
        lesson = self.opened.lesson
        return lesson.steps[self.taught] if lesson and self.awaited else None

    @property
    def reading(self) -> bool:
        return self.step is not None and not self.step.do and not self.finished

    @property
    def people(self) -> set[int]:
        return {seat for seat, level in enumerate(self.levels) if not level}

    @property
    def awaited(self) -> set[int]:
        """The people who have yet to answer."""
        if not self.started:
            return set()
        if self.game.needs_deal:
            return self.people - self.confirmed
        return self.people & self.game.deal.asked.keys()

    def undoable(self, seat: int | None) -> str | None:
        """An id for the decision that this seat could take back. It holds while the bots play."""
        if self.friends or self.opened.lesson or self.people != {seat}:
            return None
        # Only the seat's own are counted, since a bot's pass is a secret.
        made = sum(who == seat for who, _ in self.game.deal.actions)
        return f"{len(self.game.deals)}.{made}.{self.undos}" if made else None

    def seat_of(self, device: str) -> int | None:
        return self.seating.seat_of(device)

    def summary(self, moved_at: float) -> Summary:
        game = self.game
        return Summary(
            game=self.kind,
            rules_name=game.rules.name,
            names=self.names,
            moved_at=moved_at,
            friends=self.friends,
            totals=list(game.totals),
            deal=len(game.deals),
            finished=self.finished,
            practice=self.practice,
            lesson=self.opened.lesson is not None,
            practising=self.opened.drill.name if self.opened.drill else None,
            progress=progress_of(game),
        )

    def _apply(self, entry: Entry) -> None:
        if self.opened.lesson and isinstance(entry, Acted | Confirmed):
            self.taught += entry.seat in self.people
        match entry:
            case PageTurned():
                if not self.reading:
                    raise IllegalActionError("There is nothing to read just now.")
                self.taught += 1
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
            case Undone():
                self._undo(entry.seat)
            case Opened():
                raise RecordError("The log opens its table twice.")
            case ClockSet():
                self.clock = entry.at
            case _:
                self.seating = self.seating.after(entry)

    def _undo(self, seat: int) -> None:
        if not self.undoable(seat):
            raise IllegalActionError("There is no move to take back.")
        deal = self.game.deal
        last = max(index for index, (who, _) in enumerate(deal.actions) if who == seat)
        self.game.deals[-1] = next(
            again for again in retrace(deal) if len(again.actions) == last and again.asked
        )
        self.taken_back = deal.actions[last][1]
        self.confirmed = frozenset()
        self.undos += 1


def progress_of(game: Game) -> list[list[int]]:
    """The totals at the start, and after each finished deal."""
    rows = [[game.rules.starting_points] * 4]
    for deal in game.deals:
        if deal.result:
            rows.append([total + net for total, net in zip(rows[-1], deal.result.net, strict=True)])
    return rows
