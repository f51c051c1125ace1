"""The terms of Monster Mahjong."""

from sparrow.rulebook.monster import formula, in_brief
from sparrow.rulebook.parts import Term, term
from sparrow.rules.monster.rules import MonsterRules


def words(rules: MonsterRules) -> dict[str, Term]:
    payment = rules.settings.payment
    by_all = payment.dealer_ron == "all"
    return {
        "score": term("Score", f"Only the winner scores: {formula(rules.settings)}."),
        "tai": term(
            "Tai",
            "What a winning hand earns from its yaku.",
            f"The hand scores {formula(rules.settings)}.",
        ),
        "yaku": term("Yaku", "A bonus in a winning hand, for its tiles or for how it was won."),
        "sets?": term("Set", "Three tiles alike. Three sets win."),
        "pon": term("Pon", "Taking a discard to make a set, which you then lay face up."),
        "ron": term(
            "Ron",
            "Winning with another player's discard. The discarder pays",
            "alone, unless the dealer won: then all three pay." if by_all else "alone.",
        ),
        "tsumo": term("Tsumo", "Winning with a tile that you drew yourself. All three others pay."),
        "riichi": term(
            "Riichi",
            "Announcing that you are one tile from winning, with no Pon made.",
            "Your hand cannot change after it.",
        ),
        "dora": term("Dora", "The tile that is turned up in the middle as the deal begins."),
        "dealer": term(
            "Dealer",
            "The player who goes first in a deal.",
            payment.dealer_tai
            and f"When the dealer pays or is paid, the hand counts {payment.dealer_tai} Tai more, "
            f"up to {payment.most_tai} in all.",
        ),
        "waits": term("Waiting", "One tile short of a winning hand. Any tile shown would do."),
        "drawn deal": term("Drawn deal", "The wall ran out before anyone won. Nobody pays."),
        "wall": term("Wall", "The face-down tiles that everyone draws from."),
    }


def named(rules: MonsterRules, label: str, unit: str) -> list[Term]:
    if unit == "title":
        return _title(rules, label)
    found = (y for y in rules.settings.yaku.values() if unit == "tai" and y.on and y.name == label)
    briefs = (in_brief(rules, yaku) for yaku in found)
    return [term(label, asks, f"This yaku earns {worth}.") for asks, worth in briefs]


def _title(rules: MonsterRules, name: str) -> list[Term]:
    grades = rules.settings.grades
    found = []
    for least in (tai for tai in sorted(grades) if grades[tai] == name):
        most = min((tai - 1 for tai in grades if tai > least), default=None)
        span = {None: f"{least} or more", least: f"{least}"}.get(most, f"{least} to {most}")
        glory = "It is only for the glory, and adds nothing to the score."
        found.append(term(name, f"The title of a hand with {span} Tai.", glory))
    return found
