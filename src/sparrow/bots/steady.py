"""The `steady` bot, the fixed yardstick for the others. It heads for the nearest winning hand."""

from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.view import View, hand_left
from sparrow.patterns.discards import best_discard
from sparrow.patterns.search import Search
from sparrow.tiles.kinds import JOKER, Tile, in_order


class Steady:
    def choose(self, view: View) -> Action:
        if view.phase == "exchange":
            return _exchange(view)
        moves = _besides_discards(view.options)
        if WIN in moves:
            return WIN
        if view.phase == "claims":
            return _claim(view)
        for action in moves:
            if action.kind == "swap":  # a joker in the hand is never worse than a tile
                return action
            if action.kind.endswith("kong") and _after(view, action) <= _distance(view):
                return action
        tile = best_discard(view.search(), view.hand.held, view.unseen_counts)
        if moves and (riichi := Action("riichi", (tile,))) in moves:
            return riichi
        return DISCARDS[tile]


def _besides_discards(options: tuple[Action, ...]) -> list[Action]:
    """The discards are offered last, and on most turns there is nothing else."""
    if options and options[0].kind == "discard":
        return []
    return [action for action in options if action.kind != "discard"]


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
    field = search.tiles.field[tile]
    for number in nearest:
        for target in search.targets_of[number]:
            if target.declares == "any":
                if search.wanted(number, counts) & field:
                    return True
                break
    return False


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
    hand = hand_left(view, action)
    return max(1, view.search(hand.melds).distance(view.rules.tiles.counts(hand.held)))
