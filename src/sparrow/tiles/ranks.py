"""Reading numbered tiles, with the suit last (`3 4 5 bamboo`) or first (`circles 222`, `B1`)."""

from itertools import pairwise

from sparrow.tiles.cursor import Cursor
from sparrow.tiles.kinds import ORDER, SUITS, Tile
from sparrow.tiles.tokens import NUMBERS, SUIT_ROLES, Token
from sparrow.tiles.words import NUMBERED_HONOURS

COUNTS = ("1", "2", "3", "4")
_EXTRAS = ("f", "y")
_COUNTABLE = ("tile", "family", "short", "group", "lead")


def ranks_then_suit(words: Cursor) -> list[Tile]:
    numbers = _numbers(words)
    first = numbers[0]
    if not words.typed.numbered:
        raise words.trouble(first, 'needs a tile to count, as in "3 moons" or "moon x3".')
    if not words.joined(*SUIT_ROLES):
        digits = "".join(number.value for number in numbers)[:14]
        choices = f'"{digits}m", "{digits}p" or "{digits}s"'
        if words.joined("short") and digits in COUNTS:
            choices += f', or "{digits} x {words.next.value.split()[0]}"'
        raise words.trouble(first, f"has no suit. Did you mean {choices}?")
    suit = words.take()
    if len(numbers) == 2 and suit.dashed and not numbers[1].gap.strip():
        _refuse_count(words, first, first, numbers[1], suit)  # `3 5-dots`
    return _ranked(words, numbers, suit, first)


def letter_then_ranks(words: Cursor, letter: Token) -> list[Tile]:
    numbers = [words.take()]
    while words.next.role == "digits" and words.next.gap == "-":
        if words.peek(1).role in SUIT_ROLES and not words.peek(1).gap:
            break
        numbers.append(words.take())
    return _ranked(words, numbers, letter, letter)


def suit_then_ranks(words: Cursor, suit: Token) -> list[Tile]:
    back = words.at
    numbers = [] if words.next.apart else _numbers(words)
    # A change from digits to words starts a count, as in `circles 222 555 three 8B`.
    for place, (one, other) in enumerate(pairwise(numbers), 1):
        if (one.role, other.role) == ("digits", "number") and words.joined(
            *SUIT_ROLES, *_COUNTABLE
        ):
            numbers = numbers[:place]
            break
    else:
        if numbers and words.joined(*SUIT_ROLES):
            numbers = _before_suit(words, suit, numbers)
        elif len(numbers) > 1 and words.joined(*_COUNTABLE) and _is_count(words, suit, numbers):
            numbers.pop()
    words.at = back + len(numbers)
    if not numbers:
        raise words.trouble(suit, f'needs a number, as in "{suit.text.removesuffix("s")} 2".')
    return _ranked(words, numbers, suit, suit)


def _numbers(words: Cursor) -> list[Token]:
    numbers: list[Token] = []
    while words.next.role in NUMBERS:
        if numbers and words.peek(1).role == "times" and words.next.gap:
            break
        numbers.append(words.take())
    return numbers


def _before_suit(words: Cursor, suit: Token, numbers: list[Token]) -> list[Token]:
    """Of the numbers between two suits, those that are the first one's."""
    glued = words.next.role == "letter" and not words.next.gap
    if len(numbers) == 1:
        return [] if glued else numbers
    if words.next.role == "suit" and ":" in words.peek(1).gap:
        return numbers
    if suit.text in ("flower", "season"):
        return numbers[:1]
    commas = [place for place, number in enumerate(numbers) if number.apart]
    if glued and (len(commas) != 1 or "&" in numbers[commas[0]].gap or numbers[-1].apart):
        return numbers[:-1]
    if len(commas) == 1 and not glued:
        return numbers[: commas[0]]
    raise words.trouble(suit, "is unclear. Put one comma where the first suit ends.", ahead=1)


def _is_count(words: Cursor, suit: Token, numbers: list[Token]) -> bool:
    """Whether the last number after a suit counts the tile that follows: `dots 555, 2 reds`."""
    *others, last = numbers
    tile = words.next
    if last.value not in COUNTS or (tile.role == "group" and not tile.plural and not last.apart):
        return False
    family = tile.role == "tile" and words.peek(1).role == "family" and not words.peek(1).apart
    many = tile.plural or (family and words.peek(1).plural)
    in_groups = all(len(number.value) > 1 for number in others)
    only_comma = last.apart and not any(number.apart for number in others)
    single = suit.text in ("flower", "season") and len(others) == 1
    if tile.role in ("tile", "family", "group"):
        if many and (in_groups or only_comma or single):
            return True
        if last.apart and (in_groups or single or (only_comma and "&" not in last.gap)):
            return True
    # `flowers 1, 2 E` is a plain list, and nobody counts `EE` or `ESWN`.
    if tile.role in ("short", "lead") and (" " in tile.value or not (in_groups and last.apart)):
        return False
    if not (many or last.apart or in_groups):
        return False
    name = words.typed.part(tile.start, words.peek(int(family or tile.role == "lead")).end)
    ways = f"{last.value}, {name}", f"{last.value} x {name}"
    raise words.unclear(last, *ways, ahead=1 + (family or tile.role == "lead"))


def _refuse_count(words: Cursor, first: Token, count: Token, rank: Token, suit: Token) -> None:
    """Refuse two numbers of which the first may say how many: `two nine bams`."""
    if count.value in COUNTS and len(rank.value) == 1 and count.value + rank.value != "22":
        tile = rank.value + suit.value
        raise words.unclear(first, f"{tile} x{count.value}", f"{count.value}{suit.value} {tile}")


def _check_words(words: Cursor, numbers: list[Token], suit: Token, first: Token) -> None:
    """Refuse a list in which a number could be a count."""
    items: list[list[Token]] = []
    for number in numbers:
        if number.apart or not items:
            items.append([])
        items[-1].append(number)
    for item in items:
        if len(item) == 2 and "number" in (item[0].role, item[1].role):
            _refuse_count(words, first, item[0], item[1], suit)
        if len(item) > 1 and any(
            number.plural or number.role != item[0].role or (place and "of" in number.gap)
            for place, number in enumerate(item)
        ):
            raise words.trouble(first, 'mixes counts with numbers. Write each as in "9s x2".')
    if suit.value in _EXTRAS and suit.role == "suit" and len(numbers) == len(numbers[0].value) == 1:
        rank, name = numbers[0].value, suit.text.removesuffix("s")
        if suit.plural or (rank == "1" and first != suit):
            one = f'"{name} {rank}"'
            raise words.trouble(first, f"could be a count. Name each by its number, as in {one}.")


def _ranked(words: Cursor, numbers: list[Token], suit: Token, first: Token) -> list[Tile]:
    _check_words(words, numbers, suit, first)
    ranks = "".join(number.value for number in numbers)
    # Programs write a red five as 0, but `10 bamboo` and `00p` are slips.
    ten = any(number.value == "10" for number in numbers) and suit.text not in SUITS
    if suit.value in SUITS and not ten and not any(n.value.startswith("00") for n in numbers):
        ranks = ranks.replace("0", "5")
    found = [NUMBERED_HONOURS.get(rank + suit.value, rank + suit.value) for rank in ranks]
    if not all(tile in ORDER for tile in found):
        most = 9 if suit.value in SUITS else 4 if suit.value in _EXTRAS else 7
        raise words.trouble(first, f"has a number that no tile has: they run from 1 to {most}.")
    return found
