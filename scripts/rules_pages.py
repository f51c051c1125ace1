"""Write the manual's two rules pages from the rulebook.

Run `.venv/bin/python -m scripts.rules_pages` after changing a preset or the rulebook's words.
"""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.parts import Entry, Rulebook, Sentence
from sparrow.rules.loading import load_preset
from sparrow.tiles.hand import write_tiles

DOCS = Path(__file__).resolve().parent.parent / "docs"
# Each page's preset, and any that only adds hands to it.
PAGES = {"australian.md": ("australian", "australian-extended"), "monster.md": ("monster",)}


def page(preset: str, *extensions: str) -> str:
    rules = load_preset(preset)
    book = rulebook_of(rules)
    blocks = [
        "<!-- Written by scripts/rules_pages.py from src/sparrow/rulebook. Change it there. -->",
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
    blocks += [
        "## Our own readings",
        "Where the sources say nothing, or disagree, we had to decide. Your custom may differ.",
        "\n".join(_wrapped(f"- **{place}.** {text}", "  ") for place, text in _readings(book)),
        "## Sources",
        _wrapped(book.sources),
    ]
    return "\n\n".join(blocks) + "\n"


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
        "Ready": [each.ready for each in entries],
        "May claim": [each.claims for each in entries],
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
    for name, presets in PAGES.items():
        (DOCS / name).write_text(page(*presets), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
