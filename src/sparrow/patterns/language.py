"""Parsing shapes, such as `chow(a) chow(b) chow(c) each(winds) one(winds)`.

shape = parts, or several such with `or` between; brackets group alternatives
part  = [count] [different | same] name(tiles)
tiles = terms with `|` between
"""

import re
from typing import NamedTuple

from sparrow.errors import RulesError, did_you_mean, quoted

LONGEST_SHAPE = 500
MOST_BRANCHES = 32
_DEEPEST = 4
PART_NAMES = ("one", "pair", "pung", "set", "kong", "chow", "meld", "run", "each", "knit")

_TOKEN = re.compile(r"[\w-]+|\S")


class Phrase(NamedTuple):
    """One part of a shape as it was written."""

    name: str
    terms: tuple[str, ...]
    times: int = 1
    manner: str = ""  # "different", "same" or neither
    length: int = 0  # of a run


Branch = tuple[Phrase, ...]


def parse_shape(text: str) -> list[Branch]:
    """Each way of reading the shape's `or`s."""
    if len(text) > LONGEST_SHAPE:
        raise RulesError(f"A shape may be at most {LONGEST_SHAPE} characters long.")
    if dash := re.search("[\u2010-\u2015\u2212]", text):
        raise RulesError(f'The shape has a long dash, {quoted(dash[0])}. Type a plain "-".')
    parser = _Parser(_TOKEN.findall(text))
    branches = parser.shape(0)
    if parser.next:
        raise RulesError(f"The shape has a stray {quoted(parser.next)}.")
    return branches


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

    def _parts(self, depth: int) -> list[Branch]:
        branches: list[Branch] = [()]
        while True:
            if self._skip("("):
                tails = self.shape(depth + 1)
                self._expect(")")
            else:
                tails = [(self._phrase(),)]
            branches = _few([head + tail for head in branches for tail in tails])
            if self.next in ("", "or", ")"):
                return branches

    def _phrase(self) -> Phrase:
        times = self._number("A count", 1, 14) if self.next.isdecimal() else 1
        manner = self._word("a part") if self.next in ("different", "same") else ""
        name = self._word("a part, such as pair(winds)")
        if name not in PART_NAMES:
            raise RulesError(f"There is no part {quoted(name)}.{did_you_mean(name, PART_NAMES)}")
        self._expect("(")
        length = 0
        if name == "run":
            length = self._number("The length of a run, as in run(4, a),", 2, 9)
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
