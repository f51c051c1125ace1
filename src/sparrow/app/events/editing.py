"""Making a club event, and each change that its organiser can make to it."""

import secrets
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from random import Random

from sparrow.app import limits
from sparrow.app.errors import ConflictError
from sparrow.app.events.club_event import ClubEvent, Player, Session, Table
from sparrow.app.events.draw import make_draw
from sparrow.app.events.totals import Scoring
from sparrow.app.player_names import tidy_names
from sparrow.app.protocol import ClubEventEdit, NewClubEvent, NewEntrant
from sparrow.app.sheets.seating import FEWEST, MOST
from sparrow.app.sheets.sheet import tidy_title, with_added_points
from sparrow.errors import SparrowError, quoted
from sparrow.rules.base import Rules

Place = tuple[int, int]  # a session's id, and a table's number

_SEEDS = 10_000  # few enough digits to copy by hand
# Made on an old view of the event, these still do just what their sender saw that they would.
_TIMELESS = ("retitle", "rename", "start", "score")


def new_event(wanted: NewClubEvent, rules: Rules, rng: Random) -> ClubEvent:
    if len(wanted.players) < FEWEST:
        raise SparrowError("An event needs at least three players.")
    _check_sessions(wanted.sessions)
    event = ClubEvent(
        origin=secrets.token_hex(12),
        salt=secrets.token_hex(12),
        title=tidy_title(wanted.title),
        started_at=datetime.now(UTC).isoformat(timespec="seconds"),
        rules=with_added_points(rules, wanted.added_points).to_data(),
        remainder=wanted.remainder,
        movement=wanted.movement,
        seed=rng.randrange(_SEEDS) if wanted.seed is None else wanted.seed,
    )
    event.sessions = [
        Session(id=event.new_id(), deals=wanted.deals) for _ in range(wanted.sessions)
    ]
    _enrol(event, wanted.players)
    _draw(event, 0)
    return event


def may_draw(edit: ClubEventEdit) -> bool:
    """Whether it may be slow work."""
    if edit.action == "start":
        return not edit.on
    return edit.action not in ("retitle", "rename", "swap", "seat", "set-deals", "score")


class Editing:
    """Changes `event` in place, into `revision`. `scored` are the tables with a deal on a sheet."""

    def __init__(self, event: ClubEvent, revision: int, scored: Collection[Place]) -> None:
        self._event, self._revision, self._scored = event, revision, scored

    def make(self, edit: ClubEventEdit) -> None:
        event = self._event
        if edit.action not in _TIMELESS and edit.revision < event.arranged_at:
            raise ConflictError("The event has just been changed elsewhere. Look at it first.")
        match edit.action:
            case "retitle":
                event.title = tidy_title(edit.title)
            case "rename":
                player = event.player(edit.player)
                others = [each.name for each in event.players.values() if each is not player]
                player.name = tidy_names([*others, edit.name])[-1]
            case "stays" | "arrive" | "leave" | "away" | "remove":
                self._attend(edit)
            case "swap":
                self._swap(event.session(edit.session), edit.player, edit.other)
            case "seat":
                self._seat(event.session(edit.session), edit.player, edit.table)
            case "redraw":
                if event.sessions[-1].started:
                    raise SparrowError("Every session has started, so none can be drawn again.")
                event.remainder = edit.remainder or event.remainder
                event.movement = edit.movement or event.movement
                event.seed += 1
                _draw(event, self._revision)
            case "add-session":
                _check_sessions(len(event.sessions) + 1)
                event.sessions.append(Session(id=event.new_id(), deals=edit.deals))
                _draw(event, self._revision, len(event.sessions) - 1)
            case "drop-session":
                self._drop(event.session(edit.session))
            case "set-deals":
                event.session(edit.session).deals = edit.deals
            case "start":
                (self._start if edit.on else self._take_back)(event.session(edit.session))
            case "score":
                self._score(event.session(edit.session), edit)
        if edit.action not in _TIMELESS:
            event.arranged_at = self._revision

    def _attend(self, edit: ClubEventEdit) -> None:
        """Only what the change touches is drawn again, since the rest may be printed."""
        event, first = self._event, 0
        if edit.action == "arrive":
            if not edit.players:
                raise SparrowError("Type a name for each player.")
            _enrol(event, edit.players)
        elif edit.action == "stays":
            if event.player(edit.player).stays == edit.on:
                return
            event.player(edit.player).stays = edit.on
        elif edit.action == "leave":
            event.player(edit.player).left = edit.on
        elif edit.action == "away":
            player, session = event.player(edit.player), event.session(edit.session)
            if session.started:
                raise SparrowError(
                    f"{self._named(session)} has started. Change its tables by hand."
                )
            player.away = sorted(
                {*player.away} - {session.id} | ({session.id} if edit.on else set())
            )
        else:
            self._remove(edit.player)
        if edit.action != "stays":
            changed = (at for at, each in enumerate(event.sessions) if _out_of_date(event, each))
            first = next(changed, len(event.sessions))
        _draw(event, self._revision, first)

    def _remove(self, player_id: int | None) -> None:
        event, name = self._event, self._event.player(player_id).name
        assert player_id is not None
        if any(each.started and each.number_of(player_id) for each in event.sessions):
            raise SparrowError(f"{name} has had a seat, so stays on the list. Mark them as gone.")
        del event.players[player_id]

    def _swap(self, session: Session, one: int | None, other: int | None) -> None:
        """One of them may have no seat, and so takes the other's."""
        self._event.player(one), self._event.player(other)
        assert one is not None
        assert other is not None
        numbers = {session.number_of(one), session.number_of(other)} - {None}
        if one == other or not numbers:
            raise SparrowError("Choose two people, at least one of whom has a seat.")
        for number in numbers:
            table = self._unplayed(session, number)
            table.players = [{one: other, other: one}.get(p, p) for p in table.players]
        self._note_presence(session, one, other)

    def _seat(self, session: Session, player: int | None, number: int | None) -> None:
        name = self._event.player(player).name
        assert player is not None
        if (old := session.number_of(player)) == number:
            return
        if old is not None:
            table = self._unplayed(session, old)
            if len(table.players) == FEWEST:
                raise SparrowError(
                    f"Without {name}, table {old} would have two. Move someone to it first."
                )
            table.players.remove(player)
        if number is not None:
            table = self._unplayed(session, number)
            if len(table.players) == MOST:
                raise SparrowError(f"Table {number} already has five.")
            table.players.append(player)
        self._note_presence(session, player)

    def _note_presence(self, session: Session, *moved: int) -> None:
        """So that a later draw keeps to who was put in the session, or taken out, by hand."""
        for player_id in moved:
            player, seated = self._event.players[player_id], session.number_of(player_id)
            if seated and player.left and not session.started:
                raise SparrowError(f"{player.name} has gone home. Mark them as back first.")
            player.away = sorted(
                {*player.away} - {session.id} | (set() if seated else {session.id})
            )

    def _unplayed(self, session: Session, number: int | None) -> Table:
        """The table, which is about to be changed."""
        table = session.table(number)
        if table.typed or (session.id, number) in self._scored:
            raise SparrowError(f"Table {number} has a score, so its players cannot be changed.")
        table.changed_at = self._revision
        return table

    def _check_unplayed(self, session: Session, outcome: str) -> None:
        for number, table in enumerate(session.tables, 1):
            if table.typed or (session.id, number) in self._scored:
                raise SparrowError(
                    f"{self._named(session)} has a score at table {number}, so {outcome}."
                )

    def _drop(self, session: Session) -> None:
        event, at = self._event, self._event.number_of(session) - 1
        if len(event.sessions) == 1:
            raise SparrowError("An event needs at least one session.")
        self._check_unplayed(session, "it cannot be dropped")
        del event.sessions[at]
        for player in event.players.values():
            player.away = [each for each in player.away if each != session.id]
        _draw(event, self._revision, at)

    def _start(self, session: Session) -> None:
        due = next((each for each in self._event.sessions if not each.started), session)
        if not session.started and due is not session:
            raise SparrowError(f"{self._named(due)} has not started yet, and comes first.")
        if not session.tables:
            raise SparrowError(f"{self._named(session)} has fewer than three players.")
        if not session.started:
            session.started, self._event.arranged_at = True, self._revision

    def _take_back(self, session: Session) -> None:
        event, number = self._event, self._event.number_of(session)
        if any(each.started for each in event.sessions[number:]):
            raise SparrowError(f"Session {number + 1} has started too. Take that back first.")
        self._check_unplayed(session, "it has begun")
        session.started, event.arranged_at = False, self._revision
        if _out_of_date(event, session):  # People have come or gone since it started.
            _draw(event, self._revision)

    def _score(self, session: Session, edit: ClubEventEdit) -> None:
        table = session.table(edit.table)
        if edit.revision < table.changed_at and edit.typed != table.typed:
            raise ConflictError(
                f"Table {edit.table} has just been changed elsewhere, so this is not saved. "
                "Look at it first."
            )
        if edit.typed == table.typed:
            return
        if edit.typed:
            Scoring.of(self._event).check(edit.typed, len(table.players), edit.keep)
            self._start(session)
        table.typed, table.changed_at = edit.typed, self._revision

    def _named(self, session: Session) -> str:
        return f"Session {self._event.number_of(session)}"


