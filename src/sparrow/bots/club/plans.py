"""The few hands that a club player has in mind, and the tile that they can best spare."""

from collections.abc import Mapping, Sequence
from math import fsum
from operator import itemgetter
from typing import NamedTuple

from sparrow.bots.club.chance import STEP, chance, nearest_forms, wanted_by
from sparrow.bots.club.games import bonus_tiles, menu_of, search_of
from sparrow.engine.view import View
from sparrow.patterns.reach import Reach
from sparrow.patterns.search import Target, Uses
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import JOKER, Tile

_IN_MIND = 4  # hands
_FAINT = 0.1  # of the best hand's promise: a hand with less is not worth a thought
_PER_TAI = 0.04  # how much of its hopes it would give up to keep a tile that earns a Tai


class Plan(NamedTuple):
    hope: float  # its appeal, times a rough chance of making it
    target: Target
    distance: int
    wanted: int  # the kind mask of the tiles that help
    forms: list[Uses]  # the nearest, if no tile had gone; empty when those can't be made


class Plans:
    """For one set of held tiles and declared sets. The `lead` can always still be made."""

    def __init__(
        self,
        view: View,
        appeal: Mapping[str, float],
        held: Sequence[Tile],
        melds: tuple[Meld, ...],
    ) -> None:
        self._view, self._appeal, self._held = view, appeal, held
        self._tiles = tiles = view.rules.tiles
        self._search, self._counts = search_of(view, melds), tiles.counts(held)
        unseen = view.unseen_counts()
        self._reach, self._tally = Reach(self._search, unseen), tiles.tally(unseen)
        self._jokers = unseen >> tiles.joker_shift
        draws = min(view.wall / 4 + 0.5, menu_of(view.rules).turns)
        self._sight = draws / max(1, self._tally.bit_count())

        missing = self._search.missing(self._counts).items()
        promise = [(appeal[t.id] * STEP**n, t, n) for t, n in missing if t.id in appeal]
        self._waiting = sorted(promise, key=itemgetter(0))
        self.in_mind: list[Plan] = []
        self._think_of_more()

    def lead(self) -> Plan | None:
        """The best plan, once the tiles that have gone are counted. That is slow, so the others
        are checked only when they come to the front."""
        checked = set()
        while self.in_mind:
            best = max(self.in_mind, key=lambda plan: plan.hope)
            if best.target in checked:
                return best
            checked.add(best.target)
            distance = self._reach.distance(best.target, self._counts)
            if distance == best.distance:
                return best
            self.in_mind.remove(best)
            if distance is not None:
                wanted = self._helps(best.target, self._counts)
                hope = self._hope(best.target, distance, wanted)
                self.in_mind.append(Plan(hope, best.target, distance, wanted, []))
            self._think_of_more()
        return None

    def discard(self) -> Tile | None:
        """A tile that the lead can spare, and the other plans miss least; None if there is none."""
        if not (lead := self.lead()):
            return None
        bonus, field = bonus_tiles(self._view), self._tiles.field
        kinds = [tile for tile in dict.fromkeys(self._held) if tile != JOKER]
        if lead.forms:
            kinds = [t for t in kinds if any(not field[t] & form.needed for form in lead.forms)]

        def left(tile: Tile) -> tuple[float, int]:
            hopes = [self._hope_without(plan, tile, plan is lead) for plan in self.in_mind]
            # Among equals it keeps the kind of which more are to come.
            to_come = (field[tile] & self._tally).bit_count()
            return fsum(hopes) / (1 + _PER_TAI * bonus[tile]), -to_come

        for tile in sorted(kinds, key=left, reverse=True):
            after = self._reach.distance(lead.target, self._counts - self._tiles.unit[tile])
            if after is not None and after <= max(1, lead.distance):
                return tile
        return None

    def _think_of_more(self) -> None:
        while self._waiting and len(self.in_mind) < _IN_MIND:
            promises = (self._appeal[p.target.id] * STEP**p.distance for p in self.in_mind)
            if self._waiting[-1][0] < _FAINT * max(promises, default=0):
                return
            _, target, distance = self._waiting.pop()
            forms = nearest_forms(self._search, target, self._counts)
            wanted = wanted_by(forms)
            hope = self._hope(target, distance, wanted)
            self.in_mind.append(Plan(hope, target, distance, wanted, forms))

    def _hope_without(self, plan: Plan, tile: Tile, leads: bool) -> float:
        field = self._tiles.field[tile]
        if leads and plan.distance <= 1:  # the choice of a wait is worth counting exactly
            wanted = self._helps(plan.target, self._counts - self._tiles.unit[tile])
            return self._hope(plan.target, plan.distance, wanted)
        wanted, in_use = 0, 0
        for form in plan.forms:
            if not field & form.needed:
                wanted |= form.wanted
                in_use |= form.in_use
        if not wanted:
            return plan.hope * STEP
        hope = (
            plan.hope if wanted == plan.wanted else self._hope(plan.target, plan.distance, wanted)
        )
        return hope * 0.8 if field & in_use else hope  # it would have fewer ways to go

    def _helps(self, target: Target, counts: int) -> int:
        return sum(self._tiles.field[t] for t in self._reach.helps(target, counts) if t != JOKER)

    def _hope(self, target: Target, distance: int, wanted: int) -> float:
        useful = (wanted & self._tally).bit_count() + self._jokers * distance
        return self._appeal[target.id] * chance(target, distance, useful, self._sight)
