"""Why a hand does not win, in a player's words."""

from functools import cache

from sparrow.patterns.compiler import compile_shape
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.search import Target
from sparrow.rules.australian.catalogue import Catalogue, Place
from sparrow.rules.australian.count import chows_in
from sparrow.rules.australian.settings import OrdinaryHand, Settings
from sparrow.rules.base import tiles_short
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import SUITED
from sparrow.tiles.tileset import CHINESE

_SO_MANY_CHOWS = ("No chows", "A chow", "Two chows", "Three chows", "Four chows")


def why_no_win(settings: Settings, catalogue: Catalogue, hand: Hand, place: Place) -> str:
    counts = CHINESE.counts(hand.held)
    missing = catalogue.aims(hand.melds, place.seat, place.round, place.goulash).missing(counts)
    # A hand that is complete and still does not win must be one that has to be self-drawn.
    complete = [catalogue.hands[target.id] for target, n in missing.items() if n == 0]
    chows = _fewest_chows(hand, counts)
    if chows is not None:
        tiles = {*hand.held, *(meld.tiles[0] for meld in hand.melds)}
        if not settings.table.mixed_suits and len({t[1] for t in tiles if t in SUITED}) > 1:
            also = f" As {complete[0].name} it must be self-drawn." if complete else ""
            return f"An ordinary hand keeps to one suit and honours, but this mixes suits.{also}"
        if place.goulash and chows > settings.goulash.most_chows:
            most = _SO_MANY_CHOWS[settings.goulash.most_chows].lower()
            limit = f"at most {most}" if settings.goulash.most_chows else "no chow"
            return f"In a Goulash an ordinary hand may have {limit}."
        ordinary = [each for each in catalogue.hands.values() if isinstance(each, OrdinaryHand)]
        too_many = chows > max(0, catalogue.open_chows)
        if too_many and not any(each.fully_concealed for each in ordinary) and ordinary:
            most = _SO_MANY_CHOWS[min(4, catalogue.open_chows)].lower()
            return f"An ordinary hand may have {'at most ' * (catalogue.open_chows > 0)}{most}."
        if too_many and ordinary:
            return (
                f"{_SO_MANY_CHOWS[chows]} need{'s' if chows == 1 else ''} a fully concealed hand: "
                "nothing claimed, and the winning tile self-drawn."
            )
    if complete:
        return f"{complete[0].name} must be fully concealed, with the winning tile self-drawn."
    if not missing:
        return "No winning hand has these declared sets together."
    nearest = min(missing, key=missing.__getitem__)
    each = catalogue.hands[nearest.id]
    name = "an ordinary hand" if isinstance(each, OrdinaryHand) else each.name
    return f"This is no winning hand. It is {tiles_short(missing[nearest])} of {name}."


def _fewest_chows(hand: Hand, counts: int) -> int | None:
    """Of the hand as any four sets or chows and a pair, if it is that."""
    index, target = _any_four_and_a_pair()
    search = index.searches[SearchKey((target,), hand.melds)]
    readings = (r for number in search.at(counts, 0) for r in search.readings(number, counts))
    return min((chows_in(hand, reading) for reading in readings), default=None)


@cache
def _any_four_and_a_pair() -> tuple[Index, Target]:
    target = Target("any", compile_shape("4 meld(any) pair(any)", CHINESE, 14))
    return Index(CHINESE, [target]), target
