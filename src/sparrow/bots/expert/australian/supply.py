"""What the table shows of an Australian deal: which tiles may come, and which others wait for.

The others throw what they cannot use. So a kind is more likely to come if its own copies, its suit
or its number have been thrown freely, and less likely if another has laid down sets of its suit.
"""

from math import exp, log
from operator import mul

from sparrow.bots.expert.australian import fitted
from sparrow.engine.view import View
from sparrow.tiles.kinds import DRAGONS, HONOURS, SUITS, TERMINALS, WINDS, Tile

_FULL_POOL = 60  # discards, past which the others' hands change little

Signs = dict[Tile, list[float]]


def signs(view: View) -> Signs:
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
    found: Signs = {}
    for suit in suits:
        freely = sum([thrown[tile] for tile in suit]) / 9 - each
        keeping = sum([not tiles.isdisjoint(suit) for tiles in laid])
        for rank, tile in enumerate(suit):
            own = thrown[tile] - each
            beside = of_rank[rank] - 3 * each - own
            shown = (own, own * time, beside, beside * time, freely, freely * time, keeping)
            found[tile] = [*shown, settled * (tile in TERMINALS), *[0.0] * 7]
    winds = sum([thrown[tile] for tile in WINDS]) / 4
    for tile in HONOURS:
        dragon = tile in DRAGONS
        known = (settled, time, settled * dragon, time * dragon, thrown[tile], winds * (not dragon))
        found[tile] = [*[0.0] * 8, *known, len(laid)]
    return found


def supply(view: View, unseen: int, shown: Signs) -> dict[Tile, float]:
    """The unseen copies of each kind, weighted by how likely they are to be drawn."""
    tiles = view.rules.tiles
    left = {tile: tiles.count(unseen, tile) for tile in tiles.kinds}
    weighted = {
        tile: left[tile] * exp(sum(map(mul, row, fitted.SUPPLY))) for tile, row in shown.items()
    }
    scale = sum(left.values()) / (sum(weighted.values()) or 1)
    return {tile: weight * scale for tile, weight in weighted.items()}


def warnings(view: View, unseen: int, tile: Tile) -> list[float]:
    """Beside its signs, what bears on whether another waits for a tile: a wait needs partners."""
    tiles = view.rules.tiles
    copies = tiles.count(unseen, tile)
    if tile in HONOURS:
        return [0.0, 0.0, 0.0, 0.0, tile in WINDS, tile in DRAGONS, copies == 0, log(1 + copies)]
    others = [suit[tiles.place[tile][1]] for suit in SUITS.values() if tile not in suit]
    fewer, more = sorted(tiles.count(unseen, other) for other in others)
    return [log(0.3 + fewer), log(0.3 + more), copies == 0, log(1 + copies), 0.0, 0.0, 0.0, 0.0]