def _check_sessions(count: int) -> None:
    if not 1 <= count <= limits.MOST_EVENT_SESSIONS:
        raise SparrowError(f"An event has from 1 to {limits.MOST_EVENT_SESSIONS} sessions.")


def _enrol(event: ClubEvent, entrants: Sequence[NewEntrant]) -> None:
    if (count := len(event.players) + len(entrants)) > limits.MOST_EVENT_PLAYERS:
        raise SparrowError(
            f"An event has at most {limits.MOST_EVENT_PLAYERS} players, not {count:,}."
        )
    for each in entrants:
        if len(" ".join(each.name.split())) > limits.LONGEST_NAME:
            raise SparrowError(
                f"A name has at most {limits.LONGEST_NAME} letters. Shorten {quoted(each.name)}."
            )
    known = [player.name for player in event.players.values()]
    names = tidy_names([*known, *(each.name for each in entrants)])[len(known) :]
    for name, entrant in zip(names, entrants, strict=True):
        event.players[event.new_id()] = Player(name=name, stays=entrant.stays)


def _present(event: ClubEvent, session: Session) -> list[int]:
    return [key for key, p in event.players.items() if not p.left and session.id not in p.away]


def _out_of_date(event: ClubEvent, session: Session) -> bool:
    seated = {player for table in session.tables for player in table.players}
    return not session.started and seated != set(_present(event, session))


def _draw(event: ClubEvent, revision: int, first: int = 0) -> None:
    """Draws each session that has not started, from the one at this index."""
    first = max(first, sum(session.started for session in event.sessions))
    for session in event.sessions[first:]:
        session.tables = []
    coming = [each for each in event.sessions[first:] if len(_present(event, each)) >= FEWEST]
    if not coming:
        return
    drawn = make_draw(
        [_present(event, session) for session in coming],
        seed=event.seed,
        played=[[t.players for t in each.tables] for each in event.sessions[:first] if each.tables],
        remainder=event.remainder,
        movement=event.movement,
        staying=[key for key, player in event.players.items() if player.stays],
    )
    for session, tables in zip(coming, drawn, strict=True):
        session.tables = [Table(players=players, changed_at=revision) for players in tables]
