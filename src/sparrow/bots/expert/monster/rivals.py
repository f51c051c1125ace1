"""The other three players of a Monster deal: how soon they may win, and what they may throw."""

from collections.abc import Mapping
from math import prod

from sparrow.bots.expert.monster.features import is_common
from sparrow.engine.view import SeatView, View
from sparrow.tiles.kinds import Tile

# The figures here are rounded from 3,000 deals among steady bots. `turn` counts go-rounds.
# The chance that a player of whom nothing is known wins in each go-round.
_WINS = (0.002, 0.012, 0.029, 0.052, 0.075, 0.1, 0.12, 0.135, 0.15)
# What is known of a player today says this much less about each go-round after.
_FADING = 0.78


class Rivals:
    def __init__(self, view: View, left: Mapping[Tile, int], rounds: int) -> None:
        others = [seat for n, seat in enumerate(view.seats) if n != view.seat]

        hidden = max(1, sum(left.values()))
        common = {tile: is_common(n) for tile, n in view.rules.tiles.copies.items()}
        turn = len(view.pool) // 4
        # A player keeps common kinds sooner than scarce ones, and holds none that they have thrown.
        soon = min(8, turn + 1.5)
        keeps = {True: 1.0, False: max(0.3, 0.85 - 0.08 * soon)}
        in_wall = {tile: float(n) for tile, n in left.items()}
        for seat in others:
            odds = {
                tile: n * (0.1 if tile in seat.discards else keeps[common[tile]])
                for tile, n in left.items()
            }
            share = seat.held / max(1.0, sum(odds.values()))
            for tile, weight in odds.items():
                in_wall[tile] -= min(weight * share, 0.7 * in_wall[tile])
        wall = max(1.0, sum(in_wall.values()))
        self.drawn = {tile: n / wall for tile, n in in_wall.items()}
        # A kind is thrown again as soon as it is drawn, and otherwise as often as it is unwanted.
        unwanted = {True: 0.2 + 0.055 * soon, False: 1.15}
        self.thrown = {
            tile: 1
            - prod(
                1 - min(1.0, self.drawn[tile] * 1.1)
                if tile in seat.discards or seat.riichi is not None
                else 1 - min(1.0, n / hidden * unwanted[common[tile]])
                for seat in others
            )
            for tile, n in left.items()
        }

        # The chance that another wins in each go-round, if none has yet.
        leads = [_threat(seat, turn) - _wins(turn) for seat in others]
        self.hazards = [
            1 - prod(1 - max(0.0, _wins(turn + ahead) + lead * _FADING**ahead) for lead in leads)
            for ahead in range(rounds)
        ]


def _wins(turn: int) -> float:
    return _WINS[min(turn, len(_WINS) - 1)]


def _threat(seat: SeatView, turn: int) -> float:
    """The chance that a player wins in this go-round."""
    if seat.riichi is not None:
        return 0.22
    if len(seat.melds) > 1:
        return 0.145
    return min(0.12, 0.012 + 0.016 * turn) if seat.melds else min(0.014, 0.003 * turn)
