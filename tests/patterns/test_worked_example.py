"""The hand that docs/architecture.md works through, with the numbers read from the page."""

import re
from pathlib import Path

from sparrow.patterns.compiler import compile_shape
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.reach import Reach
from sparrow.patterns.search import Target
from sparrow.tiles.tileset import CHINESE

PAGE = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
PROSE = " ".join(PAGE.split())
TARGET = Target("example", compile_shape(re.search("in the shape `(.+?)`", PROSE)[1], CHINESE, 5))
SEARCH = Index(CHINESE, [TARGET]).searches[SearchKey((TARGET,))]
HELD = CHINESE.counts(re.search("player holds `(.+?)`", PROSE)[1].split())
BLOCK_NAMES = {"1m": "characters", "1p": "circles", "1s": "bamboos"}


def rows(heading):
    lines = PAGE[PAGE.index(f"| {heading} |") :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def block_name(block):
    return BLOCK_NAMES.get(block.kinds[0], "honours")


def test_the_pairings():
    family, block = next(
        each
        for number in SEARCH.numbers_of[TARGET]
        for each in SEARCH.families(number)
        if block_name(each[1]) == "characters"
    )
    assert f"has {len(family.members())} members" in PROSE

    def written(half, bits, first):
        numbers = [
            "".join(str(first + n) for n in range(5) if member >> CHINESE.width * n & 1)
            for member in half.members(bits)
        ]
        return ", ".join(sorted(numbers)) or "none"

    held = HELD >> block.shift & block.mask
    used = family.low_shared[held & family._low_mask], family.high_shared[held >> family._cut]
    found = [
        [written(family._low, lows, 1), written(family._high, highs, 5), str(low), str(high)]
        for lows, highs, low, high in zip(family.lows, family.highs, *used, strict=True)
    ]
    assert sorted(found) == sorted(rows("Lows"))


def test_the_distances():
    assert f"has {len(TARGET.alternatives)} alternatives" in PROSE
    found = []
    for number in SEARCH.numbers_of[TARGET]:
        lacks = {
            block_name(block): family.look[HELD >> block.shift & family.support].lack
            for family, block in SEARCH.families(number)
        }
        (suit,) = lacks.keys() - {"honours"}
        columns = [lacks.get(name, 0) for name in (*BLOCK_NAMES.values(), "honours")]
        found.append([suit, *map(str, columns), str(SEARCH.lacks(HELD)[number])])
    assert sorted(found) == sorted(rows("Chow of"))
    progress = SEARCH.prospects(HELD)
    assert f"The hand is {progress.distance} short." in PROSE
    assert f"members lack: `{' '.join(CHINESE.kinds_in(progress.wanted))}`" in PROSE


def test_with_tiles_gone():
    gone = re.search("If every `(..)` and `(..)` has gone", PROSE).groups()
    supply = CHINESE.counts([tile for tile in CHINESE.kinds if tile not in gone] * 4)
    reach = Reach(SEARCH, supply - HELD)
    helps = " ".join(reach.helps(TARGET, HELD))
    assert f"is {reach.distance(TARGET, HELD)} short, and wants `{helps}`" in PROSE
