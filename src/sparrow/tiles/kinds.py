"""Every tile of both games. A tile is its text in the notation, such as `5p` or `vampire`."""

from collections.abc import Iterable
from typing import TypeAlias

Tile: TypeAlias = str

SUIT_NAMES = {"m": "characters", "p": "circles", "s": "bamboos"}
SUITS = {letter: tuple(f"{rank}{letter}" for rank in range(1, 10)) for letter in SUIT_NAMES}
WINDS = ("E", "S", "W", "N")
DRAGONS = ("Rd", "Gd", "Wd")
HONOURS = WINDS + DRAGONS
TERMINALS = tuple(f"{rank}{letter}" for letter in SUITS for rank in (1, 9))
FLOWERS = ("1f", "2f", "3f", "4f")
SEASONS = ("1y", "2y", "3y", "4y")
BONUS = frozenset(FLOWERS + SEASONS)
JOKER = "J"

# Each colour's monster, then its weapon.
MONSTER_COLOURS = {
    "purple": ("vampire", "tooth"),
    "brown": ("werewolf", "talon"),
    "green": ("science-freak", "screw"),
    "gold": ("mummy", "curse"),
    "blue": ("witch", "broom"),
}
MONSTER_REDS = ("moon", "lightning", "coffin", "grave")
MONSTER_TILES = (*(tile for pair in MONSTER_COLOURS.values() for tile in pair), *MONSTER_REDS)

SUITED = tuple(tile for suit in SUITS.values() for tile in suit)
CHOWS = tuple(suit[low : low + 3] for suit in SUITS.values() for low in range(7))
ORDER = {
    tile: place
    for place, tile in enumerate((*SUITED, *HONOURS, JOKER, *FLOWERS, *SEASONS, *MONSTER_TILES))
}

WIND_NAMES = {"E": "East", "S": "South", "W": "West", "N": "North"}
_NAMES = {
    **{tile: f"{tile[0]} {SUIT_NAMES[tile[1]]}" for tile in SUITED},
    **{f"1{letter}": f"1 {name[:-1]}" for letter, name in SUIT_NAMES.items()},
    **{wind: f"{name} wind" for wind, name in WIND_NAMES.items()},
    "Rd": "Red dragon",
    "Gd": "Green dragon",
    "Wd": "White dragon",
    **{tile: f"Flower {tile[0]}" for tile in FLOWERS},
    **{tile: f"Season {tile[0]}" for tile in SEASONS},
    JOKER: "Joker",
    **{tile: tile.replace("-", " ").title() for tile in MONSTER_TILES},
}


def tile_name(tile: Tile) -> str:
    """The tile as a player says it."""
    return _NAMES[tile]


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=ORDER.__getitem__))
