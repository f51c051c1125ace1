"""The seats of a `settle` request: four, or three with nobody North."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from sparrow.errors import SparrowError
from sparrow.tiles.kinds import WINDS

Players = Annotated[int, range(3, 5)]


def check_seated(players: int, named: Iterable[str | None]) -> None:
    if set(named) & set(WINDS[players:]):
        raise SparrowError("With three players nobody is North. The seats are E, S and W.")


def winds_in(request: Mapping[str, object]) -> tuple[str, ...]:
    """The seats of a request that has been settled."""
    return WINDS[:3] if request.get("players") == 3 else WINDS
