"""Finding the suit letters that stand before their numbers, as in `B1 C5 D333`."""

import re

from sparrow.tiles.words import CHINESE_WORDS, SHORT_TILES, SUIT_LETTERS

SHORT = "|".join(sorted(SHORT_TILES, key=len, reverse=True))
_LETTER = f"[{''.join(SUIT_LETTERS)}]"
_LEAD = re.compile(f"(?:(?<![rgw])d|(?!d){_LETTER})(?=[0-9])")
_HONOURS = re.compile(f"(?:{SHORT})*x?")
_LAST_NUMBER = re.compile(r"[0-9]+ ?([a-z]*)")
_WORD = re.compile(r"[a-z0-9]+")


def leading_letters(text: str) -> set[int]:
    """The places of such letters. In `1m2p` and `S123m` each letter follows its numbers."""
    places: set[int] = set()
    for word in _WORD.finditer(text):
        lead = _LEAD.search(word[0])
        if not lead:
            continue
        before = word[0][: lead.start()]
        if word[0][: lead.end()] in CHINESE_WORDS or not re.fullmatch("[eswnrgdhj]*", before):
            continue
        if not _HONOURS.fullmatch(before) or (lead[0] == "s" and _is_south(text, word)):
            continue
        places.update(word.start() + each.start() for each in _LEAD.finditer(word[0]))
    return places


def _is_south(text: str, word: re.Match[str]) -> bool:
    """Whether the word's last number has a suit or a tile after it, which leaves `S` over."""
    start = word.start() + len(word[0].rstrip("abcdefghijklmnopqrstuvwxyz").rstrip("0123456789"))
    number = _LAST_NUMBER.match(text, start)
    assert number
    glued = number.end() <= word.end()
    if number[1] in CHINESE_WORDS:
        return CHINESE_WORDS[number[1]].role == "suit" or (glued and number[1] != "x")
    return glued and number[1][:1] in SUIT_LETTERS
