"""Fixed positions for the expert's two networks, and what the networks make of them.

After a refit, `python -m tests.bots.networks` writes the golden values afresh.
"""

import json
import random
from pathlib import Path

import sparrow
from sparrow.bots.expert import evaluator_for
from sparrow.bots.expert.australian import odds, supply
from sparrow.bots.expert.monster import endings, features

GOLDEN = Path(__file__).with_name("networks.json")
POSITIONS = 40
# Monster hands, as the copies of each kind.
_HANDS = ["2222", "2222", "22211", "221111", "2111111", "332", "3311", "3221", "32111", "311111"]


def australian(rng):
    def flag():
        return rng.random() < 0.5

    distance = rng.randint(1, 5)
    plan = odds.Traits(
        distance=distance,
        ways=rng.uniform(1, 200),
        spread=rng.uniform(0, 0.3),
        useful=rng.uniform(4, 20),
        claimable=rng.uniform(0, 4),
        then=rng.uniform(1, 8) * (distance in (2, 3)),
        kinds=rng.randint(1, 8),
        honours=rng.random(),
        spares=rng.randint(0, 4),
        share_of_limit=rng.random(),
        claims=flag(),
        self_drawn=flag(),
        knitted=flag(),
        counted=flag(),
        growth=rng.uniform(1, 3),
        beyond=rng.choice((None, 0, 1)),
        detour=flag(),
    )
    clock = odds.Clock(
        draws=rng.uniform(2, 20),
        unseen=rng.randint(50, 120),
        goulash=flag(),
        exchanges=rng.randint(0, 3),
        rival_sets=rng.randint(0, 6),
        jokers=rng.randint(0, 2),
        sets=rng.randint(0, 3),
        lead=rng.random(),
    )
    best = plan._replace(distance=rng.randint(1, 7))
    rival = odds.rival_inputs(plan, best, rng.random(), rng.randint(0, 5), flag())
    outputs = [*odds.odds_of(plan, clock), odds.rival_share(rival)]
    return [*odds.inputs(plan, clock), *rival[1:]], outputs


def monster(rng):
    def some(count, most):
        return [rng.randint(0, most) for _ in range(count)]

    kinds = range(9)
    table = features.TableFacts(
        copies=[rng.choice((4, 9)) for _ in kinds],
        left=some(9, 4),
        thrown=some(9, 15),
        pons=some(4, 2),
        riichi=some(4, 1),
        common_discards=some(4, 3),
        dealer=rng.randrange(4),
        wall=rng.randint(1, 40),
        pool=rng.choice((2, 11, 25)),
        dora=rng.randrange(3),
        dora_tai=1,
        tai=[key % 5 for key in range(1 << 12)],
    )
    sizes = list(map(int, rng.choice(_HANDS)))
    held, declared = [0] * 9, [0] * 9
    for kind, size in zip(rng.sample(kinds, len(sizes)), sizes, strict=True):
        (declared if size == 3 and rng.random() < 0.5 else held)[kind] = size
    tile, thrower, riichi = rng.randrange(3), rng.randrange(4), rng.randrange(3)
    row, _ = features.features_of(table, held, declared, tile, thrower, riichi)
    forecast = endings.forecast(row)
    return row, [*forecast.chances, forecast.more_tai, forecast.their_tai]


NETWORKS = {
    "australian": (australian, (*odds.INPUTS, *odds.RIVAL_INPUTS[1:])),
    "monster": (monster, features.INPUTS),
}

TABLE_COLUMNS = (
    *(*supply.FEATURES, *supply.WARNINGS, *odds.CLOCK_INPUTS[1:]),
    *("supply", "risk", *odds.BaseRates._fields),
)


def in_play(game_name):
    """The worth and risk of an option at each choice of a deal: the whole path from a view."""
    game, bot, found = sparrow.Game(game_name, seed=5), sparrow.make_bot("steady"), []
    while game.waiting and len(found) < 80:
        view = game.view(game.waiting[0])
        action = bot.choose(view)
        if action.kind == "discard":
            option = evaluator_for(view).option(action)
            found += [option.points, option.risk]
        game.act(view.seat, action)
    return found


def table_models():
    """The Australian tables' inputs by name and their outputs, for some tiles late in a deal."""
    game, bot, rows = sparrow.Game("australian", seed=5), sparrow.make_bot("steady"), []
    while game.waiting:
        view = game.view(game.waiting[0])
        game.act(view.seat, bot.choose(view))
        if view.phase == "turn":
            evaluator = evaluator_for(view)
            features = supply.tile_features(view, evaluator.unseen)
            tile = list(features)[len(rows) * 7 % len(features)]
            clock = evaluator.clock(evaluator.now)._replace(
                goulash=len(rows) % 2 == 0, exchanges=len(rows) % 3
            )
            unseen = evaluator.unseen if len(rows) % 4 else 0  # for last copies
            row = features[tile] + supply.warnings(view, unseen, tile)
            stock = supply.supply(view, evaluator.unseen, features)[tile]
            outputs = [stock, odds.risk(row, clock), *odds.base_rates(clock)]
            rows.append(row + odds.clock_inputs(clock)[1:] + outputs)
    return {
        f"table {name}": list(map(float, values))
        for name, values in zip(TABLE_COLUMNS, zip(*rows, strict=True), strict=True)
    }


def measure(game_name):
    """Each input's value in every position, by name; then the outputs."""
    position, names = NETWORKS[game_name]
    rows, outputs = zip(*(position(random.Random(n)) for n in range(POSITIONS)), strict=True)
    found = dict(zip(names, zip(*rows, strict=True), strict=True))
    found["outputs"] = [value for each in outputs for value in each]
    found["in play"] = in_play(game_name)
    return {f"{game_name} {name}": list(map(float, values)) for name, values in found.items()}


if __name__ == "__main__":
    lines = [
        f'"{name}": {json.dumps([round(value, 6) for value in values])}'
        for found in (table_models(), *map(measure, NETWORKS))
        for name, values in found.items()
    ]
    GOLDEN.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
