"""`sparrow simulate --scheduler`: a match on a Dask cluster."""

import logging
import uuid
from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from typing import Any

from sparrow.bots.arena import Played
from sparrow.errors import SparrowError, quoted
from sparrow.simulation import hosted
from sparrow.simulation.match import Match
from sparrow.simulation.pool import DealError, Worker, submitted
from sparrow.simulation.worker import sparrow_digest

_PATIENCE = 10  # seconds, for a scheduler to answer or a worker to join
_SAME = "Install the same Sparrow and bots throughout the cluster."


class ClusterError(SparrowError):
    """The cluster cannot play, or can play no more."""


def play_on_cluster(
    match: Match, numbers: range, address: str
) -> Generator[list[Played], None, None]:
    """The same batches as `play_match` gives. Closing the iterator stops the cluster's work."""
    with closing(Worker(match)) as here:
        code = here.code()
    run = uuid.uuid4().hex
    with closing(_connect(address)) as client:
        futures: dict[str, Any] = {}

        def submit(batch: range) -> Any:
            key = f"sparrow-{run}-{batch.start}"
            # Among waiting batches, the earliest goes first: they are counted in order.
            futures[key] = client.submit(
                hosted.play_batch, run, match, code, batch, key=key, priority=-batch.start
            )
            return futures[key]

        try:
            threads = _threads(client)
            _check_sparrow(client, code["Sparrow"])
            for future in submitted(submit, numbers, threads):
                yield _result(client, futures.pop(future.key))
        except SparrowError:
            raise
        except (Exception, CancelledError) as error:
            if client.status != "running" or isinstance(error, OSError | CancelledError):
                raise ClusterError("The connection to the Dask cluster was lost.") from None
            raise ClusterError(f"The Dask cluster failed: {error}") from None
        finally:
            if client.status == "running":
                with suppress(Exception):
                    client.cancel(list(futures.values()))
                    client.run(hosted.dismiss, run, on_error="ignore", callback_timeout=_PATIENCE)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise SparrowError(
            '--scheduler needs Dask. In Sparrow\'s folder, run: pip install ".[dask]"'
        ) from None
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # we say what went wrong, once
    if not address.rpartition(":")[2].isdecimal():
        raise SparrowError(
            f"{quoted(address)} is not a scheduler's address, such as tcp://127.0.0.1:8786."
        )
    try:
        return Client(address, timeout=_PATIENCE, set_as_default=False)  # type: ignore[no-untyped-call]
    except OSError:
        raise ClusterError(
            f"No Dask scheduler answers at {quoted(address)}. Check the address that "
            "`dask scheduler` printed as it started."
        ) from None
    except Exception as error:
        raise ClusterError(f"Cannot use {quoted(address)} as a Dask scheduler: {error}") from None


def _threads(client: Any) -> int:
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except TimeoutError:
        raise ClusterError(
            f"The Dask scheduler has no workers. Start one: dask worker {client.scheduler.address}"
        ) from None
    return sum(client.nthreads().values())


def _check_sparrow(client: Any, digest: str) -> None:
    for worker, theirs in client.run(sparrow_digest, on_error="return").items():
        if theirs != digest:
            fault = "a different Sparrow" if isinstance(theirs, str) else f"no Sparrow ({theirs})"
            raise ClusterError(f"The Dask worker at {worker} has {fault}. {_SAME}")
    try:
        client.run_on_scheduler(sparrow_digest)  # it unpacks each task, so it needs our modules
    except ImportError:
        raise ClusterError(f"The Dask scheduler has no Sparrow. {_SAME}") from None


def _result(client: Any, future: Any) -> list[Played]:
    while True:
        try:
            batch: list[Played] = future.result(timeout=1)
        except TimeoutError:
            _threads(client)  # Dask would wait for ever for a worker to come back
        except DealError:
            raise
        except SparrowError as error:
            raise ClusterError(f"A Dask worker cannot play. {error}\n{_SAME}") from None
        else:
            return batch
