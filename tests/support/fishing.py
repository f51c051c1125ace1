"""Who is fishing, reckoned by offering the scorer every tile. The engine uses the search."""

from sparrow.engine.state import SEATS
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.winner import Win


def is_fishing(deal, seat):
    player, rules = deal.players[seat], deal.rules
    place = Place(deal.winds[seat], deal.round_wind, deal.goulash, player.first_discard_set)
    return any(
        rules.winner.score(player.hand(tile), Win(tile, "wall", False), place)
        for tile in rules.tiles.kinds
    )


def check_fish(game, seat, action, before, rng, share):
    """After an action: only a discarder's fish has moved, and rightly. Says if it reckoned."""
    deal = game.deal
    now = [player.fishing for player in deal.players]
    mover = seat if deal.rules.shows_fishing and action.kind == "discard" else None
    assert all(now[s] == before[s] for s in SEATS if s != mover), "A fish moved with no discard."
    if mover is None or (now == before and rng.random() >= share):
        return False
    assert now[seat] == is_fishing(deal, seat), f"Wrong fish for {deal.players[seat].hand()}."
    assert [each.fishing for each in game.view(None).seats] == now, "A fish is not shown."
    return True
