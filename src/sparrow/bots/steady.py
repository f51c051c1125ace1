"""The `steady` bot, the fixed yardstick for the others. It heads for the nearest winning hand."""

from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.view import View
from sparrow.patterns.discards import best_discard
from sparrow.patterns.search import Search
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import JOKER, Tile, in_order


class Steady:
    def choose(self, view: View) -> Action:
        if WIN in view.options:
            return WIN
        if view.phase == "claims":
            return _claim(view)
        if view.phase == "exchange":
            return _exchange(view)
        moves = [action for action in view.options if action.kind != "discard"]
        for action in moves:
            if action.kind == "swap":  # a joker in the hand is never worse than a tile
                return action
            if action.kind.endswith("kong") and _after(view, action) <= _distance(view):
                return action
        tile = best_discard(view.search(), view.hand.held, view.unseen_counts)
        if moves and (riichi := Action("riichi", (tile,))) in moves:
            return riichi
        return DISCARDS[tile]


def _claim(view: View) -> Action:
    """The claim that brings the hand nearest, if any does; or a kong that costs nothing."""
    search, counts = view.search(), view.rules.tiles.counts(view.hand.held)
    now, numbers = search.nearest(counts)
    helps = view.offer is not None and _might_help(search, numbers, counts, view.offer.tile)
    worthwhile = [
        (after, action.kind != "kong", action.tiles.count(JOKER), action)
        for action in view.options
        if action != PASS
        and (helps or action.kind == "kong")
        and (after := _after(view, action)) < now + (action.kind == "kong")
    ]
    return min(worthwhile)[-1] if worthwhile else PASS


def _might_help(search: Search, nearest: list[int], counts: int, tile: Tile) -> bool:
    """Declaring only narrows a hand, so a claim is no help unless drawing the tile would be, for a
    hand that allows claims. This spares building a search for each claim."""
    return any(
        target.declares == "any" and search.wanted(number, counts) & search.tiles.field[tile]
        for number in nearest
        for target in search.targets_of[number]
    )


def _exchange(view: View) -> Action:
    """The tiles that it would discard, one after another."""
    search, held = view.search(), list(view.hand.held)
    passed = []
    for _ in view.options[0].tiles:
        passed.append(best_discard(search, held, view.unseen_counts))
        held.remove(passed[-1])
    return Action("exchange", in_order(passed))


def _distance(view: View) -> int:
    return view.search().distance(view.rules.tiles.counts(view.hand.held))


def _after(view: View, action: Action) -> int:
    """The distance once the set is declared. A hand that must then discard is not yet complete."""
    held, melds = declaring(view, action)
    return max(1, view.search(melds).distance(view.rules.tiles.counts(held)))


def declaring(view: View, action: Action) -> tuple[list[Tile], tuple[Meld, ...]]:
    """The held tiles and the declared sets, after a claim or a kong."""
    held, melds = list(view.hand.held), list(view.hand.melds)
    made = Meld.of(action.tiles, claimed=action.kind != "concealed-kong")
    if view.offer:
        held.append(view.offer.tile)
    if action.kind == "added-kong":
        pung = next(meld for meld in melds if meld.tiles == made.tiles[:3])
        held += pung.faces
        melds[melds.index(pung)] = made
    else:
        melds.append(made)
    for tile in action.tiles:
        held.remove(tile)
    return held, tuple(melds)
