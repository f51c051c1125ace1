"""The rulebook of the Australian game."""

from sparrow.rulebook.australian import companion, hands, play, scoring, words
from sparrow.rulebook.parts import Rulebook
from sparrow.rules.australian.rules import AustralianRules

_SOURCES = (
    "The play and the values follow the Australian preset of Four Winds Mah Jong, which names its "
    "hands but does not define them. Their tiles come from the help pages of Four Winds, and from "
    "second-hand accounts of The Game of Mah Jong Illustrated by Thompson and Maloney, the book "
    "behind that preset and behind the extended hands."
)


def rulebook(rules: AustralianRules) -> Rulebook:
    chapters = (
        play.tiles(rules),
        play.game(rules.settings),
        play.deal(rules.settings),
        play.claims(rules.settings),
        scoring.counting(rules),
        scoring.losers(rules),
        scoring.payment(rules.settings),
        *([play.goulash(rules)] if rules.has_goulash else []),
        scoring.penalties(rules.settings),
    )
    sources = companion.SOURCES if companion.is_followed(rules) else _SOURCES
    return Rulebook(
        chapters, hands.sections(rules), words.key(rules), sources, words.other_words(rules)
    )
