"""What a Monster hand is worth: a search of the draws and Pons ahead, with real scores at its end.

Time is counted in go-rounds: three discards by the others, any of whom may win, and then a draw.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple, cast

from sparrow.bots.expert.appraisal import Appraiser, Option, Plan, Position, Prospect
from sparrow.bots.expert.rivals import Rivals
from sparrow.engine.actions import Action
from sparrow.engine.state import net_of
from sparrow.engine.view import View
from sparrow.patterns.binding import Group
from sparrow.patterns.search import Reading
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.monster.scoring import Win, tai_of
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile, in_order, tile_name

_HORIZON = 9  # go-rounds; few deals last longer
_MOST_PLANS = 8
_RIICHI_WORTH = 2.5  # Tai paid for it, with Ippatsu and with those who all pay counted in


class Future(NamedTuple):
    """By the go-round in which the position is reached."""

    points: list[float]
    chance: list[float]
    # What may follow, each with how likely it is to be the way to a win. None is going out.
    ways: list[tuple[float, Tile, Position | None]]


class MonsterAppraiser(Appraiser):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._rules = cast(MonsterRules, view.rules)
        self._seat = view.dealer if view.seat is None else view.seat
        self._left = {tile: self.tiles.count(self.unseen, tile) for tile in self.tiles.kinds}
        # The last go-round may end before the player's draw.
        self._draws = view.wall // 4
        self._rounds = min(_HORIZON, self._draws + (view.wall % 4 > 0))
        self._rivals = Rivals(view, self._left, self._rounds)
        self._riichi = view.seats[self._seat].riichi
        self._futures: dict[Position, Future] = {}
        self._losing = self._rivals.cost_of_waiting()

    def winnings(self) -> float:
        view = self.view
        if view.offer:
            return self._paid(self.now, view.offer.tile, view.offer.seat, self._riichi is not None)
        drawn = view.drawn or self.now.held[0]
        return self._paid(self.now.without(drawn), drawn, None, self._riichi is not None)

    def danger(self, tile: Tile) -> tuple[float, float]:
        return self._rivals.danger(tile)

    def prospect(self, position: Position) -> Prospect:
        future = self._future(position)
        return Prospect(future.points[0], future.chance[0], future.points[0] - self._losing[0])

    def plans(self, position: Position) -> list[Plan]:
        chances: defaultdict[tuple[Tile, ...], float] = defaultdict(float)
        reached = {position: self._future(position).chance[0]}
        while reached:
            following: dict[Position, float] = {}
            for here, chance in reached.items():
                ways = self._future(here).ways
                total = sum(weight for weight, _, _ in ways)
                for weight, tile, then in ways:
                    share = chance * weight / total if total else 0.0
                    if then:
                        following[then] = following.get(then, 0.0) + share
                    else:
                        declared = [face for meld in here.melds for face in meld.tiles]
                        chances[in_order([*here.held, tile, *declared])] += share
            reached = following
        plans = [self._plan(position, tiles, chance) for tiles, chance in chances.items()]
        plans.sort(key=lambda plan: (-plan.chance * plan.value, plan.distance))
        return plans[:_MOST_PLANS]

    def plan_for(self, position: Position, key: str) -> Plan | None:
        sets = key.split("+")
        if Counter(meld.tiles[0] for meld in position.melds) - Counter(sets):
            return None
        likely = (plan for plan in self.plans(position) if plan.id == key)
        return next(likely, None) or self._plan(position, in_order(sets * 3), 0.0)

    def name_of(self, key: str) -> str | None:
        """A plan's id is its three sets, as in `vampire+tooth+moon`."""
        sets = key.split("+")
        if len(sets) != 3 or any(3 * sets.count(t) > self.tiles.copies.get(t, 0) for t in sets):
            return None
        return "{}, {} and {}".format(*map(tile_name, sets))

    def picture(self, position: Position, key: str) -> Reading:
        sets = Counter(key.split("+")) - Counter(meld.tiles[0] for meld in position.melds)
        return tuple(Group("set", (tile,) * 3) for tile in sets.elements())

    def option(self, action: Action) -> Option:
        """The search takes it that a closed hand calls Riichi on becoming ready."""
        option = super().option(
            Action("discard", action.tiles) if action.kind == "riichi" else action
        )
        if action.kind == "discard" and Action("riichi", action.tiles) in self.view.options:
            forgone = option.chance * self._rules.settings.payment.per_tai * _RIICHI_WORTH
            return option._replace(points=option.points - forgone)
        return option._replace(action=action)

    def _plan(self, position: Position, tiles: tuple[Tile, ...], chance: float) -> Plan:
        declared = Counter(face for meld in position.melds for face in meld.tiles)
        held = in_order((Counter(tiles) - declared).elements())
        needed = Counter(held) - Counter(position.held)
        win = Win(held[0], False, riichi=not position.melds, dora=self.view.dora)
        score = self._rules.scorer.score(Hand(held, position.melds), win)
        wanted = sum(self.tiles.field[tile] for tile in needed)
        return Plan(
            "+".join(tiles[::3]), needed.total(), wanted, score.value if score else 0, chance
        )

    def _future(self, position: Position) -> Future:
        if position not in self._futures:
            self._futures[position] = self._search(position)
        return self._futures[position]

    def _search(self, position: Position) -> Future:
        rivals, rounds = self._rivals, self._rounds
        distance, useful = _useful(self._rules, position)
        # (its chance in a go-round, the tile, where it leads, and what that is then worth)
        draws: list[tuple[float, Tile, Position | None, Future]] = []
        calls: list[tuple[float, Tile, Position | None, Future]] = []
        for tile in useful:
            if not self._left[tile]:
                continue
            if distance == 1:
                draws.append((rivals.drawn[tile], tile, None, self._won(position, tile, True)))
                calls.append((rivals.thrown[tile], tile, None, self._won(position, tile, False)))
                continue
            then = self._best_after(Position(in_order((*position.held, tile)), position.melds))
            draws.append((rivals.drawn[tile], tile, then, self._future(then)))
            if position.held.count(tile) % 3 == 2:
                rest = position.without(tile).without(tile)
                melds = tuple(sorted((*position.melds, Meld((tile,) * 3))))
                then = self._best_after(Position(rest.held, melds))
                calls.append((rivals.thrown[tile], tile, then, self._future(then)))

        points, chance = [0.0] * (rounds + 1), [0.0] * (rounds + 1)
        points[rounds] = self._losing[rounds]
        ways = []
        for now in range(rounds - 1, -1, -1):
            later = now + 1
            worth, wins, ways = points[later], chance[later], []
            for rate, tile, then, future in draws if now < self._draws else ():
                if future.points[later] > points[later]:
                    worth += rate * (future.points[later] - points[later])
                    wins += rate * (future.chance[later] - chance[later])
                    ways.append((rate * future.chance[later], tile, then))
            # A call comes before the draw, and is made only if it beats waiting for that draw.
            waiting, may_win, open_ = worth, wins, 1.0
            for rate, tile, then, future in calls:
                if future.points[later] > waiting:
                    worth += open_ * rate * (future.points[later] - waiting)
                    wins += open_ * rate * (future.chance[later] - may_win)
                    ways.append((open_ * rate * future.chance[later], tile, then))
                    open_ *= 1 - rate
            hazard = rivals.hazards[now]
            points[now] = (1 - hazard) * worth - hazard * rivals.cost
            chance[now] = (1 - hazard) * wins
        return Future(points, chance, ways)

    def _best_after(self, position: Position) -> Position:
        """After the discard that is plainly least useful: the rarest of the fewest held."""
        spare = _spare(self._rules, position)
        return position.without(
            min(spare, key=lambda t: (position.held.count(t) % 3, self._left[t]))
        )

    def _won(self, position: Position, tile: Tile, self_drawn: bool) -> Future:
        others = [seat for seat in range(4) if seat != self._seat]
        giver = next(seat for seat in others if seat != self.view.dealer)
        paid = self._paid(position, tile, None if self_drawn else giver, not position.melds)
        return Future([paid] * (self._rounds + 1), [1.0] * (self._rounds + 1), [])

    def _paid(self, position: Position, tile: Tile, giver: int | None, riichi: bool) -> int:
        win = Win(tile, giver is None, not self.view.wall, riichi, dora=self.view.dora)
        return _paid(self._rules, position, win, self.view.dealer, self._seat, giver)


