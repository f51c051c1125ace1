"""What does it score?"""

from collections.abc import Iterator
from random import Random

from sparrow.app.drills.positions import SOURCES, Position
from sparrow.app.protocol import DrillChoice, DrillKey, DrillQuestion, ScoreLine
from sparrow.app.views.meanings import of_scores
from sparrow.engine.state import Score
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import BONUS, CHOWS, WIND_NAMES, in_order

_WRONG = 3


def question(key: DrillKey, position: Position, rng: Random) -> DrillQuestion | None:
    position = _as_played(position, rng)
    loser = position.in_play().swapped([str(position.fields["win"])])
    if rng.random() < 1 / 4 and (paid := loser.score()) and paid.value:
        position = loser
    score = position.score()
    if not score:
        return None
    reasons = {score.value: "The working is below."}
    slips = list(_slips(position))
    rng.shuffle(slips)
    for value, reason in (*slips[:2], *_miscounts(score, rng)):
        if value > 0 and len(reasons) <= _WRONG:
            reasons.setdefault(value, reason)
    won = "win" in position.fields
    return DrillQuestion(
        key=key,
        text=f"{'You won' if won else 'Another player won'}. What does your hand score?",
        groups=position.groups(score.groups if won else ()),
        facts=[*position.facts(), "Leave out any rounding, and any extra for the dealer."],
        choices=[
            DrillChoice(label=f"{value:,}", tile=None, right=value == score.value, reason=reason)
            for value, reason in sorted(reasons.items())
        ],
        needs_all=False,
        answer=f"It scores {score.value:,}.",
        lines=[ScoreLine.model_validate(line._asdict()) for line in score.lines],
        meanings=of_scores(position.rules, [score]),
    )


def _as_played(position: Position, rng: Random) -> Position:
    """With the claimed sets and flowers of a real deal, where it still wins as the same hand."""
    score = position.score()
    if not score or position.fields["from"] in ("dealt", "first-discard"):
        return position

    def if_alike(changed: Position) -> Position:
        after = changed.score()
        return changed if after and after.best_hand == score.best_hand else position

    for group in score.groups:
        if (group in CHOWS or group == group[:1] * 3) and rng.random() < 0.4:
            rest = position.swapped(group)
            melds = (*rest.hand.melds, Meld(group))
            position = if_alike(rest._replace(hand=rest.hand._replace(melds=melds)))
    if position.fields["from"] == "discard" and rng.random() < 0.4:
        position = if_alike(position.but(**{"from": "wall"}))
    if bonus := [tile for tile in position.rules.wall_tiles() if tile in BONUS]:
        flowers = in_order(rng.sample(bonus, rng.randrange(3)))
        position = if_alike(position._replace(hand=position.hand._replace(flowers=flowers)))
    return position


def _slips(position: Position) -> Iterator[tuple[int, str]]:
    """What it would score if one thing about it were overlooked, where that is different."""
    hand, fields = position.hand, position.fields
    changes = {"without the flowers and seasons": position._replace(hand=hand._replace(flowers=()))}
    if "win" in fields:
        for source in ("wall", "discard"):
            changes[f"if the last tile were {SOURCES[source]}"] = position.but(**{"from": source})
    for wind, name in WIND_NAMES.items():
        changes[f"if you were {name}"] = position.but(seat=wind)
        changes[f"in the {name} round"] = position.but(round=wind)
    own = position.score()
    found = {s.value: when for when, changed in changes.items() if (s := changed.score())}
    for value, when in found.items():
        if own and value != own.value:
            yield value, f"It would score that {when}."


def _miscounts(score: Score, rng: Random) -> list[tuple[int, str]]:
    """Near misses on both sides, so that the answer's place among them tells nothing."""
    value = score.value
    near = [(value * 2, "That is twice its score."), (value * 4, "That is four times its score.")]
    for share, word in ((2, "half"), (4, "a quarter of")):
        if value % share == 0:
            near.append((value // share, f"That is {word} its score."))
    sizes: tuple[int, ...] = (1000, 500, 100, 10, 2, 1)
    if any(line.unit == "tai" for line in score.lines):  # Tai are added, and nothing is doubled
        near, sizes = [], sizes[2:]
    # A step that keeps the number as round as the score, which is what makes it plausible.
    step = next(size for size in sizes if value % size == 0)
    steps = [
        (value + by, f"That is {abs(by):,} too {'many' if by > 0 else 'few'}.")
        for by in (step, -step, 2 * step, -2 * step, 3 * step)
    ]
    every = near + steps[:4]
    rng.shuffle(every)
    return every + steps[4:]
