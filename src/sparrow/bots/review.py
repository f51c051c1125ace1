"""Looking back over a deal. Each decision is judged on what the player could see at the time."""

from typing import NamedTuple, cast

from sparrow.bots.expert import appraiser_for
from sparrow.bots.reasons import reasons_for
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.record import retrace
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.view import View, view_of
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.monster.rules import MonsterRules

MOST_MISTAKES = 5
# Of a big hand. Smaller differences are within the error of the coach's own figures.
_LEAST_SHARE = 0.02


class Mistake(NamedTuple):
    place: int  # among the deal's actions
    played: Action
    better: Action
    cost: float  # in expected points
    reasons: str


def review(deal: Deal, seat: int) -> list[Mistake]:
    """The seat's costliest decisions, worst first."""
    found = {}
    for then in retrace(deal):
        index = len(then.actions)
        if index < len(deal.actions) and deal.actions[index][0] == seat and seat in then.asked:
            found[index] = _judge(view_of(then, seat), index, deal.actions[index][1])
    least = _LEAST_SHARE * _big_hand(deal.rules)
    mistakes = [each for each in found.values() if each and each.cost > least]
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]


def _big_hand(rules: RuleSet) -> int:
    """The scale of the rules' payments: the limit, or five Tai. Both are 1,000 in the presets."""
    if isinstance(rules, MonsterRules):
        payment = rules.settings.payment
        return payment.base + min(5, payment.most_tai) * payment.per_tai
    return cast(AustralianRules, rules).settings.payment.limit


def _judge(view: View, index: int, played: Action) -> Mistake | None:
    appraiser = appraiser_for(view)
    best = appraiser.ranked()[0]
    if played in view.faulty_options:
        word = view.rules.word(played.kind)
        reasons = f"Your hand could not make the call of {word}, which a strict table fines."
        fine = appraiser.fine(played)
        return Mistake(index, played, best.action, fine, reasons)
    if played in (best.action, Action("swap", played.tiles)):
        return None
    chosen = appraiser.option(played)
    cost = best.points - chosen.points
    return Mistake(index, played, best.action, cost, reasons_for(appraiser, best, [chosen]))
