"""Giving a shape's words their tiles: every choice of suits, numbers and winds in turn."""

import re
from collections.abc import Iterator, Mapping
from itertools import permutations, product
from typing import NamedTuple

from sparrow.errors import RulesError, did_you_mean, quoted
from sparrow.patterns.language import MIXED_CHOW, NUMBER_LETTERS, RUNS, Branch, Phrase, numbers_in
from sparrow.patterns.specs import Piece
from sparrow.tiles.kinds import SUITS, WINDS, Tile, in_order
from sparrow.tiles.tileset import Block, TileSet

SUIT_LETTERS = ("a", "b", "c")
_WIND_WORDS = ("own-wind", "round-wind")
_DRAGON_WORDS = tuple(f"dragon-of-{letter}" for letter in SUIT_LETTERS)
_SUIT_DRAGONS = ("Rd", "Wd", "Gd")
_RANKS = re.compile(r"(?:([1-9])-([1-9])|([1-9]+)|([xy]))([abcmps])")
_ALIKE = {"one": 1, "pair": 2, "pung": 3, "set": 3, "kong": 4}


class Group(NamedTuple):
    """Tiles that belong together in a finished hand.

    The kinds are set (a pung, or a kong if declared), pung, kong, chow, pair, knit, mixed-chow
    and loose.
    """

    kind: str
    tiles: tuple[Tile, ...]


def group_in(block: Block, piece: Piece) -> Group:
    """The tiles that a piece is, in this block."""
    return Group(piece.kind, tuple([block.kinds[rank] for rank in piece.ranks]))


class Pick(NamedTuple):
    """So many groups, each one of the choices."""

    times: int
    choices: tuple[Group, ...]
    different: bool = False


class Binding(NamedTuple):
    """A branch with its letters fixed. It holds only for these winds, where they are given."""

    picks: tuple[Pick, ...]
    own_wind: Tile | None
    round_wind: Tile | None


def bind(branch: Branch, tiles: TileSet, mixed_suits: bool = False) -> Iterator[Binding]:
    """With `mixed_suits`, a suit's letter on its own stands for all the suits."""
    used = {letter for phrase in branch for term in phrase.terms for letter in _letters(term)}
    suits = [letter for letter in SUIT_LETTERS if letter in used]
    numbers = [letter for letter in NUMBER_LETTERS if letter in used]
    winds = [word for word in _WIND_WORDS if word in used]
    ranks = product(*(_ranks_of(letter, branch) for letter in numbers))
    different_ranks = [each for each in ranks if len(set(each)) == len(each)]
    if not different_ranks:
        raise RulesError(f"The shape leaves no number for {' or for '.join(numbers)} to be.")
    for suit_values, number_values, wind_values in product(
        permutations(range(len(tiles.suits)), len(suits)),
        different_ranks,
        product(range(4), repeat=len(winds)),
    ):
        values = dict(
            zip(suits + numbers + winds, suit_values + number_values + wind_values, strict=True)
        )
        own, prevailing = (WINDS[values[word]] if word in values else None for word in _WIND_WORDS)
        words = _Words(tiles, values, mixed_suits)
        for picks in product(*(words.picks(phrase) for phrase in branch)):
            yield Binding(picks, own, prevailing)


def _ranks_of(letter: str, branch: Branch) -> list[int]:
    """What x or y may be, from 0: within its limit, and low enough for any run that it starts."""
    allowed = set(range(1, 10))
    for phrase in branch:
        if limit := dict(phrase.limits).get(letter):
            allowed &= set(numbers_in(limit))
        if phrase.starts_at_letter and letter in phrase.letters:
            allowed &= set(range(1, 11 - (phrase.length or 3)))
    return [number - 1 for number in sorted(allowed)]


def suit_letters(phrase: Phrase) -> set[str]:
    return {letter for term in phrase.terms for letter in _letters(term)} & set(SUIT_LETTERS)


def _letters(term: str) -> tuple[str, ...]:
    if term in _DRAGON_WORDS:
        return (term[-1],)
    ranks = _RANKS.fullmatch(term)
    return (ranks[4] or "", ranks[5]) if ranks else (term,)


