"""Swapping players between tables until as few as can be meet twice.

Each step takes someone who meets another twice and finds their best swap in that session. A swap
for the worse is sometimes made, to get out of a dead end. The work is counted, never timed.
"""

import random
from collections.abc import Collection
from itertools import combinations

from sparrow.app.events.draw.seating import Session, odd_turns
from sparrow.app.limits import MOST_EVENT_SESSIONS

_WORK = 600_000  # swaps looked at
_REPEAT = 8
# What one more meeting costs a pair who have met so often. A third costs more than a second.
_AGAIN = [0, *range(_REPEAT, _REPEAT + MOST_EVENT_SESSIONS)]
_UNFAIR = 6  # for each session in which someone is ahead of their turn at a three or a five
_PATIENCE = 300  # steps of unfairness before going back to the best, and barring it for as many
_BARRED = 1_000
_KEEP = 0.6  # the chance of making a swap is multiplied by this for each unit that it costs


class _Mixer:
    def __init__(self, sessions: list[Session], played: list[Session], players: int) -> None:
        self.sessions = sessions
        self.table_of = [{p: table for table in tables for p in table} for tables in sessions]
        self.met = [[0] * players for _ in range(players)]
        self.cost = 0
        for session in played:
            self._add(session)
        self.already = [row[:] for row in self.met]
        for session in sessions:
            self._add(session)
        # A set, but in an order that is the same everywhere.
        self.repeated: dict[tuple[int, int], None] = {
            pair: None
            for session in sessions
            for table in session
            for pair in combinations(sorted(table), 2)
            if self.met[pair[0]][pair[1]] > 1
        }
        so_far = [odd_turns(played + sessions[: n + 1]) for n in range(len(sessions))]
        self.turns = [[turns[p] for turns in so_far] for p in range(players)]
        self.unfairness = 0  # compared with the seating given
        self.pressure = _UNFAIR

    def _add(self, session: Session) -> None:
        for table in session:
            for a, b in combinations(table, 2):
                self.cost += _AGAIN[self.met[a][b]]
                self.met[a][b] = self.met[b][a] = self.met[a][b] + 1

    def _unfairness(self, session: int, leaving: int, joining: int) -> int:
        """The change when one gives another their place at a three or a five."""
        more, fewer = self.turns[joining][session:], self.turns[leaving][session:]
        return sum(more) - sum(fewer) + len(more)

    def best_swap(
        self, session: int, player: int, staying: Collection[int], chance: random.Random
    ) -> tuple[int, float]:
        """With whom the player had best change places, and what it would cost."""
        home, mine, again = self.table_of[session][player], self.met[player], _AGAIN
        mates = [self.met[p] for p in home if p != player]
        saved = sum(again[row[player] - 1] for row in mates)
        best, least = player, 1e9
        for table in self.sessions[session]:
            if table is home:
                continue
            joining = -saved
            for other in table:
                joining += again[mine[other]]
            crossing = (len(table) == 4) != (len(home) == 4)
            for other in table:
                cost: float = joining - again[mine[other]]
                for row in mates:
                    cost += again[row[other]]
                theirs = self.met[other]
                for mate in table:
                    if theirs[mate] > 1:
                        cost -= again[theirs[mate] - 1]
                if crossing:
                    pair = (other, player) if len(home) == 4 else (player, other)
                    cost += self.pressure * self._unfairness(session, *pair)
                if cost < least and other not in staying:
                    cost += chance.random()  # breaks ties
                    if cost < least:
                        best, least = other, cost
        return best, least // 1

    def swap(self, session: int, a: int, b: int) -> None:
        table_of = self.table_of[session]
        for leaving, joining, table in ((a, b, table_of[a]), (b, a, table_of[b])):
            for mate in table:
                if mate != leaving:
                    self._meet(leaving, mate, -1)
                    self._meet(joining, mate, 1)
            table[table.index(leaving)] = joining
            table_of[joining] = table
            if len(table) != 4:
                self.unfairness += self._unfairness(session, leaving, joining)
                for later in range(session, len(self.sessions)):
                    self.turns[leaving][later] -= 1
                    self.turns[joining][later] += 1

    def _meet(self, a: int, b: int, change: int) -> None:
        before = self.met[a][b]
        self.met[a][b] = self.met[b][a] = now = before + change
        self.cost += change * _AGAIN[min(before, now)]
        pair = (a, b) if a < b else (b, a)
        if now > 1 and now > self.already[a][b]:
            self.repeated[pair] = None
        else:
            self.repeated.pop(pair, None)

    def at_fault(self, chance: random.Random) -> tuple[int, int]:
        """A session, and a player who repeats a meeting in it or may be at a three too soon."""
        if self.repeated and (self.unfairness <= 0 or chance.random() < 0.5):
            a, b = list(self.repeated)[int(chance.random() * len(self.repeated))]
            faults = [
                (n, p) for n, at in enumerate(self.table_of) if b in at.get(a, ()) for p in (a, b)
            ]
        else:
            faults = [
                (n, p)
                for n, session in enumerate(self.sessions)
                for table in session
                if len(table) != 4
                for p in table
            ]
        return faults[int(chance.random() * len(faults))]


def mixed(
    sessions: list[Session],
    played: list[Session],
    staying: Collection[int],
    chance: random.Random,
) -> list[Session]:
    """The best seating found. It never shares threes and fives less fairly than `sessions`."""
    players = 1 + max(p for session in played + sessions for table in session for p in table)
    mixer = _Mixer(_copy(sessions), played, players)
    best, least = sessions, (0, mixer.cost)
    last_fair, strict_until = 0, _PATIENCE
    odds = [1.0]
    for _ in range(4 * _REPEAT):
        odds.append(odds[-1] * _KEEP)  # a power might round differently on another machine
    # A small group has few seatings to try.
    for step in range(min(_WORK // (players + 10), _WORK * players**2 // 10_000)):
        if not mixer.repeated and mixer.unfairness <= 0:
            break
        # Unfairness is let in as a way through, and grows dearer the longer that it lasts.
        if mixer.unfairness <= 0:
            last_fair = step
        elif step - last_fair > _PATIENCE:
            mixer = _Mixer(_copy(best), played, players)
            least, last_fair, strict_until = (0, mixer.cost), step, step + _PATIENCE
        mixer.pressure = _BARRED if step < strict_until else _UNFAIR + (step - last_fair) // 8
        session, player = mixer.at_fault(chance)
        if player in staying:
            continue
        other, cost = mixer.best_swap(session, player, staying, chance)
        if cost <= 0 or (cost < len(odds) and chance.random() < odds[int(cost)]):
            mixer.swap(session, player, other)
            if (mixer.unfairness, mixer.cost) < least:
                best, least = _copy(mixer.sessions), (mixer.unfairness, mixer.cost)
    return best


def _copy(sessions: list[Session]) -> list[Session]:
    return [[table[:] for table in session] for session in sessions]
