"""Practising a Monster yaku."""

from collections import Counter
from collections.abc import Sequence

from sparrow.app.games.adapter import LAST_TILE_TIP, WinCondition
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.state import Result
from sparrow.engine.view import View
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.sampling import Example
from sparrow.tiles.kinds import Tile, in_order

_CLOSED = "Do not call Pon."
_YAKU = {
    "riichi": WinCondition(f"{_CLOSED} Press Riichi when it appears.", call="riichi"),
    "w-riichi": WinCondition("Press Riichi on your very first turn.", short=1, call="riichi"),
    "ippatsu": WinCondition(
        f"{_CLOSED} Press Riichi as soon as it appears.", at_once=True, call="riichi"
    ),
    "self-drawn": WinCondition("Draw the winning tile yourself: pass any Ron."),
    "closed": WinCondition(_CLOSED),
    "last-tile": WinCondition(LAST_TILE_TIP, last=True),
}


def win_condition(rules: MonsterRules, hand_id: str, model: Example) -> WinCondition:
    yaku = rules.settings.yaku.get(hand_id)
    return _YAKU[yaku.when] if yaku and yaku.when else WinCondition()


def aim(rules: MonsterRules, hand_id: str, model: Example) -> str | None:
    """The coach knows a Monster hand by its sets, as "vampire+tooth+moon"."""
    return "+".join(in_order(group[0] for group in model.groups))


def can_make(rules: MonsterRules, view: View, aim: str, tiles: list[Tile]) -> bool:
    sets = Counter(aim.split("+"))
    laid = Counter(meld.tiles[0] for meld in view.hand.melds)
    return laid <= sets and all(tiles.count(t) >= 3 * n for t, n in (sets - laid).items())


def also_won_as(rules: MonsterRules, deal: Deal, result: Result, hand_id: str) -> bool:
    return hand_id == "ordinary"


def collected(hands: Sequence[str]) -> Sequence[str]:
    """Every yaku, and the three sets that any win has."""
    return list(dict.fromkeys((*hands, "ordinary")))


def why_forfeited(
    rules: MonsterRules, deal: Deal, seat: int, hand_id: str, played: Action, advised: Action
) -> str | None:
    yaku, learner = rules.settings.yaku.get(hand_id), deal.players[seat]
    if not yaku or not yaku.when or learner.melds:
        return None
    if played.kind == "pung" and (yaku.when == "closed" or _YAKU[yaku.when].call == "riichi"):
        return f"Pon opens your hand, and {yaku.name} needs a closed one."
    missed = advised.kind == "riichi" != played.kind
    if yaku.when == "w-riichi" and missed and not learner.discarded:
        return f"{yaku.name} needs Riichi on your very first turn."
    return None
