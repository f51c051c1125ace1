"""Drawing a whole deal at random from what one seat can see.

docs/writing-a-bot.md says what is inferred from the view, and what is not.
"""

import random
from collections import Counter
from itertools import product

from sparrow.engine import claims, exchange
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.hidden_hands import Hidden, deal_hidden
from sparrow.engine.state import SEATS, Claims, Exchange, Player, Riichi, Shuffle, Standing, Turn
from sparrow.engine.view import View, view_of
from sparrow.errors import SparrowError
from sparrow.tiles.kinds import BONUS, WINDS, Tile, in_order


def guess_deal(view: View, rng: random.Random) -> Deal:
    """A deal in which the seat has just this view. It has no history, and so no record."""
    if view.seat is None or not view.options:
        raise SparrowError("A deal can be drawn only from the view of a seat that has options.")
    rules = view.rules
    standing = Standing(view.dealer, 4 * WINDS.index(view.round_wind), view.goulash, view.stake)
    # A new deal knows the winds and the exchanges. All its tiles are then laid out afresh.
    deal = Deal(rules, standing, Shuffle.of(rules.wall_tiles(view.goulash), rng), view.strict)
    deal.history = []
    _lay_open_tiles(deal, view)
    own = deal.players[view.seat]
    own.held, own.first_discard_set = list(view.hand.held), view.first_discard_set
    _lay_hidden_tiles(deal, view, rng)
    _ask(deal, view, view.seat)
    if view.win:
        _match_winnings(deal, view, view.seat)
    return deal


def _lay_open_tiles(deal: Deal, view: View) -> None:
    deal.dora, deal.pool, deal.players = view.dora, list(view.pool), []
    offer = view.offer
    discarder = offer.seat if offer and offer.source != "robbed" else None
    claimed = sum(meld.claimed for seen in view.seats for meld in seen.melds)
    deal.discarded = len(view.pool) + claimed + (discarder is not None)
    for seat, seen in enumerate(view.seats):
        # Nothing in play depends on who threw a tile into a shared pool.
        discards = view.pool[seat::4] if view.rules.pooled_discards else seen.discards
        player = Player([], seen.melds, seen.flowers, discards, fishing=seen.fishing)
        player.discarded = len(discards) + (seat == discarder)
        if seen.riichi is not None:
            player.discarded = max(player.discarded, seen.riichi + 1)  # it may have been claimed
            player.riichi = Riichi(seen.riichi, seen.riichi + 1, double=seen.riichi == 0)
        deal.players.append(player)


def _lay_hidden_tiles(deal: Deal, view: View, rng: random.Random) -> None:
    shown = {flower for seen in view.seats for flower in seen.flowers}
    flowers = [t for t in view.rules.wall_tiles(view.goulash) if t in BONUS and t not in shown]
    rng.shuffle(flowers)
    for player, seen in zip(deal.players, view.seats, strict=True):
        player.flowers += tuple(flowers.pop() for _ in range(seen.flower_count - len(seen.flowers)))
    others = [seat for seat in SEATS if seat != view.seat]
    hidden = [Hidden(view.seats[s].held, deal.search(s), _is_ready(view, s)) for s in others]
    unseen: list[Tile] = list(Counter(view.unseen()).elements())
    *hands, rest = deal_hidden(unseen, hidden, rng)
    for seat, held in zip(others, hands, strict=True):
        deal.players[seat].held = held
    deal.wall = rest + flowers
    rng.shuffle(deal.wall)


def _is_ready(view: View, seat: int) -> bool | None:
    """Whether another seat's hand is one tile short, or None if the table does not say."""
    if view.seats[seat].riichi is not None:
        return True
    # A fish tells of the hand at its last discard, and a player who adds to a pung has drawn since.
    drew = view.offer and view.offer.seat == seat and view.offer.source == "robbed"
    if not view.rules.shows_fishing or drew or view.phase == "exchange":
        return None
    return view.seats[seat].fishing


def _ask(deal: Deal, view: View, seat: int) -> None:
    if offer := view.offer:
        kong = None
        if offer.source == "robbed":
            pung = next(m for m in view.seats[offer.seat].melds if m.tiles == (offer.tile,) * 3)
            kong = Action("added-kong", in_order((*pung.faces, offer.tile)))
        claims.offer(deal, Claims(offer.seat, offer.tile, offer.source, kong))
    elif view.exchange:
        first = deal.phase
        assert isinstance(first, Exchange)
        exchange.begin(deal, Exchange(view.exchange, first.swaps[view.exchange - 1 :], first.size))
    else:
        deal.begin_turn(Turn(seat, view.drawn, view.source))


def _match_winnings(deal: Deal, view: View, seat: int) -> None:
    """What a win would pay is in the view, and can tell of things that the table does not show."""
    assert view.win
    own = deal.players[seat]
    if riichi := own.riichi:
        # Claimed discards leave no trace, so W Riichi and Ippatsu were only guessed.
        for double, later in product((riichi.double, False), (0, 1)):
            own.riichi = riichi._replace(double=double, discarded=riichi.discarded - later)
            if view_of(deal, seat).win == view.win:
                return
    if deal.strict:
        # Penalties for faulty claims go to the winner. Who owes them is not known.
        paid = 0
        while (win := view_of(deal, seat).win) and paid < win.points < view.win.points:
            paid = win.points
            deal.players[(seat + 1) % 4].faulty_claims += 1
