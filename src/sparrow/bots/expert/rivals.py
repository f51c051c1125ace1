"""The other three players of a Monster deal: how soon they may win, and what they may throw."""

from collections.abc import Mapping
from functools import cache
from math import prod
from typing import cast

from sparrow.engine.view import SeatView, View
from sparrow.rules.monster.rules import MonsterRules
from sparrow.tiles.kinds import Tile

# The figures here are rounded from 3,000 deals among steady bots. `turn` counts go-rounds.
# The chance that a player of whom nothing is known wins in each go-round.
_WINS = (0.002, 0.012, 0.029, 0.052, 0.075, 0.1, 0.12, 0.135, 0.15)
# What is known of a player today says this much less about each go-round after.
_FADING = 0.78
_GETS_READY = 0.1  # in a go-round
_THEIR_TAI = 2
_THEIR_TSUMO = 0.31


class Rivals:
    def __init__(self, view: View, left: Mapping[Tile, int], rounds: int) -> None:
        rules = cast(MonsterRules, view.rules)
        self._left = left
        self._others = [(n, seat) for n, seat in enumerate(view.seats) if n != view.seat]
        self._view = view
        self._scorer = rules.scorer
        self._owed = cache(self._payment)

        hidden = max(1, sum(left.values()))
        copies = view.rules.tiles.copies
        self._common = {t: n * len(copies) > sum(copies.values()) for t, n in copies.items()}
        self._turn = turn = len(view.pool) // 4
        # A player keeps common kinds sooner than scarce ones, and holds none that they have thrown.
        soon = min(8, turn + 1.5)
        keeps = {True: 1.0, False: max(0.3, 0.85 - 0.08 * soon)}
        in_wall = {tile: float(n) for tile, n in left.items()}
        for _, seat in self._others:
            odds = {
                tile: n * (0.1 if tile in seat.discards else keeps[self._common[tile]])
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
                else 1 - min(1.0, n / hidden * unwanted[self._common[tile]])
                for _, seat in self._others
            )
            for tile, n in left.items()
        }

        # The chance that another wins in each go-round, if none has yet.
        leads = [_threat(seat, turn)[1] - _wins(turn) for _, seat in self._others]
        self.hazards = [
            1 - prod(1 - max(0.0, _wins(turn + ahead) + lead * _FADING**ahead) for lead in leads)
            for ahead in range(rounds)
        ]

        self._waits = [self._waits_of(seat) for _, seat in self._others]

        # What another's win costs, on average.
        self.cost = 0.0
        for winner, _ in self._others:
            by_ron = sum(self._owed(winner, giver) for giver in range(4) if giver != winner) / 3
            self.cost += (_THEIR_TSUMO * self._owed(winner, None) + (1 - _THEIR_TSUMO) * by_ron) / 3

    def cost_of_waiting(self) -> list[float]:
        """The expected points of a hand that cannot win, from each go-round on."""
        # Beyond the go-rounds that are searched, somebody wins unless the wall has run out.
        points = [-self.cost if self._view.wall > 4 * len(self.hazards) else 0.0]
        for hazard in reversed(self.hazards):
            points.insert(0, (1 - hazard) * points[0] - hazard * self.cost)
        return points

    def danger(self, tile: Tile, ahead: int = 0) -> tuple[float, float]:
        """The chance that another calls Ron on the tile, and what the player would then pay."""
        safe, cost = 1.0, 0.0
        for (number, seat), waits in zip(self._others, self._waits, strict=True):
            ready = _threat(seat, self._turn)[0]
            chance = (ready + (1 - ready) * _GETS_READY * ahead) * waits[tile]
            cost += safe * chance * self._owed(number, self._view.seat)
            safe *= 1 - chance
        return 1 - safe, cost / (1 - safe) if safe < 1 else 0.0

    def _waits_of(self, seat: SeatView) -> dict[Tile, float]:
        """A ready hand holds a pair of its wait, and seldom of a kind that it has thrown."""
        weights = {
            kind: n * (n - 1) * (0.03 if kind in seat.discards else 1.4 - 0.4 * self._common[kind])
            for kind, n in self._left.items()
        }
        total = max(1.0, sum(weights.values()))
        return {kind: weight / total for kind, weight in weights.items()}

    def _payment(self, winner: int, giver: int | None) -> int:
        payments = self._scorer.pay(self._view.dealer, winner, giver, _THEIR_TAI)
        return sum(payment.amount for payment in payments if payment.payer == self._view.seat)


def _wins(turn: int) -> float:
    return _WINS[min(turn, len(_WINS) - 1)]


def _threat(seat: SeatView, turn: int) -> tuple[float, float]:
    """The chance that a player is ready, and that they win in this go-round."""
    if seat.riichi is not None:
        return 1.0, 0.22
    if len(seat.melds) > 1:
        return min(0.8, 0.52 + 0.04 * turn), 0.145
    if seat.melds:
        return min(0.6, 0.03 + 0.08 * turn), min(0.12, 0.012 + 0.016 * turn)
    return 0.0, min(0.014, 0.003 * turn)
