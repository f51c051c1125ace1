"""What a Monster hand is worth: the chance of each way that the deal may end, times its payment."""

from collections import Counter
from functools import cache, cached_property, lru_cache
from typing import cast

from sparrow.bots.expert.evaluator import Evaluator, Option, Plan, Position, Prospect
from sparrow.bots.expert.monster.endings import Ending, forecast
from sparrow.bots.expert.monster.features import TableFacts, features_of, is_common
from sparrow.bots.expert.monster.routes import Routes
from sparrow.bots.expert.monster.tables import check_weights
from sparrow.engine.actions import Action
from sparrow.engine.state import SEATS, net_of
from sparrow.engine.view import View
from sparrow.patterns.memo import Memo
from sparrow.patterns.search import Reading
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.monster.scoring import Win
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import Tile, in_order

_MOST_PLANS = 8
# The share of a hand's wins that come as the search foresees, by how many tiles it is short. The
# rest follow a change of plan.
_FORESEEN = (1.0, 1.0, 0.9, 0.8, 0.7)
_OPEN, _LOCKED, _CALLING = range(3)


class MonsterEvaluator(Evaluator):
    margin_to_play_on = 1.0

    def __init__(self, view: View) -> None:
        super().__init__(view)
        check_weights()
        self._rules = rules = cast(MonsterRules, view.rules)
        self._seat = view.dealer if view.seat is None else view.seat
        self._left = {tile: self.tiles.count(self.unseen, tile) for tile in self.tiles.kinds}
        self._riichi = _OPEN if view.seats[self._seat].riichi is None else _LOCKED
        self._tai = _tai_by_occasion(rules)
        self._plans = cache(self._find_plans)
        self._judged = cache(self._judge)

        kinds, copies = self.tiles.kinds, self.tiles.copies
        seats = view.seats[self._seat :] + view.seats[: self._seat]
        self._scene = TableFacts(
            [copies[tile] for tile in kinds],
            list(self._left.values()),
            [sum((tile in seats[n].discards) << n for n in SEATS) for tile in kinds],
            [len(seat.melds) for seat in seats],
            [seat.riichi is not None for seat in seats],
            [sum(is_common(copies[tile]) for tile in seat.discards) for seat in seats],
            (view.dealer - self._seat) % 4,
            view.wall,
            len(view.pool),
            kinds.index(view.dora) if view.dora else -1,
            self._tai["dora"],
            tai_table(rules),
        )

    def spare(self, position: Position, kinds: list[Tile]) -> list[Tile]:
        return kinds

    def option(self, action: Action) -> Option:
        if action.kind == "riichi":
            return self._judged(action, self.now.without(action.tiles[0]), action.tiles[0])
        return super().option(action)

    def discarding(self, action: Action, position: Position, tile: Tile) -> Option:
        return self._judged(action, position.without(tile), tile)

    def prospect(self, position: Position) -> Prospect:
        option = self._judged(Action("pass"), position, None)
        return Prospect(option.points, option.chance, 0.0)  # hope matters only to kongs

    def plans(self, position: Position) -> list[Plan]:
        return self._plans(position)

    def _find_plans(self, position: Position) -> list[Plan]:
        shares = self._routes.shares(position)
        plans = [self._plan(position, tiles, share) for tiles, share in shares.items()]
        if self._riichi == _LOCKED:
            plans = [plan for plan in plans if plan.distance == 1]
        short = min((plan.distance for plan in plans), default=0)
        chance = self.prospect(position).chance * _FORESEEN[min(short, len(_FORESEEN) - 1)]
        plans = [plan._replace(chance=plan.chance * chance) for plan in plans]
        plans.sort(key=lambda plan: (-plan.chance * plan.value, plan.distance))
        return plans[:_MOST_PLANS]

    def chance_for(self, option: Option, key: str, layout: Reading) -> float:
        assert option.after
        tiles = [tile for group in layout for tile in group.tiles]
        share = self._routes.share_for(option.after, Counter(tiles) - Counter(option.after.held))
        # The search tells one hand from another, but the weights judge the other players better.
        return share * option.chance

    def _plan(self, position: Position, tiles: tuple[Tile, ...], chance: float) -> Plan:
        declared = Counter(face for meld in position.melds for face in meld.tiles)
        held = in_order((Counter(tiles) - declared).elements())
        needed = Counter(held) - Counter(position.held)
        win = Win(held[0], False, riichi=not position.melds, dora=self.view.dora)
        score = self._rules.scorer.score(Hand(held, position.melds), win)
        return Plan("+".join(tiles[::3]), needed.total(), score.value if score else 0, chance)

    @cached_property
    def _routes(self) -> Routes:
        return Routes(self.view, self._left)

    def _judge(self, action: Action, after: Position, discard: Tile | None) -> Option:
        view, kinds, scene = self.view, self.tiles.kinds, self._scene
        # With nothing to discard or let by, it is as if the player had just thrown the safest tile.
        tile, thrower = discard or min(kinds, key=self._left.__getitem__), 0
        if view.offer and not discard:
            tile, thrower = view.offer.tile, (view.offer.seat - self._seat) % 4
        riichi = _CALLING if action.kind == "riichi" else self._riichi
        held = [after.held.count(kind) for kind in kinds]
        declared = [sum(meld.tiles.count(kind) for meld in after.melds) for kind in kinds]
        row, tai = features_of(scene, held, declared, kinds.index(tile), thrower, riichi)
        chances, more_tai, their_tai = forecast(row)

        tai += more_tai + self._tai["closed"] * (not after.melds)
        tai += self._tai["riichi"] * (riichi != _OPEN)
        points = 0.0
        for ending, winner, giver, share in _payers(scene.dealer):
            at_stake = (their_tai if winner else tai) + self._tai["self-drawn"] * (giver is None)
            whole, part = divmod(max(0.0, at_stake), 1)
            low, high = (
                _net(self._rules, scene.dealer, winner, giver, int(whole) + n) for n in (0, 1)
            )
            points += share * chances[ending] * (low + part * (high - low))
        chance = chances[Ending.RON] + chances[Ending.TSUMO]
        risk = chances[Ending.DEALER_NOW] + chances[Ending.OTHER_NOW]
        return Option(action, points, after, chance, risk=risk if discard else 0.0)


