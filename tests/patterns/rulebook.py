"""The winning hands for the plain search, written from the rules and not from the presets."""

from itertools import combinations

from tests.patterns.oracle import alike, chows, each, knits, ones, pairs, sets, suit

M, P, S = SUITS = [suit(letter) for letter in "mps"]
SUITED = M + P + S
WINDS, DRAGONS = ["E", "S", "W", "N"], ["Rd", "Gd", "Wd"]
HONOURS = WINDS + DRAGONS
TERMINALS = [tile for tile in SUITED if tile[0] in "19"]
MAJORS, ANY = TERMINALS + HONOURS, SUITED + HONOURS
GREEN, RED = suit("s", "23468"), suit("s", "1579")
COPIES = dict.fromkeys(ANY, 4)

MONSTERS = ["vampire", "werewolf", "science-freak", "mummy", "witch"]
OTHERS = ["tooth", "talon", "screw", "curse", "broom", "moon", "lightning", "coffin", "grave"]
MONSTER_COPIES = dict.fromkeys(MONSTERS, 9) | dict.fromkeys(OTHERS, 4)
MONSTER_HANDS = {"ordinary": [[(3, sets(MONSTER_COPIES))]]}


def form(*slots):
    """A slot is its choices, or a count and its choices."""
    return [slot if isinstance(slot, tuple) else (1, slot) for slot in slots]


def held_pungs(tiles):
    return alike("pung", 3, tiles)


def set_of_each(tiles):
    return [sets([tile]) for tile in tiles]


def _ordinary(most_chows):
    return [
        form((n, chows(a)), (4 - n, sets(a + HONOURS)), pairs(a + HONOURS))
        for a in SUITS
        for n in range(most_chows + 1)
    ]


def _windy(*slots):
    return [form(*slots, each(WINDS), ones(WINDS))]


def _may_declare(wind, goulash):
    return {
        "ordinary": _ordinary(0 if goulash else 1),
        "terminals-and-honours": [form((4, sets(MAJORS)), pairs(MAJORS))],
        "four-kongs": [form((4, alike("kong", 4, a + HONOURS)), pairs(a + HONOURS)) for a in SUITS],
        "three-great-scholars": [
            form(*set_of_each(DRAGONS), sets(a + HONOURS) + chows(a), pairs(a + HONOURS))
            for a in SUITS
        ],
        "big-four-winds": [form(*set_of_each(WINDS), pairs(ANY))],
        "all-honours": [form((4, sets(HONOURS)), pairs(HONOURS))],
        "all-terminals": [form((4, sets(TERMINALS)), pairs(TERMINALS))],
        "all-odd": [form((4, sets(a[::2])), pairs(a[::2])) for a in SUITS],
        "seven-lanterns": [
            form(each(a[:7]), ones(a[:7]), *set_of_each(["Rd", wind])) for a in SUITS
        ],
        "jade-hand": [form((4, sets(GREEN) + chows(GREEN)), pairs(["Gd"]))],
        "ruby-jade": [form(*set_of_each(["Rd", "Gd"]), sets(RED), sets(GREEN), pairs(S))],
        "imperial-jade": [
            form(sets(["Gd"]), (n, chows(GREEN)), (3 - n, sets(GREEN)), pairs(GREEN))
            for n in (0, 1)
        ],
        "imperial-ruby": [form(sets(["Rd"]), (3, sets(RED)), pairs(RED))],
        "lily-of-the-valley": [form(*set_of_each(["Gd", "Wd"]), (2, sets(GREEN)), pairs(GREEN))],
        "red-lily": [form(*set_of_each(["Rd", "Wd"]), (2, sets(RED)), pairs(RED))],
        "windy-ones": _windy(*set_of_each(["1m", "1p", "1s"])),
        "windy-nines": _windy(*set_of_each(["9m", "9p", "9s"])),
        "dragonfly": [form(each(DRAGONS), sets(M), sets(P), sets(S), pairs(SUITED))],
        "windy-dragons": [form(*(pairs([w]) for w in WINDS), (2, sets(DRAGONS)))],
    }


_NOTHING_DECLARED = {
    "hidden-treasure": [form((4, held_pungs(ANY)), pairs(ANY))],
    "thirteen-orphans": [form(each(MAJORS), ones(MAJORS))],
    "run-pung-and-pair": [form(each(a), held_pungs(a), pairs(a)) for a in SUITS],
    "wriggling-snake": [form(each(a), each(WINDS), ones(a + WINDS)) for a in SUITS],
    "peking-garden": [form(each(a[:7]), each(WINDS), each(DRAGONS)) for a in SUITS],
    "simple-gates": [form(each(suit(s, "1112345678999")), ones(suit(s, "2345678"))) for s in "mps"],
    "all-honour-pairs": [form((7, pairs(HONOURS)))],
    "all-terminal-pairs": [form((7, pairs(TERMINALS)))],
    "all-terminal-and-honour-pairs": [form((7, pairs(MAJORS)))],
    "all-one-suit-pairs": [form((7, pairs(a))) for a in SUITS],
    "one-suit-and-honour-pairs": [form((7, pairs(a + HONOURS))) for a in SUITS],
    "sparrows-sanctuary": [form(*(pairs([tile]) for tile in suit("s", "1123468")))],
    "jade-pairs": [form(pairs(["Gd"]), (6, pairs(GREEN)))],
    "imperial-jade-pairs": [form((2, pairs(["Gd"])), (5, pairs(GREEN)))],
    "imperial-ruby-pairs": [form((2, pairs(["Rd"])), (5, pairs(RED)))],
    "ruby-jade-pairs": [
        form(pairs(["Rd"]), pairs(["Gd"]), (n, pairs(RED)), (5 - n, pairs(GREEN)))
        for n in range(1, 5)
    ],
    "windy-chows": _windy(chows(M), chows(P), chows(S)),
    "knitting": [form((7, knits(two))) for two in combinations("mps", 2)],
    "gerties-garter": [form(each(a[:7]), each(b[:7])) for a, b in combinations(SUITS, 2)],
    "triple-knitting": [form((4, knits("mps")), knits(two)) for two in combinations("mps", 2)],
}


def australian_hands(melds=(), wind="E", goulash=False):
    hands = _may_declare(wind, goulash)
    if not goulash and not any(meld.claimed for meld in melds):
        hands["ordinary-concealed"] = _ordinary(4)
    return hands if melds else hands | _NOTHING_DECLARED
