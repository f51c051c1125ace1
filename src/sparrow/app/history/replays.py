"""One finished deal, step by step, with every hand open."""

from sparrow.app import protocol
from sparrow.app.history.deals import finished_deal, reader_of
from sparrow.app.table_log.entries import Occupant, Opened
from sparrow.app.table_log.state import TableState
from sparrow.app.views.narration import Narrator
from sparrow.app.views.table import meld_views, offer_view, table_view
from sparrow.engine.actions import PASS, Choices
from sparrow.engine.deal import Deal
from sparrow.engine.record import Record, retrace
from sparrow.engine.state import Turn
from sparrow.engine.view import view_of
from sparrow.tiles.kinds import in_order


def replay_of(record: Record, you: int | None, number: int) -> protocol.Replay:
    """Deal `number`, counted from 1, step by step. Its sentences call the seat `you` "You"."""
    game, you = record.game, reader_of(record, you)
    deal = finished_deal(record, number)
    players = tuple(Occupant(name=name) for name in record.players)
    then = TableState(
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


def marked(replay: protocol.Replay, state: TableState) -> protocol.Replay:
    """With the table's set deal, if it has one, which a record does not hold."""
    end = replay.end.model_copy(update={"set_deal": state.opened.set_deal})
    return replay.model_copy(update={"end": end})


def _steps(deal: Deal, players: tuple[Occupant, ...], you: int | None) -> list[protocol.Step]:
    steps, told, made = [], 0, 0
    asked: dict[int, Choices] = {}
    for now in retrace(deal):
        narrator = Narrator(now, players, you)
        if len(now.history) > told:
            seat = now.actions[-1][0] if len(now.actions) > made else now.history[-1].own.seat
            steps.append(_step(now, seat, narrator.full_story_since(told)))
        else:
            seat, action = now.actions[-1]
            # A strict table asks everyone about every discard, and most have nothing to decide.
            if action != PASS or asked[seat].sound != (PASS,):
                steps.append(_step(now, seat, narrator.answer_sentence(seat, action)))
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
        offer=offer_view(view_of(deal, None)),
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
        melds=meld_views(player.melds),
        flowers=list(player.flowers),
        discards=list(player.discards),
        riichi=player.riichi.place if player.riichi else None,
        fishing=player.fishing,
    )
