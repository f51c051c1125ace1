"""The table as JSON. Writing it out is most of a move's work, so no part is written twice."""

from functools import cache, cached_property, lru_cache
from itertools import starmap

from pydantic_core import to_json

from sparrow.app import protocol
from sparrow.app.table_log.state import TableState
from sparrow.app.views.table import own_fields, placed_pool, seat_view, shared_fields
from sparrow.engine.view import SeatView, View
from sparrow.tiles.kinds import Tile


class Scene:
    """One state of a table, for all its viewers. What they share is made from a watcher's view."""

    def __init__(self, state: TableState) -> None:
        self.state = state

    def table_json(self, view: View) -> str:
        """What `table_view` would be written as."""
        state = self.state
        seats = zip(state.players, view.seats, self._totals, strict=True)
        listed = ",".join([_seat(each.name, each.bot, seat, total) for each, seat, total in seats])
        return f'{{{self._shared},"seats":[{listed}],{members(own_fields(state, view))}}}'

    @cached_property
    def _shared(self) -> str:
        fields = shared_fields(self.state, self.state.game.view(None))
        pool = ",".join(starmap(_pool_tile, placed_pool(self.state)))
        return f'{members(fields)},"pool":[{pool}]'

    @cached_property
    def _totals(self) -> tuple[int, ...]:
        return self.state.game.totals


def members(fields: dict[str, object]) -> str:
    """A JSON object without its braces, to be joined to others. Values may be models."""
    return to_json(fields).decode()[1:-1]


@lru_cache(maxsize=8192)  # A move changes one seat or two.
def _seat(name: str, bot: str | None, seat: SeatView, total: int) -> str:
    return seat_view(name, bot, seat, total).model_dump_json()


@cache
def _pool_tile(slot: int, tile: Tile) -> str:
    return protocol.PoolTile(tile=tile, slot=slot).model_dump_json()
