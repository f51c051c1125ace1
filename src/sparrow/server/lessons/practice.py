"""A deal stacked for one hand: a rack a few tiles short, and the rest among the next draws."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Standing
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.base import Rules
from sparrow.rules.examples import Example, example
from sparrow.server.lessons.occasions import Occasion, occasion_of
from sparrow.server.lessons.partners import LEARNER
from sparrow.server.lessons.stacking import Stock, dealt_size, has_dora, in_dealing_order
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import BONUS, WINDS, Tile, in_order, tile_name

_CLEAR = 8  # draws after the planned ones come before any flower


class Arranged(NamedTuple):
    wall: tuple[Tile, ...]
    start: Standing
    wall_left: int | None  # If given, play begins when the wall is down to this.
    aim: str | None  # as the coach knows the hand
    occasion: Occasion


def arrange(rules: Rules, hand_id: str, rng: Random) -> Arranged:
    model = example(rules, hand_id, rng)
    occasion = occasion_of(rules, hand_id, model)
    rack, needed = _part(model, occasion, rng)
    dora = [str(model.request["dora"])] if "dora" in model.request else []
    stock = Stock(rules, [*rack, *needed, *dora], rng)
    kinds = {*rack, *needed}
    if has_dora(rules) and not dora:
        dora = stock.odd(1, kinds)

    first = int(not has_dora(rules))  # who draws first, counted from the dealer
    drawable = len(rules.wall_tiles()) - 4 * rules.hand_size - 1 - rules.dead_wall
    dealer = -WINDS.index(str(model.request.get("seat", "E"))) % 4
    if occasion.last:
        # The flowers are dealt, so that none can shift the last tile to another seat.
        drawable -= len(stock.flowers)
        dealer = (-(occasion.source == "discard") - first - (drawable - 1)) % 4
    start = Standing(dealer, 4 * WINDS.index(str(model.request.get("round", "E"))))
    aim = _aim(rules, hand_id, model)
    helpful = kinds | _helpful(rules, aim, rack, WINDS[-dealer % 4], start.round_wind)

    # Where in the wall the learner's draws lie, and which of them bring what is needed.
    turns = range((LEARNER - dealer - first) % 4, drawable, 4)
    places = [turns[turn] for turn in _timing(len(needed), len(turns), occasion, rng)]
    hands = {seat: list[Tile]() for seat in SEATS}
    hands[LEARNER] = rack + stock.odd(dealt_size(rules, LEARNER, dealer) - len(rack), helpful)
    if not aim:  # The coach has no picture of a hand that wins only by its way of going out.
        spare = hands[LEARNER][len(rack) :]
        tip = f"{occasion.tip} You need: {_named(needed)}. You can spare: {_named(spare)}."
        occasion = occasion._replace(tip=tip) if needed and spare else occasion
    far_end = []
    if occasion.source == "first-discard":
        hands[dealer].append(needed.pop())
    elif occasion.source == "discard":
        places[-1] = drawable - 1 if occasion.last else places[-1] + 3
    elif occasion.source == "supplement":
        far_end.append(needed.pop())
        needed.append(stock.flowers.pop())
    planned = dict(zip(places, needed, strict=False))

    # The learner's other draws are chosen first, as they must not tempt.
    begin = max(0, min(places, default=0) - 4) if occasion.last else 0
    span = range(begin, max(places, default=-1) + 1)
    for place in sorted(span, key=lambda place: place not in turns):
        if place not in planned:
            (planned[place],) = stock.odd(1, helpful | set(hands[LEARNER]))
    for seat in SEATS:
        flowers = stock.flowers[seat - 1 :: 3] if occasion.last and seat != LEARNER else []
        room = dealt_size(rules, seat, dealer) - len(hands[seat]) - len(flowers)
        hands[seat] = [*flowers, *stock.odd(room, kinds), *hands[seat]]
    far_end = stock.odd(min(len(model.hand.melds), len(stock.tiles)), helpful) + far_end

    rest = stock.tiles
    rng.shuffle(rest)
    draws = [planned.get(place) or rest.pop() for place in range(span.stop)]
    flowers = [] if occasion.last else stock.flowers
    beyond = [*rest[:_CLEAR], *flowers, *rest[_CLEAR:]]
    wall = (*in_dealing_order(hands, dealer), *dora, *draws, *beyond, *reversed(far_end))
    assert Counter(wall) == Counter(rules.wall_tiles()) and not BONUS & set(hands[LEARNER])
    wall_left = drawable - 1 - begin if occasion.last else None
    return Arranged(wall, start, wall_left, aim, occasion)


def made(deal: Deal, hand_id: str) -> bool:
    """Whether the learner has won with this hand, even if it scored as a better one."""
    result, rules = deal.result, deal.rules
    if not result or result.seat != LEARNER:
        return False
    if hand_id in result.scores[LEARNER].hands:
        return True
    if not isinstance(rules, AustralianRules):
        return hand_id == "ordinary"
    if rules.catalogue.hands[hand_id].fully_concealed and result.giver is not None:
        return False
    return hand_id in _fits(rules, result.hands[LEARNER], deal.winds[LEARNER], deal.round_wind)


def _named(tiles: list[Tile]) -> str:
    return ", ".join(map(tile_name, in_order(tiles)))


def _part(model: Example, occasion: Occasion, rng: Random) -> tuple[list[Tile], list[Tile]]:
    """The tiles to deal, and those to come in their order. Kongs are made first."""
    kongs = [meld.tiles for meld in model.hand.melds]
    groups = [list(group) for group in model.groups if group not in kongs]
    rack = [tile for kong in kongs for tile in kong[1:]]
    needed = [kong[0] for kong in kongs]
    short = min(occasion.short, max(1, occasion.short - len(kongs)))
    last = []
    if short and occasion.tile:
        next(group for group in groups if occasion.tile in group).remove(occasion.tile)
        last.append(occasion.tile)
    for _ in range(short - len(last)):
        # Two tiles show what is missing, as a lone one does not.
        group = max(groups, key=lambda group: (len(group), rng.random()))
        needed.append(group.pop(rng.randrange(len(group))))
    return rack + [tile for group in groups for tile in group], needed + last


def _timing(count: int, turns: int, occasion: Occasion, rng: Random) -> Sequence[int]:
    """Which of the learner's turns bring a needed tile."""
    if occasion.last or turns < 2 * count + 1:
        return range(turns)[-count:]
    if occasion.at_once:
        return range(1, count + 1)
    return sorted(rng.sample(range(1, min(turns - 1, count + 4)), count))


