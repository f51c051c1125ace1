"""The `advise` request: the coach's answer for a hand that is not at one of our tables."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from sparrow.bots import coach
from sparrow.bots.coach.appraisal import key_for
from sparrow.bots.coach.words import WHY_NOT
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Shuffle, Standing, Turn
from sparrow.engine.view import View, view_of
from sparrow.errors import HandError
from sparrow.rules.answers import Answer, Request
from sparrow.rules.base import Rules, Wind
from sparrow.rules.names import find_hand
from sparrow.rules.schema import build
from sparrow.tiles.hand import Hand, write_tiles
from sparrow.tiles.kinds import WINDS, tile_name
from sparrow.tiles.notation import read_hand, read_tile


@dataclass(frozen=True)
class AdviseRequest:
    hand: str
    seat: Wind = "E"
    round: Wind = "E"
    goulash: bool = False
    seen: str = ""  # discards, and the others' declared sets
    wall: Annotated[int, range(149)] | None = None  # tiles left
    dora: str | None = None
    aim: str | None = None  # a hand to play for, however far off


class RackAdvice(NamedTuple):
    """The coach's answer for a hand that was typed in, and the view imagined for it."""

    view: View
    aims: list[coach.Aim]
    suggestion: coach.Suggestion | None


def advice_for(rules: Rules, request: Request) -> RackAdvice:
    asked = build(AdviseRequest, request)
    view = _imagined(rules, asked)
    key = None if asked.aim is None else key_for(view, asked.aim) or find_hand(rules, asked.aim)
    appraisal = coach.Appraisal(view, key, imagined=True)
    if key and not appraisal.pinned:
        name = rules.hand_names.get(key, "That")
        raise HandError(f"{name} cannot be aimed for.{appraisal.hands.aim_hint}")
    return RackAdvice(view, appraisal.cards(), appraisal.advice if view.options else None)


def advise(rules: Rules, request: Request) -> Answer:
    view, aims, suggestion = advice_for(rules, request)
    answer: Answer = {
        "hand": str(view.hand),
        "missing": view.missing(),
        "reachable": view.reachable(),
        "wall": view.wall,
        "aims": [_aim(aim) for aim in aims],
    }
    if suggestion:
        action = suggestion.action
        answer |= {"action": str(action), "reasons": suggestion.reasons}
        if action.kind in ("discard", "riichi"):
            answer["discard"] = action.tiles[0]
    return answer


def view_for(rules: Rules, request: Request) -> View:
    """The view that the coach would answer an `advise` request from."""
    return _imagined(rules, build(AdviseRequest, request))


def _rack(rules: Rules, asked: AdviseRequest) -> Hand:
    hand = rules.read_hand(asked.hand, asked.goulash)
    size = rules.hand_size
    if hand.size not in (size, size + 1):
        raise HandError(
            f"A hand has {size} tiles, or {size + 1} after drawing, but this has {hand.size}."
        )
    return hand


def _aim(aim: coach.Aim) -> Answer:
    return {
        "id": aim.id,
        "name": aim.name,
        "tiles": " ".join(write_tiles(slot.tile for slot in group) for group in aim.groups),
        "needed": aim.needed,
        "missing": aim.distance,
        "value": aim.value,
        "chance": round(aim.chance, 3),
        "possible": aim.possible,
        "value_is": aim.value_is,
        **({"why_not": WHY_NOT[aim.obstacle]} if aim.obstacle else {}),
    }


def _imagined(rules: Rules, asked: AdviseRequest) -> View:
    """The view of a deal in which the hand is held and just these tiles have been seen."""
    hand, shown = _rack(rules, asked), read_hand(asked.seen, rules.tiles)
    seen = [*shown.held, *(tile for meld in shown.melds for tile in meld.faces)]
    dora = None if asked.dora is None else read_tile(asked.dora, rules.tiles)
    own = [*hand.held, *hand.flowers, *(tile for meld in hand.melds for tile in meld.faces)]
    every = rules.wall_tiles(asked.goulash)
    rest = Counter(every)
    rest.subtract([*own, *seen, *shown.flowers, *filter(None, [dora])])
    for tile, count in rest.items():
        if count < 0:
            raise HandError(f"That makes more of {tile_name(tile)} than the game has.")

    standing = Standing(0, 4 * WINDS.index(asked.round), asked.goulash)
    deal, seat = Deal(rules, standing, Shuffle(every)), WINDS.index(asked.seat)
    if dora and not deal.dora:
        raise HandError(f"{rules.name} has no dora.")
    # The others hold their hands, and the flowers that they have drawn are anyone's guess.
    hidden = 3 * rules.hand_size + (bool(deal.dora) and not dora) + rules.dead_wall
    most = max(0, rest.total() - hidden)
    if asked.wall is not None and asked.wall > rest.total():
        raise HandError(f"Only {rest.total()} tiles are unseen, so the wall cannot have more.")
    left = most if asked.wall is None else asked.wall
    deal.wall = [*rest.elements()][: left + rules.dead_wall]
    deal.dora, deal.pool, deal.discarded, deal.asked = dora, seen, 1 + len(seen), {}
    for other in SEATS:
        deal.players[other].flowers = ()
    deal.players[seat - 1].flowers = shown.flowers
    player = deal.players[seat]
    player.held, player.melds, player.flowers = list(hand.held), hand.melds, hand.flowers
    player.might_win, deal.phase = None, Turn((seat + 1) % 4, None, None)
    if hand.size > rules.hand_size:
        # Which tile came last is not told, so a complete hand is taken to have won on its poorest.
        scores = {tile: rules.score_win(deal, seat, tile, "wall") for tile in reversed(hand.held)}
        last = min(scores, key=lambda tile: score.value if (score := scores[tile]) else 0)
        deal.begin_turn(Turn(seat, last, "wall"))
    return view_of(deal, seat)
