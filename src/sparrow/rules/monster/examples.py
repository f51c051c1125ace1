"""Random Monster hands that earn a given yaku, each with its faults as an example."""

from collections.abc import Iterator
from random import Random

from sparrow.errors import HandError
from sparrow.rules.base import Rules
from sparrow.rules.monster.settings import Settings
from sparrow.rules.sampling import Example, Faults, hand_of, random_groups, shared_tiles

_REQUEST_FIELDS: dict[str, dict[str, object]] = {
    "riichi": {"riichi": True},
    "w-riichi": {"riichi": True, "w_riichi": True},
    "ippatsu": {"riichi": True, "ippatsu": True},
    "self-drawn": {"from": "wall"},
    "last-tile": {"from": "wall", "last": True},
}


def candidates(
    rules: Rules, settings: Settings, key: str, rng: Random
) -> Iterator[tuple[Faults, Example]]:
    yaku = settings.yaku.get(key)
    shape = (yaku and yaku.shape) or settings.ordinary["ordinary"].shape
    for _, groups in random_groups(shape, rules.tiles, False, rng):
        hand = hand_of(groups, claimed=True)
        request: dict[str, object] = {"hand": str(hand), "win": groups[-1].tiles[-1]}
        request |= {"from": "discard", **_REQUEST_FIELDS.get((yaku and yaku.when) or "", {})}
        if yaku and yaku.each_set == "dora":
            request["dora"] = groups[0].tiles[0]
        try:
            score = rules.judge(request).score
        except HandError:
            continue
        if score is None or (yaku and key not in score.hands):
            continue
        others = [settings.yaku[other] for other in score.hands if other != key]
        # Every hand has some Tai for its tiles, so the least of those is no fault of this one.
        spare = sum(other.tai for other in others if not other.when)
        faults = (int(any(other.tai > yaku.tai for other in others)) if yaku else 0, spare)
        if yaku and yaku.each_set:
            groups.sort(key=lambda group: group.tiles[0] != request.get("dora", yaku.each_set))
        shown = tuple(group.tiles for group in groups)
        common = sum(rules.tiles.copies[tiles[0]] for tiles in shown)
        yield (*faults, shared_tiles(groups), -common), Example(shown, hand, request)
