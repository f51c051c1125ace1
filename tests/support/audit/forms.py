"""The plain search's forms of each hand, under a preset or the options of `house.generated`."""

from functools import lru_cache

from tests.patterns import rulebook as book
from tests.patterns.companion import own_hands
from tests.patterns.oracle import alike, chows, each, pairs, sets, suit
from tests.patterns.rulebook import DRAGONS, HONOURS, SUITED, SUITS, form
from tests.support.audit.search import Forms
from tests.support.house import CLUB_HANDS


def _club(wind):
    of_suit = {"m": "Rd", "p": "Wd", "s": "Gd"}
    forms = (
        [form(*(chows(a, 4, "loose") for a in SUITS), pairs(HONOURS))],
        [
            form(*(pairs([t]) for t in suit(a, "2468")), sets(suit(a, "19")), sets([dragon]))
            for a, dragon in of_suit.items()
        ],
        [form(*map(chows, SUITS), each(DRAGONS), pairs([wind]))],
        [
            form(*book.set_of_each(three), sets(HONOURS), pairs(HONOURS))
            for three in zip(*SUITS, strict=True)
        ],
    )
    return dict(zip(CLUB_HANDS, forms, strict=True))


def _in_suits(key, suits, most_chows):
    """The hands that a table may allow in mixed suits."""
    if key == "four-kongs":
        return [form((4, alike("kong", 4, a + HONOURS)), pairs(a + HONOURS)) for a in suits]
    if key == "three-great-scholars":
        dragons = book.set_of_each(DRAGONS)
        return [form(*dragons, sets(a + HONOURS) + chows(a), pairs(a + HONOURS)) for a in suits]
    return [
        form((n, chows(a)), (4 - n, sets(a + HONOURS)), pairs(a + HONOURS))
        for a in suits
        for n in range(most_chows + 1)
    ]


@lru_cache(64)
def forms_of(rules, wind, goulash):
    """By id, for the hands that can be aimed for."""
    settings, known, club = (
        rules.settings,
        book.australian_hands((), wind, False, True),
        _club(wind),
    )
    if "chow-chow" in settings.hands:
        known |= own_hands((), wind)
    found = {}
    for key, hand in (settings.ordinary | settings.hands).items():
        if not hand.on or (goulash and not hand.in_goulash):
            continue
        if key in ("ordinary", "ordinary-concealed", "four-kongs", "three-great-scholars"):
            most = getattr(hand, "most_chows", None)
            most = min(4 if most is None else most, settings.goulash.most_chows if goulash else 4)
            found[key] = _in_suits(key, [SUITED] if settings.mixes_suits(hand) else SUITS, most)
        else:
            found[key] = known.get(key) or club[hand.shape]
    return {key: Forms(forms) for key, forms in found.items()}
