"""Totals typed from paper: what they count for, and whether they add up."""

from typing import NamedTuple

from sparrow.app.events.club_event import ClubEvent
from sparrow.app.games import adapter_of
from sparrow.app.protocol import TypedTotals
from sparrow.errors import SparrowError
from sparrow.rules.loading import rules_from_data


class Scoring(NamedTuple):
    added_points: bool
    starting_points: int

    @classmethod
    def of(cls, event: ClubEvent) -> "Scoring":
        rules = rules_from_data(event.rules)
        added = bool(adapter_of(rules).sheet.awards(rules))
        return cls(added, 0 if added else rules.starting_points)

    def points(self, typed: TypedTotals) -> list[int]:
        return [total - (self.starting_points if typed.counters else 0) for total in typed.totals]

    def out_by(self, typed: TypedTotals) -> int:
        """What one player gains another loses, unless points are added."""
        return 0 if self.added_points else sum(self.points(typed))

    def check(self, typed: TypedTotals, players: int, keep: bool) -> None:
        if len(typed.totals) != players:
            raise SparrowError(f"Give a total for each of the {players} players at this table.")
        if self.added_points and min(typed.totals) < 0:
            raise SparrowError("With added points nobody pays, so no total is below zero.")
        if (out := self.out_by(typed)) and not keep:
            found = sum(typed.totals)
            raise SparrowError(
                f"These add up to {found:,}, and should come to {found - out:,}: "
                f"{abs(out):,} too {'many' if out > 0 else 'few'}."
            )
