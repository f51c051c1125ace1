"""A spec: what an alternative asks of one block, such as three sets and a pair.

It is a few *parts*, each so many of a choice of *pieces*. Kinds are ranks within the block here.
"""

from functools import cache, lru_cache
from typing import NamedTuple

_FEW_WAYS = 64


class Piece(NamedTuple):
    kind: str
    ranks: tuple[int, ...]


class Part(NamedTuple):
    times: int
    pieces: tuple[Piece, ...]
    different: bool = False


Spec = tuple[Part, ...]


def size_of(spec: Spec) -> int:
    return sum(part.times * len(part.pieces[0].ranks) for part in spec)


def remaining(spec: Spec, declared: tuple[Piece, ...]) -> tuple[Spec, ...]:
    """Each thing that the spec may still ask for beside the declared pieces."""
    specs: tuple[Spec, ...] = (spec,)
    for piece in declared:
        specs = tuple([rest for each in specs for rest in _without(each, piece)])
    if len(specs) < 2:
        return specs
    # A declared kong that could be either a set or a kong that is asked for counts as the kong.
    least = min(map(size_of, specs))
    return tuple(sorted({each for each in specs if size_of(each) == least}))


@lru_cache(maxsize=16384)
def _without(spec: Spec, declared: Piece) -> tuple[Spec, ...]:
    """What is left of the spec, for each of its pieces that the declared one can be."""
    rests = []
    for place, part in enumerate(spec):
        for piece in part.pieces:
            if not _can_be(declared, piece):
                continue
            rest = [*spec[:place], *spec[place + 1 :]]
            others = tuple(p for p in part.pieces if not (part.different and p == piece))
            if part.times > 1:
                rest.append(part._replace(times=part.times - 1, pieces=others))
            if piece.kind == "kong" and declared.kind == "pung":
                rest.append(Part(1, (Piece("loose", piece.ranks[:1]),)))
            rests.append(tuple(sorted(rest)))
    return tuple(rests)


def _can_be(declared: Piece, piece: Piece) -> bool:
    kinds = {"chow": ("chow",), "pung": ("set", "pung", "kong"), "kong": ("set", "kong")}
    return piece.kind in kinds[declared.kind] and piece.ranks[:3] == declared.ranks[:3]


def counts_of(piece: Piece, width: int) -> int:
    return sum([1 << width * rank for rank in piece.ranks])


@lru_cache(maxsize=20_000)
def divisions(specs: tuple[Spec, ...], member: int, width: int) -> tuple[tuple[Piece, ...], ...]:
    """The ways to divide just these tiles into the pieces of one of the specs."""
    return divide(steps_of(specs, width), member, width)


# For each part of each spec: its times, whether they differ, and each piece's counts and place.
Steps = list[list[tuple[int, bool, list[tuple[int, Piece, int]]]]]


def steps_of(specs: tuple[Spec, ...], width: int) -> Steps:
    return [[(p.times, p.different, _steps(p.pieces, width)) for p in spec] for spec in specs]


def divide(specs: Steps, member: int, width: int) -> tuple[tuple[Piece, ...], ...]:
    tops = _tops(width)
    whole = member | tops  # a field loses its top bit when more is taken than it has
    found: dict[tuple[Piece, ...], None] = {}
    for spec in specs:
        # Each way so far: the tiles left, the pieces taken, and where to go on in this part.
        ways: list[tuple[int, tuple[Piece, ...], int]] = [(whole, (), 0)]
        for times, different, every in spec:
            steps = [s for s in every if whole - s[0] & tops == tops]
            for nth in range(times):
                ways = [
                    (left - step, (*taken, piece), place + different)
                    for left, taken, start in ways
                    for step, piece, place in steps
                    if left - step & tops == tops and (place >= start or not nth)
                ]
            if len(ways) > _FEW_WAYS:  # parts that overlap take the same pieces in many orders
                ways = list({(left, tuple(sorted(taken)), 0): None for left, taken, _ in ways})
        for left, taken, _ in ways:
            if left == tops:
                found[tuple(sorted(taken))] = None
    return tuple(found)


@cache
def _tops(width: int) -> int:
    return sum(1 << width * rank + width - 1 for rank in range(9))


@lru_cache(maxsize=4096)
def _steps(pieces: tuple[Piece, ...], width: int) -> list[tuple[int, Piece, int]]:
    return [(counts_of(piece, width), piece, place) for place, piece in enumerate(pieces)]


def kongs_as_threes(spec: Spec) -> Spec:
    return tuple(
        part._replace(pieces=tuple(Piece("pung", piece.ranks[:3]) for piece in part.pieces))
        if part.pieces[0].kind == "kong"
        else part
        for part in spec
    )
