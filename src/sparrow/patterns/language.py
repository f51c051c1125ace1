"""Parsing shapes, such as `chow(a) chow(b) chow(c) each(winds) one(winds)`.

shape = parts, or several such with `or` between; brackets group alternatives
part  = [count] [different | same] name(tiles)
tiles = terms with `|` between

The whole may end by limiting its numbers, as in `where x is 2-8 and y is 19`.
"""

import re
from typing import NamedTuple

from sparrow.errors import RulesError, did_you_mean, quoted

LONGEST_SHAPE = 500
MOST_BRANCHES = 32
_DEEPEST = 4
MIXED_CHOW = "mixed-chow"
RUNS = ("run", "paired-run")  # the parts that are given a length
_FIRST_PARTS = ("one", "pair", "pung", "set", "kong", "chow", "meld", "run", "each", "knit")
PART_NAMES = (*_FIRST_PARTS, MIXED_CHOW, "paired-run")
NUMBER_LETTERS = ("x", "y")

_TOKEN = re.compile(r"[\w-]+|\S")
_LETTERED = re.compile(r"([xy])[abcmps]")
_NUMBERS = re.compile(r"([1-9])-([1-9])|[1-9]+")


class Phrase(NamedTuple):
    """One part of a shape as it was written."""

    name: str
    terms: tuple[str, ...]
    times: int = 1
    manner: str = ""  # "different", "same" or neither
    length: int = 0  # of a run
    # For each limited number that the part uses, its letter and its limit as written: ("x", "2-8").
    limits: tuple[tuple[str, str], ...] = ()

    @property
    def letters(self) -> set[str]:
        """Those of x and y that it uses."""
        return {found[1] for term in self.terms if (found := _LETTERED.fullmatch(term))}

    @property
    def starts_at_letter(self) -> bool:
        """Whether it is a run or chow that begins at x or y, as `run(4, xa)` does."""
        return self.name in ("chow", *RUNS) and all(map(_LETTERED.fullmatch, self.terms))


Branch = tuple[Phrase, ...]


def parse_shape(text: str) -> list[Branch]:
    """Each way of reading the shape's `or`s."""
    if len(text) > LONGEST_SHAPE:
        raise RulesError(f"A shape may be at most {LONGEST_SHAPE} characters long.")
    if dash := re.search("[\u2010-\u2015\u2212]", text):
        raise RulesError(f'The shape has a long dash, {quoted(dash[0])}. Type a plain "-".')
    parser = _Parser(_TOKEN.findall(text))
    branches = parser.shape(0)
    limits = parser.limits()
    if parser.next:
        raise RulesError(f"The shape has a stray {quoted(parser.next)}.")
    return _limited(branches, limits) if limits else branches


def numbers_in(limit: str) -> list[int]:
    """The numbers that a limit such as "2-8" or "19" allows. There are none if it is no limit."""
    found = _NUMBERS.fullmatch(limit)
    if found and found[1]:
        return list(range(int(found[1]), int(found[2]) + 1))
    return sorted(set(map(int, limit))) if found else []


def format_version(text: str) -> int:
    """The earliest version of the rules file that can hold this shape."""
    phrases = (phrase for branch in parse_shape(text) for phrase in branch)
    return 1 + any(p.name not in _FIRST_PARTS or p.limits or p.starts_at_letter for p in phrases)


def _limited(branches: list[Branch], limits: dict[str, str]) -> list[Branch]:
    used = {letter for branch in branches for phrase in branch for letter in phrase.letters}
    for letter in sorted(limits.keys() - used):
        raise RulesError(f"The shape limits {letter}, but no part uses it, as set({letter}a) does.")
    return [
        tuple(
            p._replace(limits=tuple((k, limits[k]) for k in sorted(p.letters & limits.keys())))
            for p in branch
        )
        for branch in branches
    ]


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens[::-1]

    @property
    def next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def shape(self, depth: int) -> list[Branch]:
        if depth > _DEEPEST:
            raise RulesError("The shape's brackets go too deep.")
        branches = self._parts(depth)
        while self._skip("or"):
            branches = _few(branches + self._parts(depth))
        return branches

    def limits(self) -> dict[str, str]:
        limits: dict[str, str] = {}
        while self._skip("and" if limits else "where"):
            if self.next not in NUMBER_LETTERS:
                raise self._wanted('x or y, as in "where x is 2-8",')
            if (letter := self._tokens.pop()) in limits:
                raise RulesError(f"The shape limits {letter} twice.")
            if not self._skip("is"):
                raise self._wanted('"is", as in "where x is 2-8 and y is 2-8",')
            if not numbers_in(self.next):
                raise self._wanted("numbers, such as 2-8 or 2468,")
            limits[letter] = self._tokens.pop()
        return limits

    def _parts(self, depth: int) -> list[Branch]:
        branches: list[Branch] = [()]
        while True:
            if self._skip("("):
                tails = self.shape(depth + 1)
                self._expect(")")
            else:
                tails = [(self._phrase(),)]
            branches = _few([head + tail for head in branches for tail in tails])
            if self.next in ("", "or", ")", "where"):
                return branches

    def _phrase(self) -> Phrase:
        times = self._number("A count", 1, 14) if self.next.isdecimal() else 1
        manner = self._word("a part") if self.next in ("different", "same") else ""
        name = self._word("a part, such as pair(winds)")
        if f"{name}-{self.next}" in PART_NAMES:
            raise RulesError(f'Write "{name}-{self.next}" with a hyphen.')
        if name not in PART_NAMES:
            raise RulesError(f"There is no part {quoted(name)}.{did_you_mean(name, PART_NAMES)}")
        self._expect("(")
        length = 0
        if name in RUNS:
            length = self._number(f"The length of a run, as in {name}(4, a),", 2, 9)
            self._expect(",")
        terms = [self._word("tiles")]
        while self._skip("|") or (name == "knit" and self.next not in ("", ")")):
            terms.append(self._word("tiles"))
        self._expect(")")
        return Phrase(name, tuple(terms), times, manner, length)

    def _number(self, what: str, least: int, most: int) -> int:
        if not (self.next.isdecimal() and least <= int(self.next) <= most):
            raise RulesError(f"{what} must be from {least} to {most}, not {quoted(self.next)}.")
        return int(self._tokens.pop())

    def _word(self, what: str) -> str:
        if not self.next[:1].isalnum():
            raise self._wanted(what)
        return self._tokens.pop()

    def _skip(self, token: str) -> bool:
        return self.next == token and bool(self._tokens.pop())

    def _expect(self, token: str) -> None:
        if not self._skip(token):
            raise self._wanted(f'"{token}"')

    def _wanted(self, what: str) -> RulesError:
        where = f"where it has {quoted(self.next)}" if self.next else "at its end"
        return RulesError(f"The shape needs {what} {where}.")


def _few(branches: list[Branch]) -> list[Branch]:
    if len(branches) > MOST_BRANCHES:
        raise RulesError(f'The shape has more than {MOST_BRANCHES} ways to read its "or"s.')
    return branches
