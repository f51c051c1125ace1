"""Filing the Australian hands."""

from sparrow.errors import RulesError
from sparrow.patterns.language import parse_shape
from sparrow.rulebook.families.shapes import Filing, families_of
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, SpecialHand, WinningHand

# Names from other books, for the same hand or the nearest to it.
NAMES_ELSEWHERE = {
    "Buried Treasure": "hidden-treasure",
    "Fourfold Plenty": "four-kongs",
    "Thirteen Unique Wonders": "thirteen-orphans",
    "Nine Gates": "simple-gates",
    "Big Three Dragons": "three-great-scholars",
    "Four Blessings Hovering over the Door": "big-four-winds",
    "Heaven's Blessing": "heavenly-hand",
    "Earth's Blessing": "earthly-hand",
    "Plucking the Moon from the Bottom of the Sea": "moon",
    "Gathering the Plum Blossom from the Roof": "plum-blossom",
}


def filings(rules: AustralianRules) -> dict[str, Filing]:
    settings = rules.settings
    hands: dict[str, WinningHand] = {**settings.ordinary, **settings.hands, **settings.going_out}
    return {
        key: _filing(hand, settings.payment.limit)._replace(elsewhere=_names_elsewhere(key))
        for key, hand in hands.items()
    }


def _names_elsewhere(hand_id: str) -> tuple[str, ...]:
    return tuple(name for name, key in NAMES_ELSEWHERE.items() if key == hand_id)


def _filing(hand: WinningHand, limit: int) -> Filing:
    claimable = not hand.fully_concealed
    if isinstance(hand, GoingOut):
        claimable &= not set(hand.sources) <= {"dealt", "first-discard"}
        return Filing(("Ways of going out",), (hand.value * limit // 100,), claimable)
    if not isinstance(hand, SpecialHand):
        return Filing(("Ordinary",), (), claimable)
    claimable &= hand.sets == "any" and _has_melds(hand.shape)
    percents = {hand.percent(True), hand.percent(not claimable)}
    values = tuple(sorted(percent * limit // 100 for percent in percents))
    return Filing(families_of(hand.shape), values, claimable)


def _has_melds(shape: str) -> bool:
    try:
        names = {phrase.name for branch in parse_shape(shape) for phrase in branch}
    except RulesError:
        return False
    return not names.isdisjoint({"pung", "set", "kong", "chow", "meld"})
