"""The Australian menu: the ordinary and special hands."""

from sparrow.bots.club.menu import Menu, beside_easiest, steps_to
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import SpecialHand, WinningHand

_ORDINARY_PERCENT = 6  # of the limit: about what a counted hand comes to
_GOING_OUT_PERCENT = 20  # any win also spares the player paying somebody else
_LOVE_OF_CLAIMS = 1.7  # how many times its worth a special hand seems if its sets may be claimed
_NOVELTY = 2.0  # how much more a hand appeals for each tile of rarity
_MOST_NOVELTY = 2.8  # tiles of rarity, beyond which a hand is no more tempting
_LONG_SHOT = 4.3  # and likewise, tiles short from the deal
_EVERYDAY = 1.25  # the rarity below which a hand is an everyday one


def menu(rules: AustralianRules) -> Menu:
    steps = steps_to(rules, rules.search((), "E", "E", False))
    rarity, special = beside_easiest(steps), rules.settings.hands
    # A rare hand is a treat. Where even the easiest is hard to finish, there is less time for one.
    room = min(_MOST_NOVELTY, max(0, _LONG_SHOT - min(steps.values(), default=0)))
    novelty = {key: _NOVELTY ** min(room, each) for key, each in rarity.items()}
    worth = {key: _worth(hand) for key, hand in rules.catalogue.hands.items()}
    everyday = [key for key in rarity if rarity[key] < _EVERYDAY and key in special]
    return Menu(worth, rarity, everyday, novelty, turns=12)


def _worth(hand: WinningHand) -> float:
    if not isinstance(hand, SpecialHand):
        return _GOING_OUT_PERCENT + _ORDINARY_PERCENT
    claimable = hand.sets == "any" and not hand.fully_concealed
    return (_GOING_OUT_PERCENT + hand.value) * (_LOVE_OF_CLAIMS if claimable else 1)
