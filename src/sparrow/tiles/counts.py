"""Reading tiles by name, with any count before them: `east wind`, `2 jokers`, `three 8Bs`."""

from sparrow.tiles import ranks
from sparrow.tiles.cursor import Cursor
from sparrow.tiles.hand import write_tiles
from sparrow.tiles.kinds import CHOWS, Tile
from sparrow.tiles.tokens import NUMBERS, SUIT_ROLES, Token
from sparrow.tiles.words import FAMILIES

# The suits whose tiles people tell apart by colour.
_COLOURED = {"red": "fys", "green": "fys", "white": "fy"}


def counted(words: Cursor, *, in_group: bool = False) -> list[Tile]:
    """Tiles, with the count that may stand before them."""
    first = words.next
    if not starts_with_count(words):
        return _named(words, many=in_group)
    words.take()
    times = words.next.role == "times"
    if times:
        words.take()
    name = words.next
    found = _named(words, many=True)
    if len(found) > 1 and tuple(found) not in CHOWS and not (times and name.role != "short"):
        tiles = write_tiles(found)
        raise words.unclear(first, tiles, " ".join([tiles] * min(int(first.value[:2]), 4)))
    if len(found) > 1 and not times and len(name.value) == 1:
        raise words.trouble(first, 'mixes counts with numbers. Write each as in "9s x2".')
    if name.role == "family" and name.plural and words.next.value in FAMILIES[name.value]:
        problem = 'is unclear. Leave out the count, or give each its own, as in "east x2".'
        raise words.trouble(first, problem, ahead=1)
    refuse_shared_family(words, first)
    return repeated(words, found, first, first)


def starts_with_count(words: Cursor) -> bool:
    """Whether a number says how many: `3 x 5p`, `2 jokers`, `two 5 bamboo`, `two fives`."""
    first, second = words.next, words.peek(1)
    if first.role not in NUMBERS or first.plural or second.apart:
        return False
    if second.role in ("times", "tile", "family"):
        return len(first.value) == 1 or not words.typed.numbered
    if len(first.value) > 1:
        return False
    if second.role in NUMBERS and ("of" in second.gap or second.plural):
        return True
    if first.role == "number":
        return second.role in ("digits", "lead", "short")
    if second.role == "digits" and words.peek(2).role == "letter":
        return _sure_plural(words, words.peek(2), words.peek(3))
    return False


def repeated(words: Cursor, tiles: list[Tile], count: Token, first: Token) -> list[Tile]:
    if len(count.value) > 2 or not int(count.value):
        raise words.trouble(first, "has a count that no hand could hold.")
    if first.role == "short" and len(set(tiles)) > 1:
        raise words.trouble(first, "is unclear. Give each tile its own count.")
    return tiles * int(count.value)


def refuse_shared_family(words: Cursor, first: Token) -> None:
    """Refuse `2 red and green dragons`, where the count may be of each or of both together."""
    other, family = words.next, words.peek(1)
    bare = words.last.role == "tile" and not words.last.plural
    if bare and "&" in other.gap and family.role == "family" and family.plural:
        kinds = FAMILIES[family.value]
        if words.last.value in kinds and other.value in kinds:
            problem = 'is unclear. Give each tile its own count, as in "red x2, green x1".'
            raise words.trouble(first, problem, ahead=2)


def _named(words: Cursor, *, many: bool) -> list[Tile]:
    """Tiles with no count. `many` is for after a count or a group, where an `s` is a plural."""
    first = words.next
    if first.role in NUMBERS:
        return _without_plural(words, first, ranks.ranks_then_suit(words), many)
    if first.role == "end":
        raise words.trouble(words.last, "needs a tile after it.")
    words.take()
    if first.role == "letter" and first.text == "s":
        first = first._replace(role="short", value="S")  # the 2 of `flower 2 S` is taken
    if first.role == "lead":
        return _without_plural(words, first, ranks.letter_then_ranks(words, first), many)
    if first.role == "suit":
        return ranks.suit_then_ranks(words, first)
    if first.role in ("tile", "short"):
        return _honours(words, first, many)
    if first.role == "family":
        if words.next.value in FAMILIES[first.value] and not words.next.apart:
            return [words.take().value]
        which = "east, south, west or north" if first.value == "wind" else "red, green or white"
        raise words.trouble(first, f"needs to say which: {which}.")
    if first.role == "declaring":
        brackets = "[ ] for a claimed set, ( ) for a concealed kong"
        raise words.trouble(first, f"cannot be used. Only brackets declare: {brackets}.")
    if first.role == "range":
        raise words.trouble(first, 'needs a number on each side, as in "1 to 7 circles".')
    raise words.trouble(first, "stands where a tile should be.")


def _honours(words: Cursor, first: Token, many: bool) -> list[Tile]:
    found = first.value.split()
    typed = words.typed.part(first.start, first.end)
    if many and found[1:] == ["S"] and typed.endswith("s"):
        found.pop()  # `three Es`
    if words.next.role == "plural":
        return _without_plural(words, first, found, many)
    if words.next.role == "family" and found[-1] in FAMILIES[words.next.value]:
        if not (words.next.apart and words.peek(1).value in FAMILIES[words.next.value]):
            words.take()
    elif first.text in _COLOURED and not many:
        _refuse_colour(words, first)
    return found


def _refuse_colour(words: Cursor, colour: Token) -> None:
    """Refuse a colour that may describe the next tile: `red flower 1`, `red five of circles`."""
    one, two = words.next, words.peek(1)
    described = one.role == "suit" and one.value in _COLOURED[colour.text]
    if colour.text == "red" and one.value == "5" and two.role in SUIT_ROLES:
        opens = colour.apart or words.peek(-2).role == "end"
        described = opens and (words.peek(2).apart or words.peek(2).role == "end")
    if described and not one.apart and two.role != "end":
        tile = words.typed.part(one.start, two.end)
        raise words.unclear(colour, tile, f"{colour.text} dragon, {tile}", ahead=2)


def _sure_plural(words: Cursor, before: Token, ending: Token) -> bool:
    """Whether this is the `s` of `8Bs` or `8b's`, which no one would write for South."""
    if ending.role == "plural":
        return True
    if ending.role != "short" or words.typed.text[ending.end : ending.end + 1].isdigit():
        return False
    typed = words.typed.part(before.start, ending.end)
    return len(typed) == 2 and typed[0].isupper() and typed[1] == "s"


def _without_plural(words: Cursor, first: Token, found: list[Tile], many: bool) -> list[Tile]:
    """The tiles, after taking an `s` that makes them plural. Any other `s` is left for South."""
    before, ending = words.last, words.next
    if ending.role != "plural" and (ending.role != "short" or ending.value != "S" or ending.gap):
        return found
    typed = words.typed.part(before.start, ending.end)
    if typed[0].islower() and typed[-1] == "S" and ending.role == "short":
        return found
    if many and len(found) == 1:
        words.take()
        return found
    tiles = write_tiles(found)
    if len(found) == 2 and first.value in ranks.COUNTS:  # `3 8bs`
        raise words.unclear(first, f"{found[1]} x{first.value}", f"{tiles} S", ahead=1)
    if _sure_plural(words, before, ending) or (first.role == "lead" and typed[-1] == "s"):
        one = f"{tiles} x3" if len(found) == 1 else tiles
        raise words.unclear(first, one, f"{tiles} S", ahead=1)
    return found
