"""Putting a sheet's entries to each game's rules. Seats here count from the dealer."""

from collections.abc import Sequence

from sparrow.app.games import adapter_of
from sparrow.app.games.adapter import Settled
from sparrow.app.protocol import SheetEntry
from sparrow.errors import SparrowError
from sparrow.rules.base import Rules
from sparrow.tiles.kinds import WINDS


def settle(
    rules: Rules, entry: SheetEntry, names: Sequence[str], seats: Sequence[int], stake: int
) -> Settled:
    """`seats` are the players at the table."""
    if entry.ending == "drawn":
        return Settled("Drawn")
    if entry.player is None or entry.player not in seats:
        many = "four" if len(seats) == 4 else "three"
        raise SparrowError(f"Choose one of the {many} who played this deal.")
    adapter = adapter_of(rules).sheet
    seat, name = seats.index(entry.player), names[entry.player]
    if entry.ending == "faulty-out":
        if not rules.can_be_strict:
            raise SparrowError(f"{rules.name} has no penalty for a faulty out.")
        fines = rules.settle({"faulty_out": WINDS[seat], "players": len(seats)})
        return Settled(f"Faulty out by {name}", payments=() if adapter.awards(rules) else fines)
    if len(entry.marks) <= max(seats):
        raise SparrowError("Give a score for each player.")
    return adapter.settle_win(rules, entry, names, seats, entry.player, stake)
