"""What every list of hands carries, so that the client can group and filter it."""

from pydantic import Field

from sparrow.app.protocol.play import Model
from sparrow.rulebook.families import Family, Filing, filing_of
from sparrow.rules.base import Rules
from sparrow.rules.names import other_names


class HandFiling(Model):
    families: list[Family] = Field(description="Listed under the first, and found under any.")
    values: list[int] = Field(description="In points. Empty if the hand is counted.")
    claimable: bool = Field(description="Whether anything may be claimed before the last tile.")
    elsewhere: list[str] = Field(description="Other books' names, by which a search finds it.")


class ListedHand(Model):
    """A hand or yaku to choose."""

    id: str
    name: str
    also: list[str]
    filing: HandFiling | None


def as_filing(filing: Filing) -> HandFiling:
    families, values, claimable, elsewhere = filing
    return HandFiling(
        families=list(families), values=list(values), claimable=claimable, elsewhere=list(elsewhere)
    )


def hand_filing(rules: Rules, hand_id: str) -> HandFiling | None:
    """None in a game that has no families."""
    filing = filing_of(rules, hand_id)
    return as_filing(filing) if filing else None


def listed_hands(rules: Rules) -> list[ListedHand]:
    also = other_names(rules)
    return [
        ListedHand(id=key, name=name, also=also.get(key, []), filing=hand_filing(rules, key))
        for key, name in rules.hand_names.items()
    ]
