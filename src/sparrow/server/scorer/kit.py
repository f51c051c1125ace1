"""The tiles that the scorer offers, and typed hands as tiles."""

from collections import Counter
from functools import cache
from typing import cast

from sparrow.rules.base import Rules
from sparrow.server.protocol import GameKind, Kit, Piece, Shape
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import BONUS, HONOURS, JOKER, SUITS, Tile

_CHOWS = {suit[low]: suit[low : low + 3] for suit in SUITS.values() for low in range(7)}


def kit_of(rules: Rules, goulash: bool) -> Kit:
    rules.read_hand("", goulash)
    copies = Counter(rules.wall_tiles(goulash))
    kinds = rules.tiles.kinds

    def alike(name: str, count: int) -> Shape:
        tiles = {tile: [tile] * count for tile in kinds}
        return Shape(name=name, tiles=tiles, claimable=count > 2, declared=count == 4)

    if rules.tiles.numbered:
        chows = {tile: list(chow) for tile, chow in _CHOWS.items()}
        chow = Shape(name="Chow", tiles=chows, claimable=True, declared=False)
        sets = [alike("Pung", 3), alike("Kong", 4), chow]
        rows = [*map(list, SUITS.values()), [*HONOURS, *([JOKER] if copies[JOKER] else [])]]
    else:
        sets = [alike("Set", 3)]
        monsters, weapons = zip(*rules.tiles.suits, strict=True)
        rows = [list(monsters), list(weapons), list(rules.tiles.blocks[-1].kinds)]
        rows = [kept for row in rows if (kept := [tile for tile in row if copies[tile]])]
    return Kit(
        game=cast(GameKind, rules.game),
        hand_size=rules.hand_size,
        has_goulash=_has_goulash(rules),
        copies=copies,
        rows=rows,
        flowers=[tile for tile in copies if tile in BONUS],
        shapes=[*sets, alike("Pair", 2), alike("Single", 1)],
    )


def _has_goulash(rules: Rules) -> bool:
    return bool(rules.to_data().get("goulash", {}).get("on"))


def pieces_of(hand: Hand) -> list[Piece]:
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
            Piece(tiles=list(m.faces), lies="claimed" if m.claimed else "declared")
            for m in hand.melds
        ),
        *(Piece(tiles=list(group), lies="held") for group in held),
        *(Piece(tiles=[flower], lies="aside") for flower in hand.flowers),
    ]
