"""The outside of a worker.

It is a plain child process. One from `multiprocessing` would run the program's main script again,
outlive a server that is killed, and take the whole pool with it when it died.
"""

import contextlib
import pickle
import subprocess
import sys

_START = """
import sys
sys.path[:] = sys.argv[1:]
from sparrow.server.workers.inside import work
work()
"""


class WorkerLostError(Exception):
    """The worker died, or could not be started."""


class Worker:
    """It has a process group of its own, which Ctrl+C does not reach."""

    def __init__(self) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=flags,
            process_group=None if sys.platform == "win32" else 0,
        )

    def do(self, job: bytes) -> bytes:
        """Waits for the pickled pair of the job's answer and its error."""
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(job, self._process.stdin)
            self._process.stdin.flush()
            outcome: bytes = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.kill()
            raise WorkerLostError(f"it ended with status {self._process.wait()}") from None
        return outcome

    def kill(self) -> None:
        """Safe to call from any thread."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()
