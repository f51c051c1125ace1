"""The claim window: every answer is gathered first, and only then ranked."""

from sparrow.engine.actions import PASS, WIN, Action, Choices, Event
from sparrow.engine.ruleset import DealInPlay
from sparrow.engine.state import SEATS, Claims, Score
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import JOKER, Tile

_AFTER = [[(seat + offset) % 4 for offset in (1, 2, 3)] for seat in SEATS]


def offer(deal: DealInPlay, claims: Claims) -> None:
    """Ask each seat that could claim the tile, or that may try to at a strict table."""
    deal.phase = claims
    deal.asked = {}
    tile, strict = claims.tile, deal.strict
    if tile == JOKER:
        return
    calls = deal.rules.calls.values() if not claims.kong and deal.wall_left else ()
    anyone = deal.rules.widens_wins(deal, tile, claims.source)
    for seat in _AFTER[claims.seat]:
        player = deal.players[seat]
        held, waits = player.held, player.might_win
        alike = held.count(tile) + held.count(JOKER) if deal.goulash else held.count(tile)
        hopeful = anyone or tile in (find_waits(deal, seat) if waits is None else waits)
        sound = [WIN] if hopeful and winning_score(deal, claims, seat) else []
        faulty = [WIN] if strict and not sound else []
        for call in calls:
            if (alike >= call.alike or strict) and call.open_to(deal, claims, seat):
                options = call.options(deal, claims, seat)
                sound += options
                if strict and not options:
                    faulty.append(Action(call.kind))
        if sound or faulty:
            deal.asked[seat] = Choices((*sound, PASS), tuple(faulty))


def resolve(deal: DealInPlay, claims: Claims) -> None:
    made = [answer for answer in claims.answers if answer[1] != PASS] if claims.answers else None
    if not made:
        _unclaimed(deal, claims)
        return
    # From here on the nearest seat comes first, and `max` gives it every tie.
    made.sort(key=lambda answer: (answer[0] - claims.seat) % 4)
    outs = {seat: winning_score(deal, claims, seat) for seat, action in made if action == WIN}
    wins = {seat: score for seat, score in outs.items() if score}
    upheld = {}
    for seat, action in made:
        if action.tiles or seat in wins or (seat in outs and not wins):
            upheld[seat] = action
        else:
            deal.players[seat].faulty_claims += 1
            deal.announce(Event("faulty-claim", seat, (claims.tile,), claims.seat, (action.kind,)))
    if not upheld:
        _unclaimed(deal, claims)
        return

    if len(wins) > 1:
        taker = max(wins, key=lambda seat: deal.rules.win_rank(deal, claims, seat))
    elif outs:
        taker = next(iter(wins or outs))
    else:
        taker = max(upheld, key=lambda seat: deal.rules.calls[upheld[seat].kind].rank)
    taken = upheld.pop(taker)
    for seat, action in upheld.items():
        # Only the loser is told, since a claim shows what a hand holds.
        deal.whisper(Event("outranked", seat, (claims.tile,), taker, (action.kind, taken.kind)))

    deal.players[taker].held.append(claims.tile)
    if wins:
        deal.win(taker, claims.seat, wins[taker])
    elif outs:
        deal.faulty_out(taker, claims.seat, claims.tile)
    else:
        _lay_down(deal, claims, taker, taken)


def winning_score(deal: DealInPlay, claims: Claims, seat: int) -> Score | None:
    return deal.rules.score_win(deal, seat, claims.tile, claims.source)


def find_waits(deal: DealInPlay, seat: int) -> tuple[Tile, ...]:
    player, search = deal.players[seat], deal.search(seat)
    counts = search.tiles.counts(player.held)
    player.short_by = search.distance(counts)
    player.might_win = search.waits(counts) if player.short_by == 1 else ()
    return player.might_win


def _unclaimed(deal: DealInPlay, claims: Claims) -> None:
    if claims.kong:
        deal.rules.moves[claims.kong.kind].resume(deal, claims, claims.kong)
        return
    deal.add_to_pool(claims.tile)
    deal.players[claims.seat].discards += (claims.tile,)
    deal.draw((claims.seat + 1) % 4)


def _lay_down(deal: DealInPlay, claims: Claims, seat: int, action: Action) -> None:
    player = deal.players[seat]
    meld = Meld.of(action.tiles)
    deal.remove(seat, action.tiles)
    player.melds += (meld,)
    if claims.source == "first-discard" and meld.kind != "chow":
        player.first_discard_set = True
    deal.announce(Event(action.kind, seat, action.tiles, claims.seat))
    deal.rules.calls[action.kind].follow(deal, seat)
