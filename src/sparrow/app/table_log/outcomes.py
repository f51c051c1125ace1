"""What a table's deals add to its players' collections of hands."""

from collections.abc import Collection, Iterator

from sparrow.app.table_log.entries import Opened, Outcome
from sparrow.engine.game import Game


def outcomes(
    game: Game, opened: Opened, by_bots: Collection[tuple[int, int]], undone: Collection[int]
) -> Iterator[Outcome]:
    """`by_bots` has the deal and seat of each win that a bot called. Deals count from 1."""
    arranged = bool(opened.lesson or opened.drill or opened.set_deal)
    for number, deal in enumerate(game.deals, 1):
        if not (result := deal.result):
            continue
        key = f"{number} {deal.shuffle.salt[:12]}"  # The salt is no secret once a deal is over.
        if result.ending == "win" and result.seat is not None:
            score = result.scores[result.seat]
            yield Outcome(
                deal=key,
                seat=result.seat,
                hands=tuple(dict.fromkeys((score.best_hand, *score.hands))),
                bot=(number, result.seat) in by_bots,
                practice=arranged or number in undone,
            )
        if opened.drill:
            learner = next(seat for seat, player in enumerate(opened.players) if not player.bot)
            yield Outcome(deal=key, seat=learner, hands=(opened.drill.hand,), practice=True)
