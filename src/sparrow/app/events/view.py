"""A club event, worked out for its pages."""

from collections.abc import Mapping
from functools import lru_cache
from typing import cast

from sparrow.app.events.club_event import RULES_OF_EVENT, ClubEvent, Session, Table
from sparrow.app.events.draw import report, size_note, table_sizes
from sparrow.app.events.editing import Place
from sparrow.app.events.names import alike
from sparrow.app.events.standings import standings, standings_rules
from sparrow.app.events.totals import Scoring
from sparrow.app.protocol import (
    ClubEventView,
    Entrant,
    GameKind,
    SessionTable,
    SessionView,
    TableSheet,
)


def event_view(
    event: ClubEvent, event_id: str, revision: int, stamp: str, sheets: Mapping[Place, TableSheet]
) -> ClubEventView:
    scoring = Scoring.of(event)
    names = {key: player.name for key, player in event.players.items()}
    sessions = [_session(event, each, scoring, sheets) for each in event.sessions]
    # A table left out of an earlier session must not hold the room's attention there.
    started = [each for each in sessions if each.state != "waiting"]
    ahead = sessions[max(len(started) - 1, 0) :]
    return ClubEventView(
        id=event_id,
        revision=revision,
        stamp=stamp,
        title=event.title,
        started_at=event.started_at,
        rules=RULES_OF_EVENT + event_id,
        rules_name=event.rules["name"],
        game=cast(GameKind, event.rules["game"]),
        added_points=scoring.added_points,
        starting_points=scoring.starting_points,
        remainder=event.remainder,
        movement=event.movement,
        seed=event.seed,
        players=[Entrant(id=key, **player.model_dump()) for key, player in event.players.items()],
        alike=_alike(tuple(names.values())),
        sessions=sessions,
        current=next((each for each in ahead if each.state != "finished"), sessions[-1]).id,
        repeats=report([[t.players for t in each.tables] for each in sessions]).repeats,
        standings=standings(names, [session.tables for session in sessions]),
        standings_rules=standings_rules(scoring.added_points),
    )


def _session(
    event: ClubEvent, session: Session, scoring: Scoring, sheets: Mapping[Place, TableSheet]
) -> SessionView:
    tables = [
        _table(event, table, number, session.started, scoring, sheets.get((session.id, number)))
        for number, table in enumerate(session.tables, 1)
    ]
    names = {key: event.players[key].name for table in tables for key in table.players}
    finished = all(table.state == "in" for table in tables)
    return SessionView(
        id=session.id,
        number=event.number_of(session),
        deals=session.deals,
        state="waiting" if not session.started else "finished" if finished else "playing",
        tables=tables,
        note=_note(event, [len(table.players) for table in tables]),
        standings=[each for each in standings(names, [tables]) if each.place],
    )


def _table(
    event: ClubEvent,
    table: Table,
    number: int,
    started: bool,
    scoring: Scoring,
    sheet: TableSheet | None,
) -> SessionTable:
    typed = table.typed
    points = scoring.points(typed) if typed else sheet.points if sheet and sheet.deals else None
    return SessionTable(
        number=number,
        players=table.players,
        names=event.names_at(table),
        state="waiting" if not started else "in" if typed or (sheet and sheet.finished) else "out",
        begun=points is not None,
        source="typed" if typed else "sheet" if points else None,
        points=points,
        out_by=scoring.out_by(typed) if typed else 0,
        typed=typed,
        sheet=sheet,
    )


def _note(event: ClubEvent, sizes: list[int]) -> str:
    if not sizes:
        return "Fewer than three can play, so there are no tables."
    as_drawn = sorted(sizes) == sorted(table_sizes(sum(sizes), event.remainder))
    return size_note(sum(sizes), event.remainder) if as_drawn else ""


@lru_cache(maxsize=16)
def _alike(names: tuple[str, ...]) -> list[list[str]]:
    return alike(names)
