"""The Companion's movement: at the bell East and West go on to the next table.

South and North stay, as does a fifth player. The last table's pair go to the first. They change
seats as they go, so that each is East in turn.
"""

from collections.abc import Collection

from sparrow.app.events.draw.seating import Session, Table
from sparrow.app.events.draw.sizes import Remainder, table_sizes
from sparrow.errors import SparrowError

_EAST, _WEST = 0, 2


def moved_on(
    before: Session, present: list[int], remainder: Remainder, staying: Collection[int]
) -> Session:
    """The next session. With none before it, the first."""
    sizes = table_sizes(len(present), remainder)
    room = len(present) - 2 * len(sizes)
    if len(sizes) > 1 and (count := sum(p in staying for p in present)) > room:
        raise SparrowError(
            f"When East and West go on, only {room} of {len(present)} players keep their table, "
            f"but {count} cannot move. Choose the other movement."
        )
    old = [_settled(table, staying) for table in before if len(table) > _WEST]
    here = set(present)
    seats: list[list[int | None]] = []
    for number, table in enumerate(old[: len(sizes)]):
        east, _, west, *_ = old[number - 1]
        seats.append([p if p in here else None for p in (west, table[1], east, *table[3:])])
    seats += [[] for _ in range(len(sizes) - len(seats))]

    # The fullest tables get the largest sizes, so that few are disturbed by a change of players.
    fullest = sorted(seats, key=lambda row: row.count(None) - len(row))
    for row, size in zip(fullest, sorted(sizes, reverse=True), strict=True):
        while len(row) > size:
            spare = [n for n, p in enumerate(row) if p is None]
            spare = spare or [n for n, p in enumerate(row) if p not in staying] or [len(row) - 1]
            row[spare[-1]] = row[-1]
            row.pop()
        row.extend([None] * (size - len(row)))
    placed = {p for row in seats for p in row}
    waiting = sorted((p for p in present if p not in placed), key=lambda p: p not in staying)
    for seat in (1, 3, 4, _EAST, _WEST):
        for row in seats:
            if seat < len(row) and row[seat] is None:
                row[seat] = waiting.pop(0)
    return [_settled([p for p in row if p is not None], staying) for row in seats]


def _settled(table: Table, staying: Collection[int]) -> Table:
    """The table with those who cannot move in seats that stay."""
    table = table[:]
    for seat in (_EAST, _WEST):
        free = [n for n, p in enumerate(table) if n not in (_EAST, _WEST) and p not in staying]
        if table[seat] in staying and free:
            table[seat], table[free[0]] = table[free[0]], table[seat]
    return table
