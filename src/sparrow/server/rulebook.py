"""The route of the rulebook."""

from functools import partial
from typing import cast

from fastapi import APIRouter, Request

from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.parts import Entry, Passage, Sentence
from sparrow.rules.base import Rules
from sparrow.rules.loading import load_preset
from sparrow.server import thinking
from sparrow.server.house.differences import differences, nearest_preset
from sparrow.server.house.lookup import rules_named
from sparrow.server.http.rations import ration
from sparrow.server.protocol import (
    Book,
    BookChapter,
    BookHand,
    BookPassage,
    BookSection,
    BookSentence,
    GameKind,
)

router = APIRouter(prefix="/api")


@router.get("/rulebook")
async def show_rulebook(request: Request, rules: str = "australian") -> Book:
    ration(request, "pages")
    return await thinking.PAGES.think(partial(_book, await rules_named(request, rules)))


def _book(rules: Rules) -> Book:
    book = rulebook_of(rules)
    return Book(
        game=cast(GameKind, rules.game),
        name=rules.name,
        description=rules.description,
        differences=differences(rules),
        preset=load_preset(nearest_preset(rules)).name,
        chapters=[
            BookChapter(title=title, passages=list(map(_passage, passages)))
            for title, passages in book.chapters
        ],
        sections=[
            BookSection(title=title, about=_said(about), hands=list(map(_hand, entries)))
            for title, about, entries in book.sections
        ],
        key=book.key,
        sources=book.sources,
    )


def _said(sentences: tuple[Sentence, ...]) -> list[BookSentence]:
    return [BookSentence(text=text, ours=ours) for text, ours in sentences]


def _passage(passage: Passage) -> BookPassage:
    return BookPassage(
        sentences=_said(passage.sentences),
        tiles=list(map(list, passage.tiles)),
        table=list(map(list, passage.table)),
    )


def _hand(entry: Entry) -> BookHand:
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
    )