@lru_cache(maxsize=20_000)
def _useful(rules: MonsterRules, position: Position) -> tuple[int, tuple[Tile, ...]]:
    """The distance, and the kinds that shorten it. A set of a kind not held is left to luck."""
    search = rules.scorer.search(position.melds)
    distance, wanted = search.prospects(rules.tiles.counts(position.held))
    useful = rules.tiles.kinds_in(wanted)
    return distance, tuple(tile for tile in useful if tile in position.held) or useful


@lru_cache(maxsize=20_000)
def _spare(rules: MonsterRules, position: Position) -> tuple[Tile, ...]:
    search, counts = rules.scorer.search(position.melds), rules.tiles.counts(position.held)
    kinds = dict.fromkeys(position.held)
    spare = {t for n in search.nearest(counts)[1] for t, _ in search.keeping(n, counts, kinds)}
    return in_order(spare or kinds)


@lru_cache(maxsize=20_000)
def _tai(rules: MonsterRules, position: Position, win: Win) -> int | None:
    hand = Hand(in_order((*position.held, win.tile)), position.melds)
    score = rules.scorer.score(hand, win)
    return tai_of(score) if score else None


def _paid(
    rules: MonsterRules, position: Position, win: Win, dealer: int, seat: int, giver: int | None
) -> int:
    in_hand = win.dora in position.held or any(m.tiles[0] == win.dora for m in position.melds)
    tai = _tai(rules, position, win if in_hand else win._replace(dora=None))
    return 0 if tai is None else net_of(rules.scorer.pay(dealer, seat, giver, tai))[seat]
