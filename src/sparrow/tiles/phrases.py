"""Reading the phrases of a typed hand: `123s`, `five of bamboo`, `pung of east`, `moon x3`.

A phrase that has two likely readings is refused, with a way to write each.
"""

from itertools import pairwise

from sparrow.errors import HandError
from sparrow.tiles.kinds import BONUS, CHOWS, JOKER, ORDER, SUITS, Tile, in_order
from sparrow.tiles.tokens import Token, Typed
from sparrow.tiles.words import FAMILIES, GROUP_SIZES

_NUMBERS = ("digits", "number")
_SUITS = ("suit", "letter")
_RANGE = "could be a range. Write every number, as in 123s."


def _spans(low: Token, high: Token) -> bool:
    """Whether two numbers look like the ends of a range, as in `1-9`."""
    single = len(low.value + high.value) == 2
    return single and "-" in high.gap and int(high.value) - int(low.value) > 1


class Phrases:
    def __init__(self, typed: Typed) -> None:
        self._typed = typed
        self._tokens = typed.tokens()
        self._at = 0

    @property
    def next(self) -> Token:
        return self._tokens[self._at]

    def take(self) -> Token:
        self._at += 1
        return self._tokens[self._at - 1]

    def tiles(self) -> list[Tile]:
        """The tiles of the next phrase."""
        first = self.next
        found = self._group() if first.role == "group" else self._counted()
        if self.next.role == "times":
            self.take()
            if self.next.role not in _NUMBERS:
                raise self._trouble(first, 'needs a count after it, as in "x3".')
            count = self.take()
            if self.next.role == "letter" and not self.next.gap:
                raise self._trouble(first, "runs into the next tile. Put a space after the count.")
            return self._repeated(found, count, first)
        if not self._typed.numbered and self.next.role == "digits" and not self.next.gap:
            return self._repeated(found, self.take(), first)
        return found

    def _trouble(self, first: Token, problem: str) -> HandError:
        """An error about all that has been read since this token."""
        return self._typed.trouble(first.start, self._tokens[self._at - 1].end, problem)

    def _spelling(self, token: Token) -> str:
        return self._typed.text[token.start : token.end]

    def _repeated(self, tiles: list[Tile], count: Token, first: Token) -> list[Tile]:
        if len(count.value) > 2 or not int(count.value):
            raise self._trouble(first, "has a count that no hand could hold.")
        if first.role == "short" and len(set(tiles)) > 1:
            raise self._trouble(first, "is unclear. Give each tile its own count.")
        return tiles * int(count.value)

    def _group(self) -> list[Tile]:
        first = self.take()
        size = GROUP_SIZES[first.value]
        if self.next.role in ("end", "bracket", "group") or "," in self.next.gap:
            raise self._trouble(first, "needs its tiles after it.")
        spelt_out = "of" not in self.next.gap
        found = self._counted()
        if first.value == "chow":
            while len(found) < size and self.next.role in (*_NUMBERS, "tile", "suit"):
                found += self._counted()
            if in_order(found) not in CHOWS:
                raise self._trouble(first, 'is not a chow, such as "chow 3 4 5 bamboo".')
            return found
        if self.next.role == "short" and not self.next.gap:
            self.take()
            raise self._trouble(first, 'is unclear. Name one tile, as in "pung of 5p".')
        if spelt_out and len(found) == 1:
            self._skip_copies(found, size - 1)
        alike = len(set(found) - {JOKER}) <= 1 and found[0] not in BONUS
        if not alike or len(found) not in (1, size):
            raise self._trouble(first, f"is not a {first.value}, which is {size} tiles alike.")
        return found * (size // len(found))

    def _skip_copies(self, tile: list[Tile], copies: int) -> None:
        """`pair 5p 5p` is two tiles, not three."""
        back = self._at
        try:
            if all("," not in self.next.gap and self._counted() == tile for _ in range(copies)):
                return
        except HandError:
            pass  # whatever follows is read, and refused if need be, in its own turn
        self._at = back

    def _counted(self) -> list[Tile]:
        """Tiles, with the count that may stand before them."""
        first = self.next
        if first.role not in _NUMBERS:
            return self._named()
        second = self._tokens[self._at + 1]
        if "," not in second.gap and self._counts(first, second):
            self.take()
            if second.role == "times":
                self.take()
            return self._repeated(self._named(), first, first)
        return self._named()

    def _counts(self, first: Token, second: Token) -> bool:
        """Whether a number says how many: `3 x 5p`, `2 jokers`, `two 5 bamboo`, `two fives`."""
        if second.role in ("times", "tile", "family"):
            return len(first.value) == 1 or not self._typed.numbered
        if second.role == "number":
            return self._spelling(second).endswith("s") and not self._spelling(first).endswith("s")
        return first.role == "number" and second.role == "digits"

    def _named(self) -> list[Tile]:
        if self.next.role in _NUMBERS:
            return self._ranks_then_suit()
        if self.next.role == "end":
            raise self._trouble(self._tokens[self._at - 1], "needs a tile after it.")
        first = self.take()
        if first.role == "letter" and self._spelling(first) == "s":
            first = first._replace(role="short", value="S")  # the 2 of `flower 2 S` is taken
        if first.role == "suit":
            return self._suit_then_ranks(first)
        if first.role in ("tile", "short"):
            found = first.value.split()
            if self.next.role == "family" and found[-1] in FAMILIES[self.next.value]:
                self.take()
            return found
        if first.role == "family":
            if self.next.value in FAMILIES[first.value] and "," not in self.next.gap:
                return [self.take().value]
            which = "east, south, west or north" if first.value == "wind" else "red, green or white"
            raise self._trouble(first, f"needs to say which: {which}.")
        if first.role == "declaring":
            brackets = "[ ] for a claimed set, ( ) for a concealed kong"
            raise self._trouble(first, f"cannot be used. Only brackets declare: {brackets}.")
        raise self._trouble(first, "stands where a tile should be.")

    def _numbers(self) -> list[Token]:
        numbers: list[Token] = []
        while self.next.role in _NUMBERS:
            if numbers and self._tokens[self._at + 1].role == "times" and self.next.gap:
                break
            numbers.append(self.take())
        return numbers

    def _ranks_then_suit(self) -> list[Tile]:
        numbers = self._numbers()
        first = numbers[0]
        if not self._typed.numbered:
            raise self._trouble(first, 'needs a tile to count, as in "3 moons" or "moon x3".')
        if self.next.role not in _SUITS or "," in self.next.gap:
            digits = "".join(number.value for number in numbers)[:14]
            choices = f'"{digits}m", "{digits}p" or "{digits}s"'
            raise self._trouble(first, f"has no suit. Did you mean {choices}?")
        suit = self.take()
        word = self._spelling(suit)
        if word in ("flowers", "seasons") and len(numbers) == len(first.value) == 1:
            one = f'"{word[:-1]} {first.value}"'
            raise self._trouble(first, f"could be a count. Name each by its number, as in {one}.")
        if "-" in self.next.gap and self.next.role in _NUMBERS and len(numbers) == 1:
            high, again = self._tokens[self._at : self._at + 2]
            if again.role in _SUITS and again.value == suit.value and _spans(first, high):
                self._at += 2
                raise self._trouble(first, _RANGE)
        return self._ranked(numbers, suit, first)

    def _suit_then_ranks(self, suit: Token) -> list[Tile]:
        word, back = self._spelling(suit), self._at
        numbers = [] if "," in self.next.gap else self._numbers()
        if numbers and self.next.role in (*_SUITS, "tile") and "," not in self.next.gap:
            numbers = self._own_numbers(suit, numbers)
            self._at = back + len(numbers)
        if not numbers:
            raise self._trouble(suit, f'needs a number, as in "{word.removesuffix("s")} 2".')
        return self._ranked(numbers, suit, suit)

    def _own_numbers(self, suit: Token, numbers: list[Token]) -> list[Token]:
        """Of the numbers between a suit and the next word, those that are the suit's."""
        glued = self.next.role == "letter" and not self.next.gap
        if len(numbers) == 1:
            return [] if glued else numbers
        single = self._spelling(suit) in ("flower", "season")
        if self.next.role == "tile":
            many = self._spelling(self.next).endswith("s") or (single and "," in numbers[-1].gap)
            return numbers[:-1] if many else numbers
        if single:
            return numbers[:1]
        commas = [place for place, number in enumerate(numbers) if "," in number.gap]
        if glued or len(commas) == 1:
            return numbers[:-1] if glued else numbers[: commas[0]]
        self.take()
        raise self._trouble(suit, "is unclear. Put one comma where the first suit ends.")

    def _ranked(self, numbers: list[Token], suit: Token, first: Token) -> list[Tile]:
        if any(_spans(low, high) for low, high in pairwise(numbers)):
            raise self._trouble(first, _RANGE)
        found = [rank + suit.value for number in numbers for rank in number.value]
        if not all(tile in ORDER for tile in found):
            most = 9 if suit.value in SUITS else 4
            raise self._trouble(first, f"has a number that no tile has: they run from 1 to {most}.")
        return found
