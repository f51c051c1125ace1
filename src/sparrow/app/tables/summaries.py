"""A table as one line of a device's list of games."""

import time
from datetime import UTC, datetime

from sparrow.app.protocol import TableSummary
from sparrow.app.table_log.entries import (
    Summary,
)
from sparrow.app.table_log.state import TableState


def summary_for(device: str, table_id: str, state: TableState, former: int = 0) -> TableSummary:
    """`former` is the seat to show as the device's own if it has none there."""
    seat = state.seat_of(device)
    return summary_view(state.summary(time.time()), table_id, former if seat is None else seat)


def summary_view(summary: Summary, table_id: str, seat: int) -> TableSummary:
    return TableSummary(
        id=table_id,
        you=seat,
        played_at=datetime.fromtimestamp(summary.moved_at, UTC).isoformat(timespec="seconds"),
        **summary.model_dump(exclude={"outcomes", "moved_at"}),
    )
