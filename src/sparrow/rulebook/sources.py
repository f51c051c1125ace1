"""Where each preset's rules come from."""

from functools import cache

from sparrow.rules.base import Rules
from sparrow.rules.loading import preset_data

# These presets have no `follows` key. Most are older than it, and stored games are matched to them.
_FOLLOWS = {
    "australian": "Four Winds Mah Jong, whose Australian rules are close to "
    "Thompson and Maloney's The Game of Mah Jong Illustrated",
    "australian-extended": "Four Winds Mah Jong, with more hands "
    "from Thompson and Maloney's The Game of Mah Jong Illustrated",
    "beginners": "Four Winds Mah Jong, with a dozen of its special hands",
    "monster": "the help page of the original Monster Mahjong",
}


def follows(named: str | None, preset: str = "") -> str:
    """A line on the book that some rules name, or else on that of the preset which they are."""
    book = (named or _FOLLOWS.get(preset, "")).strip().removeprefix("Follows ").rstrip(".")
    return book and f"Follows {book}."


def shares_its_book(rules: Rules, preset: str) -> bool:
    """Whether the rules follow the book that this preset names."""
    return rules.follows is not None and rules.follows == _named_book(preset)


@cache
def _named_book(preset: str) -> object:
    return preset_data(preset).get("follows")
