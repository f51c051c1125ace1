"""Checks of a draw that share no counting with the draw's own report."""

import random
from itertools import combinations

from sparrow.app.events.draw import table_sizes


def repeats(sessions):
    pairs = [frozenset(pair) for each in sessions for t in each for pair in combinations(t, 2)]
    return len(pairs) - len(set(pairs))


def out_of_turn(sessions):
    """Whether anyone is ever two threes or fives ahead of someone else."""
    turns = {player: 0 for table in sessions[0] for player in table}
    for session in sessions:
        assert sorted(player for table in session for player in table) == sorted(turns)
        for table in session:
            for player in table:
                turns[player] += len(table) != 4
        if max(turns.values()) - min(turns.values()) > 1:
            return True
    return False


def faults(sessions):
    easts = [table[0] for session in sessions for table in session]
    turns = [easts.count(player) for table in sessions[0] for player in table]
    found = {
        "repeats": repeats(sessions),
        "threes": out_of_turn(sessions),
        "easts": max(turns) - min(turns) > 1,
    }
    return [name for name, fault in found.items() if fault]


def shuffled_draw(players, sessions, seed):
    """Names from a hat."""
    chance = random.Random(seed)
    hats = [chance.sample(range(players), players) for _ in range(sessions)]
    return [[[hat.pop() for _ in range(size)] for size in table_sizes(players)] for hat in hats]
