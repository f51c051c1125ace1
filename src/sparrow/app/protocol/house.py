"""House rules and their editor. Rules travel in full, with the keys of a rules file.

Saved rules are read at `/rules/{id}`, and `/rules/{id}#KEY` lets another device edit them.
"""

from typing import Annotated, Any

from pydantic import Field

from sparrow.app.protocol.hands import HandFiling
from sparrow.app.protocol.play import Model
from sparrow.app.protocol.scorer import Choice
from sparrow.app.protocol.sheets import Token, Words

Revision = Annotated[int, Field(ge=0, lt=2**31 - 1)]


class HouseOption(Model):
    table: str
    key: str
    label: str
    hint: str
    choices: list[Choice]
    least: int | None = Field(description="Null unless it is a number.")
    most: int | None
    tick: bool = Field(False, description="A switch that the rules leave out while it is off.")
    share: bool = Field(False, description='It may also be a share of the limit, as "50%".')
    default: str | int | None = Field(None, description="A value that the rules leave out.")


class HouseSection(Model):
    title: str
    options: list[HouseOption]


class HouseRules(Model):
    """From `GET /api/house/{id}`, which also takes a preset's name, and `POST /api/house/read`."""

    id: str = Field(description="Empty unless they are saved.")
    revision: int
    key: str = Field(description="Empty except on the device that made them.")
    data: dict[str, Any]
    preset_name: str
    usual: dict[str, Any] = Field(description="The nearest preset.")
    differences: list[str]
    sections: list[HouseSection]
    filings: dict[str, HandFiling] = Field(description="By id, of hands played or not.")


class HouseDraft(Model):
    data: dict[str, Any]


class HouseWarnings(Model):
    """From `POST /api/house/check`, whose body is a `HouseDraft`."""

    warnings: list[str]


class NewHouse(HouseDraft):
    """The body of `POST /api/house`, which answers with `HouseRules`."""

    id: Token = Field(description="Made up by the client, so that a repeat saves no second copy.")


class HouseKey(Model):
    """The body of `POST /api/house/{id}/remove` and `/links`. A stale revision gets 409."""

    key: Words
    revision: Revision = 0


class HouseEdit(HouseKey, HouseDraft):
    """The body of `POST /api/house/{id}/save`, which answers with `HouseRules`."""


class HouseLinks(Model):
    read: str
    read_qr: str
    edit: str = Field(description="Empty without the right key.")
    edit_qr: str
    local_only: bool


class AskBuilder(HouseDraft):
    """The body of `POST /api/house/hand`, which answers with `BuiltHand`."""

    hand: Words = Field(description="The id of a hand or yaku in the data. It may be unfinished.")
    seed: int = Field(0, ge=0, le=10**6)


class BuiltHand(Model):
    tiles: int
    wanted: int
    parts: list[list[list[str]]] = Field(description="For each part, groups that it could be.")
    examples: list[list[list[str]]] = Field(description="Whole hands, once it can be won.")
    words: str = Field(description="The shape as the rulebook puts it, once it can be won.")
    problem: str
    overlaps: list[str]
    filing: HandFiling | None = Field(description="Once it can be won, in a game with families.")


class AskTrial(AskBuilder):
    """The body of `POST /api/house/trial`. Bots play a few deals, numbered from `seed`."""

    deals: int = Field(ge=1, description="At most.")


class HandTrial(Model):
    deals: int
    drawn: int
    wins: int = Field(description="Deals won with the hand.")
