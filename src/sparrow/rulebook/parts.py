"""What a rulebook is made of, and small helpers for writing one."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, NamedTuple

from sparrow.errors import RulesError
from sparrow.rules.base import Rules
from sparrow.rules.examples import example
from sparrow.rules.sampling import Example
from sparrow.tiles.kinds import Tile

Groups = tuple[tuple[Tile, ...], ...]

# Why a deal is a Goulash.
Cause = Literal["first", "last", "drawn", "drawn-goulash", "faulty-out", "arranged"]


class Sentence(NamedTuple):
    text: str
    ours: bool = False  # our own reading, where the sources are silent or disagree


class Passage(NamedTuple):
    """A paragraph, with the tiles or the table that it introduces."""

    sentences: tuple[Sentence, ...]
    tiles: Groups = ()
    table: tuple[tuple[str, ...], ...] = ()  # the first row is the headings


class Chapter(NamedTuple):
    title: str
    passages: tuple[Passage, ...]


class Entry(NamedTuple):
    """A winning hand or a yaku."""

    id: str
    name: str
    also: tuple[str, ...]
    words: str
    value: str
    ready: str  # what a loser scores for being ready for it, if anything
    claims: str
    notes: tuple[Sentence, ...]
    example: Example | None  # None if these rules leave no way to win with it
    page: int | None = None  # in the book that the rules follow
    in_full: tuple[str, ...] = ()  # each way of making it, if `words` could not hold them all


class Section(NamedTuple):
    """Hands of one sort."""

    title: str
    about: tuple[Sentence, ...]
    entries: tuple[Entry, ...]


class Rulebook(NamedTuple):
    chapters: tuple[Chapter, ...]
    sections: tuple[Section, ...]
    key: str  # the few words that a card of hands cannot do without
    sources: str
    other_words: tuple[tuple[str, str], ...] = ()  # what a player may look for, and the book's word


class Term(NamedTuple):
    """A word or a line of a result, with what it means."""

    name: str
    meaning: str


# Whatever is false is left out, so that a rule can be written `switched_on and "Its words."`.
Absent = Literal[False, 0, ""] | None
Said = Sentence | str | Absent

UNWINNABLE = "These rules leave no way to win with it."


def ours(text: str, still: bool = True) -> Sentence:
    """Our own reading, unless a club has made the choice for itself."""
    return Sentence(text, still)


def sentences(*said: Said) -> tuple[Sentence, ...]:
    return tuple(Sentence(each) if isinstance(each, str) else each for each in said if each)


def say(*said: Said, tiles: Groups = (), table: Iterable[Sequence[str]] = ()) -> Passage:
    return Passage(sentences(*said), tiles, tuple(map(tuple, table)))


def chapter(title: str, *passages: Passage | Absent) -> Chapter:
    return Chapter(title, tuple(each for each in passages if each and each.sentences))


def picture(rules: Rules, hand_id: str) -> Example | None:
    """The same example every time, so that a card printed twice is the same card."""
    try:
        return example(rules, hand_id, Random(hand_id))
    except RulesError:
        return None


def term(name: str, *said: str | Absent) -> Term:
    return Term(name, " ".join(each for each in said if each))
