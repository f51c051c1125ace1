"""How fair a draw is, whether it was made here or changed by hand."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import Generic, TypeVar

P = TypeVar("P", bound=Hashable)


@dataclass(frozen=True)
class Report(Generic[P]):
    repeats: int  # meetings after a pair's first
    least_repeats: int  # no draw with these people and table sizes has fewer; it may be unreachable
    pairs: list[tuple[P, P, int]]  # who meet more than once, and how often
    threes: dict[P, int]  # each player's sessions at a table of three
    fives: dict[P, int]
    easts: dict[P, int]


def report(sessions: Sequence[Sequence[Sequence[P]]]) -> Report[P]:
    """The repeats, short tables and turns as East in these sessions."""
    tables = [table for session in sessions for table in session if table]
    people = list(dict.fromkeys(player for table in tables for player in table))
    number = {player: n for n, player in enumerate(people)}
    met = Counter(
        pair for table in tables for pair in combinations(sorted(number[p] for p in table), 2)
    )
    threes = Counter(player for table in tables if len(table) == 3 for player in table)
    fives = Counter(player for table in tables if len(table) == 5 for player in table)
    easts = Counter(table[0] for table in tables)
    return Report(
        repeats=met.total() - len(met),
        least_repeats=_least_repeats(sessions),
        pairs=[(people[a], people[b], n) for (a, b), n in sorted(met.items()) if n > 1],
        threes={player: threes[player] for player in people},
        fives={player: fives[player] for player in people},
        easts={player: easts[player] for player in people},
    )


def _least_repeats(sessions: Sequence[Sequence[Sequence[P]]]) -> int:
    """A bound, from two facts that hold however people are seated.

    Meetings beyond the number of pairs are repeats. And at a table with more seats than an
    earlier session had tables, some come from the same one.
    """
    least = meetings = 0
    everyone: set[P] = set()
    earlier: list[tuple[set[P], int]] = []
    for session in sessions:
        sizes = [len(table) for table in session if table]
        present = {player for table in session for player in table}
        everyone |= present
        meetings += sum(comb(size, 2) for size in sizes)
        forced = [
            sum(_pairs_sharing(size, tables) for size in sizes)
            for people, tables in earlier
            if present <= people
        ]
        least = max(least + max(forced, default=0), meetings - comb(len(everyone), 2))
        earlier.append((present, len(sizes)))
    return least


def _pairs_sharing(people: int, tables: int) -> int:
    """The fewest pairs who share a table, when these people are spread over so many."""
    each, over = divmod(people, tables)
    return tables * comb(each, 2) + over * each
