"""Having bots play a deal out, and measuring them on walls that are each played four times."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sparrow.bots.bot import Bot
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Result
from sparrow.engine.view import view_of

# Student's t at 97.5% for 1-5 degrees of freedom, below where the formula in `_t95` holds.
_SMALL_T = (12.706, 4.303, 3.182, 2.776, 2.571)


class Played(NamedTuple):
    """One deal, with the bots in the order in which they were given."""

    winner: int | None
    hand: str | None
    net: tuple[int, ...]
    record: str | None = None  # if the match asks for records


@dataclass
class Tally:
    """Running sums in whole numbers, so that neither order nor length changes them."""

    bots: tuple[str, ...]
    deals: int = 0
    drawn: int = 0
    hands: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    totals: Counter[int] = field(default_factory=Counter)
    walls: int = 0  # that were played all four times
    wall_totals: Counter[int] = field(default_factory=Counter)
    wall_squares: Counter[int] = field(default_factory=Counter)
    first_deals: list[Played] = field(default_factory=list)

    def add(self, wall: Sequence[Played]) -> None:
        self.deals += len(wall)
        self.first_deals = [*self.first_deals, *wall][:8]
        for deal in wall:
            if deal.winner is None or deal.hand is None:
                self.drawn += 1
            else:
                self.wins[deal.winner] += 1
                self.hands[deal.hand] += 1
        self.walls += len(wall) == 4
        for bot in SEATS:
            total = sum(deal.net[bot] for deal in wall)
            self.totals[bot] += total
            if len(wall) == 4:
                self.wall_totals[bot] += total
                self.wall_squares[bot] += total * total

    def figures(self) -> dict[str, Any]:
        bots = []
        for bot, name in enumerate(self.bots):
            mean, margin = self.totals[bot] / max(1, self.deals), self._margin(bot)
            interval = [round(mean - margin, 2), round(mean + margin, 2)]
            bots.append(
                {"name": name, "wins": self.wins[bot], "mean": round(mean, 2), "ci95": interval}
            )
        hands = dict(sorted(self.hands.items(), key=lambda item: (-item[1], item[0])))
        return {"deals": self.deals, "drawn": self.drawn, "hands": hands, "bots": bots}

    def _margin(self, bot: int) -> float:
        n = self.walls
        if n >= 2:
            spread = n * self.wall_squares[bot] - self.wall_totals[bot] ** 2
            return _t95(n - 1) * math.sqrt(spread / (n - 1)) / n / 4
        # One wall shows no spread between walls, so its deals must stand in as the samples.
        nets = [deal.net[bot] for deal in self.first_deals]
        n = len(nets)
        return _t95(n - 1) * statistics.stdev(nets) / math.sqrt(n) if n >= 2 else 0.0


def _t95(freedom: int) -> float:
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    return 1.96 + 2.373 / freedom + 2.823 / freedom**2 + 2.56 / freedom**3


def play_out(deal: Deal, bots: Sequence[Bot]) -> Result:
    """Have the bots, by seat, finish the deal."""
    while True:
        deal.run_on()
        if result := deal.result:
            return result
        seat = next(iter(deal.asked))
        deal.act(seat, bots[seat].choose(view_of(deal, seat)))
