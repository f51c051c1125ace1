"""What is odd about one hand of rules that load: it repeats or hides another, or cannot be made."""

from sparrow.rules.base import Overlap, Rules


def overlaps(rules: Rules, hand_id: str) -> list[Overlap]:
    """The hands in play that have the same tiles as this one, that it hides, or that hide it.

    A hand is hidden if every win with it is also a win with another that takes the score.
    """
    if hand_id not in rules.hand_names:
        return []
    return list(rules.overlaps(hand_id))


def doubts(rules: Rules, hand_id: str) -> list[str]:
    """All that a club should be warned of about one hand or yaku."""
    if reason := rules.why_left_out(hand_id):
        return [reason]
    found = [overlap.message for overlap in overlaps(rules, hand_id)]
    name = rules.hand_names.get(hand_id, "")
    if sum(other.casefold() == name.casefold() for other in rules.hand_names.values()) > 1:
        found.append(f"More than one hand is called {name}.")
    return found + rules.value_warnings(hand_id)


def both_names(rules: Rules, *keys: str) -> str:
    """In the order listed, so that each of the two gets the same message."""
    return " and ".join(name for key, name in rules.hand_names.items() if key in keys)
