"""What the rulebook adds for rules that follow The Mah Jong Player's Companion."""

from sparrow.rulebook.parts import Sentence, ours
from sparrow.rulebook.sources import shares_its_book
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.loading import load_preset

SOURCES = (
    "These rules follow The Mah Jong Player's Companion (1997), by Patricia Thompson and Betty "
    "Maloney. We have not seen the book, so we worked second-hand: its hands, values and page "
    "numbers come from two public transcriptions on GitHub, tslays/int-maj and "
    "241443Mooks/BMJA-Mahjong-Scorer. The rest of the game is Sparrow's Australian Mah Jong, "
    "which follows the Australian preset of Four Winds Mah Jong."
)
_HELD = "The four alike stay in the hand, and are not declared as a kong."
# Each holds only while these keys of the hand are as the preset has them.
_READINGS = {
    "civil-war": ("Its North and South winds are sets, and may be declared.", "shape", "sets"),
    "grand-sequence": ("The pair may be of any suit.", "shape"),
    "crazy-chows": ("Its last two tiles are one number in two suits.", "shape"),
    "little-brother": ("We take it to be worth a half limit.", "value"),
    "up-you-go": (_HELD, "shape"),
    "down-you-go": (_HELD, "shape"),
    "numbers-in-parallel": ("The last set and the pair may be of any honours.", "shape"),
    "odds-and-evens": ("We take it to be worth a middle limit.", "value"),
}


def is_followed(rules: AustralianRules) -> bool:
    return shares_its_book(rules, "companion")


def reading(rules: AustralianRules, key: str) -> Sentence | None:
    """What we had to decide about this hand."""
    if key not in _READINGS or not is_followed(rules):
        return None
    text, *aspects = _READINGS[key]
    hand, usual = rules.catalogue.hands[key], _preset().catalogue.hands[key]
    unchanged = all(getattr(hand, each, None) == getattr(usual, each) for each in aspects)
    return ours(text) if unchanged else None


def about_ordinary_hands(rules: AustralianRules) -> Sentence | None:
    hands = rules.catalogue.hands
    if is_followed(rules) and "chow-chow" in hands and "ordinary-concealed" not in hands:
        name = hands["chow-chow"].name
        return ours(f"{name} takes the place of the concealed ordinary hand of many chows.")
    return None


def about_special_hands(rules: AustralianRules) -> Sentence | None:
    """It comes of the preset's order of hands, which a club's own hands need not keep."""
    if is_followed(rules) and rules.hand_names.keys() <= _preset().hand_names.keys():
        return ours("Of two hands of equal value, the narrower names the win.")
    return None


def _preset() -> AustralianRules:
    preset = load_preset("companion")
    assert isinstance(preset, AustralianRules)
    return preset
