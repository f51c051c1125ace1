"""What is it fishing for?"""

from random import Random

from sparrow.app.drills.positions import Position
from sparrow.app.protocol import DrillChoice, DrillKey, DrillQuestion
from sparrow.rulebook.english import listed
from sparrow.rules.base import tiles_short
from sparrow.tiles.kinds import Tile, in_order, tile_name

_CHOICES, _MOST_RIGHT = 6, 4


def question(key: DrillKey, position: Position, rng: Random) -> DrillQuestion | None:
    position = position.in_play().swapped([rng.choice(position.hand.held)])
    waits = position.search().waits(position.counts())
    right = rng.sample(waits, min(len(waits), _MOST_RIGHT))
    wrong = [tile for tile in position.tempting(rng) if tile not in waits]
    choices = [_drawing(position, tile) for tile in in_order([*right, *wrong][:_CHOICES])]
    # A club's way of going out might win with a tile that the hand is not fishing for.
    if not right or not wrong or any(each.right != (each.tile in waits) for each in choices):
        return None
    word = position.rules.ready_word
    return DrillQuestion(
        key=key,
        text=f"This hand is {word}. Choose every tile below that would win, if you drew it.",
        groups=position.groups(),
        facts=position.facts(),
        choices=choices,
        needs_all=True,
        answer=f"It wins with {listed(map(tile_name, waits), 'or')}.",
    )


def _drawing(position: Position, tile: Tile) -> DrillChoice:
    drawn = position.swapped(into=[tile]).but(**{"win": tile, "from": "wall"})
    distance, names = drawn.nearest()
    name, score = next(iter(names.values()), "a win"), drawn.score()
    if score:
        reason = f"That completes {names.get(score.best_hand, name)}."
    else:
        reason = f"That completes nothing: you would still be {tiles_short(distance)} of {name}."
    return DrillChoice(label=tile_name(tile), tile=tile, right=bool(score), reason=reason)
