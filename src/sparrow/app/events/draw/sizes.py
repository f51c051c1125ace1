"""How many sit at each table."""

from typing import Literal

from sparrow.app.limits import MOST_EVENT_PLAYERS
from sparrow.errors import SparrowError

Remainder = Literal["threes", "fives"]


def table_sizes(players: int, remainder: Remainder = "threes") -> list[int]:
    """As many tables of four as can be, and then the others. `size_note` tells of a fallback."""
    if players < 3:
        raise SparrowError(f"A session needs at least 3 players, not {players}.")
    if players > MOST_EVENT_PLAYERS:
        raise SparrowError(f"A draw has at most {MOST_EVENT_PLAYERS} players, not {players:,}.")
    threes, fives = -players % 4, players % 4
    if 5 * fives <= players and (remainder == "fives" or 3 * threes > players):
        return [4] * ((players - 5 * fives) // 4) + [5] * fives
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def size_note(players: int, remainder: Remainder = "threes") -> str:
    """A sentence if this many cannot sit as the organiser chose, or else nothing."""
    sizes = table_sizes(players, remainder)
    if remainder == "threes" and 5 in sizes:
        return "5 players cannot make tables of four and three, so they sit at one table of five."
    if remainder == "fives" and 3 in sizes:
        tables = "is one table" if sizes.count(3) == 1 else "are two tables"
        return f"{players} players cannot make tables of four and five, so there {tables} of three."
    return ""
