"""An example of any winning hand or yaku, drawn from its shape and checked by the scorer."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from sparrow.errors import HandError, RulesError, did_you_mean, quoted
from sparrow.patterns.binding import Binding, Group, bind
from sparrow.patterns.language import parse_shape
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, OrdinaryHand
from sparrow.rules.base import Rules
from sparrow.rules.monster.rules import MonsterRules
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import HONOURS, Tile, in_order
from sparrow.tiles.tileset import TileSet

_MOST_DRAWS = 3000
_COMPARED = 40  # winning candidates, of which the plainest is shown
_OCCASIONS: dict[str, dict[str, object]] = {
    "riichi": {"riichi": True},
    "w-riichi": {"riichi": True, "w_riichi": True},
    "ippatsu": {"riichi": True, "ippatsu": True},
    "self-drawn": {"from": "wall"},
    "last-tile": {"from": "wall", "last": True},
}


class Example(NamedTuple):
    groups: tuple[tuple[Tile, ...], ...]  # every tile, declared or not, in the shape's order
    hand: Hand
    request: dict[str, object]  # a `score` request that wins as the hand


# How far an example is from ideal, worst fault first.
_Faults = tuple[int, ...]


def example(rules: Rules, hand_id: str, rng: Random) -> Example:
    """A typical hand of this kind: if it can be, one that scores as nothing better.

    Raises `RulesError` if no such hand can win.
    """
    if hand_id not in rules.hand_names:
        hint = did_you_mean(hand_id, rules.hand_names)
        raise RulesError(f"These rules have no hand called {quoted(hand_id)}.{hint}")
    if isinstance(rules, AustralianRules):
        candidates = _australian(rules, hand_id, rng)
    else:
        assert isinstance(rules, MonsterRules)
        candidates = _monster(rules, hand_id, rng)
    best: tuple[_Faults, Example] | None = None
    for faults, found in islice(candidates, _COMPARED):
        if best is None or faults < best[0]:
            best = faults, found
        if not any(faults):
            break
    if best is None:
        raise RulesError(f"No hand can win as {quoted(rules.hand_names[hand_id])}.")
    return best[1]


def _australian(rules: AustralianRules, key: str, rng: Random) -> Iterator[tuple[_Faults, Example]]:
    entry = rules.catalogue.hands[key]
    way = entry if isinstance(entry, GoingOut) else None
    mixed = rules.settings.mixes_suits(entry)
    for binding, groups in _draws(entry.shape, rules.tiles, mixed, rng):
        source = rng.choice(way.sources) if way else "wall" if entry.fully_concealed else "discard"
        usual_seat = "S" if source == "first-discard" else "E"
        place = Place(binding.own_wind or usual_seat, binding.round_wind or "E")
        hand = _hand(groups, claimed=not entry.fully_concealed and source != "dealt")
        loose = [tile for group in groups if group.kind != "kong" for tile in group.tiles]
        tile = (way and way.tile) or (rng.choice(loose) if source == "robbed" else loose[-1])
        request: dict[str, object] = {"hand": str(hand), "win": tile, "from": source}
        request |= {"seat": place.seat, "round": place.round}
        if way and way.last:
            request["last"] = True
        try:
            score = rules.judge(request).score
        except HandError:
            continue
        if score is None:
            continue
        if isinstance(entry, OrdinaryHand):
            if all(target.id != key for target in rules.catalogue.finished(hand, place)):
                continue
        elif key not in score.hands:
            continue
        # An ordinary hand is best shown with a chow and an honour, where it may have them.
        bare = 0
        if way or isinstance(entry, OrdinaryHand):
            bare += all(group.kind != "chow" for group in groups)
            bare += not 0 < sum(group.tiles[0] in HONOURS for group in groups) <= 2
        others = sum(other != key for other in score.hands)
        winds = (place.seat != usual_seat) + (place.round != "E")
        faults = (int(score.best_hand != key), others, winds, _overlap(groups), bare)
        yield faults, Example(tuple(group.tiles for group in groups), hand, request)


def _monster(rules: MonsterRules, key: str, rng: Random) -> Iterator[tuple[_Faults, Example]]:
    yaku = rules.settings.yaku.get(key)
    shape = (yaku and yaku.shape) or rules.settings.ordinary["ordinary"].shape
    for _, groups in _draws(shape, rules.tiles, False, rng):
        hand = _hand(groups, claimed=True)
        request: dict[str, object] = {"hand": str(hand), "win": groups[-1].tiles[-1]}
        request |= {"from": "discard", **_OCCASIONS.get((yaku and yaku.when) or "", {})}
        if yaku and yaku.each_set == "dora":
            request["dora"] = groups[0].tiles[0]
        try:
            score = rules.judge(request).score
        except HandError:
            continue
        if score is None or (yaku and key not in score.hands):
            continue
        others = [rules.settings.yaku[other] for other in score.hands if other != key]
        # Every hand has some Tai for its tiles, so the least of those is no fault of this one.
        spare = sum(other.tai for other in others if not other.when)
        faults = (int(any(other.tai > yaku.tai for other in others)) if yaku else 0, spare)
        if yaku and yaku.each_set:
            groups.sort(key=lambda group: group.tiles[0] != request.get("dora", yaku.each_set))
        shown = tuple(group.tiles for group in groups)
        common = sum(rules.tiles.copies[tiles[0]] for tiles in shown)
        yield (*faults, _overlap(groups), -common), Example(shown, hand, request)


def _draws(
    shape: str, tiles: TileSet, mixed_suits: bool, rng: Random
) -> Iterator[tuple[Binding, list[Group]]]:
    """Ways to fill the shape at random, within the copies that the game has."""
    bindings = [each for branch in parse_shape(shape) for each in bind(branch, tiles, mixed_suits)]
    for _ in range(_MOST_DRAWS if bindings else 0):
        binding = rng.choice(bindings)
        if groups := _fill(binding, tiles, rng):
            yield binding, groups


def _fill(binding: Binding, tiles: TileSet, rng: Random) -> list[Group] | None:
    left = Counter(tiles.copies)
    chosen: list[list[Group]] = [[] for _ in binding.picks]
    # The parts with the least choice go first, so that the others leave their tiles alone.
    for at, pick in sorted(enumerate(binding.picks), key=lambda each: len(each[1].choices)):
        for _ in range(pick.times):
            fitting = [
                group
                for group in pick.choices
                if all(left[tile] >= group.tiles.count(tile) for tile in group.tiles)
                and not (pick.different and group in chosen[at])
            ]
            fresh = [g for g in fitting if all(left[t] == tiles.copies[t] for t in g.tiles)]
            if not fitting:
                return None
            group = rng.choice(fresh if fresh and rng.random() < 0.8 else fitting)
            left.subtract(group.tiles)
            chosen[at].append(group)
        chosen[at].sort(key=pick.choices.index)
    return [group for groups in chosen for group in groups]


def _hand(groups: list[Group], claimed: bool) -> Hand:
    """Only kongs are declared, since they have to be."""
    held = in_order(tile for group in groups if group.kind != "kong" for tile in group.tiles)
    return Hand(held, tuple(Meld(g.tiles, claimed) for g in groups if g.kind == "kong"))


def _overlap(groups: list[Group]) -> int:
    """How often a tile is in more than one group, which makes a picture harder to read."""
    kinds = [tile for group in groups for tile in set(group.tiles)]
    return len(kinds) - len(set(kinds))
