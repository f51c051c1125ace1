"""What would you discard?

Which hand is worth the wait is a matter of opinion, so the question asks only for nearness.
"""

from random import Random

from sparrow.app.drills.positions import Position
from sparrow.app.protocol import DrillChoice, DrillKey, DrillQuestion
from sparrow.rulebook.english import listed
from sparrow.rules.base import tiles_short
from sparrow.tiles.kinds import Tile, tile_name

_MOST_NAMED = 5


def question(key: DrillKey, position: Position, rng: Random) -> DrillQuestion | None:
    position = position.in_play()
    for tile in rng.sample(position.hand.held, min(len(position.hand.held), rng.randint(1, 3))):
        position = position.swapped([tile], position.tempting(rng)[:1] or [tile])
    search = position.search()
    left = {tile: position.swapped([tile]) for tile in position.hand.held}
    distances = {tile: search.distance(rest.counts()) for tile, rest in left.items()}
    least = min(distances.values())
    best = [tile for tile, distance in distances.items() if distance == least]
    # A hand that has won needs no discard, and one with many good discards teaches nothing.
    if not search.distance(position.counts()) or 2 * len(best) > len(left):
        return None
    aim = next(iter(position.nearest()[1].values()))

    def choice(tile: Tile) -> DrillChoice:
        if tile in best:
            reason = _prospects(left[tile], position)
        else:
            reason = f"You need it for {aim}. Without it you are {tiles_short(distances[tile])}."
        return DrillChoice(label=tile_name(tile), tile=tile, right=tile in best, reason=reason)

    return DrillQuestion(
        key=key,
        text="What would you discard, to stay the fewest tiles from a win?",
        groups=position.groups(),
        facts=position.facts(),
        choices=list(map(choice, left)),
        needs_all=False,
        answer=f"Discard {listed(map(tile_name, best), 'or')}, to be {tiles_short(least)}.",
    )


def _prospects(rest: Position, before: Position) -> str:
    search, counts = rest.search(), rest.counts()
    distance, names = rest.nearest()
    unseen = before.unseen()
    wanted = [t for t in search.tiles.kinds_in(search.prospects(counts).wanted) if unseen[t]]
    said = f"That leaves you {tiles_short(distance)} of {listed([*names.values()][:2], 'or')}."
    if len(wanted) > _MOST_NAMED:
        return f"{said} Any of {len(wanted)} kinds of tile would help."
    return f"{said} You would want {listed(map(tile_name, wanted), 'or')}." if wanted else said
