"""The use case that shows the rulebook."""

from functools import partial
from typing import cast

from sparrow.app.context import App
from sparrow.app.house_rules.differences import card_differences, differences, nearest_preset
from sparrow.app.ports import Caller
from sparrow.app.protocol import (
    Book,
    BookChapter,
    BookHand,
    BookPassage,
    BookSection,
    BookSentence,
    GameKind,
)
from sparrow.app.protocol.hands import hand_filing
from sparrow.app.use_cases.rules_lookup import rules_named
from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.parts import Entry, Passage, Sentence
from sparrow.rulebook.sources import follows
from sparrow.rules.base import Rules
from sparrow.rules.loading import load_preset


async def show_rulebook(app: App, caller: Caller, rules: str = "australian") -> Book:
    app.rate_limits.count("pages", caller.address)
    return await app.executor.run("pages", partial(_book, await rules_named(app, rules)))


def _book(rules: Rules) -> Book:
    book = rulebook_of(rules)
    changes, preset = differences(rules), nearest_preset(rules)
    return Book(
        game=cast(GameKind, rules.game),
        name=rules.name,
        description=rules.description,
        differences=changes,
        card_differences=card_differences(rules),
        preset=load_preset(preset).name,
        chapters=[
            BookChapter(title=title, passages=list(map(_passage, passages)))
            for title, passages in book.chapters
        ],
        sections=[
            BookSection(title=title, about=_said(about), hands=[_hand(rules, e) for e in entries])
            for title, about, entries in book.sections
        ],
        key=book.key,
        sources=book.sources,
        follows=follows(rules.follows, "" if changes else preset),
        other_words=dict(book.other_words),
    )


def _said(sentences: tuple[Sentence, ...]) -> list[BookSentence]:
    return [BookSentence(text=text, ours=ours) for text, ours in sentences]


def _passage(passage: Passage) -> BookPassage:
    return BookPassage(
        sentences=_said(passage.sentences),
        tiles=list(map(list, passage.tiles)),
        table=list(map(list, passage.table)),
    )


def _hand(rules: Rules, entry: Entry) -> BookHand:
    return BookHand(
        id=entry.id,
        name=entry.name,
        also=list(entry.also),
        words=entry.words,
        value=entry.value,
        ready=entry.ready,
        claims=entry.claims,
        notes=_said(entry.notes),
        groups=list(map(list, entry.example.groups)) if entry.example else [],
        page=entry.page,
        in_full=list(entry.in_full),
        filing=hand_filing(rules, entry.id),
    )
