"""The winning hands for the plain search, written from the rules and not from the presets."""

from itertools import combinations, permutations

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


_EXTENDED_MAY_DECLARE = {
    "dragons-tail": [
        form(each(a), sets(one), pairs(other))
        for a in SUITS
        for one, other in permutations((WINDS, DRAGONS))
    ],
    "red-waratah": [form(sets(["Rd"]), sets(RED), sets(P), sets(M), pairs(["Gd"]))],
    "lilypilly": [form(sets(["Gd"]), (3, sets(P)), pairs(["Wd"]))],
    "seven-brothers": _windy(*set_of_each(["7m", "7p", "7s"])),
    "three-sisters": _windy(*set_of_each(["3m", "3p", "3s"])),
    "green-jade": [form(sets(["Gd"]), (3, sets(S)), pairs(S))],
    "red-coral": [form(sets(["Rd"]), (3, sets(M)), pairs(M))],
    "white-opal": [form(sets(["Wd"]), (3, sets(P)), pairs(P))],
}
_EXTENDED_NOTHING_DECLARED = {
    "gretas-dragon": [form(each(a[:7]), each(WINDS), held_pungs(DRAGONS)) for a in SUITS],
    "dragons-breath": [form(each(DRAGONS), ones(DRAGONS), (5, pairs(a))) for a in SUITS],
    "windfall": [form(each(WINDS), (5, pairs(a))) for a in SUITS],
    "civil-war": [
        form(held_pungs("N"), held_pungs("S"), each(suit(a, "1861")), each(suit(b, "1865")))
        for a, b in permutations("mps", 2)
    ],
    "five-odd-honours": [form(each(a), each(h)) for a in SUITS for h in combinations(HONOURS, 5)],
    "hachi-ban": [
        form(chows(a, 8, "loose"), *(pairs([tile]) for tile in three))
        for a in SUITS
        for three in (*combinations(WINDS, 3), DRAGONS)
    ],
    "confused-gates": [
        form(held_pungs(a[:1]), held_pungs(b[8:]), each(c[1:8]), ones(c[1:8]))
        for a, b, c in permutations(SUITS)
    ],
    "chow-mein": _windy(*(chows(a[6:]) for a in SUITS)),
    "chop-suey": _windy(*(chows(a[:3]) for a in SUITS)),
}
EXTENDED = [*_EXTENDED_MAY_DECLARE, *_EXTENDED_NOTHING_DECLARED]


def australian_hands(melds=(), wind="E", goulash=False, extended=False):
    hands = _may_declare(wind, goulash)
    if extended:
        hands |= _EXTENDED_MAY_DECLARE | ({} if melds else _EXTENDED_NOTHING_DECLARED)
    if not goulash and not any(meld.claimed for meld in melds):
        hands["ordinary-concealed"] = _ordinary(4)
    return hands if melds else hands | _NOTHING_DECLARED
