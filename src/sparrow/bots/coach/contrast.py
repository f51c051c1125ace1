"""Why not another move: the plainest way in which it is worse than the advised one."""

from sparrow.bots.coach import facts
from sparrow.bots.coach.prospects import Prospects
from sparrow.bots.expert.evaluator import Option

_NOTABLE = 0.015  # the least difference in a chance that is worth a mention
_NOTABLE_POINTS = 0.01  # and in expected points, as a share of a big hand


def contrast(
    prospects: Prospects,
    best: Option,
    other: Option,
    standing: facts.Short,
    payout: facts.Payout | None,
    pinned: bool,
) -> facts.Instead | None:
    """None if there is little to choose between them. The expert's chances and points are for a
    player who will take any hand, so they say nothing to one who plays for a `pinned` hand."""
    outcome = _outcome(prospects, best, other, standing, payout)
    if pinned and isinstance(outcome, facts.PlayOn | facts.LessLikely | facts.FewerPoints):
        return None
    return facts.Instead(other.action, other.then, outcome) if outcome else None


def _outcome(
    prospects: Prospects,
    best: Option,
    other: Option,
    standing: facts.Short,
    payout: facts.Payout | None,
) -> facts.Outcome | None:
    if other.action == best.action:
        return None
    if other.after is None:
        better = payout and best.points > payout.points
        return facts.PlayOn(payout, best.points, best.chance) if payout and better else None
    if other.after == best.after and best.action.kind == "riichi":
        tai = prospects.hands.riichi_tai()
        return facts.NoRiichi(tai) if tai else None
    hand = standing.hand
    distance = prospects.distance(other, hand)
    if distance is None or distance > standing.distance:
        return facts.Farther(hand, distance)
    if distance == standing.distance:
        helping = sum(prospects.helps(other.after, hand).values())
        if helping < sum(standing.helps.values()):
            return facts.Narrower(hand, helping)
    if best.risk and other.risk - best.risk > _NOTABLE:
        return facts.Riskier(other.risk, best.risk)
    if best.chance - other.chance > _NOTABLE:
        return facts.LessLikely(other.chance, best.chance)
    if best.points - other.points >= _NOTABLE_POINTS * prospects.hands.big_hand:
        return facts.FewerPoints(best.points - other.points)
    return None
