"""Write the manual's rules pages from the rulebook.

Run `.venv/bin/python -m scripts.rules_pages` after changing a preset or the rulebook's words.
"""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.english import listed
from sparrow.rulebook.parts import Entry, Rulebook, Sentence
from sparrow.rules.loading import load_preset
from sparrow.tiles.hand import write_tiles

DOCS = Path(__file__).resolve().parent.parent / "docs"
# Each page's preset, and any that only adds hands to it.
PAGES = {"australian.md": ("australian", "australian-extended"), "monster.md": ("monster",)}


# Pages that give only how a preset differs from the one on another page.
VARIANTS = {"companion.md": ("companion", "australian.md")}
_NOTICE = "<!-- Written by scripts/rules_pages.py from src/sparrow/rulebook. Change it there. -->"


def pages() -> dict[str, str]:
    whole = {name: page(*presets) for name, presets in PAGES.items()}
    return whole | {name: variant_page(*each) for name, each in VARIANTS.items()}


def page(preset: str, *extensions: str) -> str:
    rules = load_preset(preset)
    book = rulebook_of(rules)
    blocks = [
        _NOTICE,
        f"# {rules.name}",
        _wrapped(
            f"These are the rules of the `{preset}` preset. The rulebook in the browser has the "
            "same words, with pictures, and follows any house rules. Examples are in the "
            "[notation](command-line.md). † marks our own readings, listed at the end."
        ),
    ]
    for chapter in book.chapters:
        blocks.append(f"## {chapter.title}")
        for passage in chapter.passages:
            blocks.append(_wrapped(_said(passage.sentences)))
            if passage.tiles and passage.table and rules.tiles.numbered:  # a worked example
                blocks.append(f"`{' '.join(map(write_tiles, passage.tiles))}`")
            blocks += [_table(passage.table)] if passage.table else []
    for title, about, entries in book.sections:
        blocks += [f"## {title}", _wrapped(_said(about)), _hands(entries)]
    for name in extensions:
        sections = rulebook_of(load_preset(name)).sections
        added = [e for each in sections for e in each.entries if e.id not in rules.hand_names]
        about_them = f"The `{name}` preset is the same game, with {len(added)} more special hands."
        blocks += ["## The extended hands", _wrapped(about_them), _hands(added)]
    return "\n\n".join([*blocks, *_ending(book, _readings(book))]) + "\n"


def variant_page(preset: str, other_page: str) -> str:
    rules, usual = load_preset(preset), load_preset(PAGES[other_page][-1])
    book, usual_book = rulebook_of(rules), rulebook_of(usual)
    link = f"[{load_preset(PAGES[other_page][0]).name}]({other_page})"
    blocks = [
        _NOTICE,
        f"# {rules.name}",
        _wrapped(
            f"The `{preset}` preset is {link} with the changes below. We worked "
            "[second-hand](#sources), and † marks our own readings, listed at the end. The "
            "rulebook in the browser has the whole game, with pictures."
        ),
        "## What differs",
    ]
    unchanged = {passage for chapter in usual_book.chapters for passage in chapter.passages}
    for title, passages in book.chapters:
        for passage in (each for each in passages if each not in unchanged):
            blocks.append(_wrapped(f"**{title}.** {_said(passage.sentences)}"))
            blocks += [_table(passage.table)] if passage.table else []
    gone = [name for key, name in usual.hand_names.items() if key not in rules.hand_names]
    blocks.append(_wrapped(f"**Hands that are not played.** {listed(gone)}."))
    for title, about, entries in book.sections:
        blocks += [f"## {title}", _wrapped(_said(about)), _hands(entries)]
    shared = {text for _, text in _readings(usual_book)}
    own = [(place, text) for place, text in _readings(book) if text not in shared]
    rest = _wrapped(
        f"The others are [those of the Australian game]({other_page}#our-own-readings). Two more "
        "belong to [the score sheet](scoring.md#the-score-sheet): three play with nobody as North, "
        "and with added points nobody pays and East is not doubled."
    )
    return "\n\n".join([*blocks, *_ending(book, own, rest)]) + "\n"


def _ending(book: Rulebook, readings: Iterable[tuple[str, str]], *more: str) -> list[str]:
    return [
        "## Our own readings",
        "Where the sources say nothing, or disagree, we had to decide. Your custom may differ.",
        "\n".join(_wrapped(f"- **{place}.** {text}", "  ") for place, text in readings),
        *more,
        "## Sources",
        _wrapped(book.sources),
    ]


def _readings(book: Rulebook) -> Iterator[tuple[str, str]]:
    places = [(title, each.sentences) for title, passages in book.chapters for each in passages]
    for title, about, entries in book.sections:
        places += [(title, about), *((entry.name, entry.notes) for entry in entries)]
    return ((place, text) for place, said in places for text, ours in said if ours)


def _hands(entries: Sequence[Entry]) -> str:
    columns = {
        "Hand": [
            f"**{each.name}**{''.join(f', or {name}' for name in each.also)} (`{each.id}`)"
            for each in entries
        ],
        "What it is": [f"{each.words} {_said(each.notes)}".strip() for each in entries],
        "Example": [
            f"`{' '.join(map(write_tiles, each.example.groups))}`" if each.example else ""
            for each in entries
        ],
        "Worth": [each.value for each in entries],
        "Fishing": [each.ready for each in entries],
        "May claim": [each.claims for each in entries],
        "Page": [str(each.page or "") for each in entries],
    }
    return _table(
        zip(*([head, *cells] for head, cells in columns.items() if any(cells)), strict=True)
    )


def _table(rows: Iterable[Sequence[str]]) -> str:
    heads, *rest = rows
    lines = [f"| {' | '.join(row)} |" for row in (heads, *rest)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def _said(sentences: Iterable[Sentence]) -> str:
    return " ".join(f"† {text}" if ours else text for text, ours in sentences)


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 100, subsequent_indent=indent, break_on_hyphens=False)


def main() -> None:
    for name, text in pages().items():
        (DOCS / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
