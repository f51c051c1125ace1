"""An example of any winning hand or yaku, drawn from its shape and checked by the scorer."""

from itertools import islice
from random import Random

from sparrow.errors import RulesError, did_you_mean, quoted
from sparrow.rules.base import Rules
from sparrow.rules.sampling import Example, Faults

_COMPARED = 40  # winning candidates, of which the plainest is shown


def example(rules: Rules, hand_id: str, rng: Random) -> Example:
    """A typical hand of this kind: if it can be, one that scores as nothing better.

    Raises `RulesError` if no such hand can win.
    """
    if hand_id not in rules.hand_names:
        hint = did_you_mean(hand_id, rules.hand_names)
        raise RulesError(f"These rules have no hand called {quoted(hand_id)}.{hint}")
    best: tuple[Faults, Example] | None = None
    for faults, found in islice(rules.example_candidates(hand_id, rng), _COMPARED):
        if best is None or faults < best[0]:
            best = faults, found
        if not any(faults):
            break
    if best is None:
        raise RulesError(f"No hand can win as {quoted(rules.hand_names[hand_id])}.")
    return best[1]
