"""What every host that the tests start has in common."""

import logging
from functools import cached_property

from sparrow.app.table_log.state import TableState


class ReadsGames:
    """For a host whose `log(table)` gives a table's stored entries."""

    @cached_property
    def _read(self):
        return {}

    def state(self, table):
        """The game as it is stored, secrets and all."""
        log, known = self.log(table), self._read.get(table)
        self._read[table] = (
            known.after_stored(log[known.length :]) if known else TableState.replay(log)
        )
        return self._read[table]


def errors_logged(caplog):
    """During the test, and since."""
    logged = [*caplog.get_records("call"), *caplog.records]
    return [record.getMessage() for record in logged if record.levelno >= logging.ERROR]
