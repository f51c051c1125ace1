"""Reading hands from text."""

from collections import Counter

from sparrow.errors import HandError, quoted
from sparrow.tiles.hand import Hand, Meld, write_tiles
from sparrow.tiles.kinds import BONUS, CHOWS, JOKER, Tile, in_order, tile_name
from sparrow.tiles.phrases import Phrases
from sparrow.tiles.tileset import TileSet
from sparrow.tiles.tokens import Token, Typed

LONGEST_HAND = 1000
LONGEST_LIST = 5000  # room for a whole wall in words
MOST_JOKERS = 4

_CLOSERS = {"[": "]", "(": ")"}
_LONGEST_QUOTED = 18  # tiles in brackets


def read_hand(text: str, tiles: TileSet) -> Hand:
    """The hand that the text describes, which the game's tiles must be able to make."""
    if len(text) > LONGEST_HAND:
        raise HandError(f"A hand may be at most {LONGEST_HAND:,} characters long.")
    loose: list[Tile] = []
    melds = []
    inside: list[Tile] = []
    typed = Typed(text, tiles.numbered)
    phrases = Phrases(typed)
    opener: Token | None = None
    while phrases.next.role != "end":
        if phrases.next.role != "bracket":
            (inside if opener else loose).extend(phrases.tiles())
            continue
        bracket = phrases.take()
        if bracket.value in _CLOSERS:
            if opener:
                problem = "is not closed before the next bracket opens."
                raise typed.trouble(opener.start, opener.end, problem)
            opener, inside = bracket, []
        elif not opener or _CLOSERS[opener.value] != bracket.value:
            raise typed.trouble(bracket.start, bracket.end, "has no bracket to match it.")
        elif not 0 < len(inside) <= _LONGEST_QUOTED:
            raise typed.trouble(opener.start, bracket.end, "should hold one set.")
        else:
            melds.append(_meld(in_order(inside), opener.value == "[", tiles))
            opener = None
    if opener:
        raise typed.trouble(opener.start, opener.end, "is a bracket that is never closed.")
    hand = Hand(
        in_order(tile for tile in loose if tile not in BONUS),
        tuple(melds),
        in_order(tile for tile in loose if tile in BONUS),
    )
    _check_copies(hand, tiles)
    return hand


def read_tile(text: str, tiles: TileSet) -> Tile:
    if text in tiles.copies:
        return text
    hand = read_hand(text, tiles)
    found = hand.held + hand.flowers
    if hand.melds or len(found) != 1:
        raise HandError(f"{quoted(text)} should be one tile.")
    return found[0]


def read_tiles(text: str, *, numbered: bool) -> list[Tile]:
    """Tiles in the order written, with no declared sets and however many of each."""
    if len(text) > LONGEST_LIST:
        raise HandError(f"A list of tiles may be at most {LONGEST_LIST:,} characters long.")
    phrases = Phrases(Typed(text, numbered))
    found: list[Tile] = []
    while phrases.next.role != "end":
        found += phrases.tiles()
    return found


def _meld(faces: tuple[Tile, ...], claimed: bool, tiles: TileSet) -> Meld:
    real = [tile for tile in faces if tile != JOKER]
    text = write_tiles(faces)
    if not real:
        raise HandError(f"The declared set {text} needs at least one real tile.")
    alike = len(set(real)) == 1 and real[0] not in BONUS
    if not tiles.numbered:
        if not (claimed and alike and len(faces) == 3):
            raise HandError(f"{quoted(text)} is not a Pon, which is three alike in [ ].")
    elif not claimed:
        if not (alike and len(faces) == 4):
            raise HandError(f"({text}) is not a kong. Round brackets hold four alike.")
    elif not ((alike and len(faces) in (3, 4)) or faces in CHOWS):
        raise HandError(f"[{text}] is not a pung, a kong or a chow.")
    return Meld.of(faces, claimed)


def _check_copies(hand: Hand, tiles: TileSet) -> None:
    faces = Counter([*hand.held, *hand.flowers, *(t for meld in hand.melds for t in meld.faces)])
    declared = Counter(tile for meld in hand.melds for tile in meld.tiles)
    for tile, count in (faces | declared).items():
        copies = MOST_JOKERS if tile == JOKER else tiles.copies.get(tile, 1)
        if count > copies:
            raise HandError(
                f"The hand has {count} of {tile_name(tile)}, but the game has only {copies}."
            )
