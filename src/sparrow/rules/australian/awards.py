"""Added points: on a score sheet each player adds an award, and nobody pays."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from sparrow.rules.australian.settings import Settings

ORDINARY = 0  # in place of a percentage of the limit
# A published New Zealand scale. It has no middle limit, so those two awards are Sparrow's.
USUAL_WON = {50: 20, 100: 30, 150: 40, 200: 50}
USUAL_FISHING = {50: 5, 100: 5, 150: 5, 200: 10}
_NAMES = {
    ORDINARY: "Ordinary hand",
    50: "Half limit",
    100: "Limit",
    150: "Middle limit",
    200: "Double limit",
    300: "Triple limit",
    400: "Quadruple limit",
}


class Award(NamedTuple):
    value: int  # of the hand, as a percentage of the limit
    won: int
    fishing: int | None  # None where no hand of this value can be fished for

    @property
    def name(self) -> str:
        return value_name(self.value)

    @property
    def in_a_sentence(self) -> str:
        article = "an" if self.value == ORDINARY else "a"
        return f"{article} {self.name.lower()}" if self.value in _NAMES else self.name


def value_name(value: int) -> str:
    return _NAMES.get(value, f"{value}% of the limit")


def usual(scale: Mapping[int, int], value: int) -> int:
    """A value between two steps earns the lower, and one below them all earns the first."""
    return scale[max((step for step in scale if step <= value), default=min(scale))]


def awards(settings: Settings) -> list[Award]:
    """One for an ordinary win, then one for each value that a hand in play has."""
    special = [hand for hand in settings.hands.values() if hand.on]
    fished = {hand.percent(concealed) for hand in special for concealed in (False, True)}
    values = fished | {way.value for way in settings.going_out.values() if way.on}
    found = [Award(ORDINARY, settings.payment.ordinary_award, None)]
    for value in sorted(values):
        won = settings.won_award.get(value, usual(USUAL_WON, value))
        fishing = settings.fishing_award.get(value, usual(USUAL_FISHING, value))
        found.append(Award(value, won, fishing if value in fished else None))
    return found


def award_warnings(settings: Settings) -> Iterator[str]:
    scale = awards(settings)
    given = {*settings.won_award, *settings.fishing_award}
    for value in sorted(given - {award.value for award in scale}):
        yield f"No hand is worth {value}% of the limit, so its added points are never earned."
    for low, high in pairwise(scale):
        if high.won < low.won:
            yield (
                f"In added points, {high.name} wins {high.won:,}, "
                f"which is less than {low.name} at {low.won:,}."
            )
    for award in scale:
        if (award.fishing or 0) > award.won:
            yield f"In added points, {award.name} earns more for fishing than for winning."
