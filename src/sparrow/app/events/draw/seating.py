"""A first seating, fair in its threes and fives, with those who cannot move at their tables.

Here and in the modules that build on it, players and tables are numbered from 0.
"""

import random
from collections import Counter
from collections.abc import Collection

from sparrow.app.events.draw.chance import shuffled
from sparrow.app.events.draw.sizes import Remainder, table_sizes

Table = list[int]
Session = list[Table]


def odd_turns(sessions: list[Session]) -> Counter[int]:
    """How often each player is at a table of three or five."""
    return Counter(p for session in sessions for table in session if len(table) != 4 for p in table)


def first_seating(
    coming: list[list[int]],
    played: list[Session],
    remainder: Remainder,
    staying: Collection[int],
    chance: random.Random,
) -> list[Session]:
    sessions = list(played)
    for present in coming:
        sizes = table_sizes(len(present), remainder)
        tables = _kept_tables([p for p in present if p in staying], sessions, sizes)
        turns = odd_turns(sessions)
        # Those who cannot move go first among equals, since only so many can go at once.
        queue = sorted(shuffled(present, chance), key=lambda p: (turns[p], p not in staying))
        odd = [size for size in sizes if size != 4]
        due = set(queue[: sum(odd)])
        ranks = [
            (len(table) > min(sizes), not due.issuperset(table), not table, -number)
            for number, table in enumerate(tables)
        ]
        order = sorted(range(len(tables)), key=ranks.__getitem__)
        movers = [p for p in reversed(queue) if p not in staying]
        places = [(tables[n], size) for n, size in zip(order, reversed(sizes), strict=True)]
        for table, size in places:
            movers += table[size:]  # more would stay than the table now holds
            del table[size:]
        for table, size in places:
            table += [movers.pop() for _ in range(size - len(table))]
        sessions.append(tables)
    return sessions[len(played) :]


def _kept_tables(staying: list[int], before: list[Session], sizes: list[int]) -> Session:
    """Each at their last table. One who has none, or whose table has gone, gets the emptiest."""
    last = {p: n for session in before for n, table in enumerate(session) for p in table}
    tables: Session = [[p for p in staying if last.get(p) == n] for n in range(len(sizes))]
    for player in staying:
        if last.get(player, len(sizes)) >= len(sizes):
            min(tables, key=len).append(player)
    return tables
