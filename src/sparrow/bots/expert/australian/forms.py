"""The richer forms of an ordinary hand: with no chow, or in one suit only.

Each is a plan of its own. Otherwise a near layout that counts for little would hide one a tile
farther off that counts for several times as much.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from sparrow.errors import RulesError
from sparrow.patterns.compiler import Alternative, compile_shape, has_part
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.search import Search, Target
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import OrdinaryHand
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile


class Form(Target):
    """Some of the layouts of a `whole` hand, under its id."""

    def __init__(
        self, whole: Target, alternatives: list[Alternative], *, chowless: bool, pure: bool
    ) -> None:
        super().__init__(whole.id, alternatives, whole.declares)
        self.whole, self.chowless, self.pure = whole, chowless, pure
        self.farthest = 7 - chowless - 2 * pure  # tiles short; past that it is not worth a plan


class Forms:
    """`of` has the forms of each hand that has any. They have a search of their own."""

    def __init__(self, rules: AustralianRules, goulash: bool) -> None:
        self.of = {
            target: found
            for target in rules.search((), "E", "E", goulash).numbers_of
            if (found := list(_forms(rules, target, goulash)))
        }
        self._all = tuple(form for found in self.of.values() for form in found)
        self._index = Index(rules.tiles, self._all)

    def earns_pung_hand(self, target: Target) -> bool:
        """Whether that double is counted in this plan, and not in a chowless form of it."""
        whole = target.whole if isinstance(target, Form) else target
        chowless = [form for form in self.of.get(whole, ()) if form.chowless]
        return not chowless or target in chowless

    def search(self, melds: tuple[Meld, ...], wind: Tile, round_wind: Tile) -> Search:
        return self._index.searches[SearchKey(self._all, melds, wind, round_wind)]


forms_of = lru_cache(maxsize=8)(Forms)


def _forms(rules: AustralianRules, whole: Target, goulash: bool) -> Iterator[Form]:
    settings, hand = rules.settings, rules.catalogue.hands[whole.id]
    if not isinstance(hand, OrdinaryHand):
        return
    doubles = settings.goulash.pung_hand if goulash else settings.doubles.pung_hand
    chowless: list[Alternative] = []
    # A hand that may not claim seldom makes four sets.
    if doubles and whole.declares == "any" and has_part(whole.alternatives, "chow"):
        with suppress(RulesError):  # a house shape that is too costly has one plan fewer
            size, mixed = rules.hand_size + 1, settings.mixes_suits(hand)
            chowless += compile_shape(hand.shape, rules.tiles, size, 0, mixed)
    if chowless:
        yield Form(whole, chowless, chowless=True, pure=False)
    for alternatives in (whole.alternatives, chowless):
        pure = list(filter(_in_one_suit, alternatives))
        if 0 < len(pure) < len(alternatives):
            yield Form(whole, pure, chowless=alternatives is chowless, pure=True)


def _in_one_suit(alternative: Alternative) -> bool:
    *suits, honours = alternative.specs
    return not honours and sum(map(bool, suits)) == 1
