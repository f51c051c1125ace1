"""Reading hands from text."""

import re
from collections import Counter
from collections.abc import Iterator

from sparrow.errors import HandError, did_you_mean, quoted
from sparrow.tiles.hand import Hand, Meld, write_tiles
from sparrow.tiles.kinds import BONUS, JOKER, Tile, in_order, tile_name
from sparrow.tiles.tileset import TileSet

LONGEST_HAND = 1000
MOST_JOKERS = 4

_CLOSERS = {"[": "]", "(": ")"}
_CHINESE = re.compile(r"([0-9]+)([mpsfy])|([RGW]d|[ESWNJ])")
_NAMED = re.compile(r"([a-z-]+)(?:\*([0-9]{1,2}))?")


def read_hand(text: str, tiles: TileSet) -> Hand:
    """The hand that the text describes, which the game's tiles must be able to make."""
    if len(text) > LONGEST_HAND:
        raise HandError(f"A hand may be at most {LONGEST_HAND:,} characters long.")
    loose: list[Tile] = []
    melds = []
    inside: list[Tile] = []
    opener = ""
    for word in re.findall(r"[\[\]()]|[^\s\[\]()]+", text):
        if word in _CLOSERS:
            if opener:
                raise HandError(f'The bracket "{opener}" is not closed before the next opens.')
            opener, inside = word, []
        elif word in "])":
            if _CLOSERS.get(opener) != word:
                raise HandError(f'The bracket "{word}" has none to match it.')
            melds.append(_meld(in_order(inside), opener == "[", tiles))
            opener = ""
        else:
            (inside if opener else loose).extend(_tiles_of(word, tiles))
    if opener:
        raise HandError(f'The bracket "{opener}" is never closed.')
    hand = Hand(
        in_order(tile for tile in loose if tile not in BONUS),
        tuple(melds),
        in_order(tile for tile in loose if tile in BONUS),
    )
    _check_copies(hand, tiles)
    return hand


def read_tile(text: str, tiles: TileSet) -> Tile:
    hand = read_hand(text, tiles)
    found = hand.held + hand.flowers
    if hand.melds or len(found) != 1:
        raise HandError(f"{quoted(text)} should be one tile.")
    return found[0]


def _tiles_of(word: str, tiles: TileSet) -> Iterator[Tile]:
    position = 0
    while position < len(word):
        match = (_CHINESE if tiles.numbered else _NAMED).match(word, position)
        if not match:
            raise HandError(f"{quoted(word[position:])} is not a tile.")
        if not tiles.numbered:
            found = [match[1]] * int(match[2] or 1)
        else:
            found = [match[3]] if match[3] else [rank + match[2] for rank in match[1]]
        for tile in found:
            if tile not in tiles.faces:
                hint = "" if tiles.numbered else did_you_mean(tile, tiles.kinds)
                raise HandError(f"There is no tile {quoted(tile)}.{hint}")
            yield tile
        position = match.end()


def _meld(faces: tuple[Tile, ...], claimed: bool, tiles: TileSet) -> Meld:
    real = [tile for tile in faces if tile != JOKER]
    text = write_tiles(faces)
    if faces and not real:
        raise HandError(f"The declared set {text} needs at least one real tile.")
    alike = len(set(real)) == 1 and real[0] not in BONUS
    if not tiles.numbered:
        if not (claimed and alike and len(faces) == 3):
            raise HandError(f"{quoted(text)} is not a Pon, which is three alike in [ ].")
    elif not claimed:
        if not (alike and len(faces) == 4):
            raise HandError(f"({text}) is not a kong. Round brackets hold four alike.")
    elif not ((alike and len(faces) in (3, 4)) or _is_chow(faces, tiles)):
        raise HandError(f"[{text}] is not a pung, a kong or a chow.")
    return Meld.of(faces, claimed)


def _is_chow(faces: tuple[Tile, ...], tiles: TileSet) -> bool:
    return any(faces == suit[low : low + 3] for suit in tiles.suits for low in range(7))


def _check_copies(hand: Hand, tiles: TileSet) -> None:
    faces = Counter([*hand.held, *hand.flowers, *(t for meld in hand.melds for t in meld.faces)])
    declared = Counter(tile for meld in hand.melds for tile in meld.tiles)
    for tile, count in (faces | declared).items():
        copies = MOST_JOKERS if tile == JOKER else tiles.copies.get(tile, 1)
        if count > copies:
            raise HandError(
                f"The hand has {count} of {tile_name(tile)}, but the game has only {copies}."
            )
