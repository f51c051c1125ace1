"""Reshuffling all that a seat cannot see, to show that what it is shown does not depend on it."""

from sparrow.engine import claims, exchange
from sparrow.engine.state import SEATS, Claims, Exchange, Shuffle, Turn
from sparrow.engine.view import view_of
from sparrow.tiles.kinds import BONUS

# Of another seat's events, only these may show tiles.
FACE_UP = {
    *("discard", "chow", "pung", "kong", "concealed-kong", "added-kong", "swap", "dora"),
    *("faulty-claim", "faulty-out", "win"),
}


def reshuffled(deal, seat, rng):
    """A deal that differs in every secret kept from the seat (None for a watcher)."""
    twin, rules = deal.copy(), deal.rules
    others = [twin.players[other] for other in SEATS if other != seat]
    face_down = others if rules.flowers_face_down else []
    hidden = [*twin.wall, *(tile for player in others for tile in player.held)]
    hidden += [flower for player in face_down for flower in player.flowers]
    rng.shuffle(hidden)
    flowers = [tile for tile in hidden if tile in BONUS]
    plain = [tile for tile in hidden if tile not in BONUS]
    for player in others:
        player.held, player.might_win = [plain.pop() for _ in player.held], None
    for player in face_down:
        player.flowers = tuple(flowers.pop() for _ in player.flowers)
    twin.wall = rng.sample(plain + flowers, len(twin.wall))
    twin.shuffle = Shuffle(tuple(hidden), deal.shuffle.dice, "another salt")

    if rules.pooled_discards:
        rng.shuffle(twin.pool)
        owners = [rng.choice(SEATS) for _ in twin.pool]
        for number, player in enumerate(twin.players):
            player.discards = tuple(
                t for t, o in zip(twin.pool, owners, strict=True) if o == number
            )
    _ask_again(twin, deal, seat, rng)
    return twin


def _ask_again(twin, deal, seat, rng):
    """Work the prompts out afresh from the new hands, and have some other seats answer."""
    phase = deal.phase
    if isinstance(phase, Turn):
        if phase.seat != seat and phase.drawn:
            phase = phase._replace(drawn=rng.choice(twin.players[phase.seat].held))
        twin.begin_turn(phase)
        return
    if isinstance(phase, Claims):
        claims.offer(twin, phase._replace(answers=()))
    elif isinstance(phase, Exchange):
        exchange.begin(twin, phase._replace(answers=()))
    own = dict(phase.answers).get(seat)
    for other, choices in list(twin.asked.items()):
        if other == seat and own:
            twin.act(seat, own)
        elif other != seat and rng.random() < 0.5:
            twin.act(other, rng.choice(choices.sound))


def check_secrecy(deal, rng):
    """For a deal in play. At its end every hand is laid open."""
    for seat in (*SEATS, None):
        assert view_of(reshuffled(deal, seat, rng), seat) == view_of(deal, seat), f"{seat=}"
        allowed = FACE_UP if deal.rules.flowers_face_down else FACE_UP | {"flower"}
        for event in events_seen(deal, seat):
            if event.seat != seat or seat is None:
                assert event.kind in allowed or not event.tiles, f"{seat=} saw {event}."
                assert event.kind != "outranked", f"{seat=} saw {event}."


def events_seen(deal, seat):
    return [event for happening in deal.history if (event := happening.seen_by(seat))]
