"""The bots' levels that a table offers."""

from sparrow.bots.levels import LEVELS
from sparrow.errors import SparrowError, quoted

USUAL_LEVEL = "steady"


def levels() -> list[str]:
    return [level for level in LEVELS if level != "random"]


def checked_level(level: str) -> str:
    if level not in levels():
        raise SparrowError(f"There is no {quoted(level)} bot. Choose from: {', '.join(levels())}.")
    return level
