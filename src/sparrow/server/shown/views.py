"""The table as one viewer is shown it. Tiles come from the engine's `View`, and the open pool."""

import hashlib
from functools import cache, lru_cache
from typing import Any, cast

from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Result
from sparrow.engine.view import View
from sparrow.server import protocol
from sparrow.server.log.sitting import Sitting
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile

POOL_SLOTS = 96


def table_view(sitting: Sitting, view: View) -> protocol.TableView:
    game, rules = sitting.game, view.rules
    over = game.over
    ended = "game-over" if over else "deal-over"
    return protocol.TableView(
        game=sitting.kind,
        rules_name=rules.name,
        strict=view.strict,
        speed=sitting.speed,
        you=view.seat,
        seats=[
            protocol.SeatView(
                name=player.name,
                bot=player.bot,
                wind=cast(protocol.Wind, seat.wind),
                total=total,
                held=seat.held,
                melds=shown_melds(seat.melds),
                flower_count=seat.flower_count,
                flowers=list(seat.flowers),
                discards=list(seat.discards),
                riichi=seat.riichi,
            )
            for player, seat, total in zip(sitting.players, view.seats, game.totals, strict=True)
        ],
        hand=list(view.hand.held),
        drawn=view.drawn,
        waits=_waits(view),
        deal=len(game.deals),
        round=game.deal.standing.passes // 4 + 1,
        rounds=game.rounds,
        round_wind=cast(protocol.Wind, view.round_wind) if rules.round_winds else None,
        dealer=view.dealer,
        dice=list(game.dice),
        wall=view.wall,
        wall_size=len(rules.wall_tiles(view.goulash)),
        dora=view.dora,
        goulash=view.goulash,
        goulash_pool=view.stake * len(SEATS),
        wild_tile=_wild_tile(view),
        pool=_pool(game.deal.pool, game.deal.shuffle.salt) if rules.pooled_discards else [],
        pool_slots=POOL_SLOTS if rules.pooled_discards else 0,
        phase=cast(Any, ended if view.result else view.phase),
        turn=view.turn,
        offer=shown_offer(view),
        exchange=view.exchange,
        partners=list(view.partners),
        result=_result(view, view.result, game.standing.goulash and not over)
        if view.result
        else None,
        places=list(game.places) if over else [],
        seal=_seal(game.deal),
        practice=sitting.practice,
        stacked=sitting.stacked,
        undo=sitting.undoable(view.seat),
    )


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


def shown_offer(view: View) -> protocol.Offer | None:
    if not (offer := view.offer):
        return None
    return protocol.Offer(tile=offer.tile, seat=offer.seat, robbing=offer.source == "robbed")


def shown_melds(melds: tuple[Meld, ...]) -> list[protocol.Meld]:
    return [protocol.Meld(tiles=list(meld.faces), claimed=meld.claimed) for meld in melds]


def _waits(view: View) -> list[protocol.Wait]:
    if view.strict or view.result or view.seat is None:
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


def _pool(discards: list[Tile], salt: str) -> list[protocol.PoolTile]:
    """Ordered by slot, so that the pool does not tell who threw what, or when."""
    placed = sorted(zip(_slots(salt), discards, strict=False))
    return [_pool_tile(tile, slot) for slot, tile in placed]


@cache
def _pool_tile(tile: Tile, slot: int) -> protocol.PoolTile:
    return protocol.PoolTile(tile=tile, slot=slot)


@lru_cache(maxsize=1024)
def _slots(salt: str) -> list[int]:
    return sorted(range(POOL_SLOTS), key=lambda n: hashlib.sha256(f"{salt} {n}".encode()).digest())


def _result(view: View, result: Result, goulash_next: bool) -> protocol.Result:
    scored = result.ending == "win"
    return protocol.Result(
        ending=result.ending,
        seat=result.seat,
        giver=result.giver,
        tile=result.tile,
        hands=[
            protocol.ShownHand(
                groups=[list(group) for group in score.groups or (hand.held,)],
                melds=shown_melds(hand.melds),
                flowers=list(hand.flowers),
                score=score.value,
                title=score.title,
                lines=[
                    protocol.ScoreLine(label=label, tiles=list(tiles), amount=amount, unit=unit)
                    for label, amount, unit, tiles in score.lines
                ],
                waits=list(score.waits if scored else _waits_of(view, seat, hand)),
            )
            for seat, hand, score in zip(SEATS, result.hands, result.scores, strict=True)
        ],
        payments=[
            protocol.Payment(payer=p.payer, payee=p.payee, amount=p.amount, reason=p.explained)
            for p in result.payments
        ],
        net=list(result.net),
        goulash_next=goulash_next,
    )
