"""Copies: a hand, house rules or a score sheet, carried whole by a link or a file."""

from typing import Literal

from pydantic import Field

from sparrow.app.protocol.house import HouseRules
from sparrow.app.protocol.play import Model
from sparrow.app.protocol.sheets import SheetView

CopyKind = Literal["hand", "rules", "sheet"]


class CopyLink(Model):
    """From `GET /api/copies/link`."""

    link: str = Field(description="Empty if it would be too long to send.")
    qr: str = Field(description="A `data:` address; empty if the link is too long to scan.")
    local_only: bool


class OpenedHand(Model):
    kind: Literal["hand"] = "hand"
    query: str = Field(description="The scorer's. It carries any rules that this device lacks.")


class OpenedRules(Model):
    kind: Literal["rules"] = "rules"
    rules: HouseRules
    carried: str = Field(description="Names these rules in any request, though they are not kept.")
    kept: str = Field(description="The id under which this device has the same rules; or nothing.")
    namesake: bool = Field(description="This device has other rules of the same name.")


class OpenedSheet(Model):
    kind: Literal["sheet"] = "sheet"
    sheet: SheetView
    as_of: str


class OpenedCopy(Model):
    """From `POST /api/copies/open`, whose body is a link or a file."""

    copy_of: OpenedHand | OpenedRules | OpenedSheet
