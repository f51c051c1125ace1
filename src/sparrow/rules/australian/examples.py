"""Random Australian hands that win as a given hand, each with its faults as an example."""

from collections.abc import Iterator
from random import Random

from sparrow.errors import HandError
from sparrow.rules.australian.catalogue import Catalogue, Place
from sparrow.rules.australian.settings import GoingOut, OrdinaryHand, Settings
from sparrow.rules.base import Rules
from sparrow.rules.sampling import Example, Faults, hand_of, random_groups, shared_tiles
from sparrow.tiles.kinds import HONOURS


def candidates(
    rules: Rules, settings: Settings, catalogue: Catalogue, key: str, rng: Random
) -> Iterator[tuple[Faults, Example]]:
    entry = catalogue.hands[key]
    way = entry if isinstance(entry, GoingOut) else None
    mixed = settings.mixes_suits(entry)
    for binding, groups in random_groups(entry.shape, rules.tiles, mixed, rng):
        source = rng.choice(way.sources) if way else "wall" if entry.fully_concealed else "discard"
        usual_seat = "S" if source == "first-discard" else "E"
        place = Place(binding.own_wind or usual_seat, binding.round_wind or "E")
        hand = hand_of(groups, claimed=not entry.fully_concealed and source != "dealt")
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
            if all(target.id != key for target in catalogue.finished(hand, place)):
                continue
        elif key not in score.hands:
            continue
        # An ordinary hand is best shown with a chow and an honour, where it may have them.
        bare = 0
        if way and not catalogue.finished(hand, place, ways_out=False):
            bare += 3  # and a way of going out with tiles that would win in any case
        if way or isinstance(entry, OrdinaryHand):
            bare += all(group.kind != "chow" for group in groups)
            bare += not 0 < sum(group.tiles[0] in HONOURS for group in groups) <= 2
        others = sum(other != key for other in score.hands)
        winds = (place.seat != usual_seat) + (place.round != "E")
        faults = (int(score.best_hand != key), others, winds, shared_tiles(groups), bare)
        yield faults, Example(tuple(group.tiles for group in groups), hand, request)
