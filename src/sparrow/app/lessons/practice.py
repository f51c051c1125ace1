"""A deal stacked for one hand: a rack a few tiles short, and the rest among the next draws."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sparrow.app.games import adapter_of
from sparrow.app.games.adapter import WinCondition
from sparrow.app.lessons.idle_players import LEARNER
from sparrow.app.lessons.stacking import Stock, dealt_size, in_dealing_order
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Standing
from sparrow.rules.base import Rules
from sparrow.rules.examples import example
from sparrow.rules.sampling import Example
from sparrow.tiles.kinds import BONUS, WINDS, Tile, in_order, tile_name

_CLEAR = 8  # draws after the planned ones come before any flower


class Arranged(NamedTuple):
    wall: tuple[Tile, ...]
    start: Standing
    wall_left: int | None  # If given, play begins when the wall is down to this.
    aim: str | None  # as the coach knows the hand
    condition: WinCondition


def arrange(rules: Rules, hand_id: str, rng: Random) -> Arranged:
    model = example(rules, hand_id, rng)
    practice = adapter_of(rules).practice
    condition = practice.win_condition(rules, hand_id, model)
    rack, needed = _split_hand(model, condition, rng)
    dora = [str(model.request["dora"])] if "dora" in model.request else []
    stock = Stock(rules, [*rack, *needed, *dora], rng)
    kinds = {*rack, *needed}
    if rules.has_dora and not dora:
        dora = stock.odd(1, kinds)

    first = int(not rules.has_dora)  # who draws first, counted from the dealer
    drawable = len(rules.wall_tiles()) - 4 * rules.hand_size - 1 - rules.dead_wall
    dealer = -WINDS.index(str(model.request.get("seat", "E"))) % 4
    if condition.last:
        # The flowers are dealt, so that none can shift the last tile to another seat.
        drawable -= len(stock.flowers)
        dealer = (-(condition.source == "discard") - first - (drawable - 1)) % 4
    start = Standing(dealer, 4 * WINDS.index(str(model.request.get("round", "E"))))
    aim = practice.aim(rules, hand_id, model)
    helpful = kinds | _helpful(rules, aim, rack, WINDS[-dealer % 4], start.round_wind)

    # Where in the wall the learner's draws lie, and which of them bring what is needed.
    turns = range((LEARNER - dealer - first) % 4, drawable, 4)
    places = [turns[turn] for turn in _timing(len(needed), len(turns), condition, rng)]
    hands = {seat: list[Tile]() for seat in SEATS}
    hands[LEARNER] = rack + stock.odd(dealt_size(rules, LEARNER, dealer) - len(rack), helpful)
    if not aim:  # The coach has no picture of a hand that wins only by its way of going out.
        spare = hands[LEARNER][len(rack) :]
        tip = f"{condition.tip} You need: {_named(needed)}. You can spare: {_named(spare)}."
        condition = condition._replace(tip=tip) if needed and spare else condition
    far_end = []
    if condition.source == "first-discard":
        hands[dealer].append(needed.pop())
    elif condition.source == "discard":
        places[-1] = drawable - 1 if condition.last else places[-1] + 3
    elif condition.source == "supplement":
        far_end.append(needed.pop())
        needed.append(stock.flowers.pop())
    planned = dict(zip(places, needed, strict=False))

    # The learner's other draws are chosen first, as they must not tempt.
    begin = max(0, min(places, default=0) - 4) if condition.last else 0
    span = range(begin, max(places, default=-1) + 1)
    for place in sorted(span, key=lambda place: place not in turns):
        if place not in planned:
            (planned[place],) = stock.odd(1, helpful | set(hands[LEARNER]))
    for seat in SEATS:
        flowers = stock.flowers[seat - 1 :: 3] if condition.last and seat != LEARNER else []
        room = dealt_size(rules, seat, dealer) - len(hands[seat]) - len(flowers)
        hands[seat] = [*flowers, *stock.odd(room, kinds), *hands[seat]]
    far_end = stock.odd(min(len(model.hand.melds), len(stock.tiles)), helpful) + far_end

    rest = stock.tiles
    rng.shuffle(rest)
    draws = [planned.get(place) or rest.pop() for place in range(span.stop)]
    flowers = [] if condition.last else stock.flowers
    beyond = [*rest[:_CLEAR], *flowers, *rest[_CLEAR:]]
    wall = (*in_dealing_order(hands, dealer), *dora, *draws, *beyond, *reversed(far_end))
    assert Counter(wall) == Counter(rules.wall_tiles()) and not BONUS & set(hands[LEARNER])
    wall_left = drawable - 1 - begin if condition.last else None
    return Arranged(wall, start, wall_left, aim, condition)


def taken_over_at(rules: Rules, hand_id: str) -> int | None:
    """If the first turns are played for the learner, the most tiles that can be left after them."""
    model = example(rules, hand_id, Random(0))
    condition = adapter_of(rules).practice.win_condition(rules, hand_id, model)
    # One turn for each needed tile, and one before those.
    return 4 * (condition.short + 1) - 1 if condition.last else None


def made(deal: Deal, hand_id: str) -> bool:
    """Whether the learner has won with this hand, even if it scored as a better one."""
    result, rules = deal.result, deal.rules
    if not result or result.seat != LEARNER:
        return False
    if hand_id in result.scores[LEARNER].hands:
        return True
    return adapter_of(rules).practice.also_won_as(rules, deal, result, hand_id)


def _named(tiles: list[Tile]) -> str:
    return ", ".join(map(tile_name, in_order(tiles)))


def _split_hand(
    model: Example, condition: WinCondition, rng: Random
) -> tuple[list[Tile], list[Tile]]:
    """The tiles to deal, and those to come in their order. Kongs are made first."""
    kongs = [meld.tiles for meld in model.hand.melds]
    groups = [list(group) for group in model.groups if group not in kongs]
    rack = [tile for kong in kongs for tile in kong[1:]]
    needed = [kong[0] for kong in kongs]
    short = min(condition.short, max(1, condition.short - len(kongs)))
    last = []
    if short and condition.tile:
        next(group for group in groups if condition.tile in group).remove(condition.tile)
        last.append(condition.tile)
    for _ in range(short - len(last)):
        # Two tiles show what is missing, as a lone one does not.
        group = max(groups, key=lambda group: (len(group), rng.random()))
        needed.append(group.pop(rng.randrange(len(group))))
    return rack + [tile for group in groups for tile in group], needed + last


def _timing(count: int, turns: int, condition: WinCondition, rng: Random) -> Sequence[int]:
    """Which of the learner's turns bring a needed tile."""
    if condition.last or turns < 2 * count + 1:
        return range(turns)[-count:]
    if condition.at_once:
        return range(1, count + 1)
    return sorted(rng.sample(range(1, min(turns - 1, count + 4)), count))


def _helpful(
    rules: Rules, aim: str | None, rack: list[Tile], wind: Tile, round_wind: Tile
) -> set[Tile]:
    """The tiles that could replace one in the rack, for a form that nothing is stacked for."""
    search, counts = rules.search((), wind, round_wind, False), rules.tiles.counts(rack)

    numbers = [n for target, each in search.numbers_of.items() if target.id == aim for n in each]
    if not numbers:
        return set()

    def short(counts: int) -> int:
        return min(search.look(number, counts).distance for number in near)

    # One exchange of tiles brings a form at most one nearer.
    lacks = search.lacks(counts)
    now, unit = min(lacks[number] for number in numbers), rules.tiles.unit
    near = [number for number in numbers if lacks[number] <= now + 1]
    return {
        tile
        for tile in rules.tiles.kinds
        if tile not in rack
        and any(short(counts + unit[tile] - unit[held]) == now for held in set(rack))
    }
