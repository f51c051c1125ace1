"""A club event as it is stored: its rules, its players, each session's draw and typed totals."""

from typing import Any, Literal

from pydantic import Field

from sparrow.app import limits
from sparrow.app.protocol import Model, TypedTotals
from sparrow.app.protocol.club_events import Deals, Movement, Remainder
from sparrow.app.sheets.seating import FEWEST, MOST
from sparrow.app.sheets.stored import read_versioned
from sparrow.errors import SparrowError

VERSION = 1
RULES_OF_EVENT = "event-"  # before an event's id, it names the event's rules


class Player(Model):
    name: str
    stays: bool = False
    left: bool = False
    away: list[int] = Field(default=[], max_length=limits.MOST_EVENT_SESSIONS)  # sessions' ids


class Table(Model):
    players: list[int] = Field(min_length=FEWEST, max_length=MOST)  # ids, from East
    typed: TypedTotals | None = None
    changed_at: int = 0  # the revision at which either last changed


class Session(Model):
    id: int
    deals: Deals | None
    started: bool = False  # Those that have started come before those that have not.
    tables: list[Table] = Field(default=[], max_length=limits.MOST_EVENT_PLAYERS)

    def table(self, number: int | None) -> Table:
        if number is None or not 1 <= number <= len(self.tables):
            raise SparrowError("This session has no table of that number.")
        return self.tables[number - 1]

    def number_of(self, player: int) -> int | None:
        """That of the player's table, if they have one."""
        return next((n for n, t in enumerate(self.tables, 1) if player in t.players), None)


class ClubEvent(Model):
    version: Literal[1] = 1
    origin: str = Field(max_length=32)  # random; the same in every copy restored from a backup
    salt: str = Field(max_length=32)  # random, for the ids of this copy's sheets
    title: str
    started_at: str = Field(max_length=32)
    rules: dict[str, Any]
    remainder: Remainder
    movement: Movement
    seed: int  # of the draw, as `sparrow draw` takes it
    players: dict[int, Player] = Field(default={}, max_length=limits.MOST_EVENT_PLAYERS)
    sessions: list[Session] = Field(default=[], max_length=limits.MOST_EVENT_SESSIONS)
    last_id: int = 0  # given to a player or a session; none is used twice
    arranged_at: int = 0  # the revision of the last change to players, sessions or seats

    @classmethod
    def read(cls, text: str) -> "ClubEvent":
        return read_versioned(cls, text, VERSION, "event")

    def session(self, session_id: int | None) -> Session:
        for session in self.sessions:
            if session.id == session_id:
                return session
        raise SparrowError("That session is no longer part of this event.")

    def number_of(self, session: Session) -> int:
        return [each.id for each in self.sessions].index(session.id) + 1

    def player(self, player_id: int | None) -> Player:
        if player_id is None or player_id not in self.players:
            raise SparrowError("That player is no longer on the list.")
        return self.players[player_id]

    def names_at(self, table: Table) -> list[str]:
        return [self.players[player].name for player in table.players]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
