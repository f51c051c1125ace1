"""The words of the Australian game: those that need explaining, and those that others use."""

from sparrow.rulebook.families.australian import NAMES_ELSEWHERE
from sparrow.rulebook.teller import MIXED_CHOW_IS, OWN_DRAGONS
from sparrow.rules.australian.rules import AustralianRules

_KEY = (
    "A set is a pung or a kong. Terminals are 1s and 9s; honours are winds and dragons. "
    "Green bamboos are 2, 3, 4, 6 and 8; red bamboos are 1, 5, 7 and 9."
)
# By what stands in a shape that needs them.
_TERMS = {
    "mixed-chow": f"A mixed chow is {MIXED_CHOW_IS}, in any order of suits. It is never declared.",
    "dragon-of-": f"A suit's own dragon is {OWN_DRAGONS}.",
}
_OTHER_WORDS = {
    "Pong": "pung",
    "Chee": "chow",
    "Sheung": "chow",
    "Calling": "fishing",
    "Loose tile": "supplement",
    "Kong box": "dead wall",
    "Prevailing wind": "round wind",
    "Wind of the round": "round wind",
    "Seat wind": "own wind",
    "Wash-out": "drawn deal",
    "Wild tile": "joker",
    "Bonus tiles": "flowers and seasons",
    "Exposed": "claimed",
    "Dots": "circles",
    "Cracks": "characters",
    "Sticks": "bamboos",
}


def terms(rules: AustralianRules) -> list[str]:
    """What the rarer words of these rules' hands mean."""
    shapes = [hand.shape for hand in rules.catalogue.hands.values()]
    return [meaning for term, meaning in _TERMS.items() if any(term in shape for shape in shapes)]


def key(rules: AustralianRules) -> str:
    return " ".join([_KEY, *terms(rules)])


def other_words(rules: AustralianRules) -> tuple[tuple[str, str], ...]:
    hands = rules.catalogue.hands
    names = ((name, hands[key].name) for name, key in NAMES_ELSEWHERE.items() if key in hands)
    return (*names, *_OTHER_WORDS.items())
