"""The tiles that the scorer offers, and typed hands as tiles."""

from collections import Counter
from functools import cache
from typing import cast

from sparrow.app.games import adapter_of
from sparrow.app.games.adapter import alike
from sparrow.app.protocol import GameKind, Kit, TileGroup
from sparrow.app.protocol.hands import listed_hands
from sparrow.rules.base import Rules
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import BONUS, CHOWS, Tile

_CHOWS = {chow[0]: chow for chow in CHOWS}


def kit_of(rules: Rules, goulash: bool) -> Kit:
    rules.read_hand("", goulash)
    copies = Counter(rules.wall_tiles(goulash))
    scorer = adapter_of(rules).scorer
    # A tile that a Goulash makes wild keeps its place in its suit.
    played = {*copies, *rules.wall_tiles()}
    rows = [[tile for tile in row if tile in played] for row in scorer.tile_rows(rules)]
    return Kit(
        game=cast(GameKind, rules.game),
        hand_size=rules.hand_size,
        has_goulash=rules.has_goulash,
        copies=copies,
        rows=[row for row in rows if row],
        flowers=[tile for tile in copies if tile in BONUS],
        shapes=[*scorer.set_shapes(rules), alike(rules, "Pair", 2), alike(rules, "Single", 1)],
        hands=listed_hands(rules),
    )


def pieces_of(hand: Hand) -> list[TileGroup]:
    """The hand as a player would lay it out. How it is grouped changes no score."""

    @cache
    def grouped(tiles: tuple[Tile, ...]) -> tuple[tuple[Tile, ...], ...]:
        if not tiles:
            return ()
        ways = []
        for group in (tiles[:1] * 3, _CHOWS.get(tiles[0]), tiles[:1] * 2, tiles[:1]):
            if group and Counter(group) <= Counter(tiles):
                ways.append((group, *grouped(tuple((Counter(tiles) - Counter(group)).elements()))))
        return min(ways, key=len)

    held = grouped(hand.held)
    return [
        *(
            TileGroup(tiles=list(m.faces), lies="claimed" if m.claimed else "declared")
            for m in hand.melds
        ),
        *(TileGroup(tiles=list(group), lies="held") for group in held),
        *(TileGroup(tiles=[flower], lies="aside") for flower in hand.flowers),
    ]
