"""Finding a hand or a yaku by what a player calls it."""

import re
import unicodedata

from sparrow.errors import SparrowError, did_you_mean, quoted
from sparrow.rules.base import Rules

_LONGEST_NAME = 1000
_MOST_OFFERED = 4
_SPELLINGS = {"honor": "honour", "honors": "honours", "color": "colour", "colors": "colours"}
_SPELLINGS |= {"1": "one", "3": "three", "4": "four", "7": "seven", "9": "nine", "13": "thirteen"}
_SMALL_WORDS = ("a", "and", "of", "the")


def find_hand(rules: Rules, text: str) -> str:
    """The id of the hand with this id, name or other name, however it is spelt or punctuated."""
    if text in rules.hand_names:
        return text
    names = _names(rules)
    wanted = _plain(text[:_LONGEST_NAME])
    if not wanted:
        raise SparrowError("Give the name of a hand.")
    # "All Pair" and "All Pairs" are one hand, unless house rules have one of each.
    for same in (_plain, _singular):
        target = same(text[:_LONGEST_NAME])
        for name, key in names:
            if same(name) == target:
                return key
    shown = [name for name, key in names if name != key]
    partly = {rules.hand_names[key]: None for name, key in names if wanted in _plain(name)}
    if 0 < len(partly) <= _MOST_OFFERED:
        hint = f" Did you mean {' or '.join(map(quoted, partly))}?"
    else:
        hint = did_you_mean(text, shown)
    raise SparrowError(f"{rules.name} has no hand called {quoted(text.strip())}.{hint}")


def other_names(rules: Rules) -> dict[str, list[str]]:
    """What else each hand is called, by its id."""
    return {
        key: list(entry.get("also", ()))
        for table in rules.to_data().values()
        if isinstance(table, dict)
        for key, entry in table.items()
        if key in rules.hand_names and isinstance(entry, dict)
    }


def _names(rules: Rules) -> list[tuple[str, str]]:
    """Each name with its id. Main names come first, so that they win a clash."""
    others = [(name, key) for key, names in other_names(rules).items() for name in names]
    main = [(name, key) for key, name in rules.hand_names.items()]
    return [*main, *((key, key) for key in rules.hand_names), *others]


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name).casefold()
    letters = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    words = re.findall(r"[^\W_]+", re.sub("['`\u2018\u2019\u02bc]", "", letters))
    return [_SPELLINGS.get(word, word) for word in words]


def _plain(name: str) -> str:
    return "".join(_words(name))


def _singular(name: str) -> str:
    words = [word for word in _words(name) if word not in _SMALL_WORDS]
    return "".join(word.removesuffix("s") for word in words)
