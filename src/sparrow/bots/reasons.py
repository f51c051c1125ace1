"""The coach's reasons. Every figure in them is one that the choice was made on."""

from collections.abc import Sequence

from sparrow.bots.expert.appraisal import Appraiser, Option, Plan
from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.view import View
from sparrow.rules.base import tiles_short
from sparrow.tiles.kinds import tile_name

_NOTABLE = 0.015  # the least difference in a chance that is worth a mention


def describe(view: View, action: Action) -> str:
    """The action as an instruction: "discard 5 circles", "call Pung"."""
    names = [tile_name(tile) for tile in action.tiles]
    if action == PASS:
        return "pass"
    if action.kind == "discard":
        return f"discard {names[0]}"
    if action.kind == "exchange":
        return f"pass on {_listed(names)}"
    if action.kind == "swap":
        return f"swap {names[0]} for the joker"
    word = view.rules.word(action.kind, view.offer is not None)
    if action.kind == "riichi":
        return f"call {word} and discard {names[0]}"
    if action.kind == "chow":
        return f"call {word} for {'-'.join(tile[0] for tile in action.tiles[:2])}-{names[2]}"
    return f"call {word} on {names[0]}" if names else f"call {word}"


def reasons_for(appraiser: Appraiser, best: Option, others: Sequence[Option]) -> str:
    """Why the best option, and why not the first of the others that differs from it."""
    view, action = appraiser.view, best.action
    advice = describe(view, action)
    if best.then:
        advice += f", then discard {tile_name(best.then)}"
    advice = advice[0].upper() + advice[1:]
    if action == WIN:
        return f"{advice}: going out now brings you about {_points(best.points)}."
    if action.kind == "swap":
        return f"{advice}: in your hand a joker can stand for any tile."
    first = f"{advice}: {_standing(appraiser, best)}."
    declined = [option for option in others if option.action == WIN]
    for other in (*declined, *others):
        if contrast := _contrast(appraiser, best, other):
            return f"{first} If you {describe(view, other.action)}, {contrast}."
    return first


def _standing(appraiser: Appraiser, option: Option) -> str:
    plan = _best_plan(appraiser, option)
    if plan is None:
        return "no winning hand is within reach, and this costs you least"
    name, useful = _name(appraiser, plan), _useful(appraiser, plan)
    if plan.distance == 1:
        waits = [tile_name(tile) for tile in appraiser.tiles.kinds_in(plan.wanted)]
        which = _listed(waits, "or") if len(waits) <= 3 else f"any of {len(waits)} tiles"
        return f"you are ready for {name}, worth {plan.value:,}, on {which} ({useful} unseen)"
    helps = "1 unseen tile helps" if useful == 1 else f"{useful} unseen tiles help"
    return f"you are {tiles_short(plan.distance)} of {name}, worth {plan.value:,}, and {helps}"


def _contrast(appraiser: Appraiser, best: Option, other: Option) -> str | None:
    if other.action == WIN:
        return (
            f"you gain about {_points(other.points)}, but playing on is worth about "
            f"{_points(best.points)}, with a {best.chance:.0%} chance of going out"
        )
    if other.after == best.after:
        return "you miss the extra Tai" if best.action.kind == "riichi" else None
    if other.risk - best.risk > _NOTABLE:
        return f"the risk that another wins on it is {other.risk:.0%}, not {best.risk:.0%}"
    plan, theirs = _best_plan(appraiser, best), _best_plan(appraiser, other)
    if plan and theirs is None:
        return "no winning hand is left within reach"
    if plan and theirs and theirs.value < plan.value and theirs.id != plan.id:
        return f"your best hope is {_name(appraiser, theirs)}, worth only {theirs.value:,}"
    if best.chance - other.chance > _NOTABLE:
        return f"your chance of going out falls from {best.chance:.0%} to {other.chance:.0%}"
    if best.points - other.points >= 10:
        return f"you can expect about {_points(best.points - other.points)} less"
    return None


def _best_plan(appraiser: Appraiser, option: Option) -> Plan | None:
    return next(iter(appraiser.plans(option.after)), None) if option.after else None


def _useful(appraiser: Appraiser, plan: Plan) -> int:
    return (plan.wanted & appraiser.tiles.tally(appraiser.unseen)).bit_count()


def _name(appraiser: Appraiser, plan: Plan) -> str:
    name = appraiser.name_of(plan.id) or plan.id
    if name.lower().endswith("ordinary hand"):
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name.lower()}"
    return name


def roughly(points: float) -> int:
    """To the nearest ten, unless that would leave nothing of small payments."""
    return round(round(points, -1) if abs(points) >= 10 else points)


def _points(points: float) -> str:
    whole = roughly(points)
    return f"{whole:,} point{'' if whole == 1 else 's'}"


def _listed(names: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else names[0]
