"""Monster's menu. It has one winning hand, so its yaku are the plans."""

from collections import Counter
from typing import cast

from sparrow.bots.club.menu import Menu, beside_easiest, steps_to
from sparrow.engine.view import View
from sparrow.patterns.search import Search
from sparrow.rules.monster.rules import MonsterRules
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile

_USUAL_TAI = 2  # that a Monster hand earns whatever its shape


def menu(rules: MonsterRules) -> Menu:
    tai = {key: yaku.tai for key, yaku in rules.settings.yaku.items() if yaku.on and yaku.shape}
    tai["ordinary"] = 0
    worth = {key: 1.0 + rules.scorer.value(_USUAL_TAI + n) for key, n in tai.items()}
    rarity = beside_easiest(steps_to(rules, rules.scorer.search_with_yaku(())))
    return Menu(worth, rarity, everyday=[], novelty={}, turns=4)


def search(view: View, melds: tuple[Meld, ...]) -> Search:
    return cast(MonsterRules, view.rules).scorer.search_with_yaku(melds)


def bonus_tiles(view: View) -> Counter[Tile]:
    earned: Counter[Tile] = Counter()
    for yaku in cast(MonsterRules, view.rules).settings.yaku.values():
        if yaku.on and (tile := view.dora if yaku.each_set == "dora" else yaku.each_set):
            earned[tile] += yaku.tai
    return earned
