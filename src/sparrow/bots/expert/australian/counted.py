"""What a plan for an ordinary hand is likely to count.

Many layouts are about as likely as each other, and a set of dragons doubles one and not the next.
So the count is taken without the honours' doubles that are only hoped for, and then grows by the
chance of each. That way no discard can seem to gain a double by changing the likeliest layout.
"""

from functools import cache
from typing import NamedTuple

from sparrow.bots.expert.australian.supply import Stock
from sparrow.engine.state import Line
from sparrow.patterns.search import Reading
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.count import PUNG_HAND, chows_in
from sparrow.rules.australian.rules import AustralianRules
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import HONOURS, JOKER, Tile

# In a plan that succeeds, the chance that a single or a pair became a set, by its copies to spare.
_BECOMES_A_SET = {1: (0.08, 0.17), 2: (0.5, 0.75)}
_UNWANTED = 0.35  # what is left of that for a tile that would not bring the plan nearer


class Counts(NamedTuple):
    won: int
    ready: int  # for a loser


class Counted:
    def __init__(
        self, rules: AustralianRules, place: Place, unseen: int, supply: dict[Tile, float]
    ) -> None:
        self._rules, self._place, self._supply = rules, place, supply
        self._limit = rules.settings.payment.limit
        # For each honour whose set doubles: by how much it multiplies, and its unseen copies.
        self._doubling = {}
        for tile in HONOURS:
            lines = rules.count.of_set((tile,) * 3, True, place.seat, place.round)
            if doubles := sum([line.amount for line in lines if line.unit == "doubles"]):
                self._doubling[tile] = (1 << doubles, rules.tiles.count(unseen, tile))
        self._totals = cache(self._find_totals)

    def counts(
        self, hand: Hand, layout: Reading, growth: float, fully_concealed: bool, pung_hand: bool
    ) -> Counts:
        """Without `pung_hand`, that double is left to the hand's chowless form."""
        jokers = hand.held.count(JOKER)
        sure = tuple([tile for tile in self._doubling if _copies(hand, tile, jokers) >= 3])
        tiles = Hand((), hand.melds, hand.flowers)
        totals = self._totals(tiles, layout, sure, fully_concealed, pung_hand)
        return Counts(*[min(self._limit, round(total * growth)) for total in totals])

    def growth(self, hand: Hand, wanted: Stock, distance: int) -> float:
        """What the count is multiplied by, on average, for the honours that may yet be sets."""
        growth, jokers = 1.0, hand.held.count(JOKER)
        for tile, (times, unseen) in self._doubling.items():
            held = _copies(hand, tile, jokers)
            spare = held + unseen - 3
            if not 0 < held < 3 or spare < 0:
                continue
            if distance > 1:
                chance = _BECOMES_A_SET[held][spare > 0] * min(1, (distance - 2 + held) / 2)
                chance *= 1 if tile in wanted.kinds else _UNWANTED
            else:
                waits = held == 2 and tile in wanted.kinds
                chance = self._supply[tile] / wanted.supply if waits else 0
            growth *= 1 + (times - 1) * chance
        return growth

    def _find_totals(
        self,
        hand: Hand,
        layout: Reading,
        sure: tuple[Tile, ...],
        fully_concealed: bool,
        pung_hand: bool,
    ) -> Counts:
        count, place = self._rules.count, self._place

        def whole(concealed: bool) -> list[Line]:
            lines = count.whole_hand(hand, layout, place, concealed)
            return [line for line in lines if pung_hand or line.label != PUNG_HAND]

        tiles = count.on_table(hand, place) + [
            line
            for line in count.of_groups(layout, place)
            if line.unit == "points" or line.tiles[0] in sure
        ]
        out = count.going_out("wall" if fully_concealed else "discard", False)
        won = ready = whole(fully_concealed)
        if fully_concealed and chows_in(hand, layout) <= self._rules.catalogue.open_chows:
            ready = whole(False)
        return Counts(count.total(tiles + won + out), count.total(tiles + ready))


def _copies(hand: Hand, tile: Tile, jokers: int) -> int:
    """A joker makes a pair into a set."""
    held = hand.held.count(tile)
    return held + (held == 2 and jokers > 0)
