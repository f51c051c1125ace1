"""What the table shows of an Australian deal: which tiles may come, and which others wait for.

The others throw what they cannot use. So a kind is more likely to come if its own copies, its suit
or its number have been thrown freely, and less likely if another has laid down sets of its suit.
"""

from math import exp, log
from operator import mul
from typing import NamedTuple

from sparrow.bots.expert.australian import fitted
from sparrow.engine.view import View
from sparrow.tiles.kinds import DRAGONS, HONOURS, SUITS, TERMINALS, WINDS, Tile
from sparrow.tiles.tileset import TileSet

_FULL_POOL = 60  # discards, past which the others' hands change little

# What `tile_features` and `warnings` give, in order. Some are only for suits, and some for honours.
FEATURES = (
    *("thrown", "thrown_late", "rank_thrown", "rank_thrown_late", "suit_thrown"),
    *("suit_thrown_late", "suit_laid", "terminal", "suit_settled", "suit_late"),
    *("suit_unseen", "neighbours_unseen", "far_neighbours_unseen", "knits_left", "partner_unseen"),
    *("honour_settled", "honour_late"),
    *("dragon_settled", "dragon_late", "honour_thrown", "winds_thrown", "honour_rivals_laid"),
    *("honour_unseen", "winds_unseen"),
)
WARNINGS = (
    *("fewer_partners", "more_partners", "last_copy", "copies"),
    *("wind", "dragon", "honour_last_copy", "honour_copies"),
)

TileFeatures = dict[Tile, list[float]]


def tile_features(view: View, unseen: int) -> TileFeatures:
    """For each kind, what the table shows about it."""
    thrown = dict.fromkeys(view.rules.tiles.kinds, 0)
    for tile in view.pool:
        if tile in thrown:
            thrown[tile] += 1
    time = min(1.0, len(view.pool) / _FULL_POOL)
    settled = time**0.5
    laid = [
        {meld.tiles[0] for meld in seat.melds}
        for number, seat in enumerate(view.seats)
        if number != view.seat and seat.melds
    ]
    suits = list(SUITS.values())
    of_rank = [sum([thrown[suit[rank]] for suit in suits]) for rank in range(9)]
    each = sum(of_rank) / 27
    count = view.rules.tiles.count
    left = [[count(unseen, tile) for tile in suit] for suit in suits]
    usual = sum(map(sum, left)) / 27
    found: TileFeatures = {}
    for at, suit in enumerate(suits):
        more = [0.0, 0.0, *[(copies - usual) * time for copies in left[at]], 0.0, 0.0]
        plenty = sum(more) / 9
        freely = sum([thrown[tile] for tile in suit]) / 9 - each
        keeping = sum([not tiles.isdisjoint(suit) for tiles in laid])
        for rank, tile in enumerate(suit):
            own = thrown[tile] - each
            beside = of_rank[rank] - 3 * each - own
            shown = (own, own * time, beside, beside * time, freely, freely * time, keeping)
            # Another player keeps a tile for its neighbours, or for its partners in a knit.
            fewer, most = sorted((left[at - 1][rank], left[at - 2][rank]))
            near, far = more[rank + 1] + more[rank + 3], more[rank] + more[rank + 4]
            kept = (plenty, near, far, time * min(1, fewer / (left[at][rank] or 1)), time * most)
            found[tile] = [*shown, settled * (tile in TERMINALS), settled, time, *kept, *[0.0] * 9]
    winds = sum([thrown[tile] for tile in WINDS]) / 4
    winds_left = sum([count(unseen, tile) for tile in WINDS]) / 4
    for tile in HONOURS:
        dragon = tile in DRAGONS
        known = (settled, time, settled * dragon, time * dragon, thrown[tile], winds * (not dragon))
        kept_honour = (time * count(unseen, tile), settled * winds_left * (not dragon))
        found[tile] = [*[0.0] * 15, *known, len(laid), *kept_honour]
    assert len(found[suits[0][0]]) == len(found[WINDS[0]]) == len(FEATURES)
    return found


def supply(view: View, unseen: int, features: TileFeatures) -> dict[Tile, float]:
    """The unseen copies of each kind, weighted by how likely they are to be drawn."""
    tiles = view.rules.tiles
    left = {tile: tiles.count(unseen, tile) for tile in tiles.kinds}
    weighted = {
        tile: left[tile] * exp(sum(map(mul, row, fitted.SUPPLY))) for tile, row in features.items()
    }
    scale = sum(left.values()) / (sum(weighted.values()) or 1)
    return {tile: weight * scale for tile, weight in weighted.items()}


class Stock(NamedTuple):
    """What is left of some kinds."""

    kinds: list[Tile]
    copies: int
    supply: float
    honours: float  # their share of the supply


class Stocks(dict[int, Stock]):
    """The stock of any kind mask."""

    def __init__(self, tiles: TileSet, unseen: int, supply: dict[Tile, float]) -> None:
        self._tally, self._supply = tiles.tally(unseen), supply
        self._kinds, self._width = tiles.kinds, tiles.width

    def __missing__(self, wanted: int) -> Stock:
        left = rest = wanted & self._tally
        kinds, total, honours = [], 0.0, 0.0
        while rest:
            place = (rest.bit_length() - 1) // self._width
            rest &= (1 << place * self._width) - 1
            kinds.append(tile := self._kinds[place])
            total += self._supply[tile]
            if tile in HONOURS:
                honours = total  # they come first
        stock = self[wanted] = Stock(kinds, left.bit_count(), total, honours / (total or 1))
        return stock


def warnings(view: View, unseen: int, tile: Tile) -> list[float]:
    """Further features, for whether another player waits for a tile: a wait needs partners."""
    tiles = view.rules.tiles
    copies = tiles.count(unseen, tile)
    if tile in HONOURS:
        return [0.0, 0.0, 0.0, 0.0, tile in WINDS, tile in DRAGONS, copies == 0, log(1 + copies)]
    others = [suit[tiles.place[tile][1]] for suit in SUITS.values() if tile not in suit]
    fewer, more = sorted(tiles.count(unseen, other) for other in others)
    return [log(0.3 + fewer), log(0.3 + more), copies == 0, log(1 + copies), 0.0, 0.0, 0.0, 0.0]
