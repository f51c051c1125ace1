"""The inside of a worker. It reads pickled jobs, and writes each one's answer or error."""

import contextlib
import os
import pickle
import sys
import threading
import traceback
from importlib import import_module
from queue import SimpleQueue
from typing import BinaryIO

from sparrow.server.garbage import collect_gently
from sparrow.server.workers.parcels import compiled


def work() -> None:
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The pipes move aside, so that nothing printed can disturb them. On Windows, loading a library
    # can also hang while another thread is reading standard input.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, jobs), daemon=True).start()
    for name in ("sparrow.app.tables.bot_moves", "sparrow.app.coach.answers"):
        import_module(name)  # now, and not during the first job
    collect_gently()
    with contextlib.suppress(OSError):
        while True:
            pickle.dump(_outcome(jobs.get()), outgoing)
            outgoing.flush()
    os._exit(0)


def warm_up(rules: list[bytes], niceness: int = 0) -> None:
    """A job that does what would otherwise make a bot's first move late."""
    for packed in rules:
        compiled(packed)
    # Only now does it give way to the tables, since until now their process thinks in its place.
    if sys.platform != "win32":  # There, it started at a lower priority.
        os.nice(niceness)


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _listen(incoming: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes however the server ends, and the worker then stops, even in mid-job."""
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(incoming))
    os._exit(0)
