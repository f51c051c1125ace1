"""What a backup would leave out, and what restoring one did."""

from pydantic import Field

from sparrow.app.protocol.play import Model


class LeftOut(Model):
    """From `GET /api/backup/left-out`: how many are damaged, or from a later Sparrow."""

    games: int = 0
    sheets: int = 0
    events: int = Field(default=0, description="One table's sheet is enough to count.")
    rules: int = 0


class Merged(Model):
    """How many things of one kind in a backup met each fate."""

    added: int = 0
    updated: int = Field(default=0, description="The backup's had gone further than the device's.")
    both: int = Field(default=0, description="They had gone different ways, so both are kept.")
    same: int = Field(default=0, description="The device already had them, or had gone further.")


class Restored(Model):
    """From `POST /api/backup`, whose body is the file that `GET /api/backup` gives."""

    games: Merged
    sheets: Merged
    events: Merged
    rules: Merged
    with_friends: int = Field(description="New games in which bots now sit in friends' places.")
    settings: bool
