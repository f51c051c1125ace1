"""Whether every hand of one shape is also a hand of another, tile for tile."""

from collections.abc import Iterator, Sequence
from itertools import chain, product

from sparrow.patterns.compiler import Alternative, has_part
from sparrow.patterns.family import family_of
from sparrow.patterns.specs import Spec, kongs_as_threes
from sparrow.tiles.kinds import WINDS
from sparrow.tiles.tileset import TileSet

_MOST_STEPS = 2_000_000  # after which only the plainest cases are answered yes

Shape = Sequence[Alternative]


class Cover:
    """Tells whether one shape's hands are all among another's.

    It caches what it has listed and has a limit on its work, so make one for each batch of
    questions.
    """

    def __init__(self, tiles: TileSet) -> None:
        self._tiles = tiles
        self._steps = 0
        self._copies = [tiles.copies_in(block) for block in tiles.blocks]
        self._listed: dict[tuple[Spec, tuple[int, ...]], frozenset[int]] = {}

    def holds(self, outer: Shape, inner: Shape) -> bool:
        """A kong of the inner shape counts as a set, unless the outer asks for kongs too."""
        if set(inner) <= set(outer):
            return True
        if self._steps > _MOST_STEPS:
            return False
        if not has_part(outer, "kong") and has_part(inner, "kong"):
            inner = [each._replace(specs=tuple(map(kongs_as_threes, each.specs))) for each in inner]
        windy = any(each.own_wind or each.round_wind for each in (*outer, *inner))
        return all(
            self._holds(_for_winds(outer, *winds), _for_winds(inner, *winds))
            for winds in (product(WINDS, WINDS) if windy else [("E", "E")])
        )

    def _holds(self, outer: Shape, inner: Shape) -> bool:
        blocks = self._tiles.blocks
        knitted = [(1 << n, each.knits) for n, each in enumerate(outer) if each.knits]
        plain = (1 << len(outer)) - 1 - sum(bit for bit, _ in knitted)
        # For each block, each family's members, with a bit for each alternative that asks for it.
        asking: list[dict[frozenset[int], int]] = [{} for _ in blocks]
        for number, each in enumerate(outer):
            for place, spec in enumerate(each.specs):
                members = self._members(spec, place)
                asking[place][members] = asking[place].get(members, 0) | 1 << number

        def askers(place: int, held: int) -> int:
            self._steps += 5 + len(asking[place])
            return sum([bits for members, bits in asking[place].items() if held in members])

        def fits(counts: int) -> bool:
            found = [askers(at, counts >> b.shift & b.mask) for at, b in enumerate(blocks)]
            self._steps += 30 + 5 * len(knitted)
            among = plain
            for bits in found:
                among &= bits
            return bool(among) or any(
                found[-1] & bit and knits.made_of(counts) for bit, knits in knitted
            )

        def hands(each: Alternative) -> Iterator[int]:
            choices = [self._members(spec, place) for place, spec in enumerate(each.specs)]
            knits = each.knits.every() if each.knits else iter([0])
            first = next(knits)
            # One hand first, since most shapes differ at once.
            yield first + sum(
                next(iter(c)) << b.shift for c, b in zip(choices, blocks, strict=True)
            )
            # Members that the same alternatives ask for are alike, so one of them will do.
            kept = [
                [m << block.shift for m in members]
                if knitted and block != blocks[-1]
                else list({askers(place, m): m << block.shift for m in members}.values())
                for place, (members, block) in enumerate(zip(choices, blocks, strict=True))
            ]
            for knit in chain([first], knits):
                yield from (knit + sum(chosen) for chosen in product(*kept))

        self._steps += 20 * len(outer)
        every = (counts for each in inner for counts in hands(each))
        return all(self._steps < _MOST_STEPS and fits(counts) for counts in every)

    def _members(self, spec: Spec, place: int) -> frozenset[int]:
        key = (spec, self._copies[place])
        if key not in self._listed:
            family = family_of(*key, self._tiles.width)
            self._listed[key] = frozenset(family.members() if family else ())
        return self._listed[key]


def _for_winds(shape: Shape, own: str, prevailing: str) -> Shape:
    return [each for each in shape if each.holds_for(own, prevailing)]
