"""The claim window: every answer is gathered first, and only then ranked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sparrow.engine.actions import PASS, WIN, Action, Choices, Event
from sparrow.engine.state import SEATS, Claims, Score
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import JOKER

if TYPE_CHECKING:
    from sparrow.engine.deal import Deal

_AFTER = [[(seat + offset) % 4 for offset in (1, 2, 3)] for seat in SEATS]


def offer(deal: Deal, claims: Claims) -> None:
    """Ask each seat that could claim the tile, or that may try to at a strict table."""
    deal.phase = claims
    deal.asked = {}
    if claims.tile == JOKER:
        return
    calls = deal.rules.calls.values() if deal.wall_left and not claims.kong else ()
    for seat in _AFTER[claims.seat]:
        sound = [WIN] if winning_score(deal, claims, seat) else []
        faulty = [WIN] if deal.strict and not sound else []
        for call in calls:
            if call.open_to(deal, claims, seat):
                options = call.options(deal, claims, seat)
                sound += options
                if deal.strict and not options:
                    faulty.append(Action(call.kind))
        if sound or faulty:
            deal.asked[seat] = Choices((*sound, PASS), tuple(faulty))


def resolve(deal: Deal, claims: Claims) -> None:
    if not claims.answers:
        _unclaimed(deal, claims)
        return
    # From here on the nearest seat comes first, and `max` gives it every tie.
    made = sorted(
        (answer for answer in claims.answers if answer[1] != PASS),
        key=lambda answer: (answer[0] - claims.seat) % 4,
    )
    outs = {seat: winning_score(deal, claims, seat) for seat, action in made if action == WIN}
    wins = {seat: score for seat, score in outs.items() if score}
    standing = {}
    for seat, action in made:
        if action.tiles or seat in wins or (seat in outs and not wins):
            standing[seat] = action
        else:
            deal.players[seat].faulty_claims += 1
            deal.announce(Event("faulty-claim", seat, (claims.tile,), claims.seat, (action.kind,)))
    if not standing:
        _unclaimed(deal, claims)
        return

    if len(wins) > 1:
        taker = max(wins, key=lambda seat: deal.rules.win_rank(deal, claims, seat))
    elif outs:
        taker = next(iter(wins or outs))
    else:
        taker = max(standing, key=lambda seat: deal.rules.calls[standing[seat].kind].rank)
    taken = standing.pop(taker)
    for seat, action in standing.items():
        # Only the loser is told, since a claim shows what a hand holds.
        deal.whisper(Event("outranked", seat, (claims.tile,), taker, (action.kind, taken.kind)))

    deal.players[taker].held.append(claims.tile)
    if wins:
        deal.win(taker, claims.seat, wins[taker])
    elif outs:
        deal.faulty_out(taker, claims.seat, claims.tile)
    else:
        _lay_down(deal, claims, taker, taken)


def winning_score(deal: Deal, claims: Claims, seat: int) -> Score | None:
    player = deal.players[seat]
    if player.might_win is None:
        search, counts = deal.rules.win_search(deal, seat), deal.rules.tiles.counts(player.held)
        player.short_by = search.nearest(counts)[0]
        player.might_win = search.waits(counts) if player.short_by == 1 else ()
    if claims.tile not in player.might_win:
        return None
    return deal.rules.score_win(deal, seat, claims.tile, claims.source)


def _unclaimed(deal: Deal, claims: Claims) -> None:
    if claims.kong:
        deal.rules.moves[claims.kong.kind].resume(deal, claims, claims.kong)
        return
    deal.pool.append(claims.tile)
    deal.players[claims.seat].discards += (claims.tile,)
    deal.draw((claims.seat + 1) % 4)


def _lay_down(deal: Deal, claims: Claims, seat: int, action: Action) -> None:
    player = deal.players[seat]
    meld = Meld.of(action.tiles)
    deal.remove(seat, action.tiles)
    player.melds += (meld,)
    if claims.source == "first-discard" and meld.kind != "chow":
        player.first_discard_set = True
    deal.announce(Event(action.kind, seat, action.tiles, claims.seat))
    deal.rules.calls[action.kind].follow(deal, seat)
