"""What shapes cost to compile and to search, and the most that one set of rules may spend.

Costs are counted and never timed, so rules that load on one machine load on any.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from math import comb, prod

from sparrow.errors import RulesError
from sparrow.patterns.family import MOST_MEMBERS, Family
from sparrow.patterns.mixed_chows import MixedChows
from sparrow.patterns.specs import Spec, size_of

_MOST_CHOICES = 200_000
_MOST = {
    "steps": 60_000,  # of the compiler
    "choices": 900_000,  # of pieces, which bound the readings of a hand
    "members": 260_000,  # of all families, as estimated before any is listed
    "pairings": 4_000,  # the length of a table's row
    "families": 700,
    "alternatives": 2_400,  # the length of a search's answer
    "uses": 8_000,  # of an alternative by a hand
    "mixtures": 6,  # of mixed chows in their short form, each of which is searched on its own
    "mixed members": 250_000,  # of those; any four mixed chows are charged 148,995
}


class CompileBudget:
    """Limits the work of compiling one set of rules. What shapes share is charged once."""

    def __init__(self) -> None:
        self.spent = dict.fromkeys(_MOST, 0)
        self._paid: set[Hashable] = set()

    def spend(self, what: str, amount: int, on: Hashable = None) -> None:
        if on is not None:
            if (what, on) in self._paid:
                return
            self._paid.add((what, on))
        self.spent[what] += amount
        if self.spent[what] > _MOST[what]:
            raise RulesError(
                "With this one, the hands can be made in too many ways to search. "
                "Narrow some of their parts, or switch some hands off."
            )

    def list_members(self, asked: Iterable[tuple[Spec, tuple[int, ...]]]) -> None:
        """Pay for listing each spec's members, given the copies of its block's kinds."""
        for spec, copies in asked:
            choices = _choices(spec)
            if choices > _MOST_CHOICES:
                raise RulesError("The shape can be made in too many ways within one suit.")
            self.spend("choices", choices, spec)
            self.spend(
                "members", min(MOST_MEMBERS, choices, _holdings(spec, copies)), (spec, copies)
            )
            self.spend("families", 1, (spec, copies))

    def mix(self, mixed: MixedChows) -> None:
        self.spend("mixtures", 1, mixed)
        members = comb(len(mixed.chows) + mixed.times - 1, mixed.times)
        self.spend("mixed members", members, (mixed.chows, mixed.times))

    def search(self, spec: Spec, copies: tuple[int, ...], family: Family) -> None:
        self.spend("pairings", family.pairings, (spec, copies))


def _choices(spec: Spec) -> int:
    """The ways to choose the pieces, whatever tiles there are."""
    return prod(
        comb(len(part.pieces) + (0 if part.different else part.times - 1), part.times) or 1
        for part in spec
    )


@lru_cache(maxsize=4096)
def _holdings(spec: Spec, copies: tuple[int, ...]) -> int:
    """The most ways to hold so many of the tiles that it can use, at any size on the way."""
    ways = [1] + [0] * size_of(spec)
    for rank in {rank for part in spec for piece in part.pieces for rank in piece.ranks}:
        ways = [sum(ways[max(0, size - copies[rank]) : size + 1]) for size in range(len(ways))]
    return max(ways)
