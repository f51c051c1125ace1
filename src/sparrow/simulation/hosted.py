"""Playing other machines' matches: what a cluster's worker is asked to run.

The deals go to child processes, so that each thread has a core, each match imports its bots
afresh, and a bot that crashes takes none of the cluster with it.
"""

import threading

from sparrow.bots.arena import Played
from sparrow.simulation.match import Match
from sparrow.simulation.pool import WorkerPool

_IDLE_SECONDS = 60

_lock = threading.Lock()
_pools: dict[str, WorkerPool] = {}
_timers: dict[str, threading.Timer] = {}


def play_batch(run: str, match: Match, code: dict[str, str], numbers: range) -> list[Played]:
    """`run` tells this match from others, and `code` is what the workers must have."""
    with _lock:
        worker_pool = _pools.setdefault(run, WorkerPool(match, code))
    try:
        return worker_pool.play(numbers)
    finally:
        with _lock:  # the match's owner may vanish without calling `dismiss`
            if run in _timers:
                _timers[run].cancel()
            timer = _timers[run] = threading.Timer(_IDLE_SECONDS, worker_pool.rest)
            timer.daemon = True
            timer.start()


def dismiss(run: str) -> None:
    """The closed pool stays, to turn away any batch that is still on its way."""
    with _lock:
        worker_pool = _pools.get(run)
    if worker_pool:
        worker_pool.close()
