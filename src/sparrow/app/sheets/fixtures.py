"""What is different about the sheet of a table in a club event."""

from sparrow.app.protocol import SheetEdit, SheetFixture
from sparrow.errors import SparrowError

SET_BY_ORGANISER = "The event's organiser sets who is at this table, and their names."


def as_shown(fixture: SheetFixture, deals: int) -> SheetFixture:
    """A sheet with all its deals is finished, with nothing more to press. An empty one never is."""
    full = fixture.deals is not None and deals >= fixture.deals
    return fixture.model_copy(update={"finished": full or (fixture.finished and deals > 0)})


def check_allowed(fixture: SheetFixture, edit: SheetEdit, deals: int) -> None:
    if fixture.withdrawn:
        raise SparrowError("The organiser has changed this table. Scan its code again.")
    if edit.action in ("rename", "seat"):
        raise SparrowError(SET_BY_ORGANISER)
    if edit.action == "finish" and not deals:
        raise SparrowError("This sheet has no deals yet.")
    if edit.action == "add" and fixture.deals is not None and deals >= fixture.deals:
        raise SparrowError("Every deal of this session is on the sheet. They can be corrected.")
