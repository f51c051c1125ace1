"""Cutting a typed hand into words, numbers and signs, each with its place in the text."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from sparrow.errors import HandError, did_you_mean, quoted
from sparrow.tiles.words import (
    CHINESE_WORDS,
    MONSTER_WORDS,
    SHORT_TILES,
    SUIT_LETTERS,
    UNICODE_TILES,
    Word,
)

_LOOKALIKES = {
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\u2018\u2019\u02bc`", "'"),
    **dict.fromkeys('\u201c\u201d\u201e\u00ab\u00bb"_:', " "),
    **dict.fromkeys("\u3001\u3002\u00b7\u2022\u30fb;|+&\n", ","),
    **dict.fromkeys("\u00d7\u2715\u2716\u2217", "*"),
    "\u3010": "[",
    "\u3011": "]",
}
_PIECE = re.compile(
    r"(?P<word>science[ -]*freaks?|[a-z\u00df-\u024f]+)|(?P<digits>[0-9]+)|(?P<bracket>[\[\]()])"
    r"|(?P<times>\*)|(?P<comma>,|(?<![0-9])[./]|[./](?![0-9]))"
    r"|(?P<filler>[ -]+|(?<![a-z0-9])'|'(?![a-z]))|(?P<sign>.)"
)
_SHORT = re.compile("|".join(sorted(SHORT_TILES, key=len, reverse=True)))
_SHORTS = re.compile(f"((?:{_SHORT.pattern})*)(x?)")
_LONGEST_WORD = max(map(len, {**CHINESE_WORDS, **MONSTER_WORDS}))
_HINTS = {"r": "Rd", "g": "Gd", "science": "science freak"}


class Token(NamedTuple):
    role: str  # a word's role, or: digits, letter (a suit's), short (such as `ESWN`), bracket, end
    value: str
    start: int
    end: int
    gap: str = ""  # what stands between it and the token before


class Typed:
    """A text as someone typed it, for one game."""

    def __init__(self, text: str, numbered: bool) -> None:
        self._typed, self.numbered = text, numbered
        self._words = CHINESE_WORDS if numbered else MONSTER_WORDS
        self._places = [place for place, c in enumerate(text) if not _invisible(c)]
        self.text = "".join(_plain(text[place]) for place in self._places)

    def trouble(self, start: int, end: int, problem: str) -> HandError:
        """An error that quotes this part of the text, and says where it is."""
        first, last = self._places[start], self._places[end - 1]
        part = self._typed[first : last + 1]
        where = "" if part == self._typed.strip() else f" (at character {first + 1})"
        return HandError(f"{quoted(part)}{where} {problem}")

    def tokens(self) -> list[Token]:
        found: list[Token] = []
        gap = ""
        for piece in _PIECE.finditer(self.text):
            after = found[-1].role if found and not gap.strip() else ""
            for token in self._cut(piece, after == "digits", glued=not gap):
                if token.role in ("comma", "filler"):
                    gap += "," if token.role == "comma" else self.text[token.start : token.end]
                else:
                    found.append(token._replace(gap=gap))
                    gap = ""
        return [*found, Token("end", "", len(self.text), len(self.text), " ")]

    def _cut(self, piece: re.Match[str], after_digits: bool, glued: bool) -> Iterator[Token]:
        role, text, (start, end) = str(piece.lastgroup), piece[0], piece.span()
        if role == "sign":
            if not (self.numbered and text in UNICODE_TILES):
                raise self._unknown(start, end)
            yield Token("tile", UNICODE_TILES[text], start, end)
        elif role != "word":
            yield Token(role, text, start, end)
        else:
            ranked = after_digits and (glued or len(text) == 1) and text[0] in SUIT_LETTERS
            yield from self._letters(text, start, self.numbered and ranked)

    def _letters(self, text: str, start: int, ranked: bool) -> Iterator[Token]:
        end = start + len(text)
        shorts = _SHORTS.fullmatch(text, int(ranked)) if self.numbered else None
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
                if word and word.role != "filler" and (high == len(text) or high in first_word):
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
        if other or text in UNICODE_TILES:
            game = "Monster Mahjong" if self.numbered else "Australian Mah Jong"
            return self.trouble(start, end, f"is not in this game. It belongs to {game}.")
        if text in ("{", "}", "<", ">"):
            return self.trouble(start, end, "cannot be used. A claimed set goes in [ ].")
        if self.numbered and text in SUIT_LETTERS:
            return self.trouble(start, end, f'needs a number before it, as in "5{text}".')
        if (text in ("r", "g") and self.numbered) or (text == "science" and not self.numbered):
            hint = f' Did you mean "{_HINTS[text]}"?'
        else:
            known = [word for word, meaning in self._words.items() if meaning.role != "filler"]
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
