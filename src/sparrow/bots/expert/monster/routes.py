"""Which three sets a Monster hand will win with, by a search of the draws and Pons ahead.

Time is counted in go-rounds: three discards by the others, any of whom may win, and then a draw.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from sparrow.bots.expert.evaluator import Position
from sparrow.bots.expert.monster.rivals import Rivals
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.view import View
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile, in_order

_HORIZON = 8  # go-rounds; few deals last longer


class Future(NamedTuple):
    chance: list[float]  # of going out, by the go-round in which the position is reached
    # What may follow, each with how likely it is to be the way to a win. None is going out.
    ways: list[tuple[float, Tile, Position | None]]


class Routes:
    def __init__(self, view: View, left: Mapping[Tile, int]) -> None:
        self._rules, self._left = view.rules, left
        # The last go-round may end before the player's draw.
        self._draws = view.wall // 4
        self._rounds = min(_HORIZON, self._draws + (view.wall % 4 > 0))
        self._rivals = Rivals(view, left, self._rounds)
        self._futures: dict[Position, Future] = {}
        self._cut_down = cache(self._cut)

    def shares(self, position: Position) -> dict[tuple[Tile, ...], float]:
        """Finished hands, each with its share of the position's wins."""
        shares: defaultdict[tuple[Tile, ...], float] = defaultdict(float)
        reached = {self._without_dead(position): 1.0}
        while reached:
            following: defaultdict[Position, float] = defaultdict(float)
            for here, chance in reached.items():
                ways = self._future(here).ways
                total = sum(weight for weight, _, _ in ways)
                for weight, tile, then in ways:
                    share = chance * weight / total if total else 0.0
                    if then:
                        following[then] += share
                    else:
                        declared = [face for meld in here.melds for face in meld.tiles]
                        shares[in_order([*here.held, tile, *declared])] += share
            reached = following
        # The search takes no count of the copies that it draws, so it can use too many.
        own = Counter([*position.held, *(face for meld in position.melds for face in meld.tiles)])
        live = {
            tiles: share
            for tiles, share in shares.items()
            if all(tiles.count(tile) <= own[tile] + self._left[tile] for tile in tiles[::3])
        }
        whole = sum(shares.values()) / (sum(live.values()) or 1)
        return {tiles: share * whole for tiles, share in live.items()}

    def share_for(self, position: Position, needed: Counter[Tile]) -> float:
        """How much of its chance of going out a position keeps, if only these tiles will do."""
        any_way = self._future(self._without_dead(position)).chance[0]
        return min(1.0, self._chance_of(needed) / (any_way or 1))

    def _chance_of(self, needed: Counter[Tile]) -> float:
        """The chance of gaining just these tiles, by draws, Pons and a last discard, in time."""
        rivals, kinds = self._rivals, list(needed)

        @cache
        def chance(gaps: tuple[int, ...], now: int) -> float:
            if not any(gaps) or now == self._rounds:
                return float(not any(gaps))
            steps = []  # for each kind: its chance of being drawn, of being claimed, and the gain
            for at, (tile, gap) in enumerate(zip(kinds, gaps, strict=True)):
                if gap:
                    left = 1 - (needed[tile] - gap) / self._left[tile]
                    claimed = rivals.thrown[tile] * left * (gap % 3 == 1)
                    after = chance((*gaps[:at], gap - 1, *gaps[at + 1 :]), now + 1)
                    steps.append((rivals.drawn[tile] * left * (now < self._draws), claimed, after))
            wins = idle = chance(gaps, now + 1)
            wins += sum(drawn * (after - idle) for drawn, _, after in steps)
            for _, claimed, after in steps:
                wins += claimed * max(0.0, after - wins)
            return (1 - rivals.hazards[now]) * wins

        return chance(tuple(needed.values()), 0)

    def _without_dead(self, position: Position) -> Position:
        """Without the pairs and singles that too few tiles are left to make a set of."""
        held = Counter(position.held)
        kept = {t: n if self._left[t] >= -n % 3 else n - n % 3 for t, n in held.items()}
        return position._replace(held=in_order(Counter(kept).elements()))

    def _future(self, position: Position | None) -> Future:
        if position is None:
            return Future([1.0] * (self._rounds + 1), [])
        if position not in self._futures:
            self._futures[position] = self._search(position)
        return self._futures[position]

    def _search(self, position: Position) -> Future:
        rivals = self._rivals
        distance, useful = _useful(self._rules, position)
        draws: list[tuple[float, Tile, Position | None]] = []  # each with its chance in a go-round
        calls: list[tuple[float, Tile, Position | None]] = []
        live = [t for t in useful if self._left[t] >= 3 - position.held.count(t) % 3]
        # A set is begun afresh only when nothing held can grow, and then of a plentiful kind.
        plentiful = sorted(live, key=self._left.__getitem__)[-2:]
        for tile in [tile for tile in live if tile in position.held] or plentiful:
            if distance == 1:
                draws.append((rivals.drawn[tile], tile, None))
                calls.append((rivals.thrown[tile], tile, None))
                continue
            drawn = Position(in_order((*position.held, tile)), position.melds)
            draws.append((rivals.drawn[tile], tile, self._cut_down(drawn)))
            if position.held.count(tile) % 3 == 2:
                rest = position.without(tile).without(tile)
                called = Position(rest.held, (*rest.melds, Meld((tile,) * 3)))
                calls.append((rivals.thrown[tile], tile, self._cut_down(called)))

        by_draw, by_call = (
            [(rate, self._future(then).chance) for rate, _, then in steps]
            for steps in (draws, calls)
        )
        chance = [0.0] * (self._rounds + 1)
        for now in range(self._rounds - 1, -1, -1):
            wins = idle = chance[now + 1]
            if now < self._draws:
                wins += sum(rate * max(0.0, odds[now + 1] - idle) for rate, odds in by_draw)
            for rate, odds in by_call:  # a call comes before the draw
                wins += rate * max(0.0, odds[now + 1] - wins)
            chance[now] = (1 - rivals.hazards[now]) * wins
        steps = calls + draws if self._draws else calls if self._rounds else []
        return Future(chance, [(p * self._future(to).chance[1], t, to) for p, t, to in steps])

    def _cut(self, position: Position) -> Position:
        """After a discard, and cut down to what matters so that the lines of the search meet."""
        held, melds = Counter(position.held), list(position.melds)
        # Whether a set is held or declared makes no difference to the chances.
        melds += [Meld((tile,) * 3) for tile, n in held.items() for _ in range(n // 3)]
        wanted = 3 - len(melds)
        # Keeping what can never be a set would lose the tile just gained, and go round in circles.
        laid, copies = [meld.tiles[0] for meld in melds], self._rules.tiles.copies
        parts = [tile for tile in held if 3 * laid.count(tile) + 3 <= copies[tile]]
        parts.sort(key=lambda tile: (-(held[tile] % 3), -self._left[tile], tile))
        pairs = [tile for tile in parts if held[tile] % 3 == 2][: wanted + (wanted > 1)]
        singles = [tile for tile in parts if held[tile] % 3 == 1]
        kept = pairs * 2
        room = 3 * wanted - 1 - len(kept)
        if room < 0:
            kept = pairs[:-1] * 2
        elif len(pairs) < wanted:
            kept += singles[: min(room, wanted - len(pairs) + 1)]
        return Position(in_order(kept), tuple(sorted(melds)))


@lru_cache(maxsize=20_000)
def _useful(rules: RuleSet, position: Position) -> tuple[int, tuple[Tile, ...]]:
    """The distance, and the kinds that shorten it."""
    search = rules.search(position.melds, "E", "E", False)
    distance, wanted = search.prospects(rules.tiles.counts(position.held))
    return distance, rules.tiles.kinds_in(wanted)
