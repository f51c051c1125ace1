"""The coach: which hands to aim for and what to play, from the expert's own figures."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sparrow.bots.expert import appraiser_for
from sparrow.bots.expert.appraisal import Appraiser, Plan, Position
from sparrow.bots.reasons import reasons_for
from sparrow.engine.actions import Action
from sparrow.engine.view import View
from sparrow.tiles.kinds import JOKER, Tile, in_order

SHOWN = 3


class Slot(NamedTuple):
    tile: Tile
    held_as: Tile | None  # the tile or a joker; None while it is still needed


class Aim(NamedTuple):
    """A hand to aim for, in its likeliest form and without the declared sets."""

    id: str
    name: str
    groups: tuple[tuple[Slot, ...], ...]  # empty if the declared sets rule it out
    needed: dict[Tile, int]  # how many of each are unseen
    distance: int
    value: int
    chance: float  # of going out with it, when following the coach
    possible: bool


class Suggestion(NamedTuple):
    action: Action
    reasons: str


def aims(view: View, pinned: str | None = None, earlier: Sequence[str] = ()) -> list[Aim]:
    """The best few hands; then the pinned one, and any shown earlier that can no longer be made."""
    appraiser = appraiser_for(view)
    position = _between_turns(appraiser)
    found = [_aim(appraiser, position, plan) for plan in appraiser.plans(position)[:SHOWN]]
    for key in dict.fromkeys(filter(None, (pinned, *earlier))):
        name = appraiser.name_of(key)
        if name and all(aim.id != key for aim in found):
            plan = appraiser.plan_for(position, key)
            aim = (
                _aim(appraiser, position, plan) if plan else Aim(key, name, (), {}, 0, 0, 0, False)
            )
            if key == pinned or not aim.possible:
                found.append(aim)
    return found


def nearest(view: View, most: int) -> list[Aim]:
    """The best few hands and the closest of the rest, with the fewest tiles short first."""
    appraiser = appraiser_for(view)
    position = _between_turns(appraiser)
    plans = {plan.id: plan for plan in appraiser.plans(position)}
    missing = view.search().missing(appraiser.tiles.counts(view.hand.held))
    closest = [target.id for target in sorted(missing, key=missing.__getitem__)]
    found: list[Aim] = []
    for key in dict.fromkeys([*list(plans)[:SHOWN], *closest, *plans]):
        if len(found) < most and appraiser.name_of(key):
            plan = plans.get(key) or appraiser.plan_for(position, key)
            found += [_aim(appraiser, position, plan)] if plan else []
    return sorted(found, key=lambda aim: aim.distance)


def suggest(view: View) -> Suggestion:
    """What to do, for a view that has options."""
    appraiser = appraiser_for(view)
    best, *others = appraiser.ranked()
    return Suggestion(best.action, reasons_for(appraiser, best, others))


def _between_turns(appraiser: Appraiser) -> Position:
    """The hand as it stands, or after the best discard if it must make one."""
    view, now = appraiser.view, appraiser.now
    if view.hand.size > view.rules.hand_size:
        return appraiser.best_discard(now).after or now
    return now


def _aim(appraiser: Appraiser, position: Position, plan: Plan) -> Aim:
    view = appraiser.view
    # The picture counts every tile in the rack, even one that the coach would let go.
    rack = position._replace(held=view.hand.held)
    reading = appraiser.picture(rack, plan.id)
    tiles, left = appraiser.tiles, Counter(rack.held)
    gaps = Counter(tile for group in reading for tile in group.tiles) - left

    def unseen(tile: Tile) -> int:
        on_offer = view.offer is not None and view.offer.tile == tile and bool(view.options)
        return tiles.count(appraiser.unseen, tile) + on_offer

    # Jokers stand in for the scarcest tiles.
    covered: Counter[Tile] = Counter()
    for _ in range(min(left[JOKER], gaps.total())):
        scarcest = min(gaps, key=lambda tile: unseen(tile) - gaps[tile])
        covered[scarcest] += 1
        gaps -= Counter([scarcest])

    def slot(tile: Tile) -> Slot:
        for supply, face in ((left, tile), (covered, JOKER)):
            if supply[tile]:
                supply[tile] -= 1
                return Slot(tile, face)
        return Slot(tile, None)

    groups = tuple(tuple(slot(tile) for tile in group.tiles) for group in reading)
    short = sum(max(0, count - unseen(tile)) for tile, count in gaps.items())
    wild = appraiser.unseen >> tiles.joker_shift
    possible = short <= wild and gaps.total() <= view.wall + 1
    needed = {tile: tiles.count(appraiser.unseen, tile) for tile in in_order(gaps)}
    chance = 1.0 if not gaps else plan.chance if possible else 0.0
    name = appraiser.name_of(plan.id) or plan.id
    return Aim(plan.id, name, groups, needed, gaps.total(), plan.value, chance, possible)
