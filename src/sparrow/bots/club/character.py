"""One club player's tastes. All of them follow from a seed, so there is nothing to store."""

import random

from sparrow.bots.club.games import menu_of
from sparrow.bots.club.menu import Menu
from sparrow.engine.view import View

_FAVOURITES = 5  # at most, and no more than a third of the hands that it might choose among
_FAVOURITE_RARITY = 4.0  # nobody grows fond of a hand that never comes
_TIRED_SHARE = 0.65  # of the everyday hands, that it has tired of
_WEARINESS = 0.15  # how many times its worth one of those seems
_FONDNESS = 1.8  # how many times its worth a favourite seems
_DEVOTION = 5.0  # the same, in a deal when it has set its heart on them


class Character:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.greed = 0.5 + 0.5 * self._lot("greed")  # the power to which it raises a hand's worth
        self.eagerness = 1.1 + 0.5 * self._lot("eagerness")  # how much better a claim seems
        self.stubbornness = 0.15 + 0.25 * self._lot("stubbornness")  # the share of deals
        self._appeal: tuple[object, dict[str, float]] = (None, {})

    def favourites(self, menu: Menu) -> list[str]:
        tired = self.tired_of(menu)
        likely = [k for k, n in menu.rarity.items() if 0 < n <= _FAVOURITE_RARITY]
        likely = [key for key in likely if key in menu.worth and key not in tired]
        likely.sort(key=lambda key: self._lot(f"likes {key}"))
        return likely[: min(_FAVOURITES, (len(likely) + 2) // 3)]

    def tired_of(self, menu: Menu) -> list[str]:
        """The hands that it plays for only when the tiles all but insist."""
        return [key for key in menu.everyday if self._lot(f"tired of {key}") < _TIRED_SHARE]

    def is_stubborn(self, view: View) -> bool:
        """Whether it stays with a favourite in this deal, though a better chance comes along."""
        return self._lot(f"mood {_occasion(view)}") < self.stubbornness

    def appeal(self, view: View) -> dict[str, float]:
        """How much it would like to go out with each hand, in this deal."""
        occasion, appeal = self._appeal
        if occasion != (view.rules, _occasion(view)):
            menu = menu_of(view.rules)
            appeal = {
                key: worth**self.greed * menu.novelty.get(key, 1)
                for key, worth in menu.worth.items()
            }
            for key in self.tired_of(menu):
                appeal[key] *= _WEARINESS
            fondness = _DEVOTION if self.is_stubborn(view) else _FONDNESS
            for key in self.favourites(menu):
                appeal[key] *= fondness
            self._appeal = (view.rules, _occasion(view)), appeal
        return appeal

    def _lot(self, question: str) -> float:
        """From 0 to 1. A text seed gives the same in every process, as `hash` would not."""
        return random.Random(f"{self._seed} {question}").random()


def _occasion(view: View) -> str:
    """What stays the same all through a deal, and mostly differs in the next."""
    return f"{view.dealer} {view.round_wind} {view.goulash} {view.stake} {view.dora}"