class _Words:
    def __init__(self, tiles: TileSet, values: Mapping[str, int], mixed_suits: bool) -> None:
        self._tiles = tiles
        self._values = values
        self._mixed_suits = mixed_suits

    def picks(self, phrase: Phrase) -> list[Pick]:
        """The ways to take the phrase: only `same` gives more than one."""
        choices = tuple(self._choices(phrase))
        if not choices:
            raise RulesError(f"No {phrase.name} can be made of {' | '.join(phrase.terms)}.")
        if phrase.manner == "same":
            return [Pick(phrase.times, (choice,)) for choice in choices]
        return [Pick(phrase.times, choices, phrase.manner == "different")]

    def _choices(self, phrase: Phrase) -> Iterator[Group]:
        name = phrase.name
        terms = [self._meaning(term) for term in phrase.terms]
        listed = in_order(tile for term in terms for tile in term)
        allowed = dict.fromkeys(listed)
        if name == "each":
            yield Group("loose", listed)
        if name == "knit":
            yield from self._knits(terms, allowed)
        if name in _ALIKE or name == "meld":
            kind = {"one": "loose", "meld": "set"}.get(name, name)
            yield from (Group(kind, (tile,) * _ALIKE.get(name, 3)) for tile in allowed)
        if name in ("chow", "meld", *RUNS) and self._tiles.numbered:
            yield from self._runs(phrase, allowed)
        if name == MIXED_CHOW and self._tiles.numbered:
            for low, suits in product(range(7), permutations(self._tiles.suits)):
                chow = tuple(suit[rank] for rank, suit in enumerate(suits, low))
                if all(tile in allowed for tile in chow):
                    yield Group(MIXED_CHOW, chow)

    def _runs(self, phrase: Phrase, allowed: Mapping[Tile, None]) -> Iterator[Group]:
        length = phrase.length or 3
        named = 1 if phrase.starts_at_letter else length
        for suit, low in product(self._tiles.suits, range(10 - length)):
            run = suit[low : low + length]
            if not all(tile in allowed for tile in run[:named]):
                continue
            if phrase.name == "paired-run":
                yield from (Group("loose", run[: at + 1] + run[at:]) for at in range(length))
            else:
                yield Group("loose" if phrase.name == "run" else "chow", run)

    def _knits(self, terms: list[tuple[Tile, ...]], allowed: Mapping[Tile, None]) -> list[Group]:
        suits = [suit for suit in self._tiles.suits if not allowed.keys().isdisjoint(suit)]
        if not self._tiles.numbered or len(terms) < 2 or len(suits) != len(terms):
            raise RulesError("A knit needs two or three different suits, as in knit(a b).")
        columns = zip(*suits, strict=True)
        return [Group("knit", knit) for knit in columns if all(tile in allowed for tile in knit)]

    def _meaning(self, term: str) -> tuple[Tile, ...]:
        tiles, values = self._tiles, self._values
        if term in SUIT_LETTERS:
            return tiles.classes["suits"] if self._mixed_suits else tiles.suits[values[term]]
        if term in tiles.classes:
            return tiles.classes[term]
        if term in tiles.kinds:
            return (term,)
        known = [*tiles.classes, *tiles.kinds]
        if tiles.numbered:
            if term in _WIND_WORDS:
                return (WINDS[values[term]],)
            if term in _DRAGON_WORDS:
                return (_SUIT_DRAGONS[values[term[-1]]],)
            if ranks := _RANKS.fullmatch(term):
                low, high, digits, number, letter = ranks.groups()
                suit = SUITS.get(letter) or tiles.suits[values[letter]]
                if number:
                    return (suit[values[number]],)
                if digits:
                    return tuple(suit[int(digit) - 1] for digit in digits)
                if low <= high:
                    return suit[int(low) - 1 : int(high)]
            known += [*_WIND_WORDS, *_DRAGON_WORDS]
        raise RulesError(f"No tiles are called {quoted(term)}.{did_you_mean(term, known)}")
