"""Sharing out the turns as East."""

import random
from collections import Counter

from sparrow.app.events.draw.chance import shuffled
from sparrow.app.events.draw.seating import Session, Table

_MOST_ASKED = 200  # players looked at for one table


def with_easts(
    sessions: list[Session], played: list[Session], chance: random.Random
) -> list[Session]:
    """The same tables, each from East onward."""
    turns = Counter(table[0] for session in played for table in session if table)
    easts: dict[int, list[Table]] = {}
    seated = [[shuffled(table, chance) for table in session] for session in sessions]
    for session in seated:
        for table in session:
            fewest = min(turns[p] for each in session for p in each)
            _choose(table, fewest, turns, easts)
    return seated


def _choose(table: Table, fewest: int, turns: Counter[int], easts: dict[int, list[Table]]) -> None:
    """If all here have had their turn, one hands an earlier turn on to someone who has not."""
    takes = dict.fromkeys(table, table)  # the table at which each could become East
    asked = list(table)
    for player in asked:
        if turns[player] <= fewest or len(asked) > _MOST_ASKED:
            break
        for earlier in easts.get(player, ()):
            new = [p for p in earlier if p not in takes]
            takes.update(dict.fromkeys(new, earlier))
            asked += new
    player = min(asked, key=turns.__getitem__)
    turns[player] += 1
    while True:
        at = takes[player]
        former = at[0]
        at[at.index(player)], at[0] = former, player
        easts.setdefault(player, []).append(at)
        if at is table:
            return
        easts[former] = [each for each in easts[former] if each is not at]
        player = former
