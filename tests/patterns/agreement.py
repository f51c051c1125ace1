"""Generating hands near and far from winning, and comparing the two searches on them."""

from collections import Counter

from sparrow.tiles.hand import Meld
from tests.patterns.oracle import lacking, nearest


def generate(rng, forms, copies, *, changes, short, declare=False, jokers=0):
    """A finished hand with some tiles changed at random, as its held tiles and declared sets."""
    while True:
        groups = [rng.choice(choices) for n, choices in rng.choice(forms) for _ in range(n)]
        held, melds = [], []
        for kind, tiles in groups:
            if kind == "kong" or (declare and kind in ("set", "chow") and rng.random() < 0.5):
                kong = (
                    kind != "chow" and "E" in copies and rng.random() < 0.3 + (kind == "kong") / 2
                )
                wild = rng.randrange(2) if jokers and kind != "chow" else 0
                shown = tiles[:1] * 4 if kong else tiles[:3]
                melds.append(Meld(shown, not kong or rng.random() < 0.5, wild))
            else:
                held += tiles
        used = Counter([*held, *(tile for meld in melds for tile in meld.tiles)])
        if not used - Counter(copies):
            break
    rng.shuffle(held)
    wall = list((Counter(copies) - used).elements())
    changed = rng.sample(wall, min(changes, len(held)))
    held = (changed + held[len(changed) :])[: len(held) - short]
    rng.shuffle(held)
    return ["J"] * min(jokers, len(held)) + held[jokers:], tuple(melds)


def assert_agrees(search, hands, held, melds, copies):
    where = f"{' '.join(map(str, melds))} {' '.join(sorted(held))}"
    tiles, jokers = search.tiles, held.count("J")
    counts = tiles.counts(held)
    lacks = {name: nearest(forms, held, melds, copies)[0] for name, forms in hands.items()}
    expected = {name: lack - jokers for name, lack in lacks.items() if lack is not None}
    assert {target.id: n for target, n in search.missing(counts).items()} == expected, where
    if not expected:
        return

    least = min(expected.values())
    finished = {
        name: nearest(hands[name], held, melds, copies, least + jokers, ties=True)[1]
        for name in expected
        if expected[name] == least
    }
    distance, wanted = search.prospects(counts)
    assert distance == least, where
    if least:
        useful = lacking(set().union(*finished.values()), held)
        assert set(tiles.kinds_in(wanted)) == useful, where
        assert set(search.waits(counts)) == (useful if least == 1 else set()), where
        return

    readings = {}
    for number in search.at(counts, 0):
        for target in search.targets_of[number]:
            readings.setdefault(target.id, set()).update(
                map(_plain, search.readings(number, counts))
            )
    assert readings.keys() == finished.keys(), where
    for name, found in readings.items():
        every = set(map(_plain, finished[name]))
        knitted = any(
            kind in ("knit", "mixed-chow") for groups in finished[name] for kind, _ in groups
        )
        assert (found and found <= every) if knitted else found == every, f"{name}: {where}"


def _plain(reading):
    """A reading's sets, chows and pairs, and its other tiles however they are grouped."""
    loose = ("loose", "knit", "mixed-chow")
    groups = sorted(tuple(tiles) for kind, tiles in reading if kind not in loose)
    return tuple(groups), tuple(
        sorted(t for kind, tiles in reading if kind in loose for t in tiles)
    )
