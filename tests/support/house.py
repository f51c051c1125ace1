"""House rules for tests: a preset with a few lines changed, or with every option drawn by lot."""

import dataclasses
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from sparrow.rules.loading import load_preset, read_rules, rules_from_data

CLUB_HANDS = (
    "run(4, a) run(4, b) run(4, c) pair(honours)",
    "4 different pair(2468a) set(19a) set(dragon-of-a)",
    "chow(a) chow(b) chow(c) each(dragons) pair(own-wind)",
    "set(xa) set(xb) set(xc) set(honours) pair(honours)",
)


def house(*lines, extends="australian"):
    return read_rules("\n".join([f'extends = "{extends}"', *lines]).encode())


def generated(preset, rng):
    """Each option is left alone, at an end of its range, or anywhere in it."""
    rules = load_preset(preset)
    data = rules.to_data()
    for name, table in vars(rules.settings).items():
        hints = (
            get_type_hints(type(table), include_extras=True)
            if dataclasses.is_dataclass(table)
            else {}
        )
        for key, hint in hints.items():
            if rng.random() < 0.6:
                data[name][key] = _any_value(hint, rng)
    (_vary_monster if rules.game == "monster" else _vary_australian)(data, rng)
    return rules_from_data(data)


def _any_value(hint, rng):
    if hint is str:
        return "A club’s own name"
    if get_origin(hint) is Annotated:
        allowed = get_args(hint)[1]
        return rng.choice([allowed[0], allowed[-1], rng.choice(allowed), rng.choice(allowed[:20])])
    return rng.choice(get_args(hint) if get_origin(hint) is Literal else (True, False))


def _vary_australian(data, rng):
    data["ready"] = {tier: rng.choice((0, worth, 5000)) for tier, worth in data["ready"].items()}
    data["ordinary"]["ordinary"]["most_chows"] = rng.randrange(5)
    hands = [*data["ordinary"].values(), *data["hands"].values(), *data["going_out"].values()]
    share_off = rng.choice((0, 0.3, 1))
    for hand in hands:
        hand["on"] = rng.random() >= share_off
        if "value" in hand and rng.random() < 0.3:
            hand["value"] = rng.choice((1, 25, 75, 1000))
    for number, shape in enumerate(CLUB_HANDS):
        if rng.random() < 0.5:
            sets = rng.choice(("any", "none"))
            hand = {"name": "Club", "shape": shape, "sets": sets, "value": 50}
            data["hands"][f"club-{number}"] = hand
    rng.choice([data["ordinary"]["ordinary"], data["hands"]["knitting"]])["on"] = True


def _vary_monster(data, rng):
    while True:
        copies = {tile: rng.choice((0, 1, 2, 3, n, n, 12)) for tile, n in data["copies"].items()}
        if 45 <= sum(copies.values()) <= 120:
            break
    data["copies"] = copies
    share_off = rng.choice((0, 0.3, 1))
    for yaku in data["yaku"].values():
        yaku.update(on=rng.random() >= share_off, tai=rng.choice((0, 1, yaku["tai"], 100)))
