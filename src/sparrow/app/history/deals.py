"""Looking back at a game. All of it starts from a record, which holds no deal still in play."""

import copy
from typing import cast

from sparrow.app import protocol
from sparrow.app.table_log.state import TableState, progress_of
from sparrow.engine.deal import Deal
from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.errors import SparrowError
from sparrow.rules.loading import read_record


def record_of(state: TableState) -> Record:
    """A table's finished deals."""
    names = tuple(player.name or "Free seat" for player in state.players)
    return Record(_finished(state.game), names, state.practice)


def open_record(raw: bytes) -> Record:
    """The finished deals in a record's file."""
    record = read_record(raw)
    return record._replace(game=_finished(record.game))


def past_game(record: Record, you: int | None) -> protocol.PastGame:
    game = record.game
    return protocol.PastGame(
        game=cast(protocol.GameKind, game.rules.game),
        rules_name=game.rules.name,
        names=list(record.players),
        you=reader_of(record, you),
        finished=game.over,
        practice=record.practice,
        progress=progress_of(game),
        deals=[
            protocol.PastDeal(
                ending=result.ending,
                seat=result.seat,
                title=None if result.seat is None else result.scores[result.seat].title,
                goulash=deal.goulash,
            )
            for deal in game.deals
            if (result := deal.result)
        ],
    )


def finished_deal(record: Record, number: int) -> Deal:
    if not 1 <= number <= len(record.game.deals):
        raise SparrowError("There is no such finished deal in this game.")
    return record.game.deals[number - 1]


def _finished(game: Game) -> Game:
    past = copy.copy(game)
    past.deals = [deal for deal in game.deals if deal.result]
    return past


def reader_of(record: Record, you: int | None) -> int | None:
    """A player who gave no name is called You, and the sentences must agree with that."""
    return record.players.index("You") if you is None and "You" in record.players else you
