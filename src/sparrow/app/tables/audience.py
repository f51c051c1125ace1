"""All the connections that this process has to one table, players' and watchers' alike."""

from sparrow.app import limits
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.viewer import Viewer
from sparrow.app.views.scene import Scene
from sparrow.errors import SparrowError


class Audience:
    def __init__(self) -> None:
        self._viewers: set[Viewer] = set()

    @property
    def devices(self) -> set[str]:
        return {viewer.device for viewer in self._viewers}

    def has_player(self, state: TableState) -> bool:
        """Whether someone with a seat is connected, and is not known to have walked away."""
        seating = state.seating
        return any(seating.seat_of(device) is not None for device in self.devices - seating.idle)

    def admit(self, viewer: Viewer, state: TableState) -> None:
        """Raises SparrowError if there is no room."""
        if sum(other.device == viewer.device for other in self._viewers) >= limits.MOST_TABS:
            raise SparrowError(
                f"This table is already open in {limits.MOST_TABS} tabs. Close one, and try again."
            )
        seated = state.devices.values()
        watching = sum(other.device not in seated for other in self._viewers)
        if viewer.device not in seated and watching >= limits.MOST_WATCHERS:
            raise SparrowError(f"This table has {limits.MOST_WATCHERS} watchers, and no more room.")
        self._viewers.add(viewer)

    def remove(self, viewer: Viewer) -> bool:
        """False if it was never admitted."""
        admitted = viewer in self._viewers
        self._viewers.discard(viewer)
        return admitted

    def show(self, state: TableState, seats: set[int] | None = None) -> None:
        """Updates the viewers at these seats, or else everyone."""
        scene = Scene(state)
        for viewer in self._viewers:
            if seats is None or state.seat_of(viewer.device) in seats:
                viewer.show(scene)

    def refuse(self, message: str, final: bool = False) -> None:
        for viewer in self._viewers:
            viewer.refuse(message, final)
