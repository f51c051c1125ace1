"""The table as one viewer is shown it. Tiles come from the engine's `View`, and the open pool."""

import hashlib
from functools import lru_cache
from typing import Any, cast

from sparrow.app import protocol
from sparrow.app.games import adapter_of
from sparrow.app.table_log.state import TableState
from sparrow.app.views.meanings import about_goulash, of_result
from sparrow.app.views.narration import move_name
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Result
from sparrow.engine.view import SeatView, View
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile

POOL_SLOTS = 96


def table_view(state: TableState, view: View) -> protocol.TableView:
    fields = shared_fields(state, view) | own_fields(state, view)
    seats = zip(state.players, view.seats, state.game.totals, strict=True)
    return protocol.TableView(
        **fields,
        seats=[seat_view(player.name, player.bot, seat, total) for player, seat, total in seats],
        pool=[protocol.PoolTile(tile=tile, slot=slot) for slot, tile in placed_pool(state)],
    )


def shared_fields(state: TableState, view: View) -> dict[str, Any]:
    """Those of a `TableView` that are the same for every viewer, but for the seats and the pool."""
    game, rules = state.game, view.rules
    over = game.over
    ended = "game-over" if over else "deal-over"
    result = view.result and _result(view, view.result, game.standing.goulash and not over)
    return {
        "game": state.kind,
        "rules_name": rules.name,
        "strict": view.strict,
        "speed": state.speed,
        "deal": len(game.deals),
        "round": game.deal.standing.passes // 4 + 1,
        "rounds": game.rounds,
        "round_wind": view.round_wind if rules.round_winds else None,
        "dealer": view.dealer,
        "dice": list(game.dice),
        "wall": view.wall,
        "wall_size": len(rules.wall_tiles(view.goulash)),
        "dora": view.dora,
        "goulash": view.goulash,
        "goulash_pool": view.stake * len(SEATS),
        "wild_tile": _wild_tile(view),
        "pool_slots": POOL_SLOTS if rules.pooled_discards else 0,
        "phase": ended if view.result else view.phase,
        "turn": view.turn,
        "offer": offer_view(view),
        "exchange": view.exchange,
        "partners": list(view.partners),
        "result": result,
        "places": list(game.places) if over else [],
        "seal": _seal(game.deal),
        "practice": state.practice,
        "stacked": state.stacked,
        "set_deal": state.opened.set_deal,
    }


def own_fields(state: TableState, view: View) -> dict[str, Any]:
    """Those of a `TableView` that are for this viewer alone."""
    undo = state.undoable(view.seat)
    return {
        "you": view.seat,
        "hand": list(view.hand.held),
        "drawn": view.drawn,
        "waits": _waits(state.game.deal, view),
        "about_goulash": about_goulash(state, view),
        "undo": undo,
        "undo_move": _last_move(state.game.deal, view.seat) if undo else None,
    }


def seat_view(name: str, bot: str | None, seat: SeatView, total: int) -> protocol.SeatView:
    return protocol.SeatView(
        name=name,
        bot=bot,
        wind=cast(protocol.Wind, seat.wind),
        total=total,
        held=seat.held,
        melds=meld_views(seat.melds),
        flower_count=seat.flower_count,
        flowers=list(seat.flowers),
        discards=list(seat.discards),
        riichi=seat.riichi,
        fishing=seat.fishing,
    )


def _last_move(deal: Deal, seat: int | None) -> str:
    action = next(action for who, action in reversed(deal.actions) if who == seat)
    result = deal.result
    self_drawn = result is not None and result.seat == seat and result.giver is None
    return move_name(deal, action, claimed=not self_drawn)


def _wild_tile(view: View) -> Tile | None:
    if not view.goulash:
        return None
    wall_tiles = view.rules.wall_tiles
    return min(set(wall_tiles()) - set(wall_tiles(goulash=True)), default=None)


def _seal(deal: Deal) -> protocol.Seal:
    return _seal_of(deal.shuffle.salt, deal.shuffle.wall, deal.result is not None)


@lru_cache(maxsize=1024)
def _seal_of(salt: str, tiles: tuple[Tile, ...], ended: bool) -> protocol.Seal:
    wall = " ".join(tiles)
    digest = hashlib.sha256(f"{salt} {wall}".encode()).hexdigest()
    if ended:
        return protocol.Seal(hash=digest, salt=salt, wall=wall)
    return protocol.Seal(hash=digest, salt=None, wall=None)


def offer_view(view: View) -> protocol.Offer | None:
    if not (offer := view.offer):
        return None
    return protocol.Offer(tile=offer.tile, seat=offer.seat, robbing=offer.source == "robbed")


def meld_views(melds: tuple[Meld, ...]) -> list[protocol.Meld]:
    return [protocol.Meld(tiles=list(meld.faces), claimed=meld.claimed) for meld in melds]


def _waits(deal: Deal, view: View) -> list[protocol.Wait]:
    if view.strict or view.result or view.seat is None:
        return []
    if deal.players[view.seat].might_win == ():  # The engine knows, with no search.
        return []
    held = list(view.hand.held)
    if view.drawn in held:
        held.remove(view.drawn)
    waits = _waits_of(view, view.seat, view.hand._replace(held=tuple(held)))
    unseen = view.unseen_counts() if waits else 0
    return [protocol.Wait(tile=tile, unseen=view.rules.tiles.count(unseen, tile)) for tile in waits]


def _waits_of(view: View, seat: int, hand: Hand) -> tuple[Tile, ...]:
    rules = view.rules
    if hand.size != rules.hand_size:
        return ()
    search = rules.search(hand.melds, view.seats[seat].wind, view.round_wind, view.goulash)
    return search.waits(rules.tiles.counts(hand.held))


def placed_pool(state: TableState) -> list[tuple[int, Tile]]:
    """Ordered by slot, so that the pool does not tell who threw what, or when."""
    deal = state.game.deal
    if not deal.rules.pooled_discards:
        return []
    return sorted(zip(_slots(deal.shuffle.salt), deal.pool, strict=False))


@lru_cache(maxsize=1024)
def _slots(salt: str) -> list[int]:
    return sorted(range(POOL_SLOTS), key=lambda n: hashlib.sha256(f"{salt} {n}".encode()).digest())


def _result(view: View, result: Result, goulash_next: bool) -> protocol.Result:
    scored = result.ending == "win"
    notes = [adapter_of(view.rules).scorer.payment_note(view, result, seat) for seat in SEATS]
    return protocol.Result(
        ending=result.ending,
        seat=result.seat,
        giver=result.giver,
        tile=result.tile,
        hands=[
            protocol.ResultHand(
                groups=[list(group) for group in score.groups or (hand.held,)],
                melds=meld_views(hand.melds),
                flowers=list(hand.flowers),
                score=score.value,
                title=score.title,
                lines=[
                    protocol.ScoreLine(label=label, tiles=list(tiles), amount=amount, unit=unit)
                    for label, amount, unit, tiles in score.lines
                ],
                paid_as=notes[seat],
                waits=list(score.waits if scored else _waits_of(view, seat, hand)),
            )
            for seat, hand, score in zip(SEATS, result.hands, result.scores, strict=True)
        ],
        payments=[
            protocol.PaymentView(payer=p.payer, payee=p.payee, amount=p.amount, reason=p.explained)
            for p in result.payments
        ],
        net=list(result.net),
        goulash_next=goulash_next,
        meanings=of_result(view.rules, result, notes, goulash_next),
    )
