"""Cutting a typed hand into words, numbers and signs, each with its place in the text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sparrow.errors import HandError, did_you_mean, quoted
from sparrow.tiles.letters import SHORT, leading_letters
from sparrow.tiles.words import (
    CHINESE_WORDS,
    HAN_NUMBERS,
    HAN_WORDS,
    MONSTER_WORDS,
    SHORT_TILES,
    SUIT_LETTERS,
    UNICODE_TILES,
    Word,
)

NUMBERS = ("digits", "number")
SUIT_ROLES = ("suit", "letter")

_LOOKALIKES = {
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\u2018\u2019\u02bc`", "'"),
    **dict.fromkeys('\u201c\u201d\u201e\u00ab\u00bb"_', " "),
    **dict.fromkeys("\u3001\u3002\u00b7\u2022\u30fb", ","),
    **dict.fromkeys("|\n", ";"),
    "+": "&",
    "\u301c": "~",
    **dict.fromkeys("\u00d7\u2715\u2716\u2217", "*"),
    "\u3010": "[",
    "\u3011": "]",
}
_HAN = "|".join(sorted(HAN_WORDS, key=len, reverse=True))
_NUMERAL = f"[{''.join(HAN_NUMBERS)}]"
_PIECE = re.compile(
    r"(?P<word>science[ -]*freaks?|wolf[ -]m[ae]n|[a-z\u00df-\u024f]+)|(?P<digits>[0-9]+)"
    rf"|(?P<han>{_HAN})|(?P<numerals>{_NUMERAL}+)|(?P<bracket>[\[\]()])|(?P<times>\*)"
    r"|(?P<range>~|\u2026)|(?P<comma>[,;&]|\.\.+|(?<![0-9])[./]|[./](?![0-9]))"
    r"|(?P<plural>(?<=[a-z0-9])'s(?![a-z0-9]))"
    r"|(?P<filler>[ :-]+|(?<![a-z0-9])'|'(?![a-z]))|(?P<sign>.)"
)
_HAN_SUIT = re.compile(
    f"(?:{_NUMERAL}|[ ,~-])*(?:{'|'.join(w for w in HAN_WORDS if HAN_WORDS[w].role == 'suit')})"
)
_RED_FIVE = re.compile(r"(?<![a-z0-9])(?:r5[mps]|5[mps]r)(?![a-z0-9])")
_GREEN = re.compile("gr+e|ge+r")  # a slip for "green" is not G, R and E
_SHORT = re.compile(SHORT)
_SHORTS = re.compile(f"((?:{_SHORT.pattern})*)(x?)")
_SMALL = ("filler", "range")
_LONGEST_WORD = max(map(len, {**CHINESE_WORDS, **MONSTER_WORDS}))


class Token(NamedTuple):
    """A word, number or sign.

    Its role is a word's role, or one of: digits, letter (a suit's, after its numbers), lead (a
    suit's letter before them), short (such as `ESWN`), plural (`'s`), bracket and end.
    """

    role: str
    value: str
    start: int
    end: int
    gap: str = ""  # what stands before it: any separator adds a comma, and "and" is `&`
    text: str = ""  # in lower case

    @property
    def apart(self) -> bool:
        return "," in self.gap

    @property
    def dashed(self) -> bool:
        return "-" in self.gap and not self.apart

    @property
    def plural(self) -> bool:
        return self.role not in ("short", "letter", "lead") and self.text.endswith("s")


class Typed:
    """A text as someone typed it, for one game."""

    def __init__(self, text: str, numbered: bool) -> None:
        self._typed, self.numbered = text, numbered
        self._words = CHINESE_WORDS if numbered else MONSTER_WORDS
        self._places = [place for place, c in enumerate(text) if not _invisible(c)]
        self.text = "".join(_plain(text[place]) for place in self._places)

    def part(self, start: int, end: int) -> str:
        """This part of the text as it was typed."""
        return self._typed[self._places[start] : self._places[end - 1] + 1]

    def trouble(self, start: int, end: int, problem: str) -> HandError:
        """An error that quotes this part of the text, and says where it is."""
        first, part = self._places[start], self.part(start, end)
        where = "" if part == self._typed.strip() else f" (at character {first + 1})"
        return HandError(f"{quoted(part)}{where} {problem}")

    def tokens(self) -> list[Token]:
        if self.numbered and (red := _RED_FIVE.search(self.text)):
            five = red[0].strip("r")
            raise self.trouble(*red.span(), f'is unclear. Write "{five}" or "{five} Rd".')
        leads = leading_letters(self.text) if self.numbered else set()
        found: list[Token] = []
        small: list[Token] = []  # words such as "of" since the last token
        gap = ""
        for piece in _PIECE.finditer(self.text):
            after_digits = bool(found) and found[-1].role == "digits" and not gap.strip(" :")
            ranked = after_digits and found[-1].start - 1 not in leads
            for cut in self._cut(piece, ranked, not gap, leads):
                text = self.text[cut.start : cut.end]
                if cut.role == "comma":
                    gap += ",&" if text.isalpha() else f",{text}"
                elif cut.role == "filler":
                    gap += text
                    small += [cut._replace(text=text)] * text.isalpha()
                else:
                    found.append(cut._replace(gap=gap, text=text))
                    self._check_small(small, found)
                    gap, small = "", []
        found.append(Token("end", "", len(self.text), len(self.text), " "))
        self._check_small(small, found)
        self._check_south(found)
        return found

    def _check_small(self, small: list[Token], found: list[Token]) -> None:
        """Refuse an `a`, `the`, `of` or `in` that has no part in a phrase."""
        before, after = found[-2].role if len(found) > 1 else "", found[-1].role
        for word in small:
            fits = after != "end" and "," not in self.text[word.end : found[-1].start]
            if word.text == "in":
                fits &= after == "suit"
            elif word.text == "of":
                fits &= after == "suit" or before in (*NUMBERS, "group", "family", "suit", "times")
            elif self.text[word.start - 1 : word.start].isdigit():
                fits = False
            if not fits:
                raise self.trouble(word.start, word.end, "is not part of any tile's name.")

    def _check_south(self, found: list[Token]) -> None:
        """Refuse `S3` where the rest of the hand suggests three Souths or a season."""
        leads = {token.text for token in found if token.role == "lead"}
        if leads & {"m", "p"}:
            return
        if leads & {"b", "f"} or any(token.role == "letter" for token in found):
            for lead, number in pairwise(found):
                if (lead.role, lead.text) == ("lead", "s") and number.value in ("1", "2", "3", "4"):
                    ways = f'"{number.value}s", "S x{number.value}" or "season {number.value}"'
                    raise self.trouble(lead.start, number.end, f"is unclear. Write {ways}.")

    def _cut(
        self, piece: re.Match[str], after_digits: bool, glued: bool, leads: set[int]
    ) -> Iterator[Token]:
        role, text, (start, end) = str(piece.lastgroup), piece[0], piece.span()
        if role in ("sign", "han", "numerals"):
            yield self._sign(role, start, end)
        elif role != "word":
            yield Token(role, text, start, end)
        elif end - 1 in leads:
            if text[:-1]:
                yield from self._letters(text[:-1], start, False)
            yield Token("lead", SUIT_LETTERS[text[-1]], end - 1, end)
        else:
            ranked = after_digits and (glued or len(text) == 1) and text[0] in SUIT_LETTERS
            yield from self._letters(text, start, self.numbered and ranked)

    def _sign(self, role: str, start: int, end: int) -> Token:
        text = self.text[start:end]
        if not self.numbered or (role == "sign" and text not in UNICODE_TILES):
            raise self._unknown(start, end)
        if role == "sign":
            return Token("tile", UNICODE_TILES[text], start, end)
        if role == "han":
            return Token(*HAN_WORDS[text], start, end)
        # Japanese books write characters as bare numerals, so these never take another's suit.
        digits = "".join(HAN_NUMBERS[numeral] for numeral in text)
        if not _HAN_SUIT.match(self.text, end):
            raise self.trouble(start, end, f'has no suit. Did you mean "{text[:14]}萬"?')
        return Token("digits", digits, start, end)

    def _letters(self, text: str, start: int, ranked: bool) -> Iterator[Token]:
        end = start + len(text)
        shorts = _SHORTS.fullmatch(text, int(ranked)) if self.numbered else None
        if _GREEN.search(text):
            shorts = None
        word = self._words.get(re.sub("[ -]", "", text))
        # In `123oNE` the letters are a suit and two winds, not "one".
        if word and not (ranked and shorts):
            yield Token(*word, start, end)
        elif shorts:
            if ranked:
                yield Token("letter", SUIT_LETTERS[text[0]], start, start + 1)
            if shorts[1]:
                tiles = " ".join(SHORT_TILES[short] for short in _SHORT.findall(shorts[1]))
                yield Token("short", tiles, start + shorts.start(1), start + shorts.end(1))
            if shorts[2]:
                yield Token("times", "", end - 1, end)
        else:
            yield from self._run_together(text, start)

    def _run_together(self, text: str, start: int) -> Iterator[Token]:
        """Words with no spaces between, such as `reddragon` or the `moonx` of `moonx3`."""
        first_word: dict[int, tuple[Word, int]] = {}
        for low in reversed(range(len(text))):
            for high in range(low + 1, min(low + _LONGEST_WORD, len(text)) + 1):
                word = self._words.get(text[low:high])
                # Small words would make sense of slips, as in "easta".
                if word and word.role not in _SMALL and (high == len(text) or high in first_word):
                    first_word[low] = word, high
        if 0 not in first_word:
            raise self._unknown(start, start + len(text))
        low = 0
        while low < len(text):
            word, high = first_word[low]
            yield Token(*word, start + low, start + high)
            low = high

    def _unknown(self, start: int, end: int) -> HandError:
        text = self.text[start:end]
        other = (MONSTER_WORDS if self.numbered else CHINESE_WORDS).get(re.sub("[ -]", "", text))
        if other or text in UNICODE_TILES or text in HAN_WORDS:
            game = "Monster Mahjong" if self.numbered else "Australian Mah Jong"
            return self.trouble(start, end, f"is not in this game. It belongs to {game}.")
        if text in ("{", "}", "<", ">"):
            return self.trouble(start, end, "cannot be used. A claimed set goes in [ ].")
        if self.numbered and text in SUIT_LETTERS:
            return self.trouble(start, end, f'needs a number before it, as in "5{text}".')
        if text == "science" and not self.numbered:
            hint = ' Did you mean "science freak"?'
        else:
            known = [word for word, meaning in self._words.items() if meaning.role not in _SMALL]
            hint = did_you_mean(text, known).replace("sciencefreak", "science freak")
        if not hint and start and self.text[start - 1].isdigit() and self.numbered:
            start -= 1
            hint = " The suits are m (characters), p (circles) and s (bamboos)."
        return self.trouble(start, end, f"is not a tile.{hint}")


def _invisible(character: str) -> bool:
    """Zero-width marks, and the selectors that ask for a tile as text or as an emoji."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _plain(character: str) -> str:
    """One character for one, so that places in the text hold."""
    for _ in range(2):  # a full-width sign may itself stand for another
        character = _LOOKALIKES.get(character, character)
    if character.isspace():
        return " "
    return character.lower() if character.isascii() else character
