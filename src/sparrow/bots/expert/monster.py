"""What a Monster hand is worth: a search of the draws and Pons ahead, with real scores at its end.

Time is counted in go-rounds: three discards by the others, any of whom may win, and then a draw.
"""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from sparrow.bots.expert.appraisal import Appraiser, Option, Plan, Position, Prospect
from sparrow.bots.expert.rivals import Rivals
from sparrow.bots.steady import Steady
from sparrow.engine.actions import PASS, Action
from sparrow.engine.state import net_of
from sparrow.engine.view import View
from sparrow.patterns.binding import Group
from sparrow.patterns.discards import best_discards
from sparrow.patterns.search import Reading
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.monster.scoring import Win, tai_of
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile, in_order, tile_name

# Tuned by self-play.
_SEARCHED = 4  # tiles short; farther off, the count of useful tiles is as good a guide
# A safe discard mostly puts off a loss, since the ready player goes on to win some other way.
_AVOIDABLE = 0.25
_PUSH = 0.5  # how often a kept tile must be thrown after all, beside the chance of going out
_PON_BIAS = 300  # points by which the search overrates passing up a Pon that would help
# The search's chances, and how often they came true in self-play: it misses changes of plan.
_CALIBRATION = (
    (0, 0),
    (0.03, 0.042),
    (0.14, 0.2),
    (0.25, 0.35),
    (0.45, 0.43),
    (0.55, 0.55),
    (1, 1),
)
_HORIZON = 8  # go-rounds; few deals last longer
_MOST_PLANS = 8
_RIICHI_WORTH = 2.5  # Tai paid for it, with Ippatsu and with those who all pay counted in


class Future(NamedTuple):
    """By the go-round in which the position is reached."""

    points: list[float]
    chance: list[float]
    # What may follow, each with how likely it is to be the way to a win. None is going out.
    ways: list[tuple[float, Tile, Position | None]]


