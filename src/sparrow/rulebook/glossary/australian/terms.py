"""The terms of the Australian game."""

import re

from sparrow.rulebook.australian.hands import in_brief
from sparrow.rulebook.english import counted, listed
from sparrow.rulebook.parts import Term, term
from sparrow.rulebook.teller import MIXED_CHOW_IS
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, Settings, SpecialHand

_FISHING = "Fishing for "
_SET = re.compile(r"(Claimed|Concealed) (pung|kong) of .+")
_INSTEAD = "It counts instead of"
# The line itself shows what each is worth, so these hold under any house rules.
_LINES = {
    "Set made with East's first discard": "A pung or kong made with the deal's very first discard.",
    "Fully concealed hand": "Nothing was claimed, not even the winning tile. A loser earns it by "
    "fishing for a hand that could only have been won that way.",
    "Chow hand": "Four chows and a pair that earns no points, fully concealed.",
    "All terminals and honours": f"The hand has no 2s to 8s. {_INSTEAD} Pung hand.",
    "Pung hand": "Four sets and a pair, with no chow.",
    "One suit with honours": "Tiles of just one suit, with at least one honour.",
    "Going out": "Points for winning the deal, which is also called going Mah Jong.",
    "Self-drawn": "The winner drew the winning tile, or was dealt it, and did not claim it.",
    "Last tile of the wall": "The winner drew the last tile that could be drawn from the wall.",
    "Out on a supplement": "The winning tile was drawn as a supplement.",
    "Robbing a kong": "Going out on a tile that another player was adding to a pung.",
    "Completing the pair": "The winning tile finished the hand's pair.",
    "One-chance chow": "The winning tile finished a chow that no other tile could: as its middle, "
    "the 3 of 1-2-3 or the 7 of 7-8-9.",
    "Set of dragons": "A pung or kong of Red, Green or White dragons.",
    "Set of the own wind": "A pung or kong of the player's own wind.",
    "Set of the round wind": "A pung or kong of the round wind.",
    "Pair of dragons": "Two dragons of one colour.",
    "Pair of the own wind": "Two of the player's own wind.",
    "Pair of the round wind": "Two of the round wind.",
    "A set of each dragon": "A loser with sets of all three dragons scores a fixed sum, in place "
    "of counting the hand.",
    **{
        f"Own {name}": f"The {name} with the number of the player's seat: 1 for East, 2 for South, "
        "3 for West and 4 for North."
        for name in ("flower", "season")
    },
    **{
        f"All four {name}s": f"Also called a bouquet. {_INSTEAD} the player's own {name}."
        for name in ("flower", "season")
    },
}
_WORDS = {
    "pungs?": Term("Pung", "Three tiles alike."),
    "kongs?": Term("Kong", "Four tiles alike, laid on the table. It brings a supplement."),
    "(?<!mixed )chows?": Term("Chow", "Three numbers in a row, in one suit."),
    "mixed chows?": Term("Mixed chow", f"It is {MIXED_CHOW_IS}, in any order of suits."),
    "sets?": Term("Set", "A pung or a kong, never a chow."),
    "honours?": Term("Honours", "The four winds and the three dragons."),
    "terminals?": Term("Terminals", "The 1s and 9s of the suits."),
    "suits?": Term("Suit", "Characters, circles or bamboos. Each runs from 1 to 9."),
    "green bamboos?": Term("Green bamboos", "The 2, 3, 4, 6 and 8 of bamboos."),
    "red bamboos?": Term("Red bamboos", "The 1, 5, 7 and 9 of bamboos."),
    "own wind": Term("Own wind", "The wind of a player's seat in this deal."),
    "round wind": Term("Round wind", "The wind that names the round. The first round is East."),
    "claim(?:ed)?": Term("Claimed", "Made by taking another player's discard."),
    "concealed": Term(
        "Concealed",
        "A set is concealed if it was made without a discard. A hand is concealed if nothing but "
        "the winning tile was claimed, and fully concealed if not even that was.",
    ),
    "supplements?": Term("Supplement", "A replacement tile, from the far end of the wall."),
    "wall": Term("Wall", "The face-down tiles that everyone draws from."),
    "doubles?": Term(
        "Double",
        "Add up a hand's points, then double the sum once for each double: 20 points with 2 "
        "doubles make 80. The count stops at the limit.",
    ),
    "go(?:ing|es)? out": Term("Going out", "Winning the deal. It is also called going Mah Jong."),
    "self-drawn": Term("Self-drawn", _LINES["Self-drawn"]),
    "special hand": Term(
        "Special hand", "A named hand with a fixed value. No points or doubles are added to it."
    ),
    "^the winning hand": Term(
        "Paying the winner", "Every loser pays the winner's score, whoever threw the last tile."
    ),
    "difference in scores": Term(
        "The difference in scores",
        "The losers settle in twos: the lower score pays the higher the difference.",
    ),
    "drawn deal": Term("Drawn deal", "The wall ran out before anyone won. Nobody pays."),
    "faulty out": Term(
        "Faulty out", "Calling Mah Jong with a hand that does not win. It ends the deal, unscored."
    ),
}