def _aim(rules: Rules, hand_id: str, model: Example) -> str | None:
    """The coach knows a Monster hand by its sets, and a way of going out by the hand beneath."""
    if not isinstance(rules, AustralianRules):
        return "+".join(in_order(group[0] for group in model.groups))
    fits = _fits(rules, model.hand, str(model.request["seat"]), str(model.request["round"]))
    return hand_id if hand_id in fits else next(iter(fits), None)


def _fits(rules: AustralianRules, hand: Hand, wind: Tile, round_wind: Tile) -> list[str]:
    finished = rules.catalogue.finished(hand, Place(wind, round_wind), ways_out=False)
    return [target.id for target in finished]


def _helpful(
    rules: Rules, aim: str | None, rack: list[Tile], wind: Tile, round_wind: Tile
) -> set[Tile]:
    """The tiles that could replace one in the rack, for a form that nothing is stacked for."""
    search, counts = rules.search((), wind, round_wind, False), rules.tiles.counts(rack)

    def short(counts: int) -> int | None:
        return next((n for target, n in search.missing(counts).items() if target.id == aim), None)

    now, unit = short(counts), rules.tiles.unit
    if now is None:
        return set()
    return {
        tile
        for tile in rules.tiles.kinds
        if tile not in rack
        and any(short(counts + unit[tile] - unit[held]) == now for held in set(rack))
    }
