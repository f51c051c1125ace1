"""The rulebook of the Australian game."""

from sparrow.rulebook.australian import hands, play, scoring
from sparrow.rulebook.parts import Rulebook
from sparrow.rules.australian.rules import AustralianRules

_KEY = (
    "A set is a pung or a kong. Terminals are 1s and 9s; honours are winds and dragons. "
    "Green bamboos are 2, 3, 4, 6 and 8; red bamboos are 1, 5, 7 and 9."
)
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
        play.claims(),
        scoring.counting(rules),
        scoring.losers(rules),
        scoring.payment(rules.settings),
        *([play.goulash(rules)] if rules.settings.goulash.on else []),
        scoring.penalties(rules.settings),
    )
    return Rulebook(chapters, hands.sections(rules), _KEY, _SOURCES)
