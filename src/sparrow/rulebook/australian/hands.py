"""The winning hands of the Australian game."""

from collections.abc import Callable

from sparrow.patterns.language import parse_shape
from sparrow.rulebook.australian import companion
from sparrow.rulebook.australian.words import terms
from sparrow.rulebook.english import capital, counted, listed, spelt_out
from sparrow.rulebook.parts import (
    UNWINNABLE,
    Entry,
    Said,
    Section,
    ours,
    picture,
    sentences,
)
from sparrow.rulebook.shapes import MOST_WORDS, describe, in_full
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, OrdinaryHand, SpecialHand, WinningHand
from sparrow.rules.loading import load_preset
from sparrow.tiles.kinds import WIND_NAMES, tile_name

# Each holds only while the hand has the preset's tiles.
_READINGS = {
    "terminals-and-honours": "The terminals may come from different suits.",
    "four-kongs": "It may not mix suits.",
    "three-great-scholars": "The fourth group and the pair may not be of two different suits.",
    "all-odd": "We take it to be sets and a pair of odd numbers, all in a single suit.",
    "wriggling-snake": "The fourteenth tile may match any of the other thirteen.",
    "peking-garden": "We take it to be 1 to 7 with all seven honours.",
    "seven-lanterns": "We take it to be 1 to 7 with one doubled, Red dragons and your own wind.",
    "simple-gates": "The extra tile must be from 2 to 8, never a 1 or a 9.",
    "imperial-jade-pairs": "We take it to need all four Green dragons.",
    "imperial-ruby-pairs": "We take it to need all four Red dragons.",
    "imperial-jade": "One of its bamboo groups may be a chow.",
    "imperial-ruby": "We take it to be the red twin of Imperial Jade, with no chow.",
}
_VALUES = {50: "a half limit", 100: "a limit", 150: "a middle limit", 200: "a double limit"}
_SOURCES = {
    "wall": "drawn from the wall",
    "supplement": "drawn as a supplement",
    "discard": "discarded by another player",
    "robbed": "robbed from a kong",
    "first-discard": "thrown as East's first discard",
    "dealt": "dealt to you as East",
}


def sections(rules: AustralianRules) -> tuple[Section, ...]:
    def entries(kind: type[WinningHand]) -> tuple[Entry, ...]:
        hands = rules.catalogue.hands
        return tuple(_entry(rules, key) for key in hands if isinstance(hands[key], kind))

    ways = entries(GoingOut)
    in_goulash = ", even in a Goulash" if rules.settings.goulash.played else ""
    as_preset = all(_unchanged(rules, way.id, _tiles) for way in ways)
    found = (
        Section(
            "Ordinary hands",
            sentences(
                "These are counted in points and doubles.", companion.about_ordinary_hands(rules)
            ),
            entries(OrdinaryHand),
        ),
        Section(
            "Special hands",
            sentences(
                "Each has a fixed value, which may be above the limit. Nothing is added to it.",
                _named_values(rules),
                "Singles, runs and pairs can never be claimed, except with the winning tile. Four "
                "alike may serve as two pairs, unless the pairs must be different. A hand that "
                "fits several of these scores the best.",
                companion.about_special_hands(rules),
                "Where a hand asks for a pung, and not a set, a kong will not do. Concealed means "
                "that nothing but the winning tile was claimed.",
                *terms(rules),
            ),
            entries(SpecialHand),
        ),
        Section(
            "Ways of going out",
            sentences(
                "These have a fixed value too, earned by how the winning tile comes.",
                as_preset
                and ours(f"When you go out in one of these ways, chows are unlimited{in_goulash}."),
            ),
            ways,
        ),
    )
    return tuple(section for section in found if section.entries)


def _named_values(rules: AustralianRules) -> str:
    specials = (hand for hand in rules.catalogue.hands.values() if isinstance(hand, SpecialHand))
    used = {hand.percent(concealed) for hand in specials for concealed in (False, True)}
    limit = rules.settings.payment.limit
    named = [f"{each * limit // 100:,} {name}" for each, name in _VALUES.items() if each in used]
    return f"Players call {listed(named)}." if named else ""