@lru_cache(maxsize=4)
def _payers(dealer: int) -> list[tuple[Ending, int, int | None, float]]:
    """Each ending that moves seat 0's points, with a winner, a discarder and their share of it."""
    other = 2 if dealer == 1 else 1
    found: list[tuple[Ending, int, int | None, float]] = [
        *((Ending.RON, 0, giver, 1 / 3) for giver in (1, 2, 3)),
        (Ending.TSUMO, 0, None, 1),
        (Ending.OTHER_NOW, other, 0, 1),
        (Ending.OTHER_LATER, other, 0, 1),
        (Ending.OTHER_TSUMO, other, None, 1),
    ]
    if dealer:
        found += [
            (Ending.DEALER_NOW, dealer, 0, 1),
            (Ending.DEALER_LATER, dealer, 0, 1),
            (Ending.DEALER_RON, dealer, other, 1),
            (Ending.DEALER_TSUMO, dealer, None, 1),
        ]
    return found


@lru_cache(maxsize=4096)
def _net(rules: MonsterRules, dealer: int, winner: int, giver: int | None, tai: int) -> int:
    """What a win brings seat 0."""
    return net_of(rules.scorer.pay(dealer, winner, giver, tai))[0]


def _tai_by_occasion(rules: MonsterRules) -> Counter[str]:
    found: Counter[str] = Counter()
    for yaku in rules.settings.yaku.values():
        found[yaku.when or yaku.each_set or ""] += yaku.tai * yaku.on
    return found


@lru_cache(maxsize=64)
def tai_table(rules: MonsterRules) -> Memo[int, int]:
    """The Tai of three sets in an open hand, by `key_of` their kinds."""

    def of_key(key: int) -> int:
        sets = [rules.tiles.kinds[key >> shift & 15] for shift in (0, 4, 8)]
        if any(3 * sets.count(tile) > rules.tiles.copies[tile] for tile in sets):
            return 0
        return rules.scorer.tai_of_sets(sets)

    return Memo(of_key, 4096)
