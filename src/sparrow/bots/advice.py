"""The `advise` request: the coach's answer for a hand that is not at one of our tables."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from sparrow.bots import coach
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Shuffle, Standing, Turn
from sparrow.engine.view import View, view_of
from sparrow.errors import HandError
from sparrow.rules.answers import Answer, Request
from sparrow.rules.base import Rules, Wind
from sparrow.rules.names import find_hand
from sparrow.rules.schema import build
from sparrow.tiles.hand import Hand, write_tiles
from sparrow.tiles.kinds import WINDS, in_order, tile_name
from sparrow.tiles.notation import read_hand, read_tile

_THREE_SETS = ' Name the three sets that you want, as in "vampire+tooth+moon".'


@dataclass(frozen=True)
class AdviseRequest:
    hand: str
    seat: Wind = "E"
    round: Wind = "E"
    goulash: bool = False
    seen: str = ""  # discards, and the others' declared sets
    wall: Annotated[int, range(149)] | None = None  # tiles left
    dora: str | None = None
    aim: str | None = None  # a hand to show, however far off


class Counsel(NamedTuple):
    view: View
    aims: list[coach.Aim]
    suggestion: coach.Suggestion | None


def counsel(rules: Rules, request: Request) -> Counsel:
    asked = build(AdviseRequest, request)
    view = _imagined(rules, _rack(rules, asked), asked)
    pinned = None if asked.aim is None else _pinned(rules, asked.aim)
    aims = coach.aims(view, pinned)
    if pinned and all(aim.id != pinned for aim in aims):
        name = rules.hand_names.get(pinned, "That")
        raise HandError(f"{name} cannot be aimed for.{'' if rules.tiles.numbered else _THREE_SETS}")
    return Counsel(view, aims, coach.suggest(view) if view.options else None)


def advise(rules: Rules, request: Request) -> Answer:
    view, aims, suggestion = counsel(rules, request)
    answer: Answer = {
        "hand": str(view.hand),
        "missing": view.missing(),
        "wall": view.wall,
        "aims": [_aim(aim) for aim in aims],
    }
    if suggestion:
        action = suggestion.action
        answer |= {"action": str(action), "reasons": suggestion.reasons}
        if action.kind in ("discard", "riichi"):
            answer["discard"] = action.tiles[0]
    return answer


def _pinned(rules: Rules, text: str) -> str:
    """A hand's id. Monster's aims are not named hands but three sets."""
    if rules.tiles.numbered or "+" not in text:
        return find_hand(rules, text)
    return "+".join(in_order(read_tile(part, rules.tiles) for part in text.split("+")))


def view_for(rules: Rules, request: Request) -> View:
    """The view that the coach would answer an `advise` request from."""
    asked = build(AdviseRequest, request)
    return _imagined(rules, _rack(rules, asked), asked)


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
    }


def _imagined(rules: Rules, hand: Hand, asked: AdviseRequest) -> View:
    """The view of a deal in which the hand is held and just these tiles have been seen."""
    shown = read_hand(asked.seen, rules.tiles)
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
        # Which tile came last is not told. It matters only to a complete hand, and then little.
        deal.begin_turn(Turn(seat, hand.held[-1], "wall"))
    return view_of(deal, seat)
