"""A round of questions: some that the player is due to see again, and the rest new."""

from collections.abc import Callable, Iterator
from itertools import cycle, islice
from random import Random
from typing import cast

from sparrow.app.drills import counting, discarding, fishing, naming
from sparrow.app.drills.positions import Position, wins
from sparrow.app.protocol import AskDrillRound, DrillKey, DrillQuestion, DrillRound, GameKind
from sparrow.app.protocol.drills import DrillTopic
from sparrow.errors import SparrowError
from sparrow.rulebook.families import filing_of
from sparrow.rules.base import Rules

ROUND_LENGTH = 8
_MOST_AGAIN = 5
_MOST_TRIES = 3 * ROUND_LENGTH

# Each gives None if the position makes a poor question.
_ASKERS: dict[DrillTopic, Callable[[DrillKey, Position, Random], DrillQuestion | None]] = {
    "name": naming.question,
    "fishing": fishing.question,
    "score": counting.question,
    "discard": discarding.question,
}


def question_for(rules: Rules, key: DrillKey) -> DrillQuestion | None:
    """None if these rules have no such hand, or it makes no such question."""
    if key.hand not in rules.hand_names:
        return None
    rng = Random(f"{key.topic} {key.hand} {key.seed}")
    tried = (_ASKERS[key.topic](key, position, rng) for position in wins(rules, key.hand, rng))
    return next(filter(None, tried), None)


def round_of(rules: Rules, asked: AskDrillRound) -> DrillRound:
    rng = Random(asked.seed)
    questions: list[DrillQuestion] = []
    gone = []
    due = [key for key in asked.again if asked.topic in (None, key.topic)]
    for key in due[:ROUND_LENGTH]:
        if len(questions) == _MOST_AGAIN:
            break
        if found := question_for(rules, key):
            questions.append(found.model_copy(update={"again": True}))
        else:
            gone.append(key)
    topics = [asked.topic] if asked.topic else rng.sample(list(_ASKERS), len(_ASKERS))
    subjects = {topic: _subjects(rules, topic, rng) for topic in topics}
    for topic in islice(cycle(topics), _MOST_TRIES):
        if len(questions) == ROUND_LENGTH:
            break
        key = DrillKey(topic=topic, hand=next(subjects[topic]), seed=rng.getrandbits(24))
        found = question_for(rules, key)
        if found and all(found.groups != other.groups for other in questions):
            questions.append(found)
    if not questions:
        raise SparrowError("These rules have too few hands for that drill. Try another.")
    rng.shuffle(questions)
    return DrillRound(game=cast(GameKind, rules.game), questions=questions, gone=gone)


def _subjects(rules: Rules, topic: DrillTopic, rng: Random) -> Iterator[str]:
    """Ids of hands without end, repeating none until it must."""
    if topic in ("name", "score"):
        ids = list(naming.winnable(rules))
    else:  # only those that can be aimed for
        aims = {target.id for target in rules.search((), "E", "E", False).numbers_of}
        ids = [key for key in rules.hand_names if key in aims]
    ids = ids or list(rules.hand_names)
    # Most hands have a fixed value, but counting the others is what takes practice.
    counted = [k for k in ids if topic == "score" and (f := filing_of(rules, k)) and not f.values]
    for key in cycle(rng.sample(ids, len(ids))):
        yield rng.choice(counted) if counted and rng.random() < 0.6 else key
