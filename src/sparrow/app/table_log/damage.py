"""What the players are told of a log that cannot be played through."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sparrow.app.table_log.entries import LaterLogError
from sparrow.errors import SparrowError

log = logging.getLogger(__name__)

DAMAGED = "This game is damaged and cannot go on. Your other games are safe."


@contextmanager
def damage_explained() -> Iterator[None]:
    try:
        yield
    except LaterLogError:
        raise
    except Exception as error:
        # Its message is left out, since it may quote a wall.
        log.warning("A table's log cannot be played through: %s", type(error).__name__)
        raise SparrowError(DAMAGED) from error