def _entry(rules: AustralianRules, key: str) -> Entry:
    hand, settings = rules.catalogue.hands[key], rules.settings
    mixed = settings.mixes_suits(hand)
    conditions = _conditions(hand)
    most = MOST_WORDS - len(conditions.split())
    words = _own_wording(hand)
    ways: tuple[str, ...] = ()
    if not words:
        words = describe(hand.shape, rules.tiles, mixed, most)
        ways = in_full(hand.shape, rules.tiles, mixed, most)
    shown = picture(rules, key)
    value, ready = "By count", "" if settings.payment.paid == "winner" else "By count"
    notes: list[Said] = [companion.reading(rules, key)]
    if key in _READINGS and not mixed and _unchanged(rules, key, _tiles):
        notes.append(ours(_READINGS[key]))
    if isinstance(hand, SpecialHand):
        limit = settings.payment.limit
        value = _by_concealment(hand, lambda concealed: hand.percent(concealed) * limit // 100)
        if ready:
            ready = _by_concealment(hand, lambda hidden: rules.loser.ready_value(hand, hidden))
        if ready and hand.ready_doubles is not None:
            doubles = counted(hand.ready_doubles, "double")
            ready = doubles if hand.ready is None else f"{ready}, or {doubles}"
            replaced = settings.one_suit_only
            text = f"A loser who is fishing for it counts {doubles} instead of {replaced}."
            notes.append(ours(text, _unchanged(rules, key, _ready_doubles)))
    elif isinstance(hand, GoingOut):
        value, ready = f"{hand.value * settings.payment.limit // 100:,}", ""
        notes.append(f"You need a winning hand, or else {words[0].lower()}{words[1:]}")
        words = _occasion(hand)
        if hand.last and "discard" not in hand.sources:
            notes.append(ours("Claiming the last discard does not earn it.", key == "moon"))
    words = f"{words} {conditions}".strip()
    if settings.goulash.played and not hand.in_goulash:
        early = key in ("heavenly-hand", "earthly-hand")
        notes.append(ours("It does not count in a Goulash.", early))
        if isinstance(hand, OrdinaryHand) and hand.fully_concealed and _concealing_pays(rules):
            notes.append("Other hands still earn the doubles for being fully concealed.")
    if shown is None:
        notes.append(UNWINNABLE)
    elif "own-wind" in hand.shape:
        notes.append(f"The example is for {WIND_NAMES[str(shown.request['seat'])]}'s seat.")
    claims = _claims(hand)
    said = sentences(*notes)
    return Entry(
        key, hand.name, hand.also, words, value, ready, claims, said, shown, hand.page, ways
    )


def in_brief(rules: AustralianRules, hand: WinningHand) -> str:
    """What the hand asks for, without the cost of finding an example."""
    if isinstance(hand, GoingOut):
        return f"{_occasion(hand)} {_conditions(hand)}".strip()
    mixed = rules.settings.mixes_suits(hand)
    words = _own_wording(hand) or describe(hand.shape, rules.tiles, mixed)
    return f"{words} {_conditions(hand)}".strip()


def _own_wording(hand: WinningHand) -> str:
    """As a sentence, since more may follow it."""
    wording = " ".join((hand.wording or "").split())
    return wording and capital(wording) + "." * (wording[-1] not in ".!?…")


def _conditions(hand: WinningHand) -> str:
    """What the hand asks for besides its tiles."""
    said = []
    if isinstance(hand, OrdinaryHand):
        most = hand.most_chows
        if most is not None and most < 4 and _parts(hand) & {"chow", "meld"}:
            said.append(f"At most {spelt_out(most, 'chow')}." if most else "No chows.")
        elif "meld" in _parts(hand):
            said.append("Any number of chows.")
    if _repeats_knits(hand) and not hand.wording:
        said.append("A number may be used more than once.")
    if hand.fully_concealed:
        said.append("It must be fully concealed.")
    return " ".join(said)


def _concealing_pays(rules: AustralianRules) -> bool:
    """Whether a fully concealed hand earns anything in a Goulash."""
    ordinary = (hand for hand in rules.catalogue.hands.values() if isinstance(hand, OrdinaryHand))
    return bool(rules.settings.doubles.fully_concealed) and any(h.in_goulash for h in ordinary)


def _repeats_knits(hand: WinningHand) -> bool:
    phrases = (phrase for branch in parse_shape(hand.shape) for phrase in branch)
    return any(each.name == "knit" and each.times > 1 and not each.manner for each in phrases)


def _by_concealment(hand: SpecialHand, amount: Callable[[bool], int]) -> str:
    claimed, concealed = amount(False), amount(True)
    if claimed == concealed or not _claimable(hand):
        return f"{concealed:,}"
    return f"{claimed:,}, or {concealed:,} concealed"


def _claimable(hand: WinningHand) -> list[str]:
    """The sorts of group that may be claimed before going out."""
    if hand.fully_concealed or (isinstance(hand, SpecialHand) and hand.sets != "any"):
        return []
    if isinstance(hand, GoingOut) and set(hand.sources) <= {"dealt", "first-discard"}:
        return []
    parts = _parts(hand)
    chows = parts & {"chow", "meld"} and getattr(hand, "most_chows", None) != 0
    sorts = {
        "pungs": parts & {"pung", "kong", "set", "meld"},  # a claimed pung can grow into a kong
        "kongs": parts & {"kong", "set", "meld"},
        "chows": chows,
    }
    return [sort for sort, allowed in sorts.items() if allowed]


def _claims(hand: WinningHand) -> str:
    if sorts := _claimable(hand):
        return capital(listed(sorts))
    kongs = (
        isinstance(hand, SpecialHand) and hand.sets == "kongs" and _parts(hand) & {"set", "kong"}
    )
    if kongs and not hand.fully_concealed:
        return "Last tile only; a concealed kong is allowed"
    drawn = isinstance(hand, GoingOut) and set(hand.sources) <= {"dealt", "wall", "supplement"}
    return "Nothing, not even the last tile" if hand.fully_concealed or drawn else "Last tile only"


def _occasion(way: GoingOut) -> str:
    if way.sources == ("dealt",) and not way.tile:
        return "As East, go out before your first discard. Supplements count as dealt tiles."
    if way.sources == ("first-discard",) and not way.tile:
        return "Go out on East's first discard."
    tile = f"the {tile_name(way.tile)}" if way.tile else "a tile"
    how = listed((_SOURCES[source] for source in way.sources), "or").replace("or drawn", "or")
    return f"Go out on {tile}, {how}{', with no tile left in the wall' * way.last}."


def _parts(hand: WinningHand) -> set[str]:
    return {phrase.name for branch in parse_shape(hand.shape) for phrase in branch}


def _tiles(hand: WinningHand) -> object:
    return hand.shape.split()


def _ready_doubles(hand: WinningHand) -> object:
    return getattr(hand, "ready_doubles", None)


def _unchanged(rules: AustralianRules, key: str, aspect: Callable[[WinningHand], object]) -> bool:
    preset = load_preset("australian")
    assert isinstance(preset, AustralianRules)
    usual = preset.catalogue.hands.get(key)
    return usual is not None and aspect(usual) == aspect(rules.catalogue.hands[key])
