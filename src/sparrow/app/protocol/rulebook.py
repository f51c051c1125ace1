"""The rulebook, from `GET /api/rulebook?rules={id}`. A table's rules are `table-{id}`."""

from pydantic import Field

from sparrow.app.protocol.hands import HandFiling
from sparrow.app.protocol.play import GameKind, Model


class BookSentence(Model):
    text: str
    ours: bool = Field(description="Our own reading, where the sources are silent or disagree.")


class BookPassage(Model):
    sentences: list[BookSentence]
    tiles: list[list[str]]
    table: list[list[str]] = Field(description="The first row is the headings.")


class BookChapter(Model):
    title: str
    passages: list[BookPassage]


class BookHand(Model):
    id: str
    name: str
    also: list[str]
    words: str
    value: str
    ready: str = Field(description="Empty if losers score nothing for it.")
    claims: str
    notes: list[BookSentence]
    groups: list[list[str]] = Field(description="An example. Empty if the hand cannot win.")
    page: int | None = Field(description="In the book that the rules follow.")
    in_full: list[str] = Field(description="Each way to make it, if `words` could not hold them.")
    filing: HandFiling | None


class BookSection(Model):
    title: str
    about: list[BookSentence]
    hands: list[BookHand]


class Book(Model):
    game: GameKind
    name: str
    description: str
    differences: list[str] = Field(description="From the preset that is named in `preset`.")
    card_differences: list[str] = Field(description="The same, shortened for a card of hands.")
    preset: str
    chapters: list[BookChapter]
    sections: list[BookSection]
    key: str = Field(description="The words that a card of hands needs explained.")
    sources: str
    follows: str
    other_words: dict[str, str] = Field(description="What a player may look for, and our word.")