class MonsterAppraiser(Appraiser):
    avoidable = _AVOIDABLE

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
        self._best_after = cache(self._cut_down)
        self._losing = self._rivals.cost_of_waiting()

    def winnings(self) -> float:
        view = self.view
        if view.offer:
            return self._paid(self.now, view.offer.tile, view.offer.seat, self._riichi is not None)
        drawn = view.drawn or self.now.held[0]
        return self._paid(self.now.without(drawn), drawn, None, self._riichi is not None)

    def danger(self, tile: Tile) -> tuple[float, float]:
        return self._rivals.danger(tile)

    def spare(self, position: Position, kinds: list[Tile]) -> list[Tile]:
        """Those that keep the hand nearest. Giving up a hand to play safe proved not to pay."""
        search = self._rules.scorer.search(position.melds)
        nearest = best_discards(search, position.held, self.unseen)
        if not nearest[0].useful:
            return kinds
        searched = nearest[0].distance <= _SEARCHED
        return [each.tile for each in nearest if searched or each.useful == nearest[0].useful]

    def burden(self, position: Position, chance: float) -> float:
        """A single that is kept must be thrown later if the hand is to win, at greater risk."""
        held = Counter(position.held)
        singles = [tile for tile, n in held.items() if n % 3 == 1]
        groups = len(position.melds) + sum((n + 1) // 3 for n in held.values())
        useless = max(0, len(singles) - max(0, 3 - groups)) / max(1, len(singles))
        risks = (self._rivals.danger(tile, ahead=2) for tile in singles)
        return useless * _PUSH * chance * sum(risk * cost for risk, cost in risks)

    def prospect(self, position: Position) -> Prospect:
        future = self._future(position)
        points = future.points[0]
        return Prospect(points, _calibrated(future.chance[0]), points - self._losing[0])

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
        plans = [self._plan(position, tiles, _calibrated(p)) for tiles, p in chances.items()]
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
        if action == PASS and Steady().choose(self.view).kind == "pung":
            return option._replace(points=option.points - _PON_BIAS)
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
        live = [tile for tile in useful if self._left[tile]]
        # A set is begun afresh only when nothing held can grow, and then of a plentiful kind.
        plentiful = sorted(live, key=self._left.__getitem__)[-2:]
        for tile in [tile for tile in live if tile in position.held] or plentiful:
            if distance == 1:
                draws.append((rivals.drawn[tile], tile, None, self._won(position, tile, True)))
                calls.append((rivals.thrown[tile], tile, None, self._won(position, tile, False)))
                continue
            then = self._best_after(Position(in_order((*position.held, tile)), position.melds))
            draws.append((rivals.drawn[tile], tile, then, self._future(then)))
            if position.held.count(tile) % 3 == 2:
                rest = position.without(tile).without(tile)
                then = self._best_after(Position(rest.held, (*rest.melds, Meld((tile,) * 3))))
                calls.append((rivals.thrown[tile], tile, then, self._future(then)))

        points, chance = [0.0] * (rounds + 1), [0.0] * (rounds + 1)
        points[rounds] = self._losing[rounds]
        ways: list[tuple[float, Tile, Position | None]] = []
        for now in range(rounds - 1, -1, -1):
            later = now + 1
            idle = worth = points[later]
            idle_wins = wins = chance[later]
            for rate, _, _, (gains, odds, _) in draws if now < self._draws else ():
                if gains[later] > idle:
                    worth += rate * (gains[later] - idle)
                    wins += rate * (odds[later] - idle_wins)
            # A call comes before the draw, and is made only if it beats waiting for that draw.
            waiting, may_win, open_ = worth, wins, 1.0
            for rate, tile, after, (gains, odds, _) in calls:
                if gains[later] > waiting:
                    worth += open_ * rate * (gains[later] - waiting)
                    wins += open_ * rate * (odds[later] - may_win)
                    open_ *= 1 - rate
                    if not now:
                        ways.append((rate * odds[later], tile, after))
            hazard = rivals.hazards[now]
            points[now] = (1 - hazard) * worth - hazard * rivals.cost
            chance[now] = (1 - hazard) * wins
        if self._draws:
            ways += [(rate * future.chance[1], tile, then) for rate, tile, then, future in draws]
        return Future(points, chance, ways)

    def _cut_down(self, position: Position) -> Position:
        """After a discard, and cut down to what matters so that the lines of the search meet."""
        held, melds = Counter(position.held), list(position.melds)
        if melds:  # once a hand is open, a held set is as good as a declared one
            melds += [Meld((tile,) * 3) for tile, n in held.items() for _ in range(n // 3)]
        sets = [] if melds else [tile for tile, n in held.items() for _ in range(n // 3)]
        wanted = 3 - len(melds) - len(sets)
        parts = sorted(held, key=lambda tile: (-(held[tile] % 3), -self._left[tile], tile))
        pairs = [tile for tile in parts if held[tile] % 3 == 2][: wanted + (wanted > 1)]
        singles = [tile for tile in parts if held[tile] % 3 == 1]
        kept = sets * 3 + pairs * 2
        room = self._rules.hand_size - 3 * len(melds) - len(kept)
        if room < 0:
            kept = sets * 3 + pairs[:-1] * 2
        elif len(pairs) < wanted:
            kept += singles[: min(room, wanted - len(pairs) + 1)]
        return Position(in_order(kept), tuple(sorted(melds)))

    def _won(self, position: Position, tile: Tile, self_drawn: bool) -> Future:
        others = (seat for seat in range(4) if seat not in (self._seat, self.view.dealer))
        paid = self._paid(position, tile, None if self_drawn else next(others), not position.melds)
        return Future([paid] * (self._rounds + 1), [1.0] * (self._rounds + 1), [])

    def _paid(self, position: Position, tile: Tile, giver: int | None, riichi: bool) -> int:
        view, hand = self.view, Hand(in_order((*position.held, tile)), position.melds)
        has_dora = view.dora in hand.held or any(view.dora in meld.tiles for meld in hand.melds)
        dora = view.dora if has_dora else None
        win = Win(hand.held[0], giver is None, not view.wall, riichi, dora=dora)
        tai = _tai(self._rules, hand, win)
        return 0 if tai is None else _net(self._rules, view.dealer, self._seat, giver, tai)


def _calibrated(chance: float) -> float:
    for (low, low_true), (high, high_true) in pairwise(_CALIBRATION):
        if chance <= high:
            return low_true + (chance - low) * (high_true - low_true) / (high - low)
    return 1.0


@lru_cache(maxsize=20_000)
def _useful(rules: MonsterRules, position: Position) -> tuple[int, tuple[Tile, ...]]:
    """The distance, and the kinds that shorten it."""
    search = rules.scorer.search(position.melds)
    distance, wanted = search.prospects(rules.tiles.counts(position.held))
    return distance, rules.tiles.kinds_in(wanted)


@lru_cache(maxsize=20_000)
def _tai(rules: MonsterRules, hand: Hand, win: Win) -> int | None:
    score = rules.scorer.score(hand, win)
    return tai_of(score) if score else None


@lru_cache(maxsize=1024)
def _net(rules: MonsterRules, dealer: int, winner: int, giver: int | None, tai: int) -> int:
    return net_of(rules.scorer.pay(dealer, winner, giver, tai))[winner]
