"""Checking a sentence: its names, numbers and provisos are those of its facts, in their order."""

import re
from functools import lru_cache

from sparrow.bots.coach import facts
from sparrow.tiles.kinds import tile_name

MOST_WORDS = 60
_PROVISOS = ("if concealed", "at least", "if you draw", "without riichi", "worth about", "under 1%")
_REASONS = {"tiles": "tiles", "turns": "turns", "sets": "declared sets", "riichi": "locked"}


@lru_cache(16)
def _token(rules):
    names = [*map(tile_name, rules.tiles.kinds), *_PROVISOS]
    names += rules.hand_names.values() if rules.tiles.numbered else ()
    words = "|".join(re.escape(name.lower()) for name in sorted(names, key=len, reverse=True))
    return re.compile(rf"\b(?:{words})(?!\w)|\d+(?:,\d\d\d)*%?")


def check_sentence(report, view, advice):
    text, expected = advice.reasons, _move(advice.action, advice.then)
    for fact in advice.facts:
        expected += _stated(view.rules, fact)
        if obstacle := getattr(fact, "obstacle", None):
            report.check("sentence: reason", _REASONS[obstacle] in text, text)
    expected = [f"{each:,}" if isinstance(each, int) else each.lower() for each in expected]
    said = _token(view.rules).findall(text.lower())
    report.same("sentence: names and numbers", said, expected, text)
    tidy = len(text.split()) <= MOST_WORDS and not re.search(r"[.,:] ?[.,:]|  | -\d|None", text)
    report.check("sentence: short and tidy", tidy, text)


def _names(tiles):
    return [tile_name(tile) for tile in tiles if tile not in ("J", None)]


def _move(action, then=None):
    tiles = action.tiles if action.kind == "exchange" else action.tiles[:1]
    if action.kind == "chow":
        return [*(tile[0] for tile in action.tiles[:2]), *_names([action.tiles[2], then])]
    return _names([*tiles, then])


def _percent(chance):
    return "under 1%" if chance < 0.005 else f"{chance:.0%}"


def _about(points):
    return int(round(points, -1) if points >= 10 else round(points))


def _stated(rules, fact):
    def name(key):
        return [rules.hand_names[key]] if rules.tiles.numbered else _names(key.split("+"))

    match fact:
        case facts.Payout(points, at_least):
            return ["at least"] * at_least + [points]
        case facts.Short(hand, distance, helps, value, value_is, must_draw):
            worth = {"about": ["worth about", value], "concealed": [value, "if concealed"]}
            hand = name(hand) + ([] if value is None else worth.get(value_is, [value]))
            if distance > 1:
                return [distance, *hand, sum(helps.values())]
            waits = _names(helps) if len(helps) <= 3 else [len(helps)]
            return [*hand, *["if you draw"] * must_draw, *waits, sum(helps.values())]
        case facts.LongShot(hand, distance, wall):
            return [wall, *name(hand), distance]
        case facts.LoserScore(points, _):
            return [points]
        case facts.ReadyScore(_, points):
            return ["at least", points]
        case facts.Safety(risk):
            return [] if risk is None else [_percent(risk)]
        case facts.Safer(tile, risk, than):
            return [*_names([tile]), _percent(risk), _percent(than)]
        case facts.PinLost(hand, _):
            return name(hand)
        case facts.PinSetBack(hand, distance):
            return [*name(hand), *filter(None, [distance])]
        case facts.PinGivenUp(hand, cost):
            return name(hand) + [_about(cost)] * (_about(cost) > 0)
        case facts.WouldSwitch(action, hand, cost):
            costs = [*_move(action), _about(cost)] if _about(cost) > 0 else []
            return (name(hand) if hand else []) + costs
        case facts.Instead(action, then, outcome):
            return _move(action, then) + _stated(rules, outcome)
        case facts.PlayOn(payout, points, chance):
            return [*_stated(rules, payout), "worth about", _about(points), f"{chance:.0%}"]
        case facts.NoRiichi(tai):
            return ["without Riichi"] + [tai] * (tai != 1)
        case facts.Farther(hand, distance):
            return name(hand) if distance is None else [distance]
        case facts.Narrower(_, helping):
            return [helping]
        case facts.Riskier(risk, than):
            return [_percent(risk), _percent(than)]
        case facts.LessLikely(chance, than):
            return [_percent(than), _percent(chance)]
        case facts.FewerPoints(points):
            return [_about(points)]
        case facts.NoHand() | facts.JokerBack():
            return []
    raise AssertionError(f"The audit does not know {fact}.")
