"""Looking back at a game. All of it starts from a record, which holds no deal still in play."""

import copy
from typing import cast

from sparrow.engine.actions import PASS, Choices
from sparrow.engine.deal import Deal
from sparrow.engine.game import Game
from sparrow.engine.record import Record, retrace
from sparrow.engine.state import Turn
from sparrow.engine.view import view_of
from sparrow.errors import SparrowError
from sparrow.rules.loading import read_record
from sparrow.server import protocol
from sparrow.server.log.entries import Opened, Player
from sparrow.server.log.sitting import Sitting, progress_of
from sparrow.server.shown.narration import Narrator
from sparrow.server.shown.views import shown_melds, shown_offer, table_view
from sparrow.tiles.kinds import in_order


def record_of(sitting: Sitting) -> Record:
    names = tuple(player.name or "Free seat" for player in sitting.players)
    return Record(_finished(sitting.game), names, sitting.practice)


def open_record(raw: bytes) -> Record:
    record = read_record(raw)
    return record._replace(game=_finished(record.game))


def past_game(record: Record, you: int | None) -> protocol.PastGame:
    game = record.game
    return protocol.PastGame(
        game=cast(protocol.GameKind, game.rules.game),
        rules_name=game.rules.name,
        names=list(record.players),
        you=_reader(record, you),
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


def replay_of(record: Record, you: int | None, number: int) -> protocol.Replay:
    game, you = record.game, _reader(record, you)
    deal = finished_deal(record, number)
    players = tuple(Player(name=name) for name in record.players)
    then = Sitting(
        Opened(
            rules=game.rules.to_data(),
            rounds=game.rounds,
            strict=game.strict,
            speed="normal",
            players=players,
            start=game.start,
        )
    )
    then.game.deals = game.deals[:number]
    end = table_view(then, then.game.view(you)).model_copy(update={"practice": record.practice})
    steps = _steps(deal, players, you)
    return protocol.Replay(steps=steps, end=end, deals=len(game.deals))


def _finished(game: Game) -> Game:
    past = copy.copy(game)
    past.deals = [deal for deal in game.deals if deal.result]
    return past


def _reader(record: Record, you: int | None) -> int | None:
    """A player who gave no name is called You, and the sentences must agree with that."""
    return record.players.index("You") if you is None and "You" in record.players else you


def _steps(deal: Deal, players: tuple[Player, ...], you: int | None) -> list[protocol.Step]:
    steps, told, made = [], 0, 0
    asked: dict[int, Choices] = {}
    for now in retrace(deal):
        narrator = Narrator(now, players, you)
        if len(now.history) > told:
            seat = now.actions[-1][0] if len(now.actions) > made else now.history[-1].own.seat
            steps.append(_step(now, seat, narrator.openly_since(told)))
        else:
            seat, action = now.actions[-1]
            # A strict table asks everyone about every discard, and most have nothing to decide.
            if action != PASS or asked[seat].sound != (PASS,):
                steps.append(_step(now, seat, narrator.answering(seat, action)))
        told, made, asked = len(now.history), len(now.actions), now.asked.copy()
    return steps


def _step(deal: Deal, seat: int | None, text: str) -> protocol.Step:
    if not deal.actions:
        seat = deal.dealer
    return protocol.Step(
        action=len(deal.actions) - 1 if deal.actions else None,
        seat=seat,
        text=text,
        hands=[_open_hand(deal, each) for each in range(4)],
        offer=shown_offer(view_of(deal, None)),
        wall=deal.wall_left,
    )


def _open_hand(deal: Deal, seat: int) -> protocol.OpenHand:
    player, phase, result = deal.players[seat], deal.phase, deal.result
    held, drawn = list(in_order(player.held)), None
    if isinstance(phase, Turn) and phase.seat == seat:
        drawn = phase.drawn
    elif result and result.seat == seat:
        drawn = result.tile
    if drawn not in held:
        drawn = None
    if drawn:
        held.remove(drawn)
    return protocol.OpenHand(
        held=held,
        drawn=drawn,
        melds=shown_melds(player.melds),
        flowers=list(player.flowers),
        discards=list(player.discards),
        riichi=player.riichi.place if player.riichi else None,
    )
