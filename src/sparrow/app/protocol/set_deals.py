"""Set deals: one deal that a link or a date gives everyone alike."""

from pydantic import Field

from sparrow.app.protocol.history import Replay
from sparrow.app.protocol.play import GameKind, Model, Speed, Wind
from sparrow.app.protocol.requests import TableSummary


class WhichDeal(Model):
    rules: str
    id: str | None = Field(description="Such as `1-2027-03-14`. Null makes a fresh deal.")


class NewSetDeal(Model):
    """A table at which this deal is unfinished is carried on with, and no other is opened."""

    rules: str
    id: str
    name: str = ""
    speed: Speed = "normal"


class SetDeal(Model):
    id: str
    rules: str = Field(description="A preset's name or a packed copy, which any device can read.")
    rules_name: str
    game: GameKind
    wind: Wind | None = Field(description="The player's. Null in a game without winds.")
    tables: list[TableSummary] = Field(description="This device's plays of it, newest first.")


class SetDealLink(Model):
    link: str
    qr: str = Field(description="A `data:` address; empty if the link is too long to scan.")
    local_only: bool


class Comparison(Model):
    """A finished set deal, and the expert's play from the same seat against the same bots."""

    yours: Replay
    expert: Replay
    parting: int | None = Field(description="The first step that differs. Null if none does.")
