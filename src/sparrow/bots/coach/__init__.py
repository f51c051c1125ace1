"""The coach: which hands to aim for and what to play, from the expert's own figures.

One `Appraisal` of a view gives the cards, the advice, the finder's list and the review. It yields
`facts`, and `words` turns those into sentences.
"""

from collections.abc import Sequence

from sparrow.bots.coach.appraisal import SHOWN, Appraisal
from sparrow.bots.coach.facts import Aim, Slot, Suggestion
from sparrow.engine.view import View

__all__ = ["SHOWN", "Aim", "Appraisal", "Slot", "Suggestion", "aims", "suggest"]


def aims(view: View, pinned: str | None = None, earlier: Sequence[str] = ()) -> list[Aim]:
    """The best few hands; then the pinned one, and any shown earlier that can no longer be made."""
    return Appraisal(view, pinned).cards(earlier)


def suggest(view: View, pinned: str | None = None) -> Suggestion:
    """What to do, for a view that has options."""
    return Appraisal(view, pinned).advice
