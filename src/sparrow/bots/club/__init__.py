"""The `club` bot. It plays soundly, but has a person's tastes.

It remembers nothing: a move follows from its seed and the view, so undo and restarts change none.
"""

import random

from sparrow.bots.club.character import Character
from sparrow.bots.club.plans import Plan, Plans
from sparrow.bots.steady import Steady
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.view import View, hand_left
from sparrow.patterns.discards import best_discard
from sparrow.tiles.kinds import JOKER, Tile, in_order


class Club:
    def __init__(self, rng: random.Random) -> None:
        self.character = Character(rng.getrandbits(64))

    def choose(self, view: View) -> Action:
        if WIN in view.options:
            return WIN
        if view.phase == "exchange":
            return self._exchange(view)
        plans = self.plans(view)
        if view.phase == "claims":
            return self._claim(view, plans)
        for action in view.options:
            if action.kind == "swap":  # a joker in the hand is never worse than a tile
                return action
            if action.kind.endswith("kong") and self._gain(view, plans.lead(), action) > 1:
                return action
        if (tile := plans.discard()) is None:
            return Steady().choose(view)
        riichi = Action("riichi", (tile,))
        # Riichi locks the hand, so it is not for a wait whose tiles have all gone.
        if riichi in view.options and min(view.reachable(tile).values(), default=0) == 1:
            return riichi
        return DISCARDS[tile]

    def plans(self, view: View, held: list[Tile] | None = None) -> Plans:
        appeal = self.character.appeal(view)
        return Plans(view, appeal, view.hand.held if held is None else held, view.hand.melds)

    def _claim(self, view: View, plans: Plans) -> Action:
        assert view.offer
        # A search for each claim is slow, so it looks only if a hand in mind could use the tile.
        field = view.rules.tiles.field[view.offer.tile]
        helps = any(p.wanted & field and p.target.declares == "any" for p in plans.in_mind)
        claims = [a for a in view.options if a != PASS and (helps or a.kind == "kong")]
        if not claims:
            return PASS
        now = plans.lead()
        gain, _, _, best = max(
            (self._gain(view, now, a), -a.tiles.count(JOKER), len(a.tiles), a) for a in claims
        )
        return best if gain > 1 else PASS

    def _gain(self, view: View, now: Plan | None, action: Action) -> float:
        """How many times better the hand seems once the set is declared."""
        hand = hand_left(view, action)
        after = Plans(view, self.character.appeal(view), hand.held, hand.melds).lead()
        if now is None or after is None:
            return 0
        # A kong brings a tile of its own. Any other claim has to bring the hand nearer.
        if max(1, after.distance) >= now.distance + action.kind.endswith("kong"):
            return 0
        return self.character.eagerness * after.hope / now.hope

    def _exchange(self, view: View) -> Action:
        """The tiles that it would discard, one after another."""
        held, passed = list(view.hand.held), []
        for _ in view.options[0].tiles:
            tile = self.plans(view, held).discard()
            passed.append(tile or best_discard(view.search(), held, view.unseen_counts))
            held.remove(passed[-1])
        return Action("exchange", in_order(passed))
