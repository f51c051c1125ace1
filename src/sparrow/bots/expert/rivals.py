"""The other three players of a Monster deal: how soon they may win, and what they may throw."""

from collections.abc import Mapping
from math import prod
from typing import cast

from sparrow.engine.view import SeatView, View
from sparrow.rules.monster.rules import MonsterRules
from sparrow.tiles.kinds import Tile

# The chance that a player is ready, by their Pons, when they have not called Riichi.
_READY = (0.02, 0.35, 0.85)
_GETS_READY = 0.2  # in a go-round, once the deal is under way
_READY_WINS = 0.24  # in a go-round
# How often a kind is thrown and drawn, beside its share of the unseen: players keep common kinds.
_THROWN = {True: 0.55, False: 1.15}
_DRAWN = {True: 0.88, False: 1.15}
_THEIR_TAI = 3
_THEIR_TSUMO = 0.3


class Rivals:
    def __init__(self, view: View, left: Mapping[Tile, int], rounds: int) -> None:
        rules = cast(MonsterRules, view.rules)
        self._left = left
        self._others = [(n, seat) for n, seat in enumerate(view.seats) if n != view.seat]
        self._view = view
        self._scorer = rules.scorer

        hidden = max(1, sum(left.values()))
        copies = view.rules.tiles.copies
        common = {tile: n * len(copies) > sum(copies.values()) for tile, n in copies.items()}
        self.drawn = {t: min(1.0, n / hidden * _DRAWN[common[t]]) for t, n in left.items()}
        self.thrown = {
            tile: 1 - (1 - min(1.0, n / hidden * _THROWN[common[tile]])) ** 3
            for tile, n in left.items()
        }

        # The chance that another wins in each go-round, if none has yet.
        self.hazards: list[float] = []
        ready = [_readiness(seat) for _, seat in self._others]
        turn = len(view.pool) / 4
        for ahead in range(rounds):
            self.hazards.append(1 - prod(1 - _READY_WINS * chance for chance in ready))
            growth = _GETS_READY * min(1.0, (turn + ahead + 1) / 4)
            ready = [r * (1 - _READY_WINS) / (1 - r * _READY_WINS) for r in ready]
            ready = [r + (1 - r) * growth for r in ready]

        # What another's win costs, on average.
        self.cost = 0.0
        for seat, _ in self._others:
            givers = [giver for giver in range(4) if giver != seat]
            by_ron = sum(self._owed(seat, giver) for giver in givers) / 3
            self.cost += (_THEIR_TSUMO * self._owed(seat, None) + (1 - _THEIR_TSUMO) * by_ron) / 3

    def cost_of_waiting(self) -> list[float]:
        """The expected points of a hand that cannot win, from each go-round on."""
        # Beyond the go-rounds that are searched, somebody wins unless the wall has run out.
        points = [-self.cost if self._view.wall > 4 * len(self.hazards) else 0.0]
        for hazard in reversed(self.hazards):
            points.insert(0, (1 - hazard) * points[0] - hazard * self.cost)
        return points

    def danger(self, tile: Tile) -> tuple[float, float]:
        """The chance that another calls Ron on the tile, and what the player would then pay."""
        safe, cost = 1.0, 0.0
        for number, seat in self._others:
            # A ready hand holds a pair of its wait, and seldom of a kind that it has thrown.
            weights = {
                kind: n * (n - 1) * (0.15 if kind in seat.discards else 1.0)
                for kind, n in self._left.items()
            }
            chance = _readiness(seat) * weights[tile] / max(1.0, sum(weights.values()))
            cost += safe * chance * self._owed(number, self._view.seat)
            safe *= 1 - chance
        return 1 - safe, cost / (1 - safe) if safe < 1 else 0.0

    def _owed(self, winner: int, giver: int | None) -> int:
        payments = self._scorer.pay(self._view.dealer, winner, giver, _THEIR_TAI)
        return sum(payment.amount for payment in payments if payment.payer == self._view.seat)


def _readiness(seat: SeatView) -> float:
    return 1.0 if seat.riichi is not None else _READY[min(2, len(seat.melds))]