def words(rules: AustralianRules) -> dict[str, Term]:
    settings = rules.settings
    payment, goulash = settings.payment, settings.goulash
    who = {
        "everyone": "Losers score too.",
        "ready": "A loser scores only when fishing.",
        "winner": "Only the winner scores.",
    }[payment.paid]
    times = (
        "twice as much" if payment.east_multiple == 2 else f"{payment.east_multiple} times as much"
    )
    return _WORDS | {
        "^score$": term(
            "Score", "A hand's points with its doubles, or else the value of a special hand.", who
        ),
        "limit": term(
            "Limit",
            f"The most that a hand can score by counting: {counted(payment.limit, 'point')}.",
            "The value of a special hand is fixed, and is not cut to it.",
        ),
        "fishing|^waits$": term("Fishing", "Needing just one more tile to go out.", who),
        r"(?:doubled|times \d) for East": term("East", f"The dealer pays and receives {times}."),
        "rounded": term(
            "Rounded",
            f"Each payment goes to the nearest {payment.rounding:,}.",
            f"Halves go {payment.round_half}.",
        ),
        "faulty claims?": term(
            "Faulty claim",
            "Calling a pung, kong or chow without the tiles for it.",
            f"Each costs {settings.penalties.faulty_claim:,}, paid to whoever wins the deal.",
        ),
        "goulash": _goulash(settings),
        "pool|stakes?": term(
            "Stake and pool",
            f"Each player stakes {counted(goulash.stake, 'point')} on a Goulash, and again if it "
            "is drawn. The stakes form a pool, which goes to the winner.",
        ),
        "jokers?": term("Joker", "In a Goulash, it stands for any suit tile or honour."),
    }


def named(rules: AustralianRules, label: str, unit: str) -> list[Term]:
    settings = rules.settings
    if unit in ("value", "title") and (hands := _hands(rules, label)):
        return hands
    if label.startswith(_FISHING) and (hands := _hands(rules, label.removeprefix(_FISHING))):
        earns = (
            f"these doubles, instead of {settings.one_suit_only}"
            if unit == "doubles"
            else "a fixed sum, in place of counting the hand"
        )
        return [Term(label, f"A loser who was one tile short of it earns {earns}."), *hands]
    if unit == "doubles" and label == settings.one_suit_only:
        meaning = "Every tile is of the same suit, with no honours."
    elif unit == "note" and label.startswith("These rules pay only"):
        return [words(rules)["^score$"]]
    elif label == "Flowers and seasons":
        each = counted(settings.points.flower, "point")
        meaning = f"Bonus tiles, which are put aside and replaced. Each earns {each}."
    elif found := _SET.fullmatch(label):
        meaning = _set(settings, found[1].lower(), found[2])
    elif label in _LINES:
        meaning = _LINES[label]
    else:
        return []
    return [term(label, meaning), *[_WORDS["doubles?"]] * (unit == "doubles")]


def _set(settings: Settings, how: str, kind: str) -> str:
    minor, major = (getattr(settings.points, f"{rank}{how}_{kind}") for rank in ("", "major_"))
    alike = "Three" if kind == "pung" else "Four"
    made = "one of them another player's" if how == "claimed" else "none of them a discard"
    return (
        f"{alike} alike, {made}. It earns {counted(minor, 'point')} for 2s to 8s, and {major:,} "
        "for terminals or honours."
    )


def _hands(rules: AustralianRules, name: str) -> list[Term]:
    limit, found = rules.settings.payment.limit, []
    for hand in rules.catalogue.hands.values():
        if hand.name == name and isinstance(hand, SpecialHand | GoingOut):
            worth = f"{hand.value * limit // 100:,}"
            if isinstance(hand, SpecialHand) and hand.percent(True) != hand.value:
                worth += f", or {hand.percent(True) * limit // 100:,} if concealed"
            found.append(term(name, in_brief(rules, hand), f"This special hand wins {worth}."))
    return found


def _goulash(settings: Settings) -> Term:
    options = settings.goulash
    extras = {
        "a stake": options.stake,
        "jokers": options.jokers != "none",
        "an exchange of tiles before play": options.exchange,
    }
    occasions = {
        "after a drawn deal": options.on,
        "as a game's first deal": options.first_deal,
        "as a game's last deal": options.last_deal,
    }
    has, when = (listed(text for text, on in each.items() if on) for each in (extras, occasions))
    return term(
        "Goulash", f"A deal with {has or 'rules of its own'}.", when and f"It is played {when}."
    )
