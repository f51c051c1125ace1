"""Who deals and who sits out, as players arrive and go home."""

from collections.abc import Sequence
from typing import NamedTuple

from sparrow.errors import SparrowError

FEWEST, MOST = 3, 5  # present at once


class Seating(NamedTuple):
    present: Sequence[int]  # in the order of play
    dealer: int | None  # None: the dice will choose
    out: int | None

    @classmethod
    def first(cls, present: Sequence[int]) -> "Seating":
        return cls(present, present[0], present[-1] if len(present) == MOST else None)

    def with_present(self, present: Sequence[int]) -> "Seating":
        """A dealer who has gone leaves the deal to whoever is now next. A fifth to come waits."""
        dealer, out = self.dealer, self.out
        if len(present) < MOST:
            out = None
        elif out not in present:
            out = [player for player in present if player not in self.present][-1]
        if dealer is not None and dealer not in present:
            stayed = [p for p in onward(self.present, dealer) if p in present and p != self.out]
            after = [*onward(present, stayed[-1])[1:], stayed[-1]] if stayed else present
            dealer = next(player for player in after if player != out)
        return Seating(present, dealer, out)


def onward(present: Sequence[int], first: int) -> list[int]:
    """The order of play, from this player."""
    at = present.index(first)
    return [*present[at:], *present[:at]]


def check_present(present: Sequence[int], names: Sequence[str]) -> None:
    if not FEWEST <= len(present) <= MOST:
        raise SparrowError("A sheet is for three players or four, or five with one sitting out.")
    if max(present) >= len(names):
        raise SparrowError(f"This sheet has {len(names)} players.")
    if len(set(present)) < len(present):
        raise SparrowError("A player can have only one place at the table.")
