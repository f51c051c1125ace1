"""Each game's menu, and how to search it."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sparrow.bots.club import australian, monster
from sparrow.bots.club.menu import Menu
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.view import View
from sparrow.patterns.search import Search
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile


class _Game(NamedTuple):
    menu: Callable[[Any], Menu]  # takes the rules of its own game
    search: Callable[[View, tuple[Meld, ...]], Search]
    bonus_tiles: Callable[[View], Counter[Tile]]


_GAMES = {
    "australian": _Game(australian.menu, View.search, lambda _: Counter()),
    "monster": _Game(monster.menu, monster.search, monster.bonus_tiles),
}
_MENUS: WeakKeyDictionary[RuleSet, Menu] = WeakKeyDictionary()


def menu_of(rules: RuleSet) -> Menu:
    if rules not in _MENUS:
        _MENUS[rules] = _GAMES[rules.game].menu(rules)
    return _MENUS[rules]


def search_of(view: View, melds: tuple[Meld, ...]) -> Search:
    """The search over the menu."""
    return _GAMES[view.rules.game].search(view, melds)


def bonus_tiles(view: View) -> Counter[Tile]:
    """The Tai that a set of each kind earns, whatever the rest of the hand."""
    return _GAMES[view.rules.game].bonus_tiles(view)
