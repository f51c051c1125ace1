"""Finished deals, and their replays."""

from typing import Literal

from pydantic import Field

from sparrow.app.protocol.play import GameKind, Meld, Model, Offer, TableView


class PastDeal(Model):
    ending: Literal["win", "drawn", "faulty-out"]
    seat: int | None = Field(description="The winner or the offender.")
    title: str | None = Field(description="The winning hand's name, if it has one.")
    goulash: bool


class PastGame(Model):
    """A game's finished deals.

    From `GET /api/tables/{id}/deals`, or `POST /api/records/deals` with a record as the body.
    `GET /api/tables/{id}/record` gives the record.
    """

    game: GameKind
    rules_name: str
    names: list[str]
    you: int | None
    finished: bool
    practice: bool
    set_deal: str | None = Field(default=None, description="Its id, if this is a set deal.")
    progress: list[list[int]] = Field(description="The totals at the start and after each deal.")
    deals: list[PastDeal]


class OpenHand(Model):
    held: list[str] = Field(description="Sorted, without the drawn tile.")
    drawn: str | None
    melds: list[Meld]
    flowers: list[str]
    discards: list[str] = Field(description="Those that nobody claimed, in order.")
    riichi: int | None = Field(description="Where among the discards Riichi was declared.")
    fishing: bool = Field(False, description="As of the last discard, if the rules show it.")


class Step(Model):
    """The table after something has happened, with every hand open."""

    action: int | None = Field(
        description="The last action made by now, as an index into the deal's actions in the "
        "record. Null before the first."
    )
    seat: int | None = Field(description="Whom the step is about.")
    text: str
    hands: list[OpenHand]
    offer: Offer | None
    wall: int


class Replay(Model):
    """One finished deal. Add `/{number}`, counted from 1, to either address of a `PastGame`."""

    steps: list[Step]
    end: TableView
    deals: int = Field(description="How many of the game's deals are finished.")
