"""A game and its players, as a log leaves them. There is no clock, chance or I/O here."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import attrgetter, countOf
from typing import cast

from sparrow.app.bot_levels import USUAL_LEVEL
from sparrow.app.protocol import GameKind
from sparrow.app.table_log.entries import (
    Acted,
    ClockSet,
    Confirmed,
    Dealt,
    Entry,
    LessonStep,
    Occupant,
    Opened,
    Outcome,
    PageTurned,
    SpeedSet,
    Stepped,
    StoodIn,
    Summary,
    Undone,
    read_entry,
)
from sparrow.app.table_log.outcomes import outcomes
from sparrow.app.table_log.seating import Seating
from sparrow.engine.actions import WIN, Action, read_stored
from sparrow.engine.game import Game
from sparrow.engine.record import retrace
from sparrow.engine.state import Shuffle
from sparrow.errors import IllegalActionError, RecordError
from sparrow.rules.loading import rules_from_data

_IN_PLAY = (Acted, Stepped, ClockSet)  # change no summary, unless they end a deal


class TableState:
    """It never changes: `after` gives a new one, so a move that is not stored leaves no trace."""

    def __init__(self, opened: Opened) -> None:
        self.game = Game(rules_from_data(opened.rules), opened.rounds, opened.strict, opened.start)
        self.opened = opened
        self.friends = opened.code is not None  # as against one person playing bots
        self.seating = Seating(opened.players, opened.host, started=not self.friends)
        self.clock = 0.0  # when the timer last started
        self.speed = opened.speed
        self.confirmed: frozenset[int] = frozenset()  # seats that are ready for the next deal
        self.old_notices = 0  # how many are from before this deal
        self.undos = 0
        self.undone: frozenset[int] = frozenset()  # the deals that had an undo, counted from 1
        self.bots_wins: frozenset[tuple[int, int]] = frozenset()  # the deal and seat of each call
        self.taught = 0  # steps of the lesson that are done
        self.taken_back: Action | None = None  # by the last undo
        self.length = 1  # of the log
        self._summary: Summary | None = None  # kept for as long as only its time changes

    @classmethod
    def replay(cls, log: Sequence[tuple[int, str]]) -> "TableState":
        """Plays through a whole log, given as each entry's number and stored text."""
        opened = read_entry(log[0][1])
        if not isinstance(opened, Opened):
            raise RecordError("The log does not begin by opening a table.")
        state = cls(opened).after_stored(log[1:])
        if state.seating.started and not state.started:
            raise RecordError("The log has no deal.")
        return state

    def after_stored(self, log: Sequence[tuple[int, str]]) -> "TableState":
        if log and log[-1][0] != self.length + len(log) - 1:
            raise RecordError("The log has a gap.")
        return self.after(read_entry(text) for _, text in log)

    def after(self, entries: Iterable[Entry]) -> "TableState":
        later = object.__new__(TableState)
        vars(later).update(vars(self), game=self.game.copy())
        for entry in entries:
            later._apply(entry)
            later.length += 1
            in_play = isinstance(entry, _IN_PLAY) and later.started and not later.game.deal.result
            if not in_play or later.opened.lesson:
                later._summary = None
            for name in _WORKED_OUT:
                vars(later).pop(name, None)
        return later

    @property
    def kind(self) -> GameKind:
        return cast(GameKind, self.game.rules.game)

    @property
    def started(self) -> bool:
        return bool(self.game.deals)

    @property
    def players(self) -> tuple[Occupant, ...]:
        return self.seating.players

    @property
    def names(self) -> list[str]:
        return ["" if p.bot and not self.started else p.name for p in self.players]

    @cached_property
    def levels(self) -> tuple[str | None, ...]:
        """The bot that plays each seat just now."""
        minded = self.seating.minded
        return tuple(USUAL_LEVEL if s in minded else p.bot for s, p in enumerate(self.players))

    @property
    def bot_moves_key(self) -> object:
        """While this stays the same, the moves that the bots have chosen still hold."""
        return self.moment, self.levels

    @property
    def devices(self) -> dict[int, str]:
        return {seat: player.device for seat, player in enumerate(self.players) if player.device}

    @cached_property
    def moment(self) -> str:
        """An id for how far play has got, such as `2.31.0`: deal, public events, and undos.

        It counts only what everyone saw, so it gives nothing away. No seat is asked twice in one
        moment, so it also serves as the id of a prompt.
        """
        if not self.started:
            return ""
        history = self.game.deal.history
        public = len(history) - countOf(map(attrgetter("public"), history), None)
        return f"{len(self.game.deals)}.{public}.{self.undos}"

    @property
    def practice(self) -> bool:
        return self.undos > 0 or self.stacked

    @property
    def stacked(self) -> bool:
        """Whether the wall was arranged, for a lesson or for practice at one hand."""
        return bool(self.opened.lesson or self.opened.drill)

    @cached_property
    def finished(self) -> bool:
        """A lesson ends at its last step, and a set deal or practice at a hand after one deal."""
        if lesson := self.opened.lesson:
            return self.taught == len(lesson.steps) - 1
        one_deal = self.opened.drill or self.opened.set_deal
        return self.game.over or bool(one_deal and self.started and self.game.deal.result)

    @property
    def step(self) -> LessonStep | None:
        """The step of the lesson that play is waiting on."""
        lesson = self.opened.lesson
        return lesson.steps[self.taught] if lesson and self.awaited else None

    @property
    def reading(self) -> bool:
        """Whether a lesson is waiting for its learner to turn the page."""
        return self.step is not None and not self.step.do and not self.finished

    @cached_property
    def people(self) -> frozenset[int]:
        """The seats that no bot is playing just now."""
        return frozenset(seat for seat, level in enumerate(self.levels) if not level)

    @cached_property
    def awaited(self) -> frozenset[int]:
        """The people who have yet to answer."""
        if not self.started:
            return frozenset()
        if self.game.needs_deal:
            return self.people - self.confirmed
        return self.people.intersection(self.game.deal.asked)

    def undoable(self, seat: int | None) -> str | None:
        """An id for the decision that this seat could take back. It holds while the bots play."""
        if self.friends or self.opened.lesson or self.people != {seat}:
            return None
        # Only the seat's own are counted, since a bot's pass is a secret.
        made = sum(who == seat for who, _ in self.game.deal.actions)
        return f"{len(self.game.deals)}.{made}.{self.undos}" if made else None

    @property
    def outcomes(self) -> list[Outcome]:
        return list(outcomes(self.game, self.opened, self.bots_wins, self.undone))

    def seat_of(self, device: str) -> int | None:
        return self.seating.seat_of(device)

    def summary(self, moved_at: float) -> Summary:
        self._summary = self._summary or self._summarise()
        return self._summary.model_copy(update={"moved_at": moved_at})

    def _summarise(self) -> Summary:
        game = self.game
        return Summary(
            game=self.kind,
            rules_name=game.rules.name,
            names=self.names,
            friends=self.friends,
            totals=list(game.totals),
            deal=len(game.deals),
            finished=self.finished,
            practice=self.practice,
            lesson=self.opened.lesson is not None,
            lesson_id=self.opened.lesson.id if self.opened.lesson else None,
            practising=self.opened.drill.name if self.opened.drill else None,
            set_deal=self.opened.set_deal,
            progress=progress_of(game),
            outcomes=self.outcomes,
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
                action = read_stored(entry.action)
                self.game.deal.act(entry.seat, action)
                if action == WIN and entry.seat not in self.people:
                    self.bots_wins |= {(len(self.game.deals), entry.seat)}
            case StoodIn():
                self.bots_wins |= {(len(self.game.deals), entry.seat)}
            case Stepped():
                self.game.deal.step()
            case Dealt():
                shuffle = Shuffle(tuple(entry.wall.split()), entry.dice, entry.salt)
                self.game.next_deal(shuffle, stored=True)
                self.old_notices = len(self.seating.notices)
                self.confirmed = frozenset()
            case Confirmed():
                if not self.game.between_deals:
                    raise IllegalActionError("No deal is waiting to begin.")
                self.confirmed |= {entry.seat}
            case SpeedSet():
                self.speed = entry.speed
                if self.friends and entry.seat is not None:
                    name = self.players[entry.seat].name
                    text = f"{name} sets the table’s speed to {entry.speed}."
                    self.seating = self.seating.with_notice(entry.seat, text)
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
        self.undone |= {len(self.game.deals)}


def progress_of(game: Game) -> list[list[int]]:
    """The totals at the start, and after each finished deal."""
    rows = [[game.rules.starting_points] * 4]
    for deal in game.deals:
        if deal.result:
            rows.append([total + net for total, net in zip(rows[-1], deal.result.net, strict=True)])
    return rows


# What `after` must forget, since it copies a state and then changes the copy.
_WORKED_OUT = [name for name, each in vars(TableState).items() if isinstance(each, cached_property)]
