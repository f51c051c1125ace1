"""The Companion's hands for the plain search, written from the rules and not from the preset."""

from itertools import combinations, permutations

from tests.patterns.oracle import chows, each, knits, mixed_chows, ones, pairs, sets, suit
from tests.patterns.rulebook import (
    ANY,
    DRAGONS,
    GREEN,
    HONOURS,
    SUITED,
    SUITS,
    WINDS,
    M,
    P,
    S,
    australian_hands,
    form,
    set_of_each,
)

NOT_PLAYED = (
    *("all-honour-pairs", "all-terminal-pairs", "imperial-jade-pairs", "imperial-ruby-pairs"),
    *("jade-hand", "ordinary-concealed"),
)
_MIXED = mixed_chows(SUITED)
_OWN_DRAGONS = list(zip(SUITS, ("Rd", "Wd", "Gd"), strict=True))
_CHOW_IN_EACH = [chows(a) for a in SUITS]


def _colour(dragon, tiles):
    return [form(sets([dragon]), (3, sets(tiles)), pairs(tiles))]


def _sun(wind, dragon):
    return [form(sets([wind]), *(sets(a[1:8]) for a in SUITS), pairs([dragon]))]


_MAY_CLAIM = {
    "civil-war": [
        form(*set_of_each("NS"), each(suit(a, "1861")), each(suit(b, "1865")))
        for a, b in permutations("mps", 2)
    ],
    "dragons-gates": [
        form(each(a[1:8]), ones(a[1:8]), sets(a[::8]), sets([own])) for a, own in _OWN_DRAGONS
    ],
    "dragons-teeth": [
        form(each(run), ones(run), *set_of_each(["Rd", "Wd"]))
        for run in (M[:7], M[1:8], P[:7], P[1:8])
    ],
    "golden-gates": [
        form(*(pairs([tile]) for tile in a[1::2]), sets(a[::8]), sets([own]))
        for a, own in _OWN_DRAGONS
    ],
    "sunrise": _sun("E", "Wd"),
    "sunset": _sun("W", "Rd"),
    "numbers-in-parallel": [
        form(*set_of_each(a[n] for a in SUITS), sets(HONOURS), pairs(HONOURS)) for n in range(1, 8)
    ],
    "numbers-doubled": [
        form(*set_of_each([a[x], a[y], b[x], b[y]]), pairs(HONOURS))
        for a, b in combinations(SUITS, 2)
        for x, y in combinations(range(1, 8), 2)
    ],
    "blue-mountains": _colour("Gd", suit("p", "234589")),
    "white-elephant": _colour("Wd", P[1::2]),
    "driven-snow": _colour("Wd", M[::2]),
    "dragons-scales": _colour("Rd", M[1::2]),
}


def _concealed_kongs(wind):
    return {
        "guardian-winds": [form(each(a), sets(WINDS), pairs(WINDS)) for a in SUITS],
        "guardian-dragons": [form(each(a), sets(DRAGONS), pairs(DRAGONS)) for a in SUITS],
        "grand-sequence": [form(each(a), sets(HONOURS), pairs(SUITED)) for a in SUITS],
        "little-robert": [form(*_CHOW_IN_EACH, sets(SUITED), pairs(SUITED))],
        "hovering-angel": [form(*_CHOW_IN_EACH, sets([wind]), pairs(DRAGONS))],
        "apple-blossom": [form(sets(["Wd"]), pairs(["Gd"]), (3, _MIXED))],
        "windvane": [form(sets(M), sets(P), sets(S), each(WINDS), ones(WINDS))],
    }


def _nothing_declared(wind):
    return {
        "jade-pairs": [form(pairs(["Gd"]), (6, pairs([*GREEN, "Gd"])))],
        "wriggly-dragon": [form(each(a), each([*DRAGONS, d, d])) for a in SUITS for d in DRAGONS],
        "dragons-run": [form(each(a), each(DRAGONS), pairs(WINDS)) for a in SUITS],
        "yin-yang": [
            form(each(suit(a, "1123455")), each(suit(b, "5567899")))
            for a, b in permutations("mps", 2)
        ],
        "big-robert": [form(*(chows(a, 4, "loose") for a in SUITS), pairs(HONOURS))],
        "big-robert-same": [
            form(*(each(a[low : low + 4]) for a in SUITS), pairs(HONOURS)) for low in range(6)
        ],
        "chow-chow": [form((4, chows(a)), pairs(a)) for a in SUITS],
        "moon-at-bottom-of-well": [form(each(P), chows(P), pairs(P))],
        "three-philosophers": [form(*_CHOW_IN_EACH, _MIXED, pairs(SUITED))],
        "crazy-chows": [form((4, _MIXED), knits("mp") + knits("ms") + knits("ps"))],
        "little-brother": [form(*_CHOW_IN_EACH, chows(SUITED), pairs([wind]))],
        "professors": [form(each(DRAGONS), pairs([wind]), (3, _MIXED))],
        "robin": [
            form(chows(a), (2, chows(b)), chows(c), pairs(c)) for a, b, c in permutations(SUITS)
        ],
        "seven-twins": [form((7, pairs(ANY)))],
        "dragonette": [form(each(HONOURS), ones(HONOURS), (3, pairs(a[1:8]))) for a in SUITS],
        "up-you-go": [form(each(WINDS), each(suit(s, "2446668888"))) for s in "mps"],
        "down-you-go": [form(each(WINDS), each(suit(s, "2222444668"))) for s in "mps"],
        "odds-and-evens": [
            form(each(a[::2]), each(b[::2]), each(c[1::2])) for a, b, c in permutations(SUITS)
        ],
    }


def own_hands(melds=(), wind="E"):
    """Those that the Companion adds, or makes of other tiles."""
    hands = dict(_MAY_CLAIM)
    if not any(meld.claimed for meld in melds):
        hands |= _concealed_kongs(wind)
    return hands if melds else hands | _nothing_declared(wind)


def companion_hands(melds=(), wind="E", goulash=False):
    shared = australian_hands(melds, wind, goulash, extended=True)
    return {k: v for k, v in shared.items() if k not in NOT_PLAYED} | own_hands(melds, wind)
