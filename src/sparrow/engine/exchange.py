"""Swapping tiles before play. All choose before any sees what arrives."""

from functools import partial
from itertools import combinations

from sparrow.engine.actions import Action, Choices, Event
from sparrow.engine.ruleset import DealInPlay
from sparrow.engine.state import SEATS, Exchange, Turn
from sparrow.patterns.memo import Memo
from sparrow.tiles.kinds import JOKER, Tile, in_order

_PASSING: Memo[tuple[Tile, ...], Action] = Memo(partial(Action, "exchange"), 10_000)


def begin(deal: DealInPlay, exchange: Exchange) -> None:
    """Ask for the next exchange; after the last, the dealer plays the hand as it stands."""
    if not exchange.swaps:
        deal.begin_turn(Turn(deal.dealer, None, "dealt"))
        return
    deal.phase = exchange
    deal.asked = {}
    for seat in deal.seats_from(deal.dealer):
        passable = in_order(tile for tile in deal.players[seat].held if tile != JOKER)
        picks = dict.fromkeys(combinations(passable, exchange.size))
        deal.asked[seat] = Choices(tuple(map(_PASSING.__getitem__, picks)))


def resolve(deal: DealInPlay, exchange: Exchange) -> None:
    given = {seat: action.tiles for seat, action in exchange.answers}
    for seat in SEATS:
        partner = exchange.swaps[0][seat]
        deal.remove(seat, given[seat])
        deal.players[seat].held += given[partner]
        deal.announce_face_down(Event("gave", seat, given[seat], partner))
        deal.announce_face_down(Event("received", seat, given[partner], partner))
    begin(deal, Exchange(exchange.number + 1, exchange.swaps[1:], exchange.size))
